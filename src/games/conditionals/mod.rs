//! Conditional moves: replies that a player prepares in private.

mod lines;
mod replies;
mod store;

pub use lines::{LONGEST_LINE, Lines, MOST_LINES};
pub(super) use replies::answer;
pub use replies::{NewLines, prepare};
pub(super) use store::forget;
pub use store::{Prepared, in_force, of_viewer};

use crate::base::error::{ErrorKind, Result};
use crate::rules::{Due, Variant};

/// A line foresees every action, which nobody can do for a die, in fog or for a secret set-up.
pub fn require_foreseeable(variant: Variant, due: Due) -> Result<()> {
    if !exist_in(variant) {
        Err(ErrorKind::Conflict.error("no-conditionals"))
    } else if due == Due::SetUp {
        Err(ErrorKind::Conflict.error("conditionals-in-set-up"))
    } else {
        Ok(())
    }
}

pub fn exist_in(variant: Variant) -> bool {
    !variant.has_chance() && !variant.has_fog()
}
