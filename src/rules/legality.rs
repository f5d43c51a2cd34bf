//! The one definition of a legal move, behind hints, validation, SAN and perft.

use super::definition::{Captures, KingSafety};
use super::movement::Mode;
use super::position::EnPassant;
use super::{Move, Position, Refusal, SquareSet};

impl Position {
    /// Empty once a goal is reached. Draws by rule are [`Playthrough`](super::Playthrough)'s matter.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.goal_reached().is_some() { Vec::new() } else { self.moves_ignoring_goal() }
    }

    /// The legal moves that are `wanted`, found sooner than by filtering them all. The ordinary
    /// moves among them must be those of the pieces on `movers`.
    pub(super) fn legal_moves_among(
        &self,
        movers: SquareSet,
        wanted: impl Fn(Move) -> bool,
    ) -> Vec<Move> {
        // Where a capture is compulsory, any move may rule out another.
        if self.rules().captures == Captures::Compulsory || self.goal_reached().is_some() {
            return self.legal_moves().into_iter().filter(|&legal| wanted(legal)).collect();
        }
        let mut moves = self.candidates_of(movers);
        moves.retain(|&candidate| wanted(candidate));
        self.sift(moves)
    }

    pub(super) fn moves_ignoring_goal(&self) -> Vec<Move> {
        self.sift(self.candidates())
    }

    /// Keeps the candidates that are legal.
    fn sift(&self, mut moves: Vec<Move>) -> Vec<Move> {
        let delicate = self.delicate_squares();
        moves.retain(|&candidate| {
            !touches(candidate, delicate) || self.objection(candidate).is_none()
        });
        let must_capture = match self.rules().captures {
            Captures::Optional => false,
            Captures::Compulsory => moves.iter().any(|&legal| self.is_capture(legal)),
            Captures::Only => true,
        };
        if must_capture {
            moves.retain(|&legal| self.is_capture(legal));
        }
        moves
    }

    /// Why a candidate may not be played, found by playing it.
    pub(super) fn objection(&self, candidate: Move) -> Option<Refusal> {
        if let Move::Castle { king, rook } = candidate
            && let Some(refusal) = self.castling_objection(king, rook)
        {
            return Some(refusal);
        }
        let after = self.trial(candidate);
        if let Some(refusal) = after.exposure() {
            return Some(refusal);
        }
        match self.rules().king_safety {
            KingSafety::NoChecks if after.is_check() => Some(Refusal::GivesCheck),
            KingSafety::Survival if after.king(self.turn).is_none() => {
                Some(Refusal::DestroysOwnKing)
            }
            _ => self.is_mating_pawn_drop(candidate, &after).then_some(Refusal::PawnDropMate),
        }
    }

    /// Names the way in which the side that has just moved left its king attacked.
    pub(super) fn exposure(&self) -> Option<Refusal> {
        let attackers = self.checkers(!self.turn);
        if attackers.is_empty() {
            return None;
        }
        let king = self.king(!self.turn)?;
        let mut lines = self.lines_to(king, self.turn);
        if lines.any(|line| line.mode == Mode::Stare && line.spare_blockers == 0) {
            return Some(Refusal::GeneralsFace { attackers });
        }
        let piece = self.rules().piece_type(self.board.piece(king)?.role).name;
        Some(Refusal::KingAttacked { piece, attackers })
    }

    /// A move that neither leaves nor enters one of these squares cannot meet an objection,
    /// which spares playing it. Too large a set costs only time.
    fn delicate_squares(&self) -> SquareSet {
        match self.rules().king_safety {
            KingSafety::Check => {}
            KingSafety::NoChecks | KingSafety::Survival => return SquareSet::ALL,
            KingSafety::Ignored => return SquareSet::EMPTY,
        }
        let Some(king) = self.king(self.turn) else { return SquareSet::EMPTY };
        if !self.extra_attackers(king, !self.turn).is_empty() {
            return SquareSet::ALL;
        }
        let mut delicate = self.checking_pawn_drop_square() | king;
        for line in self.lines_to(king, !self.turn) {
            match line.spare_blockers {
                0 => return SquareSet::ALL,
                -1 | 1 => delicate |= line.between,
                _ => {}
            }
        }
        delicate
    }

    /// The en passant chance, if a pawn may really take it.
    pub(super) fn legal_en_passant(&self) -> Option<EnPassant> {
        let mut captures = self.en_passant_captures();
        self.en_passant.filter(|_| captures.any(|capture| self.objection(capture).is_none()))
    }
}

fn touches(candidate: Move, squares: SquareSet) -> bool {
    match candidate {
        Move::Normal { from, to, .. } => squares.contains(from) || squares.contains(to),
        Move::Drop { to, .. } => squares.contains(to),
        // These change more than two squares.
        Move::EnPassant { .. } | Move::Castle { .. } => true,
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;

    use super::touches;
    use crate::rules::catalogue;

    #[test]
    fn moves_away_from_delicate_squares_never_meet_an_objection() {
        let mut rng = StdRng::seed_from_u64(1);
        for variant in catalogue::all() {
            let mut position = variant.sample_start();
            for _ in 0..300 {
                let Some(&chosen) = position.legal_moves().choose(&mut rng) else {
                    position = variant.sample_start();
                    continue;
                };
                let delicate = position.delicate_squares();
                for spared in position.candidates().into_iter().filter(|&m| !touches(m, delicate)) {
                    assert_eq!(position.objection(spared), None, "{variant:?} {}", position.fen());
                }
                position = position.after(chosen);
            }
        }
    }
}
