//! The lines of a tree that can be chosen as conditional moves.

use crate::games::conditionals::LONGEST_LINE;
use crate::pgn::{Node, NodeId, Tree};
use crate::rules::{Actor, Color, Step};

/// Besides those that are chosen, so many lines are offered.
pub const MOST_OFFERED: usize = 60;

/// A line that ends with the last of its owner's replies.
pub struct Choice {
    pub end: NodeId,
    /// The reply up to which the line is chosen, if it is.
    pub chosen: Option<NodeId>,
}

/// The lines after `origin`, the main line first, and whether there are more than those. `chosen` holds
/// the positions up to which lines are chosen already.
pub fn choices(
    tree: &Tree,
    origin: NodeId,
    owner: Color,
    chosen: &[NodeId],
) -> (Vec<Choice>, bool) {
    let is_reply =
        |at: NodeId| at != origin && tree.node(at).is_some_and(|node| is_own(node, owner));
    let way = |end: NodeId| tree.ancestry(end).take_while(move |&at| at != origin);
    let (mut choices, mut open) = (Vec::<Choice>::new(), vec![(origin, 0)]);
    while let Some((at, plies)) = open.pop() {
        if is_reply(at) {
            choices.pop_if(|shorter| way(at).any(|earlier| earlier == shorter.end));
            choices.push(Choice { end: at, chosen: None });
        }
        let is_ply = |next| tree.node(next).is_some_and(|node| matches!(node.step, Step::Move));
        let next = tree.branches(at).iter().rev().filter(|_| plies < LONGEST_LINE);
        open.extend(next.map(|&next| (next, plies + usize::from(is_ply(next)))));
    }

    let ends: Vec<NodeId> =
        chosen.iter().filter_map(|&end| way(end).find(|&at| is_reply(at))).collect();
    // A line that another chosen one goes on from adds nothing.
    let is_covered = |end| ends.iter().any(|&other| other != end && way(other).any(|at| at == end));
    for &end in ends.iter().filter(|&&end| !is_covered(end)) {
        if let Some(choice) = choices.iter_mut().find(|it| way(it.end).any(|at| at == end)) {
            choice.chosen = Some(end);
        }
    }
    let (total, mut places) = (choices.len(), 0..MOST_OFFERED);
    choices.retain(|choice| choice.chosen.is_some() || places.next().is_some());
    let has_more = choices.len() < total;
    (choices, has_more)
}

pub fn is_own(node: &Node, owner: Color) -> bool {
    node.actor == Actor::Side(owner)
}
