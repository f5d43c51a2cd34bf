//! The durable job queue, for work that must follow a commit but not happen inside it.
//!
//! A job is a row, [queued](enqueue) in the transaction of its cause, so it exists exactly if that
//! commits. Any server with a [worker](work) for its kind leases it, runs it and deletes it. A job
//! that fails is tried again after growing pauses, and admins see it as [stuck].
//!
//! A new kind of job is a type that implements [`Job`], and a line in `ops::background::start`.

pub mod stuck;
mod thread;
mod worker;

use std::time::Duration;

use chrono::TimeDelta;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::PgExecutor;

pub use thread::on_own_thread;
pub use worker::{Attempt, Failure, work};

use crate::base::error::{Error, Result};
use crate::base::ids::{AccountId, JobId};

/// Stands in the column `account_id` for a job that holds no player's data.
const NO_ACCOUNT: AccountId = AccountId(0);

/// Work to be done, stored as JSON. A later release must still be able to read what this one stored.
///
/// A job must be safe to run twice, even on two servers at once: a server can stop between doing
/// the work and deleting the row, or lose its lease while it works.
pub trait Job: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The stored name of this kind of job: a noun, which admins and the log show.
    const KIND: &'static str;

    /// An attempt that takes longer than this is cut off, and counts as failed.
    const TIME_LIMIT: Duration = Duration::from_secs(5 * 60);

    /// How long the job waits if its server stops during an attempt. A running attempt renews the
    /// lease, so a short one costs only a second attempt beside the first if the database is slow.
    const LEASE: TimeDelta = TimeDelta::minutes(2);

    /// How often an idle worker looks for a job.
    const POLLING_PERIOD: Duration = Duration::from_secs(1);

    /// A job with a key replaces the unfinished job that has the same kind, account and key. Until
    /// its transaction ends, it also blocks others that would queue such a job.
    fn key(&self) -> Option<String> {
        None
    }

    /// The account whose personal data the job holds. Closing the account deletes the job.
    fn account(&self) -> Option<AccountId> {
        None
    }

    /// Among the due jobs of a kind, those with the lowest number run first.
    fn priority(&self) -> i16 {
        0
    }
}

/// Queues a job, which is due as soon as the transaction commits. To queue one only on a condition,
/// without a further round trip, a statement can call the SQL function `enqueue_job` itself.
pub async fn enqueue<J: Job>(tx: impl PgExecutor<'_>, job: &J) -> Result<()> {
    let insertion = sqlx::query!(
        "SELECT FROM enqueue_job($1, $2::text::jsonb, $3, $4, $5)",
        J::KIND,
        serde_json::to_string(job).map_err(Error::fault)?,
        job.key(),
        job.account().unwrap_or(NO_ACCOUNT) as _,
        job.priority(),
    );
    Ok(insertion.execute(tx).await.map(drop)?)
}

/// Returns the id of the unfinished job that `job` would replace, or `None` if there is no such job.
pub async fn find<J: Job>(conn: impl PgExecutor<'_>, job: &J) -> Result<Option<JobId>> {
    let id = sqlx::query_scalar!(
        "SELECT id FROM jobs WHERE account_id = $1 AND kind = $2 AND key = $3",
        job.account().unwrap_or(NO_ACCOUNT) as _,
        J::KIND,
        job.key(),
    );
    Ok(id.fetch_optional(conn).await?)
}

/// Deletes the account's unfinished job with this key. An attempt that is under way goes on.
pub async fn cancel<J: Job>(tx: impl PgExecutor<'_>, account: AccountId, key: &str) -> Result<()> {
    let deletion = sqlx::query!(
        "DELETE FROM jobs WHERE account_id = $1 AND kind = $2 AND key = $3",
        account as _,
        J::KIND,
        key,
    );
    Ok(deletion.execute(tx).await.map(drop)?)
}

/// Puts the account's jobs of a kind behind those of usual priority.
pub async fn demote<J: Job>(conn: impl PgExecutor<'_>, account: AccountId) -> Result<()> {
    // A move may hold one of these rows, and must never wait for this statement in turn.
    let update = sqlx::query!(
        "UPDATE jobs SET priority = 1 WHERE id IN (
             SELECT id FROM jobs WHERE account_id = $1 AND kind = $2 AND priority < 1
             FOR UPDATE SKIP LOCKED)",
        account as _,
        J::KIND,
    );
    Ok(update.execute(conn).await.map(drop)?)
}

/// Deletes a job, and returns whether it still existed. A job whose work is one transaction takes
/// effect exactly once if it begins with this.
pub async fn delete(conn: impl PgExecutor<'_>, id: JobId) -> Result<bool> {
    let deletion = sqlx::query!("DELETE FROM jobs WHERE id = $1", id as _);
    Ok(deletion.execute(conn).await?.rows_affected() > 0)
}

/// Deletes the jobs of a kind that were queued more than `age` ago. This reads every job of the
/// kind, so it must run seldom.
pub async fn expire<J: Job>(conn: impl PgExecutor<'_>, age: TimeDelta) -> Result<()> {
    // A move may hold one of these rows, and must never wait for this statement in turn.
    let deletion = sqlx::query!(
        "DELETE FROM jobs WHERE id IN (
             SELECT id FROM jobs WHERE kind = $1 AND queued_at < now() - make_interval(secs => $2)
             FOR UPDATE SKIP LOCKED)",
        J::KIND,
        age.as_seconds_f64(),
    );
    Ok(deletion.execute(conn).await.map(drop)?)
}
