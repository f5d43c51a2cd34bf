//! The work that a server does without being asked.

pub mod mail;

use std::time::Duration;

use sqlx::PgPool;
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval, timeout};

use crate::error::{Error, Result};
use crate::games::clock::warnings;
use crate::games::{outage, timeouts};

const PERIOD: Duration = Duration::from_secs(1);
/// A connection can hang without an error. Every job can be cut off, and goes on in its next run.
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
    jobs.spawn(repeat("tidying of mail", pool.clone(), |pool| async move {
        crate::mail::tidy(&pool).await
    }));
    jobs
}

async fn repeat<F>(name: &'static str, pool: PgPool, job: impl Fn(PgPool) -> F)
where
    F: Future<Output = Result<()>>,
{
    let mut ticks = interval(PERIOD);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut was_failing = false;
    loop {
        ticks.tick().await;
        let outcome = timeout(LONGEST_RUN, job(pool.clone())).await.map_err(Error::fault).flatten();
        match &outcome {
            Err(error) if !was_failing => tracing::error!(%error, "the {name} is failing"),
            Ok(()) if was_failing => tracing::info!("the {name} works again"),
            _ => {}
        }
        was_failing = outcome.is_err();
    }
}
