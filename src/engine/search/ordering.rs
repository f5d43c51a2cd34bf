//! Hands out a node's acts, the most promising first.

use slowmate_rules::{Act, Acts, Due, Node};

use super::Search;
use super::history::Gist;

const KNOWN_BEST: i32 = 4_000_000;
const CAPTURE: i32 = 2_000_000;
const KILLER: i32 = 1_000_000;
const LOSING_CAPTURE: i32 = -1_000_000;

#[derive(Clone, Copy)]
pub(super) struct Ranked {
    pub act: Act,
    pub gist: Gist,
    /// Whether it neither takes a piece nor promotes.
    pub is_quiet: bool,
    rank: i32,
}

impl Ranked {
    pub fn is_killer(&self) -> bool {
        self.is_quiet && self.rank >= KILLER
    }

    pub fn is_losing_capture(&self) -> bool {
        !self.is_quiet && self.rank < 0
    }
}

/// The acts of one node that have yet to be tried. Its memory serves one node after another.
#[derive(Default)]
pub(super) struct Agenda {
    listed: Acts,
    ranked: Vec<Ranked>,
    /// The quiet acts that have been tried in vain.
    pub failed: Vec<Gist>,
}

impl Agenda {
    pub fn len(&self) -> usize {
        self.ranked.len()
    }

    pub fn has_capture(&self, node: &Node) -> bool {
        self.ranked.iter().any(|it| node.victim(it.act.played).is_some())
    }

    /// Drops the quiet acts, but for those that are `wanted`.
    pub fn drop_quiet(&mut self, wanted: impl Fn(Act) -> bool) {
        self.ranked.retain(|it| !it.is_quiet || wanted(it.act));
    }
}

impl Search<'_> {
    /// Runs `work` on the node's acts: all of them, or only the captures and promotions.
    pub(super) fn with_agenda<T>(
        &mut self,
        node: &Node,
        ply: usize,
        known_best: Option<Act>,
        is_full: bool,
        work: impl FnOnce(&mut Self, &mut Agenda) -> T,
    ) -> T {
        let mut agenda = self.spare_agendas.pop().unwrap_or_default();
        if is_full {
            node.list_acts(&mut agenda.listed);
        } else {
            node.list_captures(&mut agenda.listed);
        }
        agenda.failed.clear();
        agenda.ranked.clear();
        agenda.ranked.extend(agenda.listed.iter().map(|act| self.rank(node, ply, act, known_best)));
        self.budget.pay_for_acts(agenda.len());
        let result = work(self, &mut agenda);
        self.spare_agendas.push(agenda);
        result
    }

    fn rank(&self, node: &Node, ply: usize, act: Act, known_best: Option<Act>) -> Ranked {
        let (played, gist) = (act.played, Gist::of(node, act));
        let is_quiet = node.victim(played).is_none() && played.promotion().is_none();
        let rank = if Some(act) == known_best {
            KNOWN_BEST
        } else if !is_quiet {
            let risked = node.moved_role(played).map_or(0, |role| self.evaluator.worth(role));
            CAPTURE + 16 * self.evaluator.gain(node, played) - risked
        } else {
            match self.history.killers(ply) {
                [first, _] if first == Some(act) => KILLER + 1,
                [_, second] if second == Some(act) => KILLER,
                _ => self.history.merit(ply, gist),
            }
        };
        Ranked { act, gist, is_quiet, rank }
    }

    /// Takes the best act that is left. A capture that turns out to lose material is put off.
    pub(super) fn next_act(&self, node: &Node, agenda: &mut Agenda) -> Option<Ranked> {
        loop {
            let (place, best) =
                agenda.ranked.iter_mut().enumerate().max_by_key(|(_, it)| it.rank)?;
            let is_unproved = !best.is_quiet && (KILLER..KNOWN_BEST).contains(&best.rank);
            if is_unproved
                && self.trusts_material
                && !matches!(node.due(), Due::Pick(_))
                && !self.evaluator.exchange_gains(node, best.act.played, -40)
            {
                best.rank += LOSING_CAPTURE - CAPTURE;
            } else {
                return Some(agenda.ranked.swap_remove(place));
            }
        }
    }
}
