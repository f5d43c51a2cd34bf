//! Conditional moves: replies that a player prepares in private. `games` saves and plays them.

mod lines;
mod store;

pub use lines::{LONGEST_LINE, Lines, MOST_LINES};
pub use store::{Prepared, forget, of_viewer, put, take};

use crate::error::{Kind, Result};
use crate::rules::{Due, Variant};

/// A line foresees every action, which nobody can do for a die, in fog or for a secret set-up.
pub fn require_foreseeable(variant: Variant, due: Due) -> Result<()> {
    if !exist_in(variant) {
        Err(Kind::Conflict.error("no-conditionals"))
    } else if due == Due::SetUp {
        Err(Kind::Conflict.error("conditionals-in-set-up"))
    } else {
        Ok(())
    }
}

pub fn exist_in(variant: Variant) -> bool {
    !variant.has_chance() && !variant.has_fog()
}
