use super::SpecialRule;
use crate::piece::Class;
use crate::{Color, Piece, Position, Square, SquareSet};

/// Knights cannot be captured, and lend their move to the pieces that they guard.
pub(crate) struct Relay;

fn knight(position: &Position, color: Color) -> Piece {
    position.rules().role("N").expect("a relay needs knights").of(color)
}

fn knight_leaps(position: &Position, from: Square) -> SquareSet {
    position.rules().tables.routes(knight(position, Color::White), from).reach
}

impl SpecialRule for Relay {
    fn extra_targets(&self, position: &Position, piece: Piece, from: Square) -> SquareSet {
        let (knight, leaps) = (knight(position, piece.color), knight_leaps(position, from));
        let mut guards = position.board.pieces(leaps & position.board.side(piece.color));
        let is_guarded = guards.any(|(_, guard)| guard == knight);
        if !is_guarded || piece == knight || position.holds(from, Class::Royal) {
            return SquareSet::EMPTY;
        }
        // This keeps pawns off the first and the last rank.
        leaps & position.rules().allowed_squares(piece)
    }

    fn extra_attackers(&self, position: &Position, target: Square, by: Color) -> SquareSet {
        let nearby =
            position.board.pieces(knight_leaps(position, target) & position.board.side(by));
        let relayed = nearby
            .filter(|&(from, piece)| self.extra_targets(position, piece, from).contains(target));
        relayed.map(|(from, _)| from).collect()
    }

    fn immune(&self, position: &Position) -> SquareSet {
        position.squares_of(!position.turn, "N")
    }
}
