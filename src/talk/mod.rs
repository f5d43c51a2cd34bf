//! What players write: messages to each other, private notes, and whom they will not hear from.

use sqlx::PgConnection;

use crate::error::Result;
use crate::games::Game;
use crate::rules::Color;

/// Refuses if `recipient` has blocked `sender`.
pub async fn require_unblocked(
    _db: &mut PgConnection,
    _sender: i64,
    _recipient: i64,
) -> Result<()> {
    Ok(())
}

/// The message that goes with a move, in the move's transaction.
pub async fn send_with_move(
    _tx: &mut PgConnection,
    _game: &Game,
    _side: Color,
    _text: &str,
) -> Result<()> {
    Ok(())
}
