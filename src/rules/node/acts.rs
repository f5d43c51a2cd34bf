//! What the side to act can do in a node.

use super::Node;
use crate::action::Action;
use crate::{Class, Due, Move, SquareSet};

/// A player's action as a search takes it: a move, or a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    /// The move. For a mark, it is one of those that end on the marked square.
    pub played: Move,
    /// Whether this is a mark that leaves the choice of the move to the opponent.
    pub leaves_pick: bool,
}

/// A list of legal acts, which keeps its memory when it is filled again.
#[derive(Debug, Default)]
pub struct Acts {
    moves: Vec<Move>,
    /// The places in `moves` of the marks that leave a pick.
    picks: u128,
}

impl Acts {
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Act> {
        self.moves.iter().enumerate().map(|(place, &played)| Act {
            played,
            leaves_pick: self.picks != 0 && self.picks >> place & 1 == 1,
        })
    }
}

impl Node {
    /// Lists the legal acts, provided that no [goal](Self::goal_reached) is reached.
    pub fn list_acts(&self, acts: &mut Acts) {
        self.position().list_moves(&mut acts.moves);
        self.keep_due(acts, |_| true);
    }

    /// Lists only the legal acts that take an opponent's piece, or that end in a zone and promote.
    pub fn list_captures(&self, acts: &mut Acts) {
        let position = self.position();
        if self.due() == Due::Mark {
            // Whether a mark leaves a pick depends on the quiet moves too.
            position.list_moves(&mut acts.moves);
        } else {
            position.list_captures(&mut acts.moves);
        }
        self.keep_due(acts, |legal| self.victim(legal).is_some() || legal.promotion().is_some());
    }

    /// Turns legal moves into the acts that are due and `wanted`.
    fn keep_due(&self, acts: &mut Acts, wanted: impl Fn(Move) -> bool) {
        acts.picks = 0;
        if self.due() != Due::Mark {
            return acts.moves.retain(|&legal| self.state.admits(legal) && wanted(legal));
        }
        let position = self.position();
        let (mut reached, mut shared) = (SquareSet::EMPTY, SquareSet::EMPTY);
        // Moves are listed from the lowest origin up, and that is the one that takes a king.
        acts.moves.retain(|&legal| {
            let to = SquareSet::from(position.destination(legal));
            shared |= reached & to;
            let is_first = !reached.meets(to);
            reached |= to;
            is_first && wanted(legal)
        });
        for (place, &legal) in acts.moves.iter().enumerate() {
            let to = position.destination(legal);
            acts.picks |=
                u128::from(shared.contains(to) && !position.holds(to, Class::Royal)) << place;
        }
    }

    /// The canonical text of an act.
    pub fn text(&self, act: Act) -> String {
        self.state.text(&self.action(act))
    }

    pub(super) fn action(&self, act: Act) -> Action {
        match self.due() {
            Due::Mark if act.leaves_pick => Action::Mark(self.position().destination(act.played)),
            Due::Mark => Action::MarkAndMove(act.played),
            _ => Action::Move(act.played),
        }
    }
}
