//! Beyond the search's depth, only captures are tried, until the position is calm.

use slowmate_rules::{Captures, Node};

use super::ordering::Agenda;
use super::table::{Bound, Finding};
use super::{Found, Search, Task, decider};
use crate::score::{FORCED, INFINITY, Value};

/// A run of captures is cut off this many plies beyond the depth.
const LONGEST_RUN: i32 = 10;
/// What a capture may gain besides its material.
const MARGIN: Value = 160;

impl Search<'_> {
    pub(super) fn quiesce(&mut self, node: &Node, task: Task, is_check: bool) -> Found {
        let known = self.table.find(node.key(), task.ply);
        if let Some(known) =
            known.filter(|known| !task.is_principal && known.settles(task.alpha, task.beta))
        {
            return Ok(known.value);
        }
        let captures = node.variant().captures();
        let is_too_deep = task.depth <= -LONGEST_RUN;
        let standing = match known {
            _ if is_check && !is_too_deep => -INFINITY,
            Some(known) if known.standing != -INFINITY => known.standing,
            _ => self.evaluator.evaluate(node, decider(node)),
        };
        if captures != Captures::Optional && node.outcome().is_some() {
            return Ok(self.ending(node, task.ply));
        }
        // Where every move captures, no position is calm.
        if is_too_deep || captures == Captures::Only {
            return Ok(standing);
        }
        let mut finding =
            Finding { best: None, value: standing, bound: Bound::AtLeast, depth: 0, standing };
        if standing < task.beta || captures == Captures::Compulsory {
            let known_best = known.and_then(|known| known.best);
            self.with_agenda(node, task.ply, known_best, is_check, |search, agenda| {
                if captures == Captures::Compulsory && agenda.has_capture(node) {
                    finding.value = -INFINITY;
                }
                search.try_captures(node, task, agenda, &mut finding)
            })?;
        }
        if finding.value == -INFINITY {
            return Ok(self.ending(node, task.ply));
        }
        finding.bound = if finding.value >= task.beta { Bound::AtLeast } else { Bound::AtMost };
        self.table.keep(node.key(), task.ply, finding);
        Ok(finding.value)
    }

    fn try_captures(
        &mut self,
        node: &Node,
        task: Task,
        agenda: &mut Agenda,
        finding: &mut Finding,
    ) -> Found<()> {
        while finding.value < task.beta
            && let Some(next) = self.next_act(node, agenda)
        {
            let (played, alpha) = (next.act.played, task.alpha.max(finding.value));
            if finding.value > -FORCED && self.trusts_material {
                if next.is_quiet || next.is_losing_capture() {
                    break;
                }
                let hope = finding.standing + self.evaluator.gain(node, played) + MARGIN;
                if finding.standing != -INFINITY && hope <= alpha {
                    finding.value = finding.value.max(hope);
                    continue;
                }
            }
            let value = self.attempt(
                node,
                next.act,
                next.gist,
                Task { alpha, depth: task.depth - 1, ..task },
            )?;
            if value > finding.value {
                finding.value = value;
                finding.best = if value > alpha { Some(next.act) } else { finding.best };
            }
        }
        Ok(())
    }
}
