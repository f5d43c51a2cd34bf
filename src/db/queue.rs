//! Work that waits for a database, with a task to do it for as long as there is any.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, Mutex, Weak};

use sqlx::PgPool;

use crate::lock;

/// One queue for each pool that has work under way.
pub struct Queues<T>(Mutex<BTreeMap<usize, Weak<Mutex<Vec<T>>>>>);

/// The worker's end. It owns the items, so a worker that is dropped leaves nobody waiting.
pub struct Queue<T: 'static> {
    pub pool: PgPool,
    items: Arc<Mutex<Vec<T>>>,
    all: &'static Queues<T>,
}

impl<T> Queues<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// Spawns `worker`, unless one is at work for this pool.
    pub fn push<Work: Future<Output = ()> + Send + 'static>(
        &'static self,
        pool: &PgPool,
        items: impl IntoIterator<Item = T>,
        worker: impl FnOnce(Queue<T>) -> Work,
    ) {
        let mut queues = lock(&self.0);
        let entry = queues.entry(identity(pool)).or_default();
        if let Some(waiting) = entry.upgrade() {
            return lock(&waiting).extend(items);
        }
        let items = Arc::new(Mutex::new(items.into_iter().collect()));
        *entry = Arc::downgrade(&items);
        tokio::spawn(worker(Queue { pool: pool.clone(), items, all: self }));
    }

    pub fn is_busy(&self, pool: &PgPool) -> bool {
        // A worker that panicked has left its entry behind.
        lock(&self.0).get(&identity(pool)).is_some_and(|items| items.strong_count() > 0)
    }
}

impl<T> Queue<T> {
    /// All that has gathered. If that is nothing the worker must end, and the next item starts another.
    pub fn take(&self) -> Option<Vec<T>> {
        let mut queues = lock(&self.all.0);
        let items = mem::take(&mut *lock(&self.items));
        if items.is_empty() {
            queues.remove(&identity(&self.pool));
            return None;
        }
        Some(items)
    }

    pub fn waiting(&self) -> usize {
        lock(&self.items).len()
    }

    pub fn put_back(&self, items: impl IntoIterator<Item = T>) {
        lock(&self.items).extend(items);
    }
}

/// The same for a pool's clones, and different for any other pool while this one lives.
fn identity(pool: &PgPool) -> usize {
    std::ptr::from_ref(pool.options()).addr()
}
