//! Time during which no server was up is given back to the players whose clocks were running.

use sqlx::{PgConnection, PgPool};

use crate::error::Result;

/// Servers beat every second; a longer silence than this is an outage.
const LONGEST_SILENCE_SECONDS: f64 = 5.0;

pub(super) async fn is_uncredited(db: &mut PgConnection) -> Result<bool> {
    let is_silent = sqlx::query_scalar!(
        r#"SELECT beat_at < clock_timestamp() - make_interval(secs => $1) AS "is_silent!"
           FROM heartbeat"#,
        LONGEST_SILENCE_SECONDS,
    );
    Ok(is_silent.fetch_one(db).await?)
}

/// Records that a server is up, and credits the outage that this ends, if any.
pub async fn beat(pool: &PgPool) -> Result<()> {
    let mut tx = pool.begin().await?;
    // The lock makes servers that come back together credit the outage once.
    let last_beat =
        sqlx::query_scalar!("SELECT beat_at FROM heartbeat FOR UPDATE").fetch_one(&mut *tx).await?;
    if is_uncredited(&mut tx).await? {
        let credit = sqlx::query!(
            "UPDATE games SET deadline = deadline + make_interval(
                 secs => extract(epoch FROM clock_timestamp() - greatest($1, changed_at)))
             WHERE status = 'running' AND deadline > $1",
            last_beat,
        );
        let games = credit.execute(&mut *tx).await?.rows_affected();
        if games > 0 {
            tracing::info!(games, since = %last_beat, "moved deadlines by the length of an outage");
        }
    }
    sqlx::query!("UPDATE heartbeat SET beat_at = clock_timestamp()").execute(&mut *tx).await?;
    Ok(tx.commit().await?)
}
