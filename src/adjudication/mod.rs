//! Asking an admin for a draw, and the admins' decisions.
//!
//! A game's requests change only while its row is locked, which orders them with its moves.

pub mod decisions;
pub mod requests;

use sqlx::PgPool;

use crate::accounts::Account;
use crate::error::Result;
use crate::games::GameView;

/// The most characters in a player's message or an admin's note.
pub const LONGEST_TEXT: usize = 2000;

/// All that was asked and decided in one game.
#[derive(Default)]
pub struct File {
    pub requests: Vec<requests::DrawRequest>,
    pub decisions: Vec<decisions::Decision>,
}

/// Nothing, unless the viewer is one of the players or an admin.
pub async fn file(
    pool: &PgPool,
    game: &GameView,
    viewer: Option<&Account>,
) -> Result<Option<File>> {
    if game.side.is_none() && !viewer.is_some_and(|account| account.is_admin) {
        return Ok(None);
    }
    if !game.has_file() {
        return Ok(Some(File::default()));
    }
    let mut requests = requests::of_game(pool, game.id()).await?;
    if let Some(side) = game.side {
        requests = requests.into_iter().map(|request| request.seen_by(side)).collect();
    }
    Ok(Some(File { requests, decisions: decisions::of_game(pool, game.id()).await? }))
}
