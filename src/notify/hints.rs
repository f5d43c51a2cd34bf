//! Sending hints to every server. Commits that notify queue up behind each other, so hints go out
//! after the commit that they tell of, many in one statement.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use sqlx::PgPool;
use tokio::time::{sleep, timeout};

use super::Topic;

/// The trigger `credentials_revoked` names it too.
pub(super) const CHANNEL: &str = "slowmate_hints";
/// Keeps a payload below PostgreSQL's 8,000 bytes.
const TOPICS_PER_PAYLOAD: usize = 250;
const PAUSE_BETWEEN_BATCHES: Duration = Duration::from_millis(25);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
const LONGEST_FLUSH: Duration = Duration::from_secs(1);

type Batch = Mutex<BTreeSet<Topic>>;

/// For each pool with hints under way, the next batch. The task that sends it owns it.
static BATCHES: Mutex<BTreeMap<usize, Weak<Batch>>> = Mutex::new(BTreeMap::new());

/// Makes open pages look again. Call it after the commit; it neither waits nor fails.
pub fn hint(pool: &PgPool, topics: impl IntoIterator<Item = Topic>) {
    let mut batches = lock(&BATCHES);
    let entry = batches.entry(identity(pool)).or_default();
    let batch = entry.upgrade().unwrap_or_else(|| {
        let batch = Arc::default();
        *entry = Arc::downgrade(&batch);
        tokio::spawn(send_until_empty(pool.clone(), Arc::clone(&batch)));
        batch
    });
    lock(&batch).extend(topics);
}

/// Gives the hints under way a moment to go out, before the pool is closed.
pub async fn flush_hints(pool: &PgPool) {
    let sent = async {
        while lock(&BATCHES).contains_key(&identity(pool)) {
            sleep(PAUSE_BETWEEN_BATCHES).await;
        }
    };
    if timeout(LONGEST_FLUSH, sent).await.is_err() {
        tracing::warn!("some open pages were not told of the last changes");
    }
}

async fn send_until_empty(pool: PgPool, batch: Arc<Batch>) {
    while let Some(topics) = take(&pool, &batch) {
        if let Err(error) = send(&pool, &topics).await {
            tracing::debug!(%error, "cannot send hints");
            lock(&batch).extend(topics);
            sleep(PAUSE_AFTER_FAILURE).await;
        }
        sleep(PAUSE_BETWEEN_BATCHES).await;
    }
}

/// Empties the batch. If there is nothing to send it is retired, and the next hint starts another.
fn take(pool: &PgPool, batch: &Batch) -> Option<BTreeSet<Topic>> {
    let mut batches = lock(&BATCHES);
    let topics = mem::take(&mut *lock(batch));
    if topics.is_empty() || pool.is_closed() {
        batches.remove(&identity(pool));
        return None;
    }
    Some(topics)
}

async fn send(pool: &PgPool, topics: &BTreeSet<Topic>) -> sqlx::Result<()> {
    let words: Vec<String> = topics.iter().map(Topic::to_string).collect();
    let payloads: Vec<String> =
        words.chunks(TOPICS_PER_PAYLOAD).map(|words| words.join(" ")).collect();
    let statement = sqlx::query!(
        "SELECT FROM unnest($2::text[]) AS payload, pg_notify($1, payload)",
        CHANNEL,
        &payloads,
    );
    statement.execute(pool).await.map(drop)
}

/// The same for a pool's clones, and different for any other pool while this one lives.
fn identity(pool: &PgPool) -> usize {
    std::ptr::from_ref(pool.options()).addr()
}

/// A panic cannot leave these collections half changed.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
