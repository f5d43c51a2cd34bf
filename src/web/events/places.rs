//! How many streams may be open. Each server counts for itself.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::error::{Kind, Result};
use crate::web::rate_limits::Client;

const MOST_PER_SERVER: usize = 15_000;
const MOST_PER_HOLDER: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Holder {
    Account(i64),
    Guest(Client),
}

#[derive(Clone)]
pub struct Places {
    most: usize,
    most_per_holder: usize,
    taken: Arc<Mutex<Taken>>,
}

#[derive(Default)]
struct Taken {
    total: usize,
    by_holder: HashMap<Holder, usize>,
}

/// Dropping it makes room for another stream.
pub struct Place {
    places: Places,
    holder: Holder,
}

impl Places {
    pub fn new(limits_holders: bool) -> Self {
        let most_per_holder = if limits_holders { MOST_PER_HOLDER } else { usize::MAX };
        Self { most: MOST_PER_SERVER, most_per_holder, taken: Arc::default() }
    }

    pub fn take(&self, holder: Holder) -> Result<Place> {
        let mut taken = self.lock();
        let held = taken.by_holder.get(&holder).copied().unwrap_or(0);
        if taken.total >= self.most || held >= self.most_per_holder {
            return Err(Kind::TooFast { retry_in_seconds: 30 }.error("too-many-streams"));
        }
        taken.total += 1;
        taken.by_holder.insert(holder, held + 1);
        Ok(Place { places: self.clone(), holder })
    }

    fn lock(&self) -> MutexGuard<'_, Taken> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut taken = self.places.lock();
        taken.total -= 1;
        if let Some(held @ 2..) = taken.by_holder.remove(&self.holder) {
            taken.by_holder.insert(self.holder, held - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_server_has_room_again_when_a_stream_ends() {
        let places = Places { most: 2, ..Places::new(false) };
        let mut held = Vec::from([1, 2].map(|id| places.take(Holder::Account(id)).unwrap()));
        assert!(places.take(Holder::Account(3)).is_err());
        held.pop();
        assert!(places.take(Holder::Account(3)).is_ok());
        held.pop();
        assert!(places.lock().by_holder.is_empty());
    }
}
