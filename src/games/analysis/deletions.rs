//! Deleting a line, and bringing it back without undoing what has been done since.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::edit::rank_of;
use super::{Analysis, keys, refusal};
use crate::base::error::Result;
use crate::pgn::{Annotations, NodeId, START, Tree, TreeError};

/// So many deletions can be undone, or fewer if their texts together would outgrow a tree.
const MOST_DELETIONS: usize = 10;

#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Deletion {
    /// The whole tree as it was.
    movetext: String,
    /// Which of its actions was deleted, counted in the order of PGN.
    index: usize,
}

impl Analysis {
    pub fn can_restore(&self) -> bool {
        !self.deletions.is_empty()
    }

    /// Returns the position before the deleted action.
    pub(super) fn delete(&mut self, at: NodeId) -> Result<NodeId> {
        let movetext = self.tree.movetext().map_err(refusal)?;
        let index = self.tree.node_ids().iter().position(|&known| known == at).unwrap_or(0);
        self.deletions.push(Deletion { movetext, index });
        let bytes = |all: &[Deletion]| all.iter().map(|it| it.movetext.len()).sum::<usize>();
        while self.deletions.len() > MOST_DELETIONS || bytes(&self.deletions) > Tree::LARGEST_TEXT {
            self.deletions.remove(0);
        }
        self.tree.delete(at);
        Ok(self.tree.node(at).map_or(START, |node| node.parent))
    }

    /// Returns the position after the action that is back, or `None` if nothing was deleted.
    pub(super) fn restore(&mut self) -> Result<Option<NodeId>> {
        let Some(Deletion { movetext, index }) = self.deletions.pop() else { return Ok(None) };
        let mut old = Tree::recall(self.tree.start().clone(), &movetext)?;
        let Some(&deleted) = old.node_ids().get(index) else { return Ok(None) };
        let (key, rank) = (keys(&old)[&deleted], rank_of(&old, deleted));
        keep_only_new(&mut old, deleted, &self.tree).map_err(refusal)?;
        self.tree.merge(&old).map_err(refusal)?;

        let restored = keys(&self.tree).into_iter().find(|&(_, known)| known == key);
        if let Some((at, _)) = restored {
            self.raise(at, rank.max(self.best_rank(at)));
        }
        Ok(restored.map(|(at, _)| at))
    }
}

/// Strips `old` until all that it would add to `present` is the line from `deleted` on, and the way
/// to that.
fn keep_only_new(old: &mut Tree, deleted: NodeId, present: &Tree) -> Result<(), TreeError> {
    let (known, keys) = (HashSet::<_>::from_iter(keys(present).into_values()), keys(old));
    let way: HashSet<NodeId> = old.ancestry(deleted).collect();
    let stays = |at: NodeId| way.contains(&at) || known.contains(&keys[&at]);
    let (mut open, mut gone) = (vec![START], Vec::new());
    while let Some(at) = open.pop() {
        old.annotate(at, Annotations::default())?;
        for &next in old.branches(at).iter().filter(|&&next| next != deleted) {
            if stays(next) { open.push(next) } else { gone.push(next) }
        }
    }
    gone.into_iter().for_each(|at| old.delete(at));
    Ok(())
}
