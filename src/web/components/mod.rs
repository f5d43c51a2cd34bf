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
mod lettering;
mod move_list;
mod picture;
mod position_text;
mod reader;
mod rule_text;
mod shapes;
mod sharing;
mod sprite;
mod tally;
mod tray;
mod variant_field;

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
pub use legend::Legend;
pub use move_list::MoveList;
pub use picture::Picture;
pub use position_text::PositionText;
pub use reader::{Article, Reader, ReaderQuery};
pub use rule_text::{RuleText, Section};
pub use shapes::Shapes;
pub use sharing::LinkPreview;
pub use sprite::{Sprite, has_plain_pieces};
pub use tally::TallyChart;
pub use tray::Tray;
pub use variant_field::VariantField;
