//! What a player writes down about a game, for nobody else.

use sqlx::PgPool;

use super::Seat;
use crate::error::Result;
use crate::input;
use crate::notify::{self, Topic};

const LONGEST: usize = 5000;

/// Empty, if there are none.
pub async fn get(pool: &PgPool, seat: &Seat) -> Result<String> {
    let text = sqlx::query_scalar!(
        "SELECT text FROM game_notes WHERE game_id = $1 AND account_id = $2",
        seat.game,
        seat.player.id,
    );
    Ok(text.fetch_optional(pool).await?.unwrap_or_default())
}

/// Replaces the notes, and returns them as they are kept.
pub async fn save(pool: &PgPool, seat: &Seat, text: &str) -> Result<String> {
    let (text, game, account) = (input::text("notes", text, LONGEST)?, seat.game, seat.player.id);
    let change = if text.is_empty() {
        sqlx::query!("DELETE FROM game_notes WHERE game_id = $1 AND account_id = $2", game, account)
    } else {
        sqlx::query!(
            "INSERT INTO game_notes (game_id, account_id, text) VALUES ($1, $2, $3)
             ON CONFLICT (account_id, game_id) DO UPDATE SET text = $3",
            game,
            account,
            text,
        )
    };
    change.execute(pool).await?;
    notify::hint(pool, [Topic::Player(account)]);
    Ok(text)
}
