//! Proofs that a side cannot win by any series of legal actions.

use super::{ByColor, Playthrough};

/// How much work a proof may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// For pages and the referee.
    Quick,
    /// For time-outs and claims. It proves all that `Quick` does.
    Full,
}

impl Playthrough {
    /// False for a side that is proved unable to win. The answer depends on the game and the
    /// effort alone. It can take seconds, so it must not run on an async thread or under a lock.
    pub fn who_can_win(&self, _effort: Effort) -> ByColor<bool> {
        ByColor::from_fn(|side| self.can_win(side))
    }
}
