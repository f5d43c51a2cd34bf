//! Putting a piece from the hand on the board.

use super::definition::Hands;
use super::{Cell, Color, Move, Position, Refusal, Role, Square, SquareSet};

impl Position {
    /// The roles that a side holds, with their numbers.
    #[inline]
    pub(super) fn hand(&self, color: Color) -> impl Iterator<Item = (Role, u8)> {
        self.rules().roles().zip(self.hands[color]).filter(|&(_, count)| count > 0)
    }

    pub(super) fn push_drops(&self, moves: &mut Vec<Move>) {
        if self.rules().hands.is_none() {
            return;
        }
        let taken = self.board.blockers() | self.board.holes();
        for (role, _) in self.hand(self.turn) {
            let free =
                self.rules().allowed_squares(role.of(self.turn)) - taken - self.closed_files(role);
            moves.extend(free.map(|to| Move::Drop { role, to }));
        }
    }

    /// Why a drop is not among the candidates.
    pub(super) fn drop_refusal(&self, role: Role, to: Square) -> Refusal {
        if self.hands[self.turn][role.index()] == 0 {
            Refusal::NotInHand
        } else if self.board.cell(to) != Cell::Empty {
            Refusal::DropOnOccupied
        } else if self.closed_files(role).contains(to) {
            Refusal::TwoPawns
        } else {
            Refusal::DropOnWrongRank
        }
    }

    /// The pawn's role, in a variant that limits pawn drops as shogi does.
    pub(super) fn limited_pawn(&self) -> Option<Role> {
        let limited = self.rules().hands == Some(Hands::EnemiesWithPawnLimits);
        limited.then(|| self.rules().role("P")).flatten()
    }

    fn closed_files(&self, role: Role) -> SquareSet {
        if self.limited_pawn() != Some(role) {
            return SquareSet::EMPTY;
        }
        let pawns = self.board.squares_of(role.of(self.turn));
        pawns.fold(SquareSet::EMPTY, |files, pawn| files | SquareSet::file(pawn.file()))
    }

    /// Where dropping a limited pawn would give check, if the side to move holds one.
    pub(super) fn checking_pawn_drop_square(&self) -> SquareSet {
        let held = self.limited_pawn().filter(|pawn| self.hands[self.turn][pawn.index()] > 0);
        let square = held.and_then(|pawn| {
            let in_front = self.rules().tables.routes(pawn.of(!self.turn), self.king(!self.turn)?);
            in_front.reach.first()
        });
        square.into()
    }

    pub(super) fn is_mating_pawn_drop(&self, candidate: Move, after: &Self) -> bool {
        matches!(candidate, Move::Drop { role, .. } if Some(role) == self.limited_pawn())
            && after.is_check()
            && !after.has_move()
    }
}
