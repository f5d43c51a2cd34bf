//! Turns waiting without end into a quick 503.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sqlx::PgPool;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::error::{Kind, Result};

const MOST_REQUESTS_AT_ONCE: usize = 1000;
/// A database that hangs gives no error of its own.
const LONGEST_REQUEST: Duration = Duration::from_secs(30);
/// How long a request waits for a database that has just failed another.
const SHORT_PATIENCE: Duration = Duration::from_millis(500);

pub struct Gate {
    pool: PgPool,
    room: Semaphore,
    has_failed: AtomicBool,
}

impl Gate {
    pub fn new(pool: PgPool) -> Self {
        Self {
            pool,
            room: Semaphore::new(MOST_REQUESTS_AT_ONCE),
            has_failed: AtomicBool::new(false),
        }
    }

    pub fn occupancy(&self) -> usize {
        MOST_REQUESTS_AT_ONCE - self.room.available_permits()
    }

    pub async fn ailment(&self) -> Option<&'static str> {
        (!crate::health::is_database_up(&self.pool).await).then_some("no database\n")
    }

    /// A change that is cut off is made whole or not at all.
    pub async fn pass<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let overloaded = || Kind::Unavailable.error("overloaded");
        let _room = self.room.try_acquire().map_err(|_| overloaded())?;
        if self.has_failed.load(Ordering::Relaxed) {
            // Boxed, or every request would carry room for opening a connection.
            let Ok(Ok(_)) = timeout(SHORT_PATIENCE, Box::pin(self.pool.acquire())).await else {
                return Err(Kind::Unavailable.error("database-away"));
            };
            self.has_failed.store(false, Ordering::Relaxed);
        }
        let outcome = timeout(LONGEST_REQUEST, work).await.unwrap_or_else(|_| Err(overloaded()));
        if outcome.as_ref().is_err_and(|error| error.kind == Kind::Unavailable) {
            self.has_failed.store(true, Ordering::Relaxed);
        }
        outcome
    }
}

#[cfg(test)]
mod tests {
    use std::future::{pending, ready};

    use futures_util::future::join_all;
    use sqlx::postgres::{PgConnectOptions, PgPoolOptions};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_full_gate_refuses_at_once_and_work_that_hangs_is_cut_off() {
        let gate = Gate::new(PgPoolOptions::new().connect_lazy_with(PgConnectOptions::new()));
        let hanging =
            join_all((0..MOST_REQUESTS_AT_ONCE).map(|_| gate.pass(pending::<Result<()>>())));
        let one_more = async {
            tokio::time::sleep(Duration::from_secs(1)).await;
            gate.pass(ready(Ok(()))).await
        };
        let (hanging, one_more) = tokio::join!(hanging, one_more);
        assert_eq!(one_more.unwrap_err().code, "overloaded");
        assert!(hanging.iter().all(|outcome| outcome.as_ref().unwrap_err().code == "overloaded"));
        assert_eq!(gate.occupancy(), 0);
    }
}
