//! Chooses an act, as well as the level allows.

use rand::RngExt;
use rand::seq::SliceRandom;
use slowmate_rules::Node;

use crate::level::Flaws;
use crate::score::{FORCED, Value};
use crate::search::{Candidate, Search};
use crate::{Dice, Score, Thought};

/// For this many actions of a game, the best is chosen less strictly, so that games differ.
const OPENING: usize = 10;
/// The most centipawns that variety may cost in each of them.
const WHIM: Value = 14;

/// `worlds` are the nodes that the game may be in, which all allow the same acts, and `seq` is the
/// number of actions so far.
pub(crate) fn choose(
    search: &mut Search,
    worlds: &[Node],
    flaws: Option<Flaws>,
    seq: usize,
    dice: &mut Dice,
) -> Option<Thought> {
    let node = worlds.first()?;
    let mut candidates = search.candidates(node);
    candidates.shuffle(dice);
    candidates.sort_by_key(|candidate| -candidate.glance);
    let depth = if worlds.len() > 1 || flaws.is_some() {
        search.rate_all(worlds, &mut candidates)
    } else {
        // Chance varies a game by itself.
        let whim = if node.variant().has_chance() { 0 } else { WHIM };
        for candidate in candidates.iter_mut().filter(|_| seq < OPENING) {
            candidate.favour = dice.random_range(0..=whim);
        }
        search.find_best(node, &mut candidates)
    };
    let best = candidates.first()?;
    let chosen = match flaws {
        Some(flaws) => misjudge(&candidates, flaws, dice)?,
        None => best,
    };
    Some(Thought {
        action: node.text(chosen.act),
        score: Score::of(best.value),
        depth,
        nodes: search.nodes(),
    })
}

/// Errs as people do: by a vague sense of what is good, and now and then by seeing only what an act
/// gains and not what it allows.
fn misjudge<'a>(
    candidates: &'a [Candidate],
    flaws: Flaws,
    dice: &mut Dice,
) -> Option<&'a Candidate> {
    let is_careless = dice.random_bool(flaws.carelessness);
    candidates.iter().max_by_key(|candidate| {
        let seen = if is_careless { candidate.glance } else { candidate.value };
        let mut error = || dice.random_range(0..=flaws.misjudgement);
        if seen.abs() > FORCED { seen } else { seen + error() - error() }
    })
}
