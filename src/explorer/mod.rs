//! The opening explorer.

use sqlx::PgConnection;

use crate::error::Result;
use crate::games::Ending;

pub async fn record(_tx: &mut PgConnection, _ending: &Ending<'_>) -> Result<()> {
    Ok(())
}
