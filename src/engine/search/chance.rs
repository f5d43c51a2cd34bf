//! Nodes in which chance acts. Their value is an average, so no outcome is ever foreseen.

use slowmate_rules::{Due, Node};

use super::{Found, Search, Task, decider};
use crate::score::{FORCED, INFINITY, Value, expectation, lead_for, value_for};

impl Search<'_> {
    pub(super) fn await_chance(&mut self, node: &Node, task: Task) -> Found {
        match node.due() {
            // After its next run, the Behemoth is about as likely to strike anywhere.
            Due::Rampage if task.ply > 1 => self.visit(&node.skipped(), task),
            Due::Rampage => {
                // The runs that destroy nothing differ little, and are searched as one.
                let men = |node: &Node| node.blockers().len();
                let (harmless, harmful): (Vec<_>, Vec<_>) =
                    node.chances().partition(|next| men(next) == men(node));
                let quiet = Some((node.skipped(), harmless.len())).filter(|it| it.1 > 0);
                let outcomes = quiet.into_iter().chain(harmful.into_iter().map(|next| (next, 1)));
                self.average(outcomes.collect(), task)
            }
            _ if task.depth < 0 => Ok(self.evaluator.evaluate(node, decider(node))),
            _ => match node.chances().map(|next| (next, 1)).collect::<Vec<_>>() {
                outcomes if outcomes.is_empty() => Ok(self.ending(node, task.ply)),
                outcomes => self.average(outcomes, task),
            },
        }
    }

    /// Averages nodes by their weights. It stops once those that are left can no longer bring the
    /// average into the window, which is Ballard's Star1.
    fn average(&mut self, outcomes: Vec<(Node, usize)>, task: Task) -> Found {
        self.budget.pay_for_acts(8 * outcomes.len());
        let total: usize = outcomes.iter().map(|(_, weight)| weight).sum();
        let (mut sum, mut weight_left) = (0.0, total);
        let (mut lowest, mut highest) = (INFINITY, -INFINITY);
        for (next, weight) in &outcomes {
            weight_left -= weight;
            let [share, rest] = [*weight, weight_left].map(|it| it as f64 / total as f64);
            let within = |lead: f64| (lead as Value).clamp(-INFINITY, INFINITY);
            let alpha = within(lead_for((expectation(task.alpha) - sum - rest) / share).floor())
                .min(FORCED);
            let beta = within(lead_for((expectation(task.beta) - sum) / share).ceil()).max(-FORCED);
            // Rounding blurs a window at the ends of the scale, so there it is opened.
            let is_blurred = task.alpha > 4000 || task.beta < -4000 || alpha >= beta;
            let (alpha, beta) = if is_blurred { (-INFINITY, INFINITY) } else { (alpha, beta) };
            let value = self.visit(next, Task { alpha, beta, ..task })?;
            sum += share * expectation(value);
            if value <= alpha {
                return Ok(value_for(sum + rest).min(task.alpha));
            }
            if value >= beta {
                return Ok(value_for(sum).max(task.beta));
            }
            (lowest, highest) = (lowest.min(value), highest.max(value));
        }
        Ok(match (lowest, highest) {
            _ if lowest > FORCED => lowest,
            _ if highest < -FORCED => highest,
            _ => value_for(sum).clamp(lowest, highest),
        })
    }
}
