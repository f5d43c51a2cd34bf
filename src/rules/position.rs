//! A position, and what a move does to it.

use super::board::Board;
use super::definition::{Goal, Hands, Promotion};
use super::piece::{Class, MAX_ROLES};
use super::variant::CompiledVariant;
use super::{ByColor, Cell, Color, Move, Piece, Square, SquareSet, Variant};

/// The move counters stop here, so that the FEN of any position reached can be read again.
pub(super) const LARGEST_COUNTER: u32 = 1_000_000;

/// The true state of a game, without its history. It is never shown to a viewer; see
/// [`View`](super::View).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) variant: Variant,
    pub(super) board: Board,
    /// How many pieces of each role a side holds.
    pub(super) hands: ByColor<[u8; MAX_ROLES]>,
    pub(super) turn: Color,
    /// The kings and rooks that keep a first-move right.
    pub(super) unmoved: SquareSet,
    /// The last move, if it was a double step, whether or not a pawn can capture en passant.
    pub(super) en_passant: Option<EnPassant>,
    pub(super) checks_given: ByColor<u8>,
    /// Plies since the last capture or pawn move.
    pub(super) quiet_plies: u32,
    pub(super) move_number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct EnPassant {
    pub skipped: Square,
    /// The square of the pawn that passed. Where pawns move diagonally, the skipped square alone
    /// does not identify it.
    pub victim: Square,
}

impl Position {
    /// An empty board, with White to act.
    pub(super) fn empty(variant: Variant) -> Self {
        Self {
            variant,
            board: Board::empty(),
            hands: ByColor::default(),
            turn: Color::White,
            unmoved: SquareSet::EMPTY,
            en_passant: None,
            checks_given: ByColor::default(),
            quiet_plies: 0,
            move_number: 1,
        }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn turn(&self) -> Color {
        self.turn
    }

    #[inline]
    pub(super) fn rules(&self) -> &'static CompiledVariant {
        self.variant.0
    }

    /// The squares of a side's pieces with this symbol.
    pub(super) fn squares_of(&self, color: Color, symbol: &str) -> SquareSet {
        let role = self.rules().role(symbol);
        role.map_or(SquareSet::EMPTY, |role| self.board.squares_of(role.of(color)))
    }

    pub(super) fn holds(&self, square: Square, class: Class) -> bool {
        self.board.piece(square).is_some_and(|piece| self.rules().is(piece.role, class))
    }

    /// The square of a side's royal piece.
    pub(super) fn king(&self, color: Color) -> Option<Square> {
        // A king is found soonest from its own end of the board.
        let is_royal = |&square: &Square| self.holds(square, Class::Royal);
        match color {
            Color::White => self.board.side(color).find(is_royal),
            Color::Black => self.board.side(color).rfind(is_royal),
        }
    }

    pub(super) fn is_capture(&self, candidate: Move) -> bool {
        match candidate {
            Move::Normal { to, .. } => self.board.cell(to).blocks(),
            Move::EnPassant { .. } => true,
            Move::Castle { .. } | Move::Drop { .. } => false,
        }
    }

    /// The position after a move, which is not checked for legality.
    pub fn after(&self, played: Move) -> Self {
        let mut next = self.after_direct_effects(played);
        if let Some(rule) = self.rules().special_rule {
            rule.between_moves(&mut next);
        }
        if matches!(self.rules().goal, Some(Goal::Checks(_))) && next.is_check() {
            next.checks_given[self.turn] += 1;
        }
        next.drop_lapsed_rights();
        next
    }

    /// The position after the move and its direct effects only, by which its legality is judged.
    pub(super) fn after_direct_effects(&self, played: Move) -> Self {
        let mut next = self.clone();
        next.en_passant = None;
        next.quiet_plies = LARGEST_COUNTER.min(self.quiet_plies + 1);
        match played {
            Move::Normal { from, to, promotion } => {
                next.capture(to);
                next.carry(from, to);
                if let Some(role) = promotion {
                    next.board.replace(to, Cell::Piece(role.of(self.turn)));
                }
            }
            Move::EnPassant { from, to } => {
                if let Some(EnPassant { victim, .. }) = self.en_passant {
                    next.capture(victim);
                }
                next.carry(from, to);
            }
            Move::Castle { king, rook } => next.castle(king, rook),
            Move::Drop { role, to } => {
                next.hands[self.turn][role.index()] -= 1;
                next.board.replace(to, Cell::Piece(role.of(self.turn)));
            }
        }
        if let Some(rule) = self.rules().special_rule {
            rule.with_move(&mut next, played, self.is_capture(played));
        }
        next.move_number =
            LARGEST_COUNTER.min(self.move_number + u32::from(self.turn == Color::Black));
        next.turn = !self.turn;
        next
    }

    fn capture(&mut self, square: Square) {
        if !self.board.cell(square).blocks() {
            return;
        }
        self.quiet_plies = 0;
        self.unmoved -= square;
        let taken = self.board.replace(square, Cell::Empty).piece();
        if let Some(piece) = taken.filter(|&piece| self.goes_to_hand(piece)) {
            let role = self.rules().unpromoted(piece.role);
            self.hands[self.turn][role.index()] += 1;
        }
    }

    fn goes_to_hand(&self, taken: Piece) -> bool {
        match self.rules().hands {
            None => false,
            Some(Hands::OwnPieces) => taken.color == self.turn,
            Some(Hands::Enemies | Hands::EnemiesWithPawnLimits) => true,
        }
    }

    fn carry(&mut self, from: Square, to: Square) {
        let rules = self.rules();
        let moved = self.board.replace(from, Cell::Empty);
        self.board.replace(to, moved);
        self.unmoved -= from;
        let Some(pawn) = moved.piece().filter(|piece| rules.is(piece.role, Class::Pawn)) else {
            return;
        };
        self.quiet_plies = 0;
        if rules.en_passant {
            self.en_passant = rules.double_step(pawn, from, to);
        }
        if matches!(rules.promotion, Promotion::Vanish { .. })
            && rules.zones(pawn).forced.contains(to)
        {
            self.board.replace(to, Cell::Empty);
        }
    }
}

impl CompiledVariant {
    /// What a pawn's move leaves open to en passant, if it is a double step.
    pub fn double_step(&self, pawn: Piece, from: Square, to: Square) -> Option<EnPassant> {
        let ray = self.tables.routes(pawn, from).rays.iter().find(|ray| ray.squares() == [to])?;
        Some(EnPassant { skipped: ray.must_be_empty?, victim: to })
    }
}
