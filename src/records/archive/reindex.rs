//! Gives stored games the date and the search words that an import would give them today. A
//! migration asks for it, since it cannot read names or dates itself.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::PgConnection;

use super::Headers;
use super::game::Row;
use super::import::lock_archive;
use super::valid_game::fingerprint;
use crate::base::db::Db;
use crate::base::error::Result;
use crate::base::ids::ArchiveGameId;
use crate::base::jobs::Job;

const GAMES_AT_ONCE: i64 = 1000;

/// The job that runs [`reindex`]. The table `archive_reindexing` records how far it has got.
#[derive(Deserialize, Serialize)]
pub struct Reindexing;

impl Job for Reindexing {
    const KIND: &'static str = "reindexing";
    const TIME_LIMIT: Duration = Duration::from_secs(60 * 60);
}

/// Reindexes the games that are waiting for it, in batches. After an interruption it resumes.
pub async fn reindex(db: &Db) -> Result<()> {
    let next = || sqlx::query_scalar!("SELECT max(last_id) FROM archive_reindexing");
    while next().fetch_one(db.pool()).await?.is_some() {
        let mut tx = db.begin().await?;
        lock_archive(&mut tx).await?;
        let Some(last_id) = next().fetch_one(&mut *tx).await? else { break };
        let done = (last_id - GAMES_AT_ONCE).max(0);
        let (mut ids, mut words) = (Vec::new(), Vec::new());
        for row in Row::between(&mut tx, ArchiveGameId(done + 1), ArchiveGameId(last_id)).await? {
            // A damaged game is for `check` to report.
            let Ok(headers) = row.headers() else { continue };
            ids.push(row.id);
            words.push(redate(&mut tx, &row, headers).await?.search_words());
        }
        sqlx::query!(
            "UPDATE archive_games g SET words = array_to_tsvector(string_to_array(new.words, ' '))
             FROM unnest($1::bigint[], $2::text[]) AS new (id, words)
             WHERE g.id = new.id AND g.words <> array_to_tsvector(string_to_array(new.words, ' '))",
            &ids as _,
            &words,
        )
        .execute(&mut *tx)
        .await?;
        sqlx::query!(
            "WITH old AS (DELETE FROM archive_reindexing)
             INSERT INTO archive_reindexing SELECT $1::bigint WHERE $1 > 0",
            done,
        )
        .execute(&mut *tx)
        .await?;
        tx.commit().await?;
    }
    Ok(())
}

/// Stores a date that could not be read before, unless the game would then duplicate another.
async fn redate(tx: &mut PgConnection, row: &Row, mut headers: Headers) -> Result<Headers> {
    let before = (headers.date, headers.other_tags.len());
    headers.read_date_as_written();
    if before != (headers.date, headers.other_tags.len()) {
        sqlx::query!(
            "UPDATE archive_games SET date = $2, other_tags = $3::text::jsonb, fingerprint = $4
             WHERE id = $1 AND NOT EXISTS (SELECT FROM archive_games WHERE fingerprint = $4)",
            row.id as _,
            headers.date.map(|date| date.to_string()).unwrap_or_default(),
            serde_json::json!(headers.other_tags).to_string(),
            &fingerprint(&row.variant, row.start_fen.as_deref(), &row.actions, &headers),
        )
        .execute(tx)
        .await?;
    }
    Ok(headers)
}
