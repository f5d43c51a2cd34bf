//! What a move wins or loses at once, found without playing it.

use slowmate_rules::{Class, Color, Goal, Move, Node, Role, Square, SquareSet};

use crate::evaluation::Evaluator;
use crate::score::Value;

/// In an exchange, a royal piece captures last.
const ROYAL: Value = 10_000;
/// What a check is worth where checks are counted, unless it is the last.
const CHECK: Value = 250;

impl Evaluator {
    /// What a move gains by its capture and its promotion, and towards the variant's goal.
    pub(super) fn gain(&self, node: &Node, played: Move) -> Value {
        let taken = node.victim(played).map_or(0, |role| self.stake(role));
        let roles = played.promotion().zip(node.moved_role(played));
        taken
            + bounty(node, played)
            + roles.map_or(0, |(new, old)| self.worth(new) - self.worth(old))
    }

    /// What changes hands when a piece is taken. A captive counts twice, as the captor gains it.
    pub(super) fn stake(&self, role: Role) -> Value {
        if self.class(role) == Class::Royal { ROYAL } else { self.loss(role) }
    }

    /// Whether a move gains at least `least`, if both sides go on capturing on its square for as
    /// long as that pays. Pins and special rules are overlooked.
    pub(super) fn exchange_gains(&self, node: &Node, played: Move, least: Value) -> bool {
        let landed = played.promotion().or(node.moved_role(played));
        let Some(landed) = landed.filter(|_| !matches!(played, Move::Castle { .. })) else {
            return least <= 0;
        };
        let mut balance = self.gain(node, played) - least;
        let mut at_stake = self.stake(landed);
        if balance < 0 || balance >= at_stake {
            return balance >= 0;
        }
        let (mover, target) = (node.turn(), node.destination(played));
        let mut blockers = (node.blockers() - played.origin().square()) | target;
        let mut side = !mover;
        // `balance` is the mover's, and the side to capture is the one that it does not satisfy.
        while let Some((from, stake)) = self.cheapest_attacker(node, target, side, blockers) {
            balance += if side == mover { at_stake } else { -at_stake };
            if (balance >= 0) != (side == mover) {
                break;
            }
            (blockers, at_stake, side) = (blockers - from, stake, !side);
        }
        balance >= 0
    }

    fn cheapest_attacker(
        &self,
        node: &Node,
        target: Square,
        side: Color,
        blockers: SquareSet,
    ) -> Option<(Square, Value)> {
        let attackers = node.aimed_at(target, side).filter(|&(from, piece)| {
            blockers.contains(from)
                && node.variant().scope(piece, from, blockers).attacks.contains(target)
        });
        attackers.map(|(from, piece)| (from, self.stake(piece.role))).min_by_key(|it| it.1)
    }
}

/// What a move does for the variant's goal, which may be worth any sacrifice.
fn bounty(node: &Node, played: Move) -> Value {
    let (mover, enemies) = (node.turn(), node.side(!node.turn()));
    match (node.variant().goal(), node.victim(played)) {
        (Some(Goal::Checks(needed)), _) if attacks_king(node, played, node.king(!mover)) => {
            if node.checks_given(mover) + 1 >= needed { ROYAL } else { CHECK }
        }
        (Some(Goal::Extinction), Some(role)) => {
            let alike = enemies.filter(|&square| node.piece(square) == Some(role.of(!mover)));
            ROYAL * Value::from(alike.count() == 1)
        }
        _ => 0,
    }
}

/// Whether the piece that moves then attacks the square of the opponent's `king`.
pub(super) fn attacks_king(node: &Node, played: Move, king: Option<Square>) -> bool {
    let (Some(king), Some(role)) = (king, played.promotion().or(node.moved_role(played))) else {
        return false;
    };
    let (variant, piece, to) = (node.variant(), role.of(node.turn()), node.destination(played));
    variant.threats(piece, to).contains(king)
        && variant
            .scope(piece, to, node.blockers() - played.origin().square())
            .attacks
            .contains(king)
}
