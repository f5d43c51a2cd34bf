//! The computer as an opponent, and all else that the site asks of the engine.

pub mod advice;
mod assessment;
mod conduct;
mod fair_play;
pub mod guests;
pub mod lists;
pub mod replies;
pub mod reviews;
mod start;

use std::sync::LazyLock;
use std::thread;

pub use assessment::{Severity, TurningPoint};
pub use start::{NewComputerGame, Started, start};

use crate::base::error::{ErrorKind, Result};
use crate::base::workers::Workers;
use crate::people::accounts::Account;
use crate::people::accounts::stand_ins::StandIn;
use crate::people::site::Site;

const MOST_THREADS: usize = 4;

/// Every search runs here. Under load they queue, so the computer slows down and people do not.
static SEARCHES: LazyLock<Workers> = LazyLock::new(|| Workers::new(threads()));

/// The engine leaves at least half of the cores to the rest of the site.
pub fn threads() -> usize {
    thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).clamp(1, MOST_THREADS))
}

/// `asker` is `None` for a guest who has played no game yet.
pub fn require_offered(site: &Site, asker: Option<&Account>) -> Result<()> {
    if site.offers_computer(asker.is_some_and(|it| StandIn::named(&it.name).is_none())) {
        Ok(())
    } else if site.offers_computer(true) {
        Err(ErrorKind::Unauthenticated.error("login-needed"))
    } else {
        Err(ErrorKind::Forbidden.error("computer-off"))
    }
}
