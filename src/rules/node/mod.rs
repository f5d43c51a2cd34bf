//! A state of a game as a search wants it: typed, hashed, and without its history. The moves come
//! from the generator that judges games.

mod acts;
mod key;
mod suppose;
#[cfg(test)]
mod tests;

pub use acts::{Act, Acts};
pub use suppose::Outlook;

use crate::action::Action;
use crate::playthrough::{CLAIMABLE_QUIET_PLIES, MOST_ACTIONS};
use crate::turn_state::TurnState;
use crate::{
    Actor, Color, Due, Move, Outcome, Piece, Playthrough, Position, Role, Square, SquareSet,
    Variant,
};

/// A position with the step that is due in it.
#[derive(Clone, Debug)]
pub struct Node {
    state: TurnState,
    board_key: u64,
    key: u64,
}

impl Playthrough {
    pub fn node(&self) -> Node {
        Node::new(self.present().clone())
    }

    /// The nodes before the present one that count towards a repetition, the latest first.
    pub fn earlier_nodes(&self) -> impl Iterator<Item = Node> {
        let earlier = self.states[..self.seq()].iter().rev();
        earlier.filter(|state| state.is_occurrence()).cloned().map(Node::new)
    }

    /// How many more actions draw the game by its length alone.
    pub fn actions_left(&self) -> usize {
        MOST_ACTIONS.saturating_sub(self.seq())
    }
}

impl Node {
    fn new(state: TurnState) -> Self {
        let board_key = key::of_board(&state.position.board);
        Self { key: board_key ^ key::of_rest(&state), board_key, state }
    }

    /// The node of a later state. See [`key::of_change`] for `named`.
    fn followed_by(&self, state: TurnState, named: SquareSet) -> Self {
        let change = key::of_change(&self.position().board, &state.position.board, named);
        let board_key = self.board_key ^ change;
        Self { key: board_key ^ key::of_rest(&state), board_key, state }
    }

    /// The node after a legal act.
    pub fn after(&self, act: Act) -> Self {
        let named = match act.played {
            Move::Castle { king, rook } => SquareSet::from(king) | rook,
            played => self.destination(played).into(),
        };
        self.followed_by(self.state.after(&self.action(act)), named)
    }

    /// The equally likely nodes that follow, if chance is to act.
    pub fn chances(&self) -> impl Iterator<Item = Self> {
        let outcomes = self.state.legal_actions().into_iter().filter(Action::is_chance);
        outcomes.map(|outcome| self.followed_by(self.state.after(&outcome), SquareSet::EMPTY))
    }

    /// The node as if the step that is due were left out: the Behemoth's run, or else a whole turn.
    /// No rule allows that, but a search learns from it.
    pub fn skipped(&self) -> Self {
        let mut position = self.position().clone();
        if self.due() != Due::Rampage {
            (position.turn, position.en_passant) = (!position.turn, None);
        }
        self.followed_by(TurnState::new(position), SquareSet::EMPTY)
    }

    /// A hash that is equal for nodes that can go on in the same ways, the move counters aside.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    #[inline]
    pub fn position(&self) -> &Position {
        &self.state.position
    }

    #[inline]
    pub fn variant(&self) -> Variant {
        self.position().variant
    }

    #[inline]
    pub fn due(&self) -> Due {
        self.state.due
    }

    #[inline]
    pub fn actor(&self) -> Actor {
        self.state.actor()
    }

    /// The side whose piece moves next, whoever acts.
    #[inline]
    pub fn turn(&self) -> Color {
        self.position().turn
    }

    /// Whether the node counts towards a repetition.
    #[inline]
    pub fn is_occurrence(&self) -> bool {
        self.state.is_occurrence()
    }

    /// The ending by a way to win besides mate. It costs far less than [`outcome`](Self::outcome).
    pub fn goal_reached(&self) -> Option<Outcome> {
        self.position().goal_reached()
    }

    /// The ending by a goal, mate or stalemate.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    /// Whether the material or the count of moves draws the game, or lets a player claim a draw.
    pub fn is_drawn(&self) -> bool {
        let (position, rules) = (self.position(), self.position().rules());
        (rules.move_limit.is_some() && position.quiet_plies >= CLAIMABLE_QUIET_PLIES)
            || (position.quiet_plies == 0 && (rules.is_dead)(position))
    }

    pub fn is_check(&self) -> bool {
        self.position().is_check()
    }

    /// Plies since the last capture or pawn move.
    #[inline]
    pub fn quiet_plies(&self) -> u32 {
        self.position().quiet_plies
    }

    #[inline]
    pub fn checks_given(&self, color: Color) -> u8 {
        self.position().checks_given[color]
    }

    #[inline]
    pub fn piece(&self, square: Square) -> Option<Piece> {
        self.position().board.piece(square)
    }

    /// The squares of a side's pieces.
    #[inline]
    pub fn side(&self, color: Color) -> SquareSet {
        self.position().board.side(color)
    }

    /// The squares of the pieces and the obstacles.
    #[inline]
    pub fn blockers(&self) -> SquareSet {
        self.position().board.blockers()
    }

    #[inline]
    pub fn holes(&self) -> SquareSet {
        self.position().board.holes()
    }

    /// The square of a side's royal piece, or of one of them.
    pub fn king(&self, color: Color) -> Option<Square> {
        self.position().king(color)
    }

    /// The roles that a side holds, with their numbers.
    #[inline]
    pub fn hand(&self, color: Color) -> impl Iterator<Item = (Role, u8)> {
        self.position().hand(color)
    }

    #[inline]
    pub fn destination(&self, played: Move) -> Square {
        self.position().destination(played)
    }

    #[inline]
    pub fn moved_role(&self, played: Move) -> Option<Role> {
        self.position().moved_role(played)
    }

    /// The role of the opponent's piece that a move takes.
    #[inline]
    pub fn victim(&self, played: Move) -> Option<Role> {
        let square = match played {
            Move::Normal { to, .. } => to,
            Move::EnPassant { .. } => self.position().en_passant?.victim,
            Move::Castle { .. } | Move::Drop { .. } => return None,
        };
        self.piece(square).filter(|piece| piece.color != self.turn()).map(|piece| piece.role)
    }

    /// The pieces of `by` whose movements would attack `target` if just the right squares were empty.
    #[inline]
    pub fn aimed_at(&self, target: Square, by: Color) -> impl Iterator<Item = (Square, Piece)> {
        let (board, tables) = (&self.position().board, &self.position().rules().tables);
        let suspects = board.pieces(tables.threatened_from(target, by) & board.side(by));
        suspects.filter(move |&(from, piece)| tables.routes(piece, from).threats.contains(target))
    }
}
