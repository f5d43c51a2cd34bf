//! The stored trees of a player's private analysis of a game.

use super::{Stored, stale};
use crate::base::db::Db;
use crate::base::error::{ErrorKind, Result};
use crate::base::ids::{AccountId, GameId};
use crate::games::GamePlayer;
use crate::pgn::Tree;

/// The limits on all of a player's trees in one game. Only a game in fog has more than one.
const MOST_TREES: usize = 1000;
const MOST_BYTES: usize = 5 * Tree::LARGEST_TEXT;

/// A stored tree without its moves.
#[derive(Clone)]
pub struct Heading {
    pub start_fen: String,
    pub seq: i32,
    pub view_fen: Option<String>,
    pub version: i64,
    bytes: i32,
}

/// The player's trees in the order of the game. Those of one moment come in the order of saving.
pub async fn headings(db: &Db, seat: &GamePlayer) -> Result<Vec<Heading>> {
    let headings = sqlx::query_as!(
        Heading,
        r#"SELECT start_fen, seq, view_fen, version, octet_length(movetext) AS "bytes!"
           FROM analyses WHERE account_id = $1 AND game_id = $2 ORDER BY seq, version"#,
        seat.player.id as _,
        seat.game as _,
    );
    Ok(headings.fetch_all(db.pool()).await?)
}

pub async fn get(db: &Db, seat: &GamePlayer, start_fen: &str) -> Result<Option<Stored>> {
    let stored = sqlx::query_as!(
        Stored,
        "SELECT start_fen, movetext, deletions FROM analyses
         WHERE account_id = $1 AND game_id = $2 AND start_fen = $3",
        seat.player.id as _,
        seat.game as _,
        start_fen,
    );
    Ok(stored.fetch_optional(db.pool()).await?)
}

/// Stores a tree as the next version, unless it has been saved since `headings` were read.
pub async fn put(
    db: &Db,
    seat: &GamePlayer,
    headings: &[Heading],
    (seq, view_fen): (usize, Option<&str>),
    tree: &Stored,
) -> Result<i64> {
    let others = || headings.iter().filter(|it| it.start_fen != tree.start_fen);
    let bytes = others().map(|it| it.bytes as usize).sum::<usize>() + tree.movetext.len();
    if others().count() >= MOST_TREES || bytes > MOST_BYTES {
        let error = ErrorKind::Invalid.error("analysis-full");
        return Err(error.with(|m| m.number("trees", MOST_TREES).number("bytes", MOST_BYTES)));
    }
    let saved = sqlx::query_scalar!(
        "INSERT INTO analyses
             (account_id, game_id, start_fen, seq, version, movetext, deletions, view_fen)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (account_id, game_id, start_fen)
         DO UPDATE SET version = $5, movetext = $6, deletions = $7 WHERE analyses.version < $5
         RETURNING version",
        seat.player.id as _,
        seat.game as _,
        tree.start_fen,
        seq as i32,
        version(headings) + 1,
        tree.movetext,
        tree.deletions,
        view_fen,
    );
    saved.fetch_optional(db.pool()).await?.ok_or_else(stale)
}

pub fn version(headings: &[Heading]) -> i64 {
    headings.iter().map(|heading| heading.version).max().unwrap_or(0)
}

/// Every tree of a player's, by its game and its start.
pub async fn all_of(db: &Db, player: AccountId) -> Result<Vec<(GameId, String)>> {
    let rows = sqlx::query!(
        "SELECT game_id, start_fen FROM analyses WHERE account_id = $1 ORDER BY game_id, seq, version",
        player as _,
    );
    let rows = rows.fetch_all(db.pool()).await?;
    Ok(rows.into_iter().map(|row| (row.game_id.into(), row.start_fen)).collect())
}
