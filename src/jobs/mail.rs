//! The jobs of a server that has an SMTP server to send through.

use sqlx::PgPool;
use tokio::task::JoinSet;

use super::{repeat, repeat_unbounded};
use crate::mail::{Settings, delivery, digest, recovery};

/// Mails on their way at once, so that one slow delivery does not hold up the others.
const LANES: usize = 4;

/// Sends mail until the returned set is dropped.
pub fn start(pool: &PgPool, settings: Settings) -> JoinSet<()> {
    let mut jobs = JoinSet::new();
    jobs.spawn(repeat("look-up of reset requests", pool.clone(), |pool| async move {
        recovery::look_up_requests(&pool).await
    }));
    jobs.spawn(repeat("queueing of digests", pool.clone(), |pool| async move {
        digest::queue_due(&pool).await
    }));
    for settings in std::iter::repeat_n(settings, LANES) {
        // A mail that was cut off would go out twice, so the delivery bounds its own steps.
        jobs.spawn(repeat_unbounded("delivery of mail", pool.clone(), move |pool| {
            let settings = settings.clone();
            async move { delivery::send_due(&pool, &settings).await }
        }));
    }
    jobs
}
