//! A computer opponent for every variant. Pure: no database, HTTP, clock or random source of its
//! own. It is given a [`Sight`], so it knows no more of a game than a person in its place.

mod budget;
mod choice;
pub mod evaluation;
mod fog;
mod level;
mod score;
mod search;
mod set_up;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use slowmate_rules::{Due, Sight};

pub use budget::Limit;
use evaluation::Evaluator;
pub use level::Level;
pub use score::Score;
use search::Search;

/// The generator behind every free choice. Its numbers are the same on every platform.
type Dice = Xoshiro256PlusPlus;

/// What the engine would do, and what it thinks of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    /// The action's canonical text.
    pub action: String,
    /// For the side that acts, and after the best action, even where a low level plays another.
    pub score: Score,
    /// How many plies it looked ahead.
    pub depth: u32,
    pub nodes: u64,
}

/// Chooses an action for the side to act. Returns `None` if the viewer cannot act, if chance is to
/// act, or if the game is over.
///
/// Unless the limit is [`Limit::Until`], the same knowledge and `seed` give the same thought.
pub fn think(sight: Sight<'_>, limit: Limit<'_>, seed: u64) -> Option<Thought> {
    think_with(Evaluator::of(sight.variant()), sight, limit, seed)
}

/// Like [`think`], with other weights than the variant's own.
pub fn think_with(
    evaluator: &Evaluator,
    sight: Sight<'_>,
    limit: Limit<'_>,
    seed: u64,
) -> Option<Thought> {
    let dice = &mut Dice::seed_from_u64(seed);
    if sight.due() == Due::SetUp {
        return sight.can_act().then(|| set_up::arrange(evaluator, sight.board().turn, dice));
    }
    if sight.legal_actions().is_empty() {
        return None;
    }
    let mut search = Search::new(evaluator, limit);
    let worlds = match sight.disclosed() {
        Some(sheet) => {
            let game = sheet.playthrough();
            game.actor().side()?;
            search.recall(game);
            vec![game.node()]
        }
        None => fog::imagine(sight, limit, dice)?,
    };
    choice::choose(&mut search, &worlds, limit.flaws(), sight.seq(), dice)
}
