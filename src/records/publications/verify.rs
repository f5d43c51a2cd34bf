//! Finds publications that can no longer be read.

use futures_util::TryStreamExt;
use sqlx::PgConnection;

use crate::base::db::stored;
use crate::base::error::Result;
use crate::pgn::Tree;

/// Returns a line for each.
pub async fn verify(conn: &mut PgConnection) -> Result<Vec<String>> {
    let rows = sqlx::query!("SELECT id, variant, pgn FROM publications ORDER BY id");
    let (mut rows, mut lines) = (rows.fetch(conn), Vec::new());
    while let Some(row) = rows.try_next().await? {
        let read = stored::variant(&row.variant).and_then(|it| Ok(Tree::read(&row.pgn, it)?));
        if let Err(error) = read {
            lines.push(format!("Publication {}: {error}", row.id));
        }
    }
    Ok(lines)
}
