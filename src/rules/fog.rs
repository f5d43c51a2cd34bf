//! What a player sees of a board in fog.

use super::piece::Class;
use super::{Color, Position, SquareSet};

impl Position {
    /// The squares of a side's pieces, and those that they could move to if it were their turn.
    /// A pawn also sees the three squares ahead of it, whatever stands there.
    pub(super) fn lit_squares(&self, color: Color) -> SquareSet {
        let mut lit = self.board.side(color);
        for (from, piece) in self.board.pieces(lit) {
            lit |= self.walk(piece, from);
            if self.rules().is(piece.role, Class::Pawn) {
                let rays = self.rules().tables.routes(piece, from).rays.iter();
                lit.extend(rays.filter(|ray| ray.gate.is_none()).map(|ray| ray.squares()[0]));
            }
        }
        let capturable = self.legal_en_passant().filter(|_| self.turn == color);
        lit | capturable.map(|chance| chance.victim)
    }
}
