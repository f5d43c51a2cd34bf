//! Games in Portable Game Notation.

mod read;
mod tokens;
mod write;

pub use read::Record;
pub use write::write;
