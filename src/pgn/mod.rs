//! Games in Portable Game Notation.
//!
//! Reading goes from text to tokens, to one game's [`PgnGame`] (`scan`), and
//! only then asks the rules. [`Reader`] does so for a file of any length. A [`Tree`] holds a game
//! with its variations and annotations.

mod dialect;
mod error;
mod letters;
mod reader;
mod record;
mod result;
mod scan;
mod spelling;
mod tags;
mod tokens;
mod tree;
mod words;
mod write;

pub use error::{LineError, PgnError, PgnErrorKind};
pub use reader::Reader;
pub use record::PgnGame;
pub use result::{Forfeit, GameResult, RecordedResult, Termination};
pub use tree::{
    AnnotatedGame, Annotations, Arrow, Circle, Command, Comment, Cursor, Glyph, Ink, Node, NodeId,
    START, Tree, TreeError, TreeToken,
};
pub use write::{is_written_from_game, write_game};
