//! Ends the games whose time has run out while nobody was looking, and lets stalled ones catch up.

use sqlx::PgPool;

use super::outage::stalls;
use super::{change, read};
use crate::error::{Error, Kind, Result};

/// Any number of servers may sweep at once: each skips the games that another holds.
pub async fn sweep(pool: &PgPool) -> Result<()> {
    while let Some(id) = next_due(pool).await? {
        // In a task of its own, where a panic is this game's fault and not the end of all sweeping.
        let own_pool = pool.clone();
        let task = tokio::spawn(async move { change::lock(&own_pool, id).await.map(drop) });
        match task.await.map_err(Error::fault).flatten() {
            Err(error) if error.kind != Kind::Unavailable || error.is_busy() => {
                set_aside(pool, id, &error).await?;
            }
            settled => settled?,
        }
    }
    Ok(())
}

/// Time since the last heartbeat may yet turn out to be an outage, and ends no game.
async fn next_due(pool: &PgPool) -> Result<Option<i64>> {
    let due = sqlx::query_scalar!(
        "SELECT coalesce(
             (SELECT id FROM stalled_games JOIN games ON id = game_id
              WHERE sweep_after IS NULL OR sweep_after <= now()
              LIMIT 1 FOR NO KEY UPDATE OF games SKIP LOCKED),
             (SELECT id FROM games
              WHERE status = 'running' AND deadline <= (SELECT least(beat_at, now()) FROM heartbeat)
                AND (sweep_after IS NULL OR sweep_after <= now())
              ORDER BY deadline LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED))",
    );
    Ok(due.fetch_one(pool).await?)
}

async fn set_aside(pool: &PgPool, id: i64, error: &Error) -> Result<()> {
    tracing::error!(game = id, %error, "cannot time out; setting it aside");
    if read::is_unreadable(error) {
        stalls::record_whole_turn(pool, id).await?;
    } else if error.is_busy() {
        stalls::record_last_moment(pool, id).await?;
    }
    sqlx::query!(
        "UPDATE games SET sweep_after = now() + interval '1 minute'
         WHERE id = (SELECT id FROM games WHERE id = $1 FOR NO KEY UPDATE SKIP LOCKED)",
        id
    )
    .execute(pool)
    .await?;
    Ok(())
}
