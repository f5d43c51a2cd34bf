//! Finds the most helpful reason why a move cannot be played. Nothing here decides legality.

use super::spelling::{BoardMove, Spelling};
use crate::rules::movement::Mode;
use crate::rules::piece::Class;
use crate::rules::{Cell, Move, Origin, Piece, Position, Refusal, Square};

impl Position {
    /// Why a piece that the player picked up has no legal move.
    pub fn explain_immobility(&self, origin: Origin) -> Refusal {
        let tried = self.candidates().into_iter().find(|candidate| candidate.origin() == origin);
        match (tried, origin.square().map(|from| (from, self.own_piece(from)))) {
            (Some(candidate), _) => self.explain_candidate(candidate),
            (None, Some((_, Err(refusal)))) => refusal,
            (None, Some((from, Ok(piece))))
                if !self.targets(piece, from, self.prey()).is_empty() =>
            {
                Refusal::NothingToPromoteTo
            }
            (None, _) => Refusal::Immobile,
        }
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
        let (from, piece) = match self.piece_meant(spelled) {
            Ok(meant) => meant,
            Err(refusal) => return refusal,
        };
        if self.looks_like_castling(from, to) {
            return self.explain_castling(to < from);
        }
        match self.board.cell(to) {
            _ if from == to => Refusal::CannotReach,
            Cell::Hole => Refusal::SquareGone,
            Cell::Piece(other) if !self.prey().contains(to) => {
                if other.color == self.turn {
                    Refusal::OwnPiece
                } else {
                    Refusal::Immune
                }
            }
            // Only a promotion without a choice keeps a target out of the candidates.
            _ if self.targets(piece, from, self.prey()).contains(to) => Refusal::NothingToPromoteTo,
            _ if self.heads_for(piece, from, to) => Refusal::Blocked,
            _ => Refusal::CannotReach,
        }
    }

    /// The piece on the named square, or else one that could make the move on an empty board.
    fn piece_meant(&self, spelled: BoardMove) -> Result<(Square, Piece), Refusal> {
        if let Some(from) = spelled.from() {
            let piece = self.own_piece(from)?;
            return self
                .names_piece_on(spelled, from)
                .then_some((from, piece))
                .ok_or(Refusal::NoSuchMove);
        }
        let could_go = |&(from, piece): &(Square, Piece)| {
            if self.rules_out_capture(spelled, from) {
                self.heads_for(piece, from, spelled.to)
            } else {
                self.rules().tables.routes(piece, from).reach.contains(spelled.to)
            }
        };
        let own = self.board.pieces(self.board.side(self.turn));
        let mut named = own.filter(|&(from, _)| self.names_piece_on(spelled, from));
        named.find(could_go).ok_or(Refusal::NoSuchMove)
    }

    /// Whether the piece could go there on an empty board.
    fn heads_for(&self, piece: Piece, from: Square, to: Square) -> bool {
        self.rules().tables.routes(piece, from).rays.iter().any(|ray| {
            matches!(ray.mode, Mode::MoveOrCapture | Mode::MoveOnly) && ray.squares().contains(&to)
        })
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
