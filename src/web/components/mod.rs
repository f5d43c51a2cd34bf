//! Pieces that several pages are built from.

mod backdrop;
mod board;
mod board_area;
pub mod charts;
mod csv_file;
mod diagram;
mod die;
mod game_card;
mod grid;
mod interactive_board;
mod legend;
mod move_list;
mod position_text;
mod rule_text;
mod shapes;
mod sprite;
mod tally;
mod tray;

pub use crate::base::i18n::Notation;
pub use board::{Board, Marks};
pub use board_area::{BoardArea, Participant};
pub use csv_file::CsvFile;
pub use diagram::Diagram;
pub use die::Die;
pub use game_card::{GameCard, URGENT_SECONDS, status_text, step_text};
pub use interactive_board::{
    BoardData, BoardQuery, Confirmation, InputState, InteractiveBoard, Node, Toolbar,
};
pub use move_list::MoveList;
pub use position_text::PositionText;
pub use rule_text::{RuleText, Section};
pub use shapes::Shapes;
pub use sprite::{Sprite, has_plain_pieces};
pub use tally::TallyChart;
pub use tray::Tray;
