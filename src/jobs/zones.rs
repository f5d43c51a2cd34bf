//! The jobs that follow changes in the rules of time zones.

use sqlx::PgPool;
use tokio::task::JoinSet;

use super::repeat;
use crate::calendar::zone::shared;
use crate::games::clock::stale;

/// Follows the rules until the returned set is dropped.
pub fn start(pool: &PgPool) -> JoinSet<()> {
    let mut jobs = JoinSet::new();
    jobs.spawn(repeat("watch on the system's zone rules", pool.clone(), |_| {
        shared::watch_system()
    }));
    jobs.spawn(repeat("sharing of zone rules", pool.clone(), |pool| async move {
        shared::keep_up(&pool).await
    }));
    jobs.spawn(repeat("renewal of deadlines", pool.clone(), |pool| async move {
        stale::sweep(&pool).await
    }));
    jobs
}
