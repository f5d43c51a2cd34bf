//! Finds stored analyses that can no longer be read.

use futures_util::TryStreamExt;
use sqlx::PgConnection;

use super::{Analysis, Stored};
use crate::base::db::stored;
use crate::base::error::Result;

/// Returns a line for each. It names neither the player nor the cause, which could quote their moves.
pub async fn verify(conn: &mut PgConnection) -> Result<Vec<String>> {
    let rows = sqlx::query!(
        r#"SELECT game_id, variant AS "variant!", a.start_fen AS "start_fen!",
               movetext AS "movetext!", deletions AS "deletions!"
           FROM analyses a JOIN games g ON g.id = game_id
           UNION ALL SELECT NULL, variant, start_fen, movetext, deletions FROM free_boards"#,
    );
    let (mut rows, mut lines) = (rows.fetch(conn), Vec::new());
    while let Some(row) = rows.try_next().await? {
        // A game with an unknown variant is reported with the games.
        let Ok(variant) = stored::variant(&row.variant) else { continue };
        let tree =
            Stored { start_fen: row.start_fen, movetext: row.movetext, deletions: row.deletions };
        if Analysis::from_stored(variant, &tree, 0).is_err() {
            lines.push(match row.game_id {
                Some(id) => format!("Game {id}: a player's analysis of it cannot be read"),
                None => "A free analysis board cannot be read".to_owned(),
            });
        }
    }
    Ok(lines)
}
