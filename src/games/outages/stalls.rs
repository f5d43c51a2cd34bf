//! A game that takes no move for a reason of its own, such as a locked or unreadable row, stops
//! its own clock and no other. It gets the time back when it can next be locked and read.

use chrono::TimeDelta;
use sqlx::{PgConnection, PgExecutor};

use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::people::calendars::Timestamp;

/// Records that games have been stalled for `so_far`. Time before a game's last change does not
/// count, or each of several requests that waited together would have it given back.
pub async fn record(conn: impl PgExecutor<'_>, ids: &[GameId], so_far: TimeDelta) -> Result<()> {
    sqlx::query!(
        "INSERT INTO stalled_games AS stall (game_id, since)
         SELECT id, greatest(clock_timestamp() - make_interval(secs => $2), changed_at)
         FROM games WHERE id = ANY($1) AND computer_level IS NULL
         ON CONFLICT (game_id) DO UPDATE SET since = least(stall.since, excluded.since)",
        ids as _,
        so_far.as_seconds_f64(),
    )
    .execute(conn)
    .await?;
    Ok(())
}

/// Records a stall of unknown length: the game is unreadable, or its move timed out on a lock that
/// may last.
pub async fn record_whole_turn(conn: impl PgExecutor<'_>, id: GameId) -> Result<()> {
    sqlx::query!(
        "INSERT INTO stalled_games (game_id, since)
         SELECT id, 'epoch' FROM games WHERE id = $1 AND deadline IS NOT NULL
         ON CONFLICT (game_id) DO UPDATE SET since = excluded.since",
        id as _,
    )
    .execute(conn)
    .await?;
    Ok(())
}

/// Records that a game's time-out cannot be stored. A last move could not have been stored either,
/// so its player gets a moment for one when the lock is gone.
pub async fn record_last_moment(conn: impl PgExecutor<'_>, id: GameId) -> Result<()> {
    sqlx::query!(
        "INSERT INTO stalled_games (game_id, since)
         SELECT id, deadline - interval '10 seconds' FROM games WHERE id = $1 AND deadline IS NOT NULL
         ON CONFLICT DO NOTHING",
        id as _,
    )
    .execute(conn)
    .await?;
    Ok(())
}

/// Ends the stall of a game that `tx` has locked, and tells when it began.
pub async fn end(tx: &mut PgConnection, id: GameId) -> Result<Option<Timestamp>> {
    let since = sqlx::query_scalar!(
        "DELETE FROM stalled_games WHERE game_id = $1 RETURNING since",
        id as _
    );
    Ok(since.fetch_optional(tx).await?)
}
