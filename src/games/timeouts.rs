//! Ends the games whose time has run out while nobody was looking.

use sqlx::PgPool;

use super::change;
use crate::error::{Error, Kind, Result};

/// Any number of servers may sweep at once: each skips the games that another holds.
pub async fn sweep(pool: &PgPool) -> Result<()> {
    loop {
        let mut tx = pool.begin().await?;
        let overdue = sqlx::query_scalar!(
            "SELECT id FROM games
             WHERE status = 'running' AND deadline <= now()
               AND (sweep_after IS NULL OR sweep_after <= now())
             ORDER BY deadline LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED",
        );
        let Some(id) = overdue.fetch_optional(&mut *tx).await? else {
            return Ok(tx.rollback().await?);
        };
        // In a task of its own, where a panic is this game's fault and not the end of all sweeping.
        let own_pool = pool.clone();
        let task = tokio::spawn(async move { change::settle(&own_pool, tx, id).await.map(drop) });
        match task.await.map_err(Error::fault).flatten() {
            Err(error) if error.kind != Kind::Unavailable => {
                tracing::error!(game = id, %error, "cannot time out; setting it aside");
                sqlx::query!(
                    "UPDATE games SET sweep_after = now() + interval '1 minute' WHERE id = $1",
                    id
                )
                .execute(pool)
                .await?;
            }
            settled => settled?,
        }
    }
}
