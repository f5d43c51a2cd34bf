//! What the search leaves out or looks at less deeply, because it is unlikely to matter.

use std::sync::LazyLock;

use slowmate_rules::Node;

use super::history::Gist;
use super::ordering::Ranked;
use super::table::{Bound, Finding};
use super::{Found, Search, Task};
use crate::score::{FORCED, INFINITY, Value};

static LOGARITHMS: LazyLock<[f32; 64]> =
    LazyLock::new(|| std::array::from_fn(|number| (number.max(1) as f32).ln()));

/// How a node looks before its acts are tried.
#[derive(Clone, Copy)]
pub(super) struct Prospects {
    /// The best guess at its value. There is none in check.
    estimate: Option<Value>,
    /// Whether the side stands better than a turn ago.
    is_improving: bool,
    /// The unit of the margins, which is larger where fortunes change faster.
    swing: Value,
}

impl Prospects {
    /// Whether quiet acts are no longer worth trying, after `tried` acts.
    pub fn rule_out_quiet_acts(self, task: Task, tried: i32) -> bool {
        let Some(estimate) = self.estimate else { return false };
        let enough = (3 + task.depth * task.depth) / if self.is_improving { 1 } else { 2 };
        tried > enough + i32::from(task.is_principal) * 3
            || (task.depth <= 6 && estimate + self.swing * (task.depth + 1) <= task.alpha)
    }
}

impl Search<'_> {
    pub(super) fn prospects(
        &mut self,
        ply: usize,
        standing: Value,
        known: Option<Finding>,
    ) -> Prospects {
        self.standings[ply] = standing;
        let is_better_guess = |known: &Finding| match known.bound {
            _ if known.value.abs() > FORCED => false,
            Bound::Exact => true,
            Bound::AtLeast => known.value > standing,
            Bound::AtMost => known.value < standing,
        };
        let estimate = known.filter(is_better_guess).map_or(standing, |known| known.value);
        Prospects {
            estimate: (standing != -INFINITY).then_some(estimate),
            is_improving: ply < 2 || standing > self.standings[ply - 2],
            swing: if self.evaluator.variant().has_captives() { 120 } else { 80 },
        }
    }

    /// Returns a value if the side stands so well that its acts need not be tried.
    pub(super) fn cut_short(
        &mut self,
        node: &Node,
        task: Task,
        prospects: Prospects,
    ) -> Found<Option<Value>> {
        let may_cut = !task.is_principal && task.beta.abs() < FORCED;
        let estimate =
            prospects.estimate.filter(|&it| may_cut && self.trusts_material && it >= task.beta);
        let Some(estimate) = estimate.filter(|_| !self.is_king_exposed(node)) else {
            return Ok(None);
        };
        let margin = prospects.swing * (2 * task.depth - i32::from(prospects.is_improving)) / 2;
        if task.depth <= 7 && estimate - margin >= task.beta {
            return Ok(Some((estimate + task.beta) / 2));
        }
        // Having to move can be a burden with few pieces, so then a free move proves nothing.
        if task.depth < 2 || self.skipped_at == Some(task.ply) || !self.evaluator.has_officers(node)
        {
            return Ok(None);
        }
        let reduction = 3 + task.depth / 3 + ((estimate - task.beta) / 200).min(3);
        let (alpha, beta, ply) = (-task.beta, 1 - task.beta, task.ply + 1);
        let reply =
            Task { alpha, beta, depth: (task.depth - reduction).max(0), ply, is_principal: false };
        let outer = self.skipped_at.replace(ply);
        self.history.enter(task.ply, Gist::default());
        self.trail.push_gap();
        let found = self.visit(&node.skipped(), reply);
        self.trail.pop();
        self.skipped_at = outer;
        let value = -found?;
        Ok((value >= task.beta).then_some(if value > FORCED { task.beta } else { value }))
    }

    /// Whether the mover's king could be captured, where that is not check.
    fn is_king_exposed(&self, node: &Node) -> bool {
        let variant = node.variant();
        let is_attacked = |king| {
            let mut aimed = node.aimed_at(king, !node.turn());
            aimed.any(|(from, piece)| {
                variant.scope(piece, from, node.blockers()).attacks.contains(king)
            })
        };
        variant.goal().is_some() && node.king(node.turn()).is_some_and(is_attacked)
    }

    /// Whether an act gives away more than the depth that is left could win back.
    pub(super) fn is_hopeless(
        &self,
        node: &Node,
        task: Task,
        next: Ranked,
        gives_check: bool,
    ) -> bool {
        let loses = |most: Value| !self.evaluator.exchange_gains(node, next.act.played, -most);
        match task.depth {
            9.. => false,
            depth if !next.is_quiet => next.is_losing_capture() && loses(110 * depth),
            depth if gives_check => loses(130 * depth),
            depth if depth <= 3 && self.history.merit(task.ply, next.gist) < -2500 * depth => true,
            depth => loses(22 * depth * depth),
        }
    }

    /// By how many plies an act is searched less deeply, after `tried` others.
    pub(super) fn reduction(
        &self,
        task: Task,
        prospects: Prospects,
        next: Ranked,
        tried: i32,
        gives_check: bool,
    ) -> i32 {
        let is_late = next.is_quiet || next.is_losing_capture();
        if task.depth < 3 || tried < 1 + i32::from(task.is_principal) || !is_late {
            return 0;
        }
        let logarithm = |number: i32| LOGARITHMS[number.min(63) as usize];
        let usual = 0.8 + logarithm(task.depth) * logarithm(tried + 1) / 2.2;
        let merit = if next.is_quiet {
            self.history.merit(task.ply, next.gist) as f32 / 6000.0
        } else {
            1.0
        };
        let reprieves =
            [task.is_principal, gives_check, next.is_killer(), prospects.estimate.is_none()];
        let reprieve = reprieves.into_iter().filter(|&holds| holds).count() as f32;
        (usual - merit - reprieve + if prospects.is_improving { 0.0 } else { 0.6 }).max(0.0) as i32
    }
}
