//! Games from elsewhere, imported from PGN. They feed the explorer, but no statistics or ratings.

mod date;
mod game;
mod heading;
mod import;
mod search;
mod words;

pub use date::Date;
pub use game::{Game, load};
pub use heading::Heading;
pub use import::{Batch, Candidate, refresh_plans};
pub use search::{Filter, Hit, search};
