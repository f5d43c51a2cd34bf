//! Arranges an army in secret.

use rand::seq::IndexedRandom;
use slowmate_rules::{Army, Color, Node, Square, SquareSet};

use crate::evaluation::{Evaluator, advance};
use crate::score::Value;
use crate::{Dice, Score, Thought};

/// The exchanges of two squares that are tried. With many more, all armies would look alike.
const TRIALS: u64 = 250;
/// What it costs to leave a piece unguarded, for each rank that it has come forward.
const LOOSE_PIECE: Value = 25;
/// A piece on the front rank may be taken at once by a pawn. This share of its value is at stake.
const FRONT_RISK: Value = 4;

/// Improves the usual array by random exchanges, and never opens a line to the king.
pub(crate) fn arrange(evaluator: &Evaluator, side: Color, dice: &mut Dice) -> Thought {
    let variant = evaluator.variant();
    let (mut army, opponent) = (Army::usual(variant, side), Army::usual(variant, !side));
    let squares: Vec<Square> = army.squares().collect();
    let judge = |army: &Army| merit(evaluator, &Node::of_armies([army, &opponent]), side);
    let mut best = judge(&army);
    for _ in 0..TRIALS {
        let (Some(&a), Some(&b)) = (squares.choose(dice), squares.choose(dice)) else { break };
        let mut trial = army.clone();
        let is_sound = trial.exchange(a, b).is_ok()
            && trial.objection().is_none()
            && trial.threats_to_king().is_empty();
        if let Some(merit) = is_sound.then(|| judge(&trial)).filter(|&merit| merit >= best) {
            (army, best) = (trial, merit);
        }
    }
    Thought { action: army.action(), score: Score::Centipawns(0), depth: 0, nodes: TRIALS }
}

/// The opponent may stand anywhere, so this adds caution to the evaluation.
fn merit(evaluator: &Evaluator, node: &Node, side: Color) -> Value {
    let variant = node.variant();
    let pieces = || node.side(side).filter_map(|square| Some((square, node.piece(square)?)));
    let guarded = pieces().fold(SquareSet::EMPTY, |guarded, (from, piece)| {
        guarded | variant.scope(piece, from, node.blockers()).attacks
    });
    let risks = pieces().map(|(square, piece)| {
        let advance = advance(variant.shape(), side, square);
        let is_in_front = advance + 1 == Value::from(variant.shape().ranks / 2);
        let at_stake = (evaluator.worth(piece.role) - 100).max(0) / FRONT_RISK;
        Value::from(!guarded.contains(square)) * LOOSE_PIECE * advance
            + Value::from(is_in_front) * at_stake
    });
    evaluator.evaluate(node, side) - risks.sum::<Value>()
}
