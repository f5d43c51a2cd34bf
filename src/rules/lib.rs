//! The rules of every variant. Pure: no database, HTTP, clock or random source of its own.
//!
//! A [`Variant`] is data, a [`Position`] is the state of the board, and a [`Playthrough`] adds the
//! actions that led to it. Whatever is shown of a game goes through a viewer's [`Sight`].

mod action;
mod attacks;
mod board;
mod castling;
pub mod catalogue;
mod color;
mod definition;
mod drops;
mod endgame;
mod ending;
mod fen;
mod fog;
mod generate;
mod insufficient;
mod legality;
mod material;
pub mod message;
mod movement;
mod moves;
mod node;
mod notation;
mod per_variant;
mod perft;
mod piece;
mod playthrough;
mod position;
mod promotion;
mod proof;
#[cfg(test)]
mod property;
mod refusal;
mod replay;
mod scope;
mod sight;
mod special_rules;
mod square;
mod square_set;
mod steps;
mod tables;
mod traits;
mod turn_state;
mod variant;
mod view;

pub use action::{Actor, Due, Played};
pub use board::Cell;
pub use color::{ByColor, Color};
pub use definition::{Captures, Family, Goal, Surface};
pub use endgame::Endgame;
pub use ending::{Outcome, Reason};
pub use fen::FenError;
pub use moves::{Move, Origin};
pub use node::{Act, Acts, Node, Outlook};
pub use notation::{Coordinates, PieceLetters};
pub use per_variant::PerVariant;
pub use perft::perft;
pub use piece::{Class, MAX_ROLES, Piece, PieceType, Role};
pub use playthrough::Playthrough;
pub use position::Position;
pub use proof::Effort;
pub use refusal::Refusal;
pub use scope::Scope;
pub use sight::{DrawFacts, Preview, Scoresheet, SeenAction, Sight, Step, Viewer};
pub use square::{MAX_SQUARES, Shape, Square};
pub use square_set::SquareSet;
pub use steps::{Army, DieFace, Rampage};
pub use variant::Variant;
pub use view::{Choice, View};

/// Stored with each game. When a correction changes what is legal or how a game ends by itself,
/// raise it, and give the new number to the `revised_in` of each variant that is affected.
pub const REVISION: i32 = 1;
