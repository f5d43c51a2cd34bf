//! Pieces that several pages are built from.

mod board;
mod diagram;
mod game_card;
mod grid;
mod move_list;
mod notation;
mod position_text;
mod rule_text;
mod sprite;
mod tally;
mod tray;

pub use board::{Board, Link, Marks};
pub use diagram::Diagram;
pub use game_card::{GameCard, URGENT_SECONDS, status_text};
pub use move_list::MoveList;
pub use notation::Notation;
pub use position_text::PositionText;
pub use rule_text::{RuleText, Section};
pub use sprite::{Sprite, has_plain_pieces};
pub use tally::TallyChart;
pub use tray::Tray;
