//! Runs jobs. A job is leased rather than locked, so the queue holds no transaction and no
//! connection while it runs.

use std::convert::Infallible;
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};

use super::Job;
use crate::base::db::Db;
use crate::base::error::{Error, Result};
use crate::base::ids::JobId;
use crate::base::tasks::{catch_panic, repeat, within};

/// With [`pause_after`], the attempts span a little over a day.
const MOST_ATTEMPTS: i32 = 12;
const FIRST_PAUSE: TimeDelta = TimeDelta::seconds(10);
const LONGEST_PAUSE: TimeDelta = TimeDelta::hours(6);
const RENEWAL_PERIOD: Duration = Duration::from_secs(3);
/// The time limit of the queue's own statements.
const STATEMENT_LIMIT: Duration = Duration::from_secs(60);

/// One run of a job, as its handler gets it.
pub struct Attempt<J> {
    pub job: J,
    pub id: JobId,
    pub queued_at: DateTime<Utc>,
    /// The database's time when this attempt began.
    pub started_at: DateTime<Utc>,
}

/// Why an attempt failed.
pub struct Failure {
    /// Another attempt would fail in the same way, so the job is given up at once.
    pub is_permanent: bool,
    /// Admins and the log show this text, so it must hold no secret.
    pub cause: String,
    /// The next attempt waits at least this long, as when a remote service has asked for that.
    pub least_pause: TimeDelta,
}

impl Failure {
    pub fn temporary(cause: impl ToString) -> Self {
        Self { is_permanent: false, cause: cause.to_string(), least_pause: TimeDelta::zero() }
    }

    pub fn permanent(cause: impl ToString) -> Self {
        Self { is_permanent: true, ..Self::temporary(cause) }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::temporary(error)
    }
}

/// The row of a job that this worker has leased.
struct LeasedJob {
    id: JobId,
    /// The attempts so far, this one included. A worker that takes the job over raises the number,
    /// after which this worker no longer updates the row.
    attempts: i32,
    payload: String,
    queued_at: DateTime<Utc>,
    now: DateTime<Utc>,
}

/// Runs the jobs of one kind, one after the other, for ever. Any number of workers may run at once,
/// on any number of servers.
pub async fn work<J: Job, F, E>(db: Db, handler: impl Fn(Attempt<J>) -> F)
where
    F: Future<Output = Result<(), E>>,
    E: Into<Failure>,
{
    let run_due = || async {
        while let Some(lease) =
            within(STATEMENT_LIMIT, LeasedJob::take(&db, J::KIND, J::LEASE)).await??
        {
            let outcome = tokio::select! {
                outcome = lease.attempt(&handler) => outcome,
                never = lease.keep(&db, J::LEASE) => match never {},
            };
            within(STATEMENT_LIMIT, lease.end(&db, J::KIND, outcome)).await??;
        }
        Ok(())
    };
    repeat(&format!("{} worker", J::KIND), J::POLLING_PERIOD, run_due).await;
}

impl LeasedJob {
    /// Leases the next job of a kind, or returns `None` if none is due.
    async fn take(db: &Db, kind: &str, length: TimeDelta) -> Result<Option<Self>> {
        let lease = sqlx::query_as!(
            Self,
            r#"UPDATE jobs
               SET attempts = attempts + 1, is_running = true, due_at = now() + make_interval(secs => $2)
               WHERE id = (SELECT id FROM jobs WHERE kind = $1 AND due_at <= now()
                           ORDER BY priority, due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
               RETURNING id, attempts, payload::text AS "payload!", queued_at, now() AS "now!""#,
            kind,
            length.as_seconds_f64(),
        );
        Ok(lease.fetch_optional(db.pool()).await?)
    }

    async fn attempt<J: Job, F, E>(&self, handler: impl Fn(Attempt<J>) -> F) -> Result<(), Failure>
    where
        F: Future<Output = Result<(), E>>,
        E: Into<Failure>,
    {
        if self.attempts > MOST_ATTEMPTS {
            return Err(Error::fault("the server stopped during the last attempt").into());
        }
        let job = serde_json::from_str(&self.payload).map_err(Error::fault)?;
        let attempt = Attempt { job, id: self.id, queued_at: self.queued_at, started_at: self.now };
        let run = catch_panic(async { handler(attempt).await.map_err(E::into) });
        within(J::TIME_LIMIT, run).await??
    }

    /// Renews the lease until this future is dropped.
    async fn keep(&self, db: &Db, length: TimeDelta) -> Infallible {
        loop {
            tokio::time::sleep(RENEWAL_PERIOD).await;
            // A renewal that arrives after the end of the attempt must not undo its pause.
            let renewal = sqlx::query!(
                "UPDATE jobs SET due_at = now() + make_interval(secs => $3)
                 WHERE id = $1 AND attempts = $2 AND is_running",
                self.id as _,
                self.attempts,
                length.as_seconds_f64(),
            );
            let renewal = async { Ok(renewal.execute(db.pool()).await?) };
            if let Err(error) = within(STATEMENT_LIMIT, renewal).await.flatten() {
                tracing::warn!(id = self.id.0, %error, "the lease of a job could not be renewed");
            }
        }
    }

    /// Deletes the job if it is done. Otherwise it schedules the next attempt, or gives the job up.
    async fn end(&self, db: &Db, kind: &str, outcome: Result<(), Failure>) -> Result<()> {
        let Err(Failure { is_permanent, cause, least_pause }) = outcome else {
            return super::delete(db.pool(), self.id).await.map(drop);
        };
        let pause = pause_after(self.attempts).filter(|_| !is_permanent);
        let pause = pause.map(|pause| least_pause.clamp(pause, LONGEST_PAUSE));
        let fate = if pause.is_some() { "delayed" } else { "given up" };
        tracing::warn!(id = self.id.0, attempts = self.attempts, cause, "a {kind} is {fate}");
        let update = sqlx::query!(
            "UPDATE jobs
             SET is_running = false, last_error = $3, due_at = now() + make_interval(secs => $4)
             WHERE id = $1 AND attempts = $2",
            self.id as _,
            self.attempts,
            cause,
            pause.map(TimeDelta::as_seconds_f64),
        );
        Ok(update.execute(db.pool()).await.map(drop)?)
    }
}

/// Each pause is three times the one before. Returns `None` after the last attempt.
fn pause_after(attempts: i32) -> Option<TimeDelta> {
    let grow = |pause, _| LONGEST_PAUSE.min(pause * 3);
    (attempts < MOST_ATTEMPTS).then(|| (1..attempts).fold(FIRST_PAUSE, grow))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pauses_grow_to_six_hours_and_end() {
        let seconds: Vec<i64> = (1..).map_while(pause_after).map(|p| p.num_seconds()).collect();
        assert_eq!(seconds, [10, 30, 90, 270, 810, 2430, 7290, 21_600, 21_600, 21_600, 21_600]);
    }
}
