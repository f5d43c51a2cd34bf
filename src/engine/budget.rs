//! When a search must stop.

use crate::Level;
use crate::level::Flaws;

/// The nodes between two questions to a [`Limit::Until`].
const POLLING_INTERVAL: u64 = 256;
/// Listing this many acts counts as a node, so that crowded positions take no longer than others.
const ACTS_PER_NODE: usize = 48;

/// How long to think.
#[derive(Clone, Copy)]
pub enum Limit<'a> {
    Level(Level),
    Nodes(u64),
    /// Until the function returns true. It is asked about a thousand times a second.
    Until(&'a dyn Fn() -> bool),
}

impl Limit<'_> {
    /// The most nodes, if that is known beforehand.
    pub(crate) fn nodes(self) -> Option<u64> {
        match self {
            Self::Level(level) => Some(level.nodes()),
            Self::Nodes(nodes) => Some(nodes),
            Self::Until(_) => None,
        }
    }

    pub(crate) fn flaws(self) -> Option<Flaws> {
        if let Self::Level(level) = self { level.flaws() } else { None }
    }
}

/// The search has used up its budget.
pub(crate) struct Spent;

pub(crate) struct Budget<'a> {
    limit: Limit<'a>,
    used: u64,
    next_look: u64,
}

impl<'a> Budget<'a> {
    pub fn new(limit: Limit<'a>) -> Self {
        Self { limit, used: 0, next_look: limit.nodes().unwrap_or(POLLING_INTERVAL) }
    }

    pub fn used(&self) -> u64 {
        self.used
    }

    pub fn pay_for_node(&mut self) -> Result<(), Spent> {
        if self.used >= self.next_look {
            match self.limit {
                Limit::Until(is_over) if !is_over() => {
                    self.next_look = self.used + POLLING_INTERVAL
                }
                _ => return Err(Spent),
            }
        }
        self.used += 1;
        Ok(())
    }

    pub fn pay_for_acts(&mut self, count: usize) {
        self.used += (count / ACTS_PER_NODE) as u64;
    }
}
