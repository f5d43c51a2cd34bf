//! Candidate moves: those that the pieces' movements allow, whether or not they leave the king
//! safe.

use super::definition::Hands;
use super::piece::Class;
use super::{Move, Piece, Position, Square, SquareSet};

impl Position {
    pub(super) fn candidates(&self) -> Vec<Move> {
        self.candidates_of(SquareSet::ALL)
    }

    /// The candidates with their ordinary moves limited to the pieces on `movers`. Castling, en
    /// passant and drops are always included.
    pub(super) fn candidates_of(&self, movers: SquareSet) -> Vec<Move> {
        // Most positions have fewer moves, so the vector rarely grows.
        let mut moves = Vec::with_capacity(128);
        self.push_candidates(movers, &mut moves);
        moves
    }

    pub(super) fn push_candidates(&self, movers: SquareSet, moves: &mut Vec<Move>) {
        let capturable = self.capturable();
        for (from, piece) in self.board.pieces(self.board.side(self.turn) & movers) {
            self.push_with_promotions(piece, from, self.targets(piece, from, capturable), moves);
        }
        moves.extend(self.en_passant_captures());
        self.push_castlings(moves);
        self.push_drops(moves);
    }

    /// Adds the candidates that take an opponent's piece or end in a promotion zone.
    pub(super) fn push_captures(&self, moves: &mut Vec<Move>) {
        let (capturable, enemies) = (self.capturable(), self.board.side(!self.turn));
        for (from, piece) in self.board.pieces(self.board.side(self.turn)) {
            let wanted = enemies | self.rules().zones(piece).entering;
            if wanted.meets(self.rules().tables.routes(piece, from).reach)
                || self.may_reach_further(from)
            {
                let targets = self.targets(piece, from, capturable) & wanted;
                self.push_with_promotions(piece, from, targets, moves);
            }
        }
        moves.extend(self.en_passant_captures());
    }

    /// Whether the piece on a square may have targets besides those of its own movements.
    fn may_reach_further(&self, from: Square) -> bool {
        self.unmoved.contains(from) || self.rules().special_rule.is_some()
    }

    /// The squares on which the side to move may capture.
    pub(super) fn capturable(&self) -> SquareSet {
        let mut capturable = self.board.side(!self.turn) | self.board.obstacles();
        if self.rules().hands == Some(Hands::OwnPieces) {
            capturable |= self.board.side(self.turn) - self.king(self.turn);
        }
        self.rules().special_rule.map_or(capturable, |rule| capturable - rule.immune(self))
    }

    pub(super) fn targets(&self, piece: Piece, from: Square, capturable: SquareSet) -> SquareSet {
        let mut reached = self.walk(piece, from);
        if self.unmoved.contains(from) {
            reached |= self.first_move_targets(from);
        }
        if let Some(rule) = self.rules().special_rule {
            reached |= rule.extra_targets(self, piece, from);
        }
        reached - (self.board.blockers() - capturable) - self.board.holes()
    }

    /// The squares that a piece reaches along its rays, including those of the blockers that it
    /// could hit, whoever owns them.
    pub(super) fn walk(&self, piece: Piece, from: Square) -> SquareSet {
        let blockers = self.board.blockers();
        let scope = self.variant.scope(piece, from, blockers);
        (scope.moves - blockers) | (scope.attacks & blockers)
    }

    pub(super) fn en_passant_captures(&self) -> impl Iterator<Item = Move> {
        let open = self.en_passant.filter(|passed| !self.board.holes().contains(passed.skipped));
        open.into_iter().flat_map(move |passed| {
            let to = passed.skipped;
            self.lines_to(to, self.turn)
                .filter(|line| self.holds(line.from, Class::Pawn))
                .map(move |line| Move::EnPassant { from: line.from, to })
        })
    }
}
