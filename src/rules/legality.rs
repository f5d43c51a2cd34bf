//! The one definition of a legal move, behind hints, validation, SAN and perft.

use super::definition::{Captures, KingSafety};
use super::movement::Mode;
use super::position::EnPassant;
use super::{Color, Move, Position, Refusal, SquareSet};

impl Position {
    /// The legal moves, of which there are none once a goal is reached. Draws by rule are left to
    /// [`Playthrough`](super::Playthrough).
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
        self.keep_legal(&mut moves);
        moves
    }

    pub(super) fn moves_ignoring_goal(&self) -> Vec<Move> {
        let mut moves = self.candidates();
        self.keep_legal(&mut moves);
        moves
    }

    /// Like [`moves_ignoring_goal`](Self::moves_ignoring_goal), into a list that is used again.
    pub(super) fn list_moves(&self, moves: &mut Vec<Move>) {
        moves.clear();
        self.push_candidates(SquareSet::ALL, moves);
        self.keep_legal(moves);
    }

    /// Lists only the legal moves that take an opponent's piece or end in a promotion zone.
    pub(super) fn list_captures(&self, moves: &mut Vec<Move>) {
        moves.clear();
        self.push_captures(moves);
        if !moves.is_empty() {
            self.keep_legal(moves);
        }
    }

    /// Whether the side to move has a legal move, whether or not a goal is reached.
    pub(super) fn has_move(&self) -> bool {
        // The piece that has come furthest can nearly always move, which spares listing all moves.
        let mut own = self.board.side(self.turn);
        let foremost = if self.turn == Color::White { own.next_back() } else { own.first() };
        let is_legal = |candidate| {
            let is_allowed = self.rules().captures != Captures::Only || self.is_capture(candidate);
            is_allowed && self.objection(candidate).is_none()
        };
        self.candidates_of(foremost.into()).into_iter().any(is_legal)
            || !self.moves_ignoring_goal().is_empty()
    }

    /// Keeps the candidates that are legal.
    fn keep_legal(&self, moves: &mut Vec<Move>) {
        let critical = self.critical_squares();
        if critical == SquareSet::ALL {
            let remedies = self.remedies();
            moves.retain(|&candidate| touches(candidate, remedies));
        }
        moves.retain(|&candidate| {
            !touches(candidate, critical) || self.objection(candidate).is_none()
        });
        let must_capture = match self.rules().captures {
            Captures::Optional => false,
            Captures::Compulsory => moves.iter().any(|&legal| self.is_capture(legal)),
            Captures::Only => true,
        };
        if must_capture {
            moves.retain(|&legal| self.is_capture(legal));
        }
    }

    /// Plays a candidate to find out why it is illegal. Returns `None` if there is no such reason.
    pub(super) fn objection(&self, candidate: Move) -> Option<Refusal> {
        if let Move::Castle { king, rook } = candidate
            && let Some(refusal) = self.castling_objection(king, rook)
        {
            return Some(refusal);
        }
        let after = self.after_direct_effects(candidate);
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

    /// How the side that has just moved left its king attacked, if it did.
    pub(super) fn exposure(&self) -> Option<Refusal> {
        let attackers = self.checkers(!self.turn);
        if attackers.is_empty() {
            return None;
        }
        let king = self.king(!self.turn)?;
        let mut lines = self.lines_to(king, self.turn);
        if lines.any(|line| line.mode == Mode::FlyingGeneral && line.spare_blockers == 0) {
            return Some(Refusal::GeneralsFace { attackers });
        }
        let piece = self.rules().piece_type(self.board.piece(king)?.role).name;
        Some(Refusal::KingAttacked { piece, attackers })
    }

    /// The squares that matter to the king's safety. A move that neither leaves nor enters one of
    /// them cannot meet an objection, and need not be played to find out. Too large a set costs
    /// only time.
    fn critical_squares(&self) -> SquareSet {
        match self.rules().king_safety {
            KingSafety::Check => {}
            KingSafety::NoChecks | KingSafety::Survival => return SquareSet::ALL,
            KingSafety::Ignored => return SquareSet::EMPTY,
        }
        let Some(king) = self.king(self.turn) else { return SquareSet::EMPTY };
        if !self.extra_attackers(king, !self.turn).is_empty() {
            return SquareSet::ALL;
        }
        let mut critical = self.checking_pawn_drop_square() | king;
        for line in self.lines_to(king, !self.turn) {
            match line.spare_blockers {
                0 => return SquareSet::ALL,
                -1 | 1 => critical |= line.between,
                _ => {}
            }
        }
        critical
    }

    /// The squares of a check. A move that neither leaves nor enters one of them lets the check
    /// stand, and need not be played to find out. Too large a set costs only time.
    fn remedies(&self) -> SquareSet {
        let rules = self.rules();
        let is_usual = rules.king_safety == KingSafety::Check && rules.special_rule.is_none();
        let check = self.king(self.turn).filter(|_| is_usual).and_then(|king| {
            let line = self.lines_to(king, !self.turn).find(|line| line.spare_blockers == 0)?;
            Some(line.between | line.from | king)
        });
        check.unwrap_or(SquareSet::ALL)
    }

    /// The last double step, if a pawn can legally capture it en passant.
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
    use proptest::prelude::any;
    use proptest::sample::Index;

    use super::touches;
    use crate::catalogue;
    use crate::property::{check, steps};

    #[test]
    fn moves_that_are_judged_by_their_squares_alone_are_judged_rightly() {
        for variant in catalogue::all() {
            check(variant.key(), 1, steps(any::<Index>(), 300), |choices| {
                let mut position = variant.sample_start();
                for choice in choices {
                    let legal = position.legal_moves();
                    assert_eq!(position.has_move(), !position.moves_ignoring_goal().is_empty());
                    if legal.is_empty() {
                        position = variant.sample_start();
                        continue;
                    }
                    let critical = position.critical_squares();
                    for spared in
                        position.candidates().into_iter().filter(|&m| !touches(m, critical))
                    {
                        assert_eq!(position.objection(spared), None, "{}", position.fen());
                    }
                    let remedies = position.remedies();
                    for futile in
                        position.candidates().into_iter().filter(|&m| !touches(m, remedies))
                    {
                        assert_ne!(position.objection(futile), None, "{}", position.fen());
                    }
                    position = position.after(*choice.get(&legal));
                }
            });
        }
    }
}
