//! The principal variation search of a node in which a player acts.

use slowmate_rules::{Due, Node};

use super::exchange::attacks_king;
use super::ordering::{Agenda, Ranked};
use super::pruning::Prospects;
use super::table::{Bound, Finding};
use super::{Found, Search, Task, decider};
use crate::score::{FORCED, INFINITY, Value};

impl Search<'_> {
    pub(super) fn decide(&mut self, node: &Node, mut task: Task, is_check: bool) -> Found {
        let known = self.table.find(node.key(), task.ply);
        if let Some(known) = known
            && !task.is_principal
            && known.depth >= task.depth
            && known.settles(task.alpha, task.beta)
        {
            return Ok(known.value);
        }
        let is_pick = matches!(node.due(), Due::Pick(_));
        let standing = match known {
            _ if is_check || is_pick => -INFINITY,
            Some(known) if known.standing != -INFINITY => known.standing,
            _ => self.evaluator.evaluate(node, decider(node)),
        };
        let prospects = self.prospects(task.ply, standing, known);
        if let Some(value) = self.cut_short(node, task, prospects)? {
            return Ok(value);
        }
        let known_best = known.and_then(|known| known.best);
        // A node that no earlier search has found an act for is seldom important.
        task.depth -= i32::from(task.depth >= 4 && known_best.is_none() && !is_pick);
        self.history.forget_killers(task.ply + 1);
        let blank = Finding {
            best: None,
            value: -INFINITY,
            bound: Bound::AtMost,
            depth: task.depth,
            standing,
        };
        let finding = self.with_agenda(node, task.ply, known_best, true, |search, agenda| {
            search.try_acts(node, task, prospects, agenda, blank)
        })?;
        if finding.value == -INFINITY {
            return Ok(self.ending(node, task.ply));
        }
        self.table.keep(node.key(), task.ply, finding);
        Ok(finding.value)
    }

    fn try_acts(
        &mut self,
        node: &Node,
        mut task: Task,
        prospects: Prospects,
        agenda: &mut Agenda,
        mut finding: Finding,
    ) -> Found<Finding> {
        let king = node.king(!node.turn());
        let is_pick = matches!(node.due(), Due::Pick(_));
        let is_forced = agenda.len() == 1;
        let (mut tried, mut has_dropped) = (0, false);
        while let Some(next) = self.next_act(node, agenda) {
            let gives_check = attacks_king(node, next.act.played, king);
            if finding.value > -FORCED && self.trusts_material && !is_pick {
                if !has_dropped && prospects.rule_out_quiet_acts(task, tried) {
                    has_dropped = true;
                    agenda.drop_quiet(|act| attacks_king(node, act.played, king));
                }
                let is_dropped = has_dropped && next.is_quiet && !gives_check;
                if is_dropped || self.is_hopeless(node, task, next, gives_check) {
                    continue;
                }
            }
            let is_extended = task.ply < 2 * self.root_depth
                && (is_forced
                    || (gives_check && self.evaluator.exchange_gains(node, next.act.played, 0)));
            // A pick only completes a turn, which its mark has paid for.
            let depth = if is_pick { task.depth } else { task.depth - 1 + i32::from(is_extended) };
            let reduction =
                if is_pick { 0 } else { self.reduction(task, prospects, next, tried, gives_check) };
            let value =
                self.probe(node, next, Task { depth, ..task }, (tried > 0).then_some(reduction))?;
            tried += 1;
            finding.value = finding.value.max(value);
            if value > task.alpha {
                (task.alpha, finding.best, finding.bound) = (value, Some(next.act), Bound::Exact);
            }
            if value >= task.beta {
                if next.is_quiet && !is_pick {
                    self.history.learn(task.ply, task.depth, (next.act, next.gist), &agenda.failed);
                }
                return Ok(Finding { bound: Bound::AtLeast, ..finding });
            }
            agenda.failed.extend(next.is_quiet.then_some(next.gist));
        }
        Ok(finding)
    }

    /// Searches an act. With a `reduction`, it is first only asked whether it beats alpha, less deep
    /// by that much.
    fn probe(
        &mut self,
        node: &Node,
        next: Ranked,
        task: Task,
        reduction: Option<i32>,
    ) -> Found<Value> {
        let Ranked { act, gist, .. } = next;
        let Some(reduction) = reduction else { return self.attempt(node, act, gist, task) };
        let reduced = (task.depth - reduction).max(1).min(task.depth);
        let mut value =
            self.attempt(node, act, gist, Task { depth: reduced, ..task.scouting() })?;
        if value > task.alpha && reduced < task.depth {
            value = self.attempt(node, act, gist, task.scouting())?;
        }
        if value > task.alpha && value < task.beta {
            value = self.attempt(node, act, gist, task)?;
        }
        Ok(value)
    }
}
