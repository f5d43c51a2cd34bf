//! Names for the positions of a tree that outlast its edits.

use std::collections::{HashMap, HashSet};
use std::fmt;

use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::pgn::{NodeId, START, Tree};
use crate::rules::Position;

/// A digest of a start and the actions since. It means the same line on every device, however the
/// tree has changed around it, and it is small enough for a number in JavaScript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct Key(pub u64);

impl Key {
    pub fn of_start(start: &Position) -> Self {
        Self::of_fen(&start.fen())
    }

    pub(super) fn of_fen(fen: &str) -> Self {
        Self(0).after(fen)
    }

    fn after(self, text: &str) -> Self {
        let digest = Sha256::new().chain_update(self.0.to_be_bytes()).chain_update(text).finalize();
        Self(digest[..6].iter().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The key of each position in a tree.
pub fn keys(tree: &Tree) -> HashMap<NodeId, Key> {
    let mut keys = HashMap::from([(START, Key::of_start(tree.start()))]);
    for parent in tree.node_ids() {
        let mut taken = HashSet::new();
        for (at, node) in tree.branches(parent).iter().filter_map(|&at| Some((at, tree.node(at)?)))
        {
            let mut key = keys[&parent].after(&node.played.action);
            // Annotators repeat a game's last move in a variation, to show how it would go on.
            while !taken.insert(key) {
                key = key.after("again");
            }
            keys.insert(at, key);
        }
    }
    keys
}
