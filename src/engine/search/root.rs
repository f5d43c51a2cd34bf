//! Iterative deepening over the acts that the player really has.

use slowmate_rules::{Act, Acts, Node};

use super::history::Gist;
use super::{Found, Search, Task, decider};
use crate::score::{FORCED, INFINITY, Value, WIN, expectation, value_for};

const MOST_DEPTH: i32 = 60;
/// How far a value is expected to move from one depth to the next.
const ASPIRATION: Value = 25;
/// In fog, a lead counts as this many times smaller, since so little of it is certain. Otherwise a
/// side that is far ahead would see no gain in anything.
const DOUBT: Value = 3;

pub(crate) struct Candidate {
    pub act: Act,
    /// How the act looks if no reply is considered.
    pub glance: Value,
    pub value: Value,
    /// What is added to its value when it is compared with others.
    pub favour: Value,
}

impl Search<'_> {
    pub fn candidates(&self, node: &Node) -> Vec<Candidate> {
        let (mut acts, side) = (Acts::default(), decider(node));
        node.list_acts(&mut acts);
        let candidate = |act| {
            let next = node.after(act);
            let glance = match next.outcome() {
                Some(outcome) => super::value_of(outcome, side, 1),
                None => self.evaluator.evaluate(&next, side),
            };
            Candidate { act, glance, value: glance, favour: 0 }
        };
        acts.iter().map(candidate).collect()
    }

    /// Puts the best candidate first, with its value, and returns the depth that was completed.
    pub fn find_best(&mut self, node: &Node, candidates: &mut [Candidate]) -> u32 {
        self.deepen(|search, depth| {
            let guess = candidates.first().map_or(0, |best| best.value + best.favour);
            let mut width =
                if depth < 4 || guess.abs() > FORCED { 2 * INFINITY } else { ASPIRATION };
            let [mut alpha, mut beta] =
                [guess - width, guess + width].map(|it| it.clamp(-INFINITY, INFINITY));
            loop {
                let task = Task { alpha, beta, depth, ply: 0, is_principal: true };
                width *= 2;
                match search.compare(node, candidates, task)? {
                    value if value <= alpha && alpha > -INFINITY => {
                        alpha = (value - width).max(-INFINITY)
                    }
                    value if value >= beta => beta = (value + width).min(INFINITY),
                    value => return Ok(value),
                }
            }
        })
    }

    fn compare(&mut self, node: &Node, candidates: &mut [Candidate], mut task: Task) -> Found {
        let mut best = -INFINITY;
        for place in 0..candidates.len() {
            let Candidate { act, favour, .. } = candidates[place];
            let favour =
                if task.alpha.abs() > FORCED && task.alpha != -INFINITY { 0 } else { favour };
            let gist = Gist::of(node, act);
            let full = Task {
                alpha: task.alpha - favour,
                beta: task.beta - favour,
                depth: task.depth - 1,
                ..task
            };
            let is_late = place >= 3 && task.depth >= 3 && node.victim(act.played).is_none();
            let reduced = full.depth
                - i32::from(is_late)
                - i32::from(is_late && place >= 10 && task.depth >= 6);
            let mut value = INFINITY;
            if place > 0 {
                value =
                    self.attempt(node, act, gist, Task { depth: reduced, ..full.scouting() })?;
            }
            if value > full.alpha {
                value = self.attempt(node, act, gist, full)?;
            }
            let favoured = if value.abs() > FORCED { value } else { value + favour };
            best = best.max(favoured);
            if favoured > task.alpha {
                candidates[place].value = value;
                candidates[..=place].rotate_right(1);
                task.alpha = favoured;
                if favoured >= task.beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// Gives every candidate its average value over the `worlds`, sorts them with the best first,
    /// and returns the depth that was completed.
    pub fn rate_all(&mut self, worlds: &[Node], candidates: &mut [Candidate]) -> u32 {
        self.deepen(|search, depth| {
            let mut values = Vec::with_capacity(candidates.len());
            let mut rate = |candidate: &Candidate| {
                search.rate(worlds, candidate.act, depth).map(|it| values.push(it))
            };
            let found = candidates.iter().try_for_each(&mut rate);
            // Values of different depths do not compare, but any is better than a glance.
            if found.is_ok() || (depth == 1 && !values.is_empty()) {
                values.resize(candidates.len(), -INFINITY);
                candidates
                    .iter_mut()
                    .zip(values)
                    .for_each(|(candidate, value)| candidate.value = value);
                candidates.sort_by_key(|candidate| -candidate.value);
            }
            found.map(|()| candidates.first().map_or(0, |best| best.value))
        })
    }

    fn rate(&mut self, worlds: &[Node], act: Act, depth: i32) -> Found {
        let task =
            Task { alpha: -INFINITY, beta: INFINITY, depth: depth - 1, ply: 0, is_principal: true };
        let (mut sum, mut lowest) = (0.0, INFINITY);
        for world in worlds {
            let value = self.attempt(world, act, Gist::of(world, act), task)?;
            (sum, lowest) = (sum + expectation(value / DOUBT), lowest.min(value));
        }
        // A win that rests on a guess is not forced.
        let is_certain = worlds.len() == 1 || lowest == WIN - 1;
        Ok(if is_certain {
            lowest
        } else {
            (DOUBT * value_for(sum / worlds.len() as f64)).clamp(-FORCED, FORCED)
        })
    }

    /// Runs `iteration` ever deeper, until the budget is spent or the result is certain.
    fn deepen(&mut self, mut iteration: impl FnMut(&mut Self, i32) -> Found) -> u32 {
        let mut completed = 0;
        for depth in 1..=MOST_DEPTH {
            self.root_depth = depth as usize;
            let Ok(value) = iteration(self, depth) else { break };
            completed = depth.unsigned_abs();
            if 2 * (WIN - value.abs()) <= depth + 1 {
                break;
            }
        }
        completed
    }
}
