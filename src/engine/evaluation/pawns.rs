//! The structure of western pawns, and their way to promotion.

use slowmate_rules::{ByColor, Color, Node};

use super::Evaluator;
use super::geometry::{advance, distance};
use super::survey::Forces;
use super::tally::Tally;
use super::terms::Term;

/// How much a passed pawn counts, by the moves that it needs to promote.
const URGENCY: [i32; 5] = [0, 16, 9, 4, 2];

impl Evaluator {
    pub(super) fn count_pawns(
        &self,
        node: &Node,
        side: Color,
        forces: &ByColor<Forces>,
        tally: &mut impl Tally,
    ) {
        let (own, other) = (&forces[side], &forces[!side]);
        for square in own.pawns {
            let around = self.around(side, square);
            let is_doubled = own.pawns.meets(around.path & around.file);
            let is_connected = own.pawn_attacks.contains(square) || own.pawns.meets(around.beside);
            tally.add(Term::DoubledPawn, is_doubled);
            tally.add(Term::IsolatedPawn, !own.pawns.meets(around.next_files));
            tally.add(
                Term::ConnectedPawn,
                i32::from(is_connected) * advance(self.variant().shape(), side, square),
            );
            let is_passed = !is_doubled && !other.pawns.meets(around.stoppers);
            let Some(moves) = around.moves_to_promote.filter(|_| is_passed) else { continue };
            let urgency = URGENCY.get(moves as usize).copied().unwrap_or(1);
            let next = around.path & around.ring;
            let unsafe_squares = node.blockers() | node.holes() | (other.attacks - own.attacks);
            tally.add(Term::PassedPawn, urgency);
            tally.add(Term::FreePawn, urgency * i32::from(!(next - unsafe_squares).is_empty()));
            let (Some(king), Some(pursuer), Some(next)) = (own.king, other.king, next.first())
            else {
                continue;
            };
            tally.add(
                Term::EscortedPawn,
                urgency * (distance(pursuer, next).min(5) - distance(king, next).min(5)),
            );
            if other.material == 0 && !around.path.meets(node.blockers() | node.holes()) {
                let goals = around.path & self.variant().promotion_zone(self.pawn_of(side));
                let chase = goals.map(|goal| distance(pursuer, goal)).max().unwrap_or(0);
                tally.add(Term::RunawayPawn, chase - i32::from(node.turn() != side) > moves);
            }
        }
    }
}
