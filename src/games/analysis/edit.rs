//! The changes that an analysis board makes, with no database.

use super::{Analysis, Annotation, refusal, stale};
use crate::base::error::{ErrorKind, Result};
use crate::pgn::{NodeId, START, Tree};

/// A change at one position.
pub enum Edit {
    Play(String),
    /// Replaces those parts of an annotation in which `new` differs from what the player saw.
    Annotate {
        seen: Annotation,
        new: Annotation,
    },
    /// Puts the line ahead of all its alternatives, except for the moves of the game.
    Promote,
    /// Removes the last action and all that follows it. It names the version that the player saw,
    /// since another device may have added to the line.
    Delete {
        seen: i64,
    },
    /// Undoes the latest deletion.
    Restore {
        seen: i64,
    },
    /// Adds the lines and annotations of a tree with the same start.
    Merge(Tree),
}

impl Analysis {
    /// Returns the position to show next. After an error, the analysis must not be saved.
    pub fn apply(&mut self, at: NodeId, edit: &Edit) -> Result<NodeId> {
        match edit {
            Edit::Play(action) => {
                let mut cursor = self.tree.cursor(at);
                self.tree.play(&mut cursor, action).map_err(refusal)?;
                Ok(cursor.node_id)
            }
            Edit::Annotate { seen, new } => {
                let annotations = new.applied(seen, &self.tree, at)?;
                self.tree.annotate(at, annotations).map_err(refusal)?;
                Ok(at)
            }
            Edit::Promote => {
                for (at, rank) in self.promotions(at) {
                    self.raise(at, rank);
                }
                Ok(at)
            }
            Edit::Delete { seen } | Edit::Restore { seen } if *seen != self.version => Err(stale()),
            Edit::Delete { .. } if at == START || self.is_played(at) => {
                Err(ErrorKind::Conflict.error("analysis-played"))
            }
            Edit::Delete { .. } if self.is_prepared(at) => {
                Err(ErrorKind::Conflict.error("analysis-prepared"))
            }
            Edit::Delete { .. } => self.delete(at),
            Edit::Restore { .. } => Ok(self.restore()?.unwrap_or(at)),
            Edit::Merge(other) => {
                self.tree.merge(other).map_err(refusal)?;
                self.tree.rejoin(self.present.unwrap_or(START)).map_err(refusal)?;
                Ok(self.tree.find(actions_to(other, other.end_of_line(START))).unwrap_or(at))
            }
        }
    }

    /// The positions that the game has passed through, from the latest to the start.
    pub fn played(&self) -> impl Iterator<Item = NodeId> {
        self.present.into_iter().flat_map(|present| self.tree.ancestry(present))
    }

    pub fn is_played(&self, at: NodeId) -> bool {
        self.played().any(|played| played == at)
    }

    /// Whether a conditional line leads through the position.
    fn is_prepared(&self, at: NodeId) -> bool {
        self.prepared.iter().any(|&end| self.tree.ancestry(end).any(|passed| passed == at))
    }

    pub fn can_promote(&self, at: NodeId) -> bool {
        !self.promotions(at).is_empty()
    }

    /// The actions of a line that can rise among their alternatives, each with the rank that it can
    /// reach.
    fn promotions(&self, end: NodeId) -> Vec<(NodeId, usize)> {
        let bests = self.tree.ancestry(end).map(|at| (at, self.best_rank(at)));
        bests.filter(|&(at, best)| rank_of(&self.tree, at) > best).collect()
    }

    /// No action can get ahead of the one that was played in the game.
    pub(super) fn best_rank(&self, at: NodeId) -> usize {
        let first = self.tree.node(at).map_or(at, |node| self.tree.branches(node.parent)[0]);
        usize::from(first != at && self.is_played(first))
    }

    pub(super) fn raise(&mut self, at: NodeId, rank: usize) {
        for _ in rank..rank_of(&self.tree, at) {
            self.tree.promote(at);
        }
    }
}

/// An action's place among its alternatives, which is 0 for the one that their line goes on with.
pub(super) fn rank_of(tree: &Tree, at: NodeId) -> usize {
    let alternatives = tree.node(at).map_or(&[][..], |node| tree.branches(node.parent));
    alternatives.iter().position(|&other| other == at).unwrap_or(0)
}

fn actions_to(tree: &Tree, at: NodeId) -> Vec<String> {
    tree.path(START, at).iter().map(|node| node.played.action.clone()).collect()
}
