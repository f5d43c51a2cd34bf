//! Whether the site is well, for those who watch it.

use std::time::Duration;

use tokio::time::timeout;

use crate::base::db::Db;
use crate::base::error::{ErrorKind, Result};
use crate::base::jobs::Job;
use crate::games::outages;
use crate::people::accounts::mailbox::Mail;

/// A monitor needs its answer most when the database hangs.
const TIME_LIMIT: Duration = Duration::from_secs(5);

pub struct Vitals {
    pub running_games: i64,
    pub overdue_games: i64,
    pub waiting_mail: i64,
    pub failed_mail: i64,
    pub open_draw_requests: i64,
}

/// Whether the database would take a move now. A move asks for its next connection before the pool
/// has the last one back, so this needs two as well. A server must run only one such check at a time.
pub async fn is_database_up(db: &Db) -> bool {
    let check = async {
        let _first = db.acquire().await?;
        outages::probe(db).await
    };
    matches!(timeout(TIME_LIMIT, check).await, Ok(Ok(())))
}

pub async fn vitals(db: &Db) -> Result<Vitals> {
    let vitals = sqlx::query_as!(
        Vitals,
        r#"SELECT (SELECT count(*) FROM games WHERE deadline IS NOT NULL) AS "running_games!",
               (SELECT count(*) FROM games
                WHERE status = 'running' AND deadline < now() - interval '1 minute') AS "overdue_games!",
               count(*) AS "waiting_mail!", count(last_error) AS "failed_mail!",
               (SELECT count(*) FROM draw_requests WHERE status = 'open') AS "open_draw_requests!"
           FROM jobs WHERE kind = $1"#,
        Mail::KIND,
    );
    let answer = timeout(TIME_LIMIT, vitals.fetch_one(db.pool())).await;
    Ok(answer.map_err(|_| ErrorKind::Unavailable.error("database-away"))??)
}
