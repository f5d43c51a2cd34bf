//! Finds the most helpful reason why a move cannot be played. Nothing here decides legality.

use super::spelling::{BoardMove, Spelling};
use crate::rules::movement::Mode;
use crate::rules::piece::Class;
use crate::rules::{Cell, Move, Origin, Piece, Position, Refusal, Square};

impl Position {
    /// Why a piece that the player picked up has no legal move.
    pub fn explain_immobility(&self, origin: Origin) -> Refusal {
        if let Some(refusal) = origin.square().and_then(|square| self.own_piece(square).err()) {
            return refusal;
        }
        let tried = self.candidates().into_iter().find(|candidate| candidate.origin() == origin);
        tried.map_or(Refusal::Immobile, |candidate| self.explain_candidate(candidate))
    }

    /// Why no legal move fits the text.
    pub(super) fn explain(&self, spelling: Spelling) -> Refusal {
        if let Some(candidate) =
            self.candidates().into_iter().find(|&candidate| self.fits(spelling, candidate))
        {
            return self.explain_candidate(candidate);
        }
        match spelling {
            Spelling::Castle { towards_a_file } => self.explain_castling(towards_a_file),
            Spelling::Drop { .. } if self.rules().hands.is_none() => Refusal::NoDrops,
            Spelling::Drop { role, to } => self.drop_refusal(role, to),
            Spelling::Board(spelled) => self.explain_board_move(spelled),
        }
    }

    fn explain_candidate(&self, candidate: Move) -> Refusal {
        self.objection(candidate).unwrap_or(Refusal::MustCapture)
    }

    fn explain_castling(&self, towards_a_file: bool) -> Refusal {
        let king = self.unmoved_king(self.turn);
        if self.rules().castling().is_none() {
            Refusal::NoCastling
        } else if self.castling_rooks(self.turn).any(|rook| (Some(rook) < king) == towards_a_file) {
            Refusal::CastlingBlocked
        } else {
            Refusal::CastlingRightLost
        }
    }

    fn explain_board_move(&self, spelled: BoardMove) -> Refusal {
        let to = spelled.to;
        let could_reach = |&(from, piece): &(Square, Piece)| {
            self.names_piece_on(spelled, from)
                && self.rules().tables.routes(piece, from).reach.contains(to)
        };
        let (from, piece) = match spelled.from() {
            Some(from) => match self.own_piece(from) {
                Ok(_) if !self.names_piece_on(spelled, from) => return Refusal::NoSuchMove,
                Ok(piece) => (from, piece),
                Err(refusal) => return refusal,
            },
            None => match self.board.pieces(self.board.side(self.turn)).find(could_reach) {
                Some(found) => found,
                None => return Refusal::NoSuchMove,
            },
        };
        if self.looks_like_castling(from, to) {
            return self.explain_castling(to < from);
        }
        let rays = &self.rules().tables.routes(piece, from).rays;
        let heads_there = rays.iter().any(|ray| {
            matches!(ray.mode, Mode::MoveOrCapture | Mode::MoveOnly) && ray.squares().contains(&to)
        });
        let is_target = self.targets(piece, from, self.prey()).contains(to);
        match self.board.cell(to) {
            Cell::Hole => Refusal::SquareGone,
            Cell::Piece(other) if !self.prey().contains(to) => {
                if other.color == self.turn {
                    Refusal::OwnPiece
                } else {
                    Refusal::Immune
                }
            }
            _ if is_target && spelled.from().is_none() && self.board.cell(to).blocks() => {
                Refusal::NoSuchMove
            }
            _ if is_target => Refusal::NothingToPromoteTo,
            _ if heads_there => Refusal::Blocked,
            _ => Refusal::CannotReach,
        }
    }

    fn looks_like_castling(&self, from: Square, to: Square) -> bool {
        let Some(castling) = self.rules().castling() else { return false };
        let home = self.rules().shape.home_rank(self.turn);
        let onto_rook = self.squares_of(self.turn, "R").contains(to);
        let onto_landing = !castling.shuffled && castling.landings(from, to).0 == to;
        self.holds(from, Class::Royal)
            && [from.rank(), to.rank()] == [home; 2]
            && (onto_rook || onto_landing)
    }

    fn own_piece(&self, square: Square) -> Result<Piece, Refusal> {
        match self.board.piece(square) {
            Some(piece) if piece.color == self.turn => Ok(piece),
            Some(_) => Err(Refusal::OpponentsPiece),
            None => Err(Refusal::EmptySquare),
        }
    }
}
