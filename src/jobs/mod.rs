//! The work that a server does without being asked.

pub mod mail;
pub mod zones;

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use sqlx::PgPool;
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval, timeout};

use crate::error::{Error, Result};
use crate::games::clock::warnings;
use crate::games::{outage, timeouts};

const PERIOD: Duration = Duration::from_secs(1);
/// A connection can hang without an error. A job that is cut off goes on in its next run.
const LONGEST_RUN: Duration = Duration::from_secs(300);

/// The jobs run until the returned set is dropped.
pub fn start(pool: &PgPool) -> JoinSet<()> {
    let mut jobs = JoinSet::new();
    // Apart, so that a long sweep is not mistaken for an outage.
    jobs.spawn(repeat("heartbeat", pool.clone(), |pool| async move { outage::beat(&pool).await }));
    jobs.spawn(repeat("time-out sweep", pool.clone(), |pool| async move {
        timeouts::sweep(&pool).await
    }));
    jobs.spawn(repeat("low-time sweep", pool.clone(), |pool| async move {
        warnings::sweep(&pool).await
    }));
    jobs.spawn(repeat("rerating of games", pool.clone(), |pool| async move {
        crate::stats::rerate(&pool).await
    }));
    jobs.spawn(repeat("reindexing of the archive", pool.clone(), |pool| async move {
        crate::archive::reindex(&pool).await
    }));
    // A recount that was cut off would start over, and a large one would never end.
    jobs.spawn(repeat_unbounded("recount of the explorer", pool.clone(), |pool| async move {
        crate::explorer::catch_up(&pool).await
    }));
    jobs.spawn(repeat("tidying of mail", pool.clone(), |pool| async move {
        crate::mail::tidy(&pool).await
    }));
    jobs
}

async fn repeat<F>(name: &'static str, pool: PgPool, job: impl Fn(PgPool) -> F)
where
    F: Future<Output = Result<()>>,
{
    let job = &job;
    let bounded =
        |pool| async move { timeout(LONGEST_RUN, job(pool)).await.map_err(Error::fault)? };
    repeat_unbounded(name, pool, bounded).await;
}

/// Runs a job every second, whether its last run succeeded, failed or panicked. Used directly for
/// work that would be harmed by being cut off.
async fn repeat_unbounded<F>(name: &'static str, pool: PgPool, job: impl Fn(PgPool) -> F)
where
    F: Future<Output = Result<()>>,
{
    let mut ticks = interval(PERIOD);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut was_failing = false;
    loop {
        ticks.tick().await;
        // A run keeps its state in the database, where a panic rolls it back.
        let run = AssertUnwindSafe(async { job(pool.clone()).await }).catch_unwind();
        let outcome = run.await.unwrap_or_else(|_| Err(Error::fault("it panicked")));
        match &outcome {
            Err(error) if !was_failing => tracing::error!(%error, "the {name} is failing"),
            Ok(()) if was_failing => tracing::info!("the {name} works again"),
            _ => {}
        }
        was_failing = outcome.is_err();
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::future::pending;

    use sqlx::postgres::{PgConnectOptions, PgPoolOptions};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_job_runs_again_after_it_has_panicked_failed_or_hung() {
        let runs = Cell::new(0);
        let pool = PgPoolOptions::new().connect_lazy_with(PgConnectOptions::new());
        let jobs = repeat("job", pool, |_| {
            let run = runs.replace(runs.get() + 1);
            assert_ne!(run, 0, "a panic before the run begins");
            async move {
                match run {
                    1 => panic!("a panic in the run"),
                    2 => Err(Error::fault("as ordered")),
                    3 => pending().await,
                    _ => Ok(()),
                }
            }
        });
        timeout(LONGEST_RUN + PERIOD * 7 / 2, jobs).await.unwrap_err();
        assert_eq!(runs.get(), 5);
    }
}
