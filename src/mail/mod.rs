//! Mail: a row written with whatever caused it, and sent later.

use sqlx::PgConnection;

use crate::error::Result;
use crate::notify::Notice;

#[derive(Clone, Debug)]
pub struct Settings {}

/// What a player may be mailed about.
pub enum Occasion {
    /// The opponent has moved.
    Turn {
        game: i64,
    },
    Notice(Notice),
}

pub(crate) async fn queue(
    _tx: &mut PgConnection,
    _account: i64,
    _occasion: Occasion,
) -> Result<()> {
    Ok(())
}
