//! The safety of the kings, and the goals that concern them.

use slowmate_rules::{ByColor, Color, Goal, Node, Role, Square, SquareSet};

use super::Evaluator;
use super::geometry::{advance, centrality, distance};
use super::survey::Forces;
use super::tally::Tally;
use super::terms::Term;

/// A side with no more than this in officers, and with no pawns, is hunted down.
const NEARLY_BARE: i32 = 600;

impl Evaluator {
    /// Counts how a side's own king stands.
    pub(super) fn count_king(
        &self,
        node: &Node,
        side: Color,
        forces: &ByColor<Forces>,
        tally: &mut impl Tally,
    ) {
        let (own, other) = (&forces[side], &forces[!side]);
        let Some(king) = own.king else { return };
        let (around, shape) = (self.around(side, king), self.variant().shape());
        match self.variant().goal() {
            Some(Goal::Checks(_)) => {
                tally.add(Term::Checks, i32::from(node.checks_given(side)).pow(2))
            }
            Some(Goal::Race) => tally.add(Term::Race, i32::from(king.rank() + 1).pow(2)),
            _ => {}
        }
        let steps = node.piece(king).map_or(SquareSet::EMPTY, |piece| {
            self.variant().scope(piece, king, node.blockers()).moves
        });
        tally.add(
            Term::Flight,
            (steps - node.side(side) - node.holes() - other.attacks).len().min(3) as i32,
        );
        if self.pawn.is_some() {
            let front = own.pawns & around.ahead;
            tally.add(
                Term::Shelter,
                ((front & around.ring).len() + (front & around.zone).len()) as i32,
            );
            let is_open = |&square: &Square| !front.meets(self.around(side, square).file);
            tally.add(Term::OpenKingFile, (around.beside | king).filter(is_open).count() as i32);
        }
        let is_hunting = other.material <= NEARLY_BARE
            && other.pawns.is_empty()
            && own.material > other.material + 200;
        if let Some(prey) = other.king.filter(|_| is_hunting) {
            let central =
                centrality(prey.file(), shape.files) + centrality(prey.rank(), shape.ranks);
            let apart = distance(king, prey)
                + (advance(shape, side, king) - advance(shape, side, prey)).abs().min(1);
            tally.add(Term::Chase, 14 - 2 * apart - central);
        }
    }

    /// Counts a side's attack on the opponent's king.
    pub(super) fn count_siege(
        &self,
        node: &Node,
        side: Color,
        forces: &ByColor<Forces>,
        tally: &mut impl Tally,
    ) {
        let (own, other) = (&forces[side], &forces[!side]);
        let Some(king) = other.king else { return };
        let (variant, blockers, ring) =
            (self.variant(), node.blockers(), self.around(!side, king).ring);
        let weak = ((ring & own.attacks) - other.guards).count() as i32;
        let unsafe_squares =
            other.guards | (other.attacks - own.double_attacks) | node.side(side) | node.holes();
        // Black's movements are White's turned round, so a piece attacks a square from where the
        // opponent's like piece would attack from that square.
        let checking = |role: Role| variant.scope(role.of(!side), king, blockers).attacks;
        let can_check = |role: &Role| {
            let squares = own.reach[role.index()] - unsafe_squares;
            squares.meets(variant.threats(role.of(!side), king)) && squares.meets(checking(*role))
        };
        let checks = variant.roles().filter(can_check).count() as i32;
        let (mut drops, mut held) = (0, 0);
        if variant.has_hands() {
            let closed = other.guards | (other.attacks - own.attacks) | blockers;
            for (role, count) in
                node.hand(side).filter(|(role, _)| self.kinds[role.index()].power > 100)
            {
                drops += i32::from(!(checking(role) - closed).is_empty());
                held += i32::from(count);
            }
            let gaps = (self.around(!side, king).zone - blockers - other.guards).len() as i32;
            tally.add(Term::SafeDrop, drops);
            tally.add(Term::Reserves, held.min(5) * (gaps + 2 * weak));
        }
        let force = own.siege + 2 * weak + 2 * (checks + drops) + held.min(4);
        tally.add(Term::KingThreat, own.attacks.contains(king));
        tally.add(Term::KingThreat, own.double_attacks.contains(king));
        tally.add(Term::WeakSquare, weak);
        tally.add(Term::SafeCheck, checks);
        tally.add(Term::Siege, force.min(36).pow(2) / 4);
    }
}
