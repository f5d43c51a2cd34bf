//! Candidate moves: those that the pieces' movements allow, before the king's safety is asked.

use super::definition::Hands;
use super::movement::Mode;
use super::piece::Class;
use super::{Move, Piece, Position, Square, SquareSet};

impl Position {
    pub(super) fn candidates(&self) -> Vec<Move> {
        self.candidates_of(SquareSet::ALL)
    }

    /// Of the ordinary moves, only those of the pieces on `movers`.
    pub(super) fn candidates_of(&self, movers: SquareSet) -> Vec<Move> {
        // Roomy enough that most positions never grow it.
        let mut moves = Vec::with_capacity(128);
        let prey = self.prey();
        for (from, piece) in self.board.pieces(self.board.side(self.turn) & movers) {
            self.push_with_promotions(piece, from, self.targets(piece, from, prey), &mut moves);
        }
        moves.extend(self.en_passant_captures());
        self.push_castlings(&mut moves);
        self.push_drops(&mut moves);
        moves
    }

    /// The squares on which the side to move may capture.
    pub(super) fn prey(&self) -> SquareSet {
        let mut prey = self.board.side(!self.turn) | self.board.obstacles();
        if self.rules().hands == Some(Hands::OwnPieces) {
            prey |= self.board.side(self.turn) - self.king(self.turn);
        }
        self.rules().twist.map_or(prey, |twist| prey - twist.immune(self))
    }

    pub(super) fn targets(&self, piece: Piece, from: Square, prey: SquareSet) -> SquareSet {
        let mut reached = self.walk(piece, from);
        if self.unmoved.contains(from) {
            reached |= self.first_move_targets(from);
        }
        if let Some(twist) = self.rules().twist {
            reached |= twist.extra_targets(self, piece, from);
        }
        reached - (self.board.blockers() - prey) - self.board.holes()
    }

    /// Follows a piece's rays, including the blockers that it could hit, whoever owns them.
    pub(super) fn walk(&self, piece: Piece, from: Square) -> SquareSet {
        let blocks = |square: Square| self.board.cell(square).blocks();
        let mut reached = SquareSet::EMPTY;
        for ray in &self.rules().tables.routes(piece, from).rays {
            if ray.gate.is_some_and(blocks) {
                continue;
            }
            let squares = ray.squares().iter().copied();
            match ray.mode {
                Mode::MoveOrCapture => {
                    for square in squares {
                        reached |= square;
                        if blocks(square) {
                            break;
                        }
                    }
                }
                Mode::MoveOnly => reached.extend(squares.take_while(|&square| !blocks(square))),
                Mode::CaptureOnly => {
                    reached.extend(squares.filter(|&square| blocks(square)).take(1))
                }
                Mode::ScreenedCapture => {
                    reached.extend(squares.filter(|&square| blocks(square)).nth(1))
                }
                Mode::Stare => {}
            }
        }
        reached
    }

    pub(super) fn en_passant_captures(&self) -> impl Iterator<Item = Move> {
        let open = self.en_passant.filter(|chance| !self.board.holes().contains(chance.skipped));
        open.into_iter().flat_map(move |chance| {
            let to = chance.skipped;
            self.lines_to(to, self.turn)
                .filter(|line| self.holds(line.from, Class::Pawn))
                .map(move |line| Move::EnPassant { from: line.from, to })
        })
    }
}
