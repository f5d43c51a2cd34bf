//! The positions that have led to a node, in the game and in the search.

use slowmate_rules::{Color, Node, Outcome, Playthrough, Reason};

/// A repetition is looked for among this many positions.
const LONGEST_CYCLE: usize = 100;

#[derive(Clone, Copy)]
struct Visit {
    key: u64,
    /// The side that was in check, if one was.
    checked: Option<Color>,
}

#[derive(Default)]
pub(super) struct Trail(Vec<Visit>);

impl Trail {
    /// The trail up to and including the present node.
    pub fn of(game: &Playthrough) -> Self {
        let present = Some(game.node()).filter(Node::is_occurrence);
        let latest_first: Vec<Node> =
            present.into_iter().chain(game.earlier_nodes()).take(LONGEST_CYCLE).collect();
        let mut trail = Self::default();
        for node in latest_first.iter().rev() {
            trail.push(node, node.is_check());
        }
        trail
    }

    pub fn push(&mut self, node: &Node, is_check: bool) {
        self.0.push(Visit { key: node.key(), checked: is_check.then_some(node.turn()) });
    }

    /// Marks a turn that was left out. No repetition reaches across it.
    pub fn push_gap(&mut self) {
        self.0.push(Visit { key: 0, checked: None });
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }

    /// How the game would end if the sides kept repeating what has brought this node about again.
    pub fn repetition(&self, node: &Node, is_check: bool) -> Option<Outcome> {
        let variant = node.variant();
        // With hands, a capture can be undone.
        let reach = if variant.has_hands() { LONGEST_CYCLE } else { node.quiet_plies() as usize };
        let mut recent = self.0.iter().rev().take(reach).take_while(|visit| visit.key != 0);
        let length = recent.position(|visit| visit.key == node.key())?;
        let cycle = &self.0[self.0.len() - length..];
        let is_always_checked = |side: Color| {
            let earlier = cycle.iter().filter(|visit| visit.checked == Some(side)).count();
            2 * (earlier + usize::from(is_check && side == node.turn())) > length
        };
        Some(match Color::BOTH.map(is_always_checked) {
            _ if !variant.forbids_perpetual_check() => Outcome::draw(Reason::Repetition),
            [true, false] => Outcome::win(Color::White, Reason::PerpetualCheck),
            [false, true] => Outcome::win(Color::Black, Reason::PerpetualCheck),
            _ => Outcome::draw(Reason::Repetition),
        })
    }
}
