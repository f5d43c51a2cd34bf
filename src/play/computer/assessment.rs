//! Judges the positions of a finished game, and finds where it turned. It uses no database.

use strum::{Display, VariantArray};

use crate::engine::{self, Limit};
use crate::rules::{Actor, Color, Due, Played, Scoresheet, Viewer};

const MOST_TURNING_POINTS: usize = 8;

/// One position, judged with all its secrets known.
pub struct Assessment {
    /// White's expected score, from 0 to 1.
    pub expectation: f32,
    /// The engine's choice, or `None` if no side is to move.
    pub best: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

/// An action that cost its player much of their expected score.
pub struct TurningPoint {
    /// The number of actions up to and including this one.
    pub seq: usize,
    pub side: Color,
    pub severity: Severity,
    /// The player's expected score before the action, and after it.
    pub before: f32,
    pub after: f32,
    pub played: Played,
    pub better: Played,
}

impl Severity {
    fn of_loss(loss: f32) -> Option<Self> {
        let steps = [(0.3, Self::Blunder), (0.2, Self::Mistake), (0.1, Self::Inaccuracy)];
        steps.into_iter().find(|&(least, _)| loss >= least).map(|(_, severity)| severity)
    }
}

/// Where chance is to act, the outcomes are averaged, so that bad luck counts as nobody's mistake.
pub fn assess(sheet: &mut Scoresheet, nodes: u64) -> Assessment {
    let play = sheet.playthrough();
    match play.to_act() {
        Some(Actor::Side(side)) => {
            let thought =
                engine::think(sheet.seen_by(Viewer::Arbiter, false), Limit::Nodes(nodes), 0);
            let own = thought.as_ref().map_or(0.5, |thought| thought.score.expectation());
            // An army is set up blind, so no other was better.
            let best = thought.filter(|_| play.due() != Due::SetUp).map(|it| it.action);
            Assessment { expectation: for_side(side, own), best }
        }
        Some(Actor::Chance) => {
            let (outcomes, seq) = (play.legal_actions(), sheet.played().len());
            let (count, mut sum) = (outcomes.len().max(1), 0.0);
            for outcome in outcomes {
                if sheet.play(&outcome).is_ok() {
                    sum += assess(sheet, nodes / count as u64).expectation;
                    sheet.take_back_to(seq);
                }
            }
            Assessment { expectation: sum / count as f32, best: None }
        }
        None => {
            let winner = play.outcome().and_then(|outcome| outcome.winner);
            Assessment { expectation: winner.map_or(0.5, |side| for_side(side, 1.0)), best: None }
        }
    }
}

/// Turns White's expected score into that of `side`, or the other way round.
fn for_side(side: Color, expectation: f32) -> f32 {
    if side == Color::White { expectation } else { 1.0 - expectation }
}

/// The costliest actions, in the order in which they were played. `better` has an entry for each
/// action, which is empty if the engine has nothing better.
pub fn turning_points(
    sheet: &Scoresheet,
    expectations: &[f32],
    better: &[String],
) -> Vec<TurningPoint> {
    let actions = sheet.playthrough().actors().zip(expectations.windows(2)).zip(better);
    let mut losses =
        Vec::from_iter(actions.enumerate().filter_map(|(index, ((actor, pair), better))| {
            let side = actor.side().filter(|_| !better.is_empty())?;
            Some((index, side, for_side(side, pair[0]), for_side(side, pair[1]), better))
        }));
    losses.sort_by(|one, other| (other.2 - other.3).total_cmp(&(one.2 - one.3)));
    losses.truncate(MOST_TURNING_POINTS);
    losses.sort_by_key(|loss| loss.0);
    let point = |(index, side, before, after, better): (usize, Color, f32, f32, &String)| {
        let severity = Severity::of_loss(before - after)?;
        let mut earlier = sheet.clone();
        earlier.take_back_to(index);
        let (played, better) = (sheet.played()[index].clone(), earlier.play(better).ok()?.clone());
        Some(TurningPoint { seq: index + 1, side, severity, before, after, played, better })
    };
    losses.into_iter().filter_map(point).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, catalogue};

    #[test]
    fn a_position_before_chance_is_worth_the_mean_of_its_outcomes() {
        let start = Position::from_fen(
            catalogue::find("dice").unwrap(),
            "4k3/8/8/8/8/8/4Q1q1/6K1 w - - 0 20",
        );
        let mut sheet = Scoresheet::new(start.unwrap());
        let outcomes = sheet.playthrough().legal_actions();
        let each = outcomes.iter().map(|outcome| {
            let mut rolled = sheet.clone();
            rolled.play(outcome).unwrap();
            assess(&mut rolled, 2000 / outcomes.len() as u64).expectation
        });
        let mean = each.sum::<f32>() / outcomes.len() as f32;
        let assessment = assess(&mut sheet, 2000);
        assert_eq!((assessment.expectation, assessment.best, outcomes.len()), (mean, None, 2));
        assert!(sheet.played().is_empty());
    }
}
