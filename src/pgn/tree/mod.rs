//! A game with its variations and annotations.
//!
//! [`Tree::read`] and [`Tree::write`] exchange a tree with other programs. To store one, keep its
//! start and its [`Tree::movetext`], which [`Tree::from_movetext`] reads back.

mod annotations;
mod comment;
mod drawings;
mod edit;
mod glyphs;
mod limits;
mod lines;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::iter::successors;

pub use annotations::{Annotations, Command};
pub use comment::Comment;
pub use drawings::{Arrow, Circle, Ink};
pub use glyphs::Glyph;
pub use limits::TreeError;
pub use read::AnnotatedGame;
pub use write::TreeToken;

use crate::rules::{Actor, Color, Played, Position, Scoresheet, Step, Variant};

/// Identifies a position in a tree, and the action that leads to it. Edits leave it valid, but it
/// means nothing in a tree that was read again: [`Tree::find`] and [`Tree::node_ids`] do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

pub const START: NodeId = NodeId(0);

#[derive(Clone, Debug)]
pub struct Tree {
    start: Position,
    /// Indexed by [`NodeId`]. A deleted position stays here, but nothing leads to it.
    places: Vec<Place>,
    /// The number of actions that are not deleted.
    size: usize,
}

#[derive(Clone, Debug, Default)]
struct Place {
    node: Option<Node>,
    /// The main line's comes first.
    branches: Vec<NodeId>,
    annotations: Annotations,
}

/// An action in a tree.
#[derive(Clone, Debug)]
pub struct Node {
    pub parent: NodeId,
    pub actor: Actor,
    /// The side whose move this action is a step of.
    pub side: Color,
    pub move_number: u32,
    pub step: Step,
    pub played: Played,
}

/// A position in a tree, with the game that leads to it.
#[derive(Clone, Debug)]
pub struct Cursor {
    pub node_id: NodeId,
    pub sheet: Scoresheet,
}

impl Tree {
    pub fn new(start: Position) -> Self {
        Self { start, places: vec![Place::default()], size: 0 }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The number of actions in all lines.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Returns `None` for the start.
    pub fn node(&self, node_id: NodeId) -> Option<&Node> {
        self.places[node_id.0].node.as_ref()
    }

    /// The children of a position, the main line's first.
    pub fn branches(&self, node_id: NodeId) -> &[NodeId] {
        &self.places[node_id.0].branches
    }

    pub fn annotations(&self, node_id: NodeId) -> &Annotations {
        &self.places[node_id.0].annotations
    }

    /// Whether the tree holds more than a bare main line.
    pub fn is_annotated(&self) -> bool {
        self.line_from(START)
            .any(|at| self.branches(at).len() > 1 || !self.annotations(at).is_empty())
    }

    /// The child that an action in canonical spelling leads to, if it is in the tree.
    pub fn after(&self, node_id: NodeId, action: &str) -> Option<NodeId> {
        self.all_after(node_id, action).next()
    }

    /// There are two if a variation repeats a game's last move, as annotators do to show how it
    /// could have gone on. Joining those would make the game longer than it was.
    fn all_after(&self, node_id: NodeId, action: &str) -> impl Iterator<Item = NodeId> {
        let plays_it =
            move |&next: &NodeId| self.node(next).is_some_and(|node| node.played.action == action);
        self.branches(node_id).iter().copied().filter(plays_it)
    }

    /// The position that actions in canonical spelling lead to from the start.
    pub fn find(&self, actions: impl IntoIterator<Item = impl AsRef<str>>) -> Option<NodeId> {
        let reached = actions.into_iter().fold(vec![START], |reached, action| {
            reached.into_iter().flat_map(|at| self.all_after(at, action.as_ref())).collect()
        });
        reached.first().copied()
    }

    /// The given position and its ancestors, back to the start.
    pub fn ancestry(&self, node_id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node_id), |&node_id| Some(self.node(node_id)?.parent))
    }

    /// The actions that lead from a position to one of its descendants.
    pub fn path(&self, from: NodeId, to: NodeId) -> Vec<&Node> {
        let node_ids = self.ancestry(to).take_while(|&node_id| node_id != from);
        let mut path: Vec<&Node> = node_ids.filter_map(|node_id| self.node(node_id)).collect();
        path.reverse();
        path
    }

    /// The given position, and those of the main line that follows it.
    pub fn line_from(&self, node_id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node_id), |&node_id| self.branches(node_id).first().copied())
    }

    pub fn end_of_line(&self, node_id: NodeId) -> NodeId {
        self.line_from(node_id).last().unwrap_or(node_id)
    }

    pub fn is_main_line(&self, node_id: NodeId) -> bool {
        self.ancestry(node_id).all(|at| !self.begins_variation(at))
    }

    /// Whether the action is an alternative to another, which its line goes on with.
    pub fn begins_variation(&self, node_id: NodeId) -> bool {
        self.node(node_id).is_some_and(|node| self.branches(node.parent).first() != Some(&node_id))
    }

    pub fn cursor(&self, node_id: NodeId) -> Cursor {
        let texts = |node: &Node| (node.played.action.clone(), node.played.notation.clone());
        let (actions, notation) = self.path(START, node_id).into_iter().map(texts).unzip();
        let sheet = Scoresheet::recall(self.start.clone(), actions, notation);
        Cursor {
            node_id,
            sheet: sheet.expect("every action of a tree has been played on its board"),
        }
    }
}

/// Trees are equal if they have the same lines in the same order, with the same annotations.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn content(tree: &Tree) -> impl Iterator<Item = (Option<&Played>, usize, &Annotations)> {
            tree.node_ids().into_iter().map(|at| {
                let played = tree.node(at).map(|node| &node.played);
                (played, tree.branches(at).len(), tree.annotations(at))
            })
        }
        self.start == other.start && content(self).eq(content(other))
    }
}
