//! Sending hints to every server. Commits that notify queue up behind each other, so hints go out
//! after the commit that they tell of, many in one statement.

use std::collections::BTreeSet;
use std::time::Duration;

use sqlx::PgPool;
use tokio::time::{sleep, timeout};

use super::Topic;
use crate::db::queue::{Queue, Queues};

/// The trigger `credentials_revoked` names it too.
pub(super) const CHANNEL: &str = "slowmate_hints";
/// Keeps a payload below PostgreSQL's 8,000 bytes.
const TOPICS_PER_PAYLOAD: usize = 250;
const PAUSE_BETWEEN_BATCHES: Duration = Duration::from_millis(25);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
const LONGEST_FLUSH: Duration = Duration::from_secs(1);

static UNSENT: Queues<Topic> = Queues::new();

/// Makes open pages look again. Call it after the commit; it neither waits nor fails.
pub fn hint(pool: &PgPool, topics: impl IntoIterator<Item = Topic>) {
    UNSENT.push(pool, topics, send_until_empty);
}

/// Gives the hints under way a moment to go out, before the pool is closed.
pub async fn flush_hints(pool: &PgPool) {
    let sent = async {
        while UNSENT.is_busy(pool) {
            sleep(PAUSE_BETWEEN_BATCHES).await;
        }
    };
    if timeout(LONGEST_FLUSH, sent).await.is_err() {
        tracing::warn!("some open pages were not told of the last changes");
    }
}

async fn send_until_empty(queue: Queue<Topic>) {
    while let Some(topics) = queue.take().map(BTreeSet::from_iter) {
        if let Err(error) = send(&queue.pool, &topics).await
            && !queue.pool.is_closed()
        {
            tracing::debug!(%error, "cannot send hints");
            queue.put_back(topics);
            sleep(PAUSE_AFTER_FAILURE).await;
        }
        sleep(PAUSE_BETWEEN_BATCHES).await;
    }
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
