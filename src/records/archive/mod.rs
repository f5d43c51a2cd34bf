//! Games from elsewhere, imported from PGN. They feed the explorer, but no statistics or ratings.

mod annotations;
mod date;
mod enrich;
pub mod files;
mod game;
mod headers;
mod import;
pub mod reindex;
mod removal;
mod search;
mod unpack;
pub mod uploads;
mod valid_game;
mod verify;
mod words;

pub use date::Date;
pub use game::{Game, ids_after, load};
pub use headers::Headers;
pub use import::{Batch, ImportRun, Stored, refresh_plans};
pub use reindex::reindex;
pub use removal::{Import, Preview, Selection, import, imports};
pub use search::{Filter, ListedGame, search};
pub use valid_game::ValidGame;
pub use verify::verify;
