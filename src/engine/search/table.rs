//! The transposition table: what is known of the nodes that were searched before.

use slowmate_rules::Act;

use crate::score::{FORCED, Value};

/// With 16 bytes each, these take 8 MB.
const MOST_ENTRIES: u64 = 1 << 19;
/// The size for a search whose length is not known.
const USUAL_ENTRIES: u64 = 1 << 18;

/// How a node's true value relates to the one that was found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub best: Option<Act>,
    pub value: Value,
    pub bound: Bound,
    pub depth: i32,
    /// The node's own evaluation.
    pub standing: Value,
}

impl Finding {
    /// Whether the value can stand for a search with this window.
    pub fn settles(&self, alpha: Value, beta: Value) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.value >= beta,
            Bound::AtMost => self.value <= alpha,
        }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    /// The half of the key that does not choose the slot.
    check: u32,
    best: Option<Act>,
    value: i16,
    standing: i16,
    depth: i8,
    bound: Bound,
}

pub(super) struct Table(Vec<Option<Entry>>);

impl Table {
    pub fn for_nodes(nodes: Option<u64>) -> Self {
        let entries = nodes.unwrap_or(USUAL_ENTRIES).clamp(256, MOST_ENTRIES).next_power_of_two();
        Self(vec![None; entries as usize])
    }

    fn locate(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.0.len() - 1), (key >> 32) as u32)
    }

    pub fn find(&self, key: u64, ply: usize) -> Option<Finding> {
        let (slot, check) = self.locate(key);
        let entry = self.0[slot].filter(|entry| entry.check == check)?;
        Some(Finding {
            best: entry.best,
            value: hastened(entry.value.into(), -(ply as Value)),
            bound: entry.bound,
            depth: entry.depth.into(),
            standing: entry.standing.into(),
        })
    }

    pub fn keep(&mut self, key: u64, ply: usize, finding: Finding) {
        let (slot, check) = self.locate(key);
        let old = self.0[slot];
        if old.is_some_and(|old| i32::from(old.depth) > finding.depth + 3)
            && finding.bound != Bound::Exact
        {
            return;
        }
        self.0[slot] = Some(Entry {
            check,
            best: finding.best.or(old.filter(|old| old.check == check).and_then(|old| old.best)),
            value: hastened(finding.value, ply as Value) as i16,
            standing: finding.standing as i16,
            depth: finding.depth as i8,
            bound: finding.bound,
        });
    }
}

/// The table counts a forced result from its node, and the search from the root.
fn hastened(value: Value, plies: Value) -> Value {
    if value.abs() > FORCED { value + value.signum() * plies } else { value }
}
