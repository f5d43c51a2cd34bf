//! A board between its two players, as the pages of games, analysis and the archive show it.

use askama::Template;

use super::grid::Grid;
use super::interactive_board::{ChoiceButton, SquareButton};
use super::legend::Legend;
use super::{Board, BoardData, InteractiveBoard, Shapes, Tray};
use crate::games::clocks::Countdown;
use crate::records::ratings::GameRating;
use crate::rules::{Color, Surface};
use crate::web::page::Page;

#[derive(Template)]
#[template(path = "components/board_area.html")]
pub struct BoardArea<'a> {
    page: &'a Page,
    /// Whether the pieces have no colours, so that the sides are named instead.
    sides_look_alike: bool,
    /// The row above the board, and the row below it.
    bars: [PlayerBar<'a>; 2],
    drawing: Board,
    grid: Grid,
    square_buttons: Vec<SquareButton>,
    /// Whether the last step of a move is a button that posts it.
    posts_moves: bool,
    /// The pieces to choose among, while a promotion is being chosen.
    promotions: Vec<ChoiceButton>,
    /// The JSON from which the scripts draw every other state of this board.
    legend: &'static str,
    data: String,
}

/// Who plays one side of the board.
pub enum Participant<'a> {
    /// A player of a game on this site.
    Player {
        name: &'a str,
        rating: Option<GameRating>,
        countdown: Option<Countdown>,
        is_to_move: bool,
        is_urgent: bool,
    },
    /// A player of an archived game, as its file names and rates them.
    Archived { name: String, rating: Option<&'a String> },
    /// The reader, who plays both sides of an analysis board.
    Analyst,
}

/// The row above or below the board.
struct PlayerBar<'a> {
    side: Color,
    participant: Participant<'a>,
    /// The variant's word for the side, which is the class of its swatch.
    side_word: &'static str,
    side_name: &'static str,
    /// The checks given and the checks needed, in a variant that counts them.
    checks: Option<(i64, i64)>,
    captured: Tray,
    hand: Option<Tray>,
}

impl<'a> BoardArea<'a> {
    pub fn new(
        page: &'a Page,
        board: &InteractiveBoard<'_>,
        data: &BoardData<'_>,
        participant: impl Fn(Color) -> Participant<'a>,
    ) -> Self {
        let bar = |side| PlayerBar {
            side,
            participant: participant(side),
            side_word: board.variant.side_word(side),
            side_name: page.side_name(&board.variant, &side),
            checks: board.view.checks.map(|(given, needed)| (given[side].into(), needed.into())),
            captured: Tray::captured(page, &board.view, side),
            hand: board.hand(side),
        };
        Self {
            page,
            sides_look_alike: board.variant.surface() == Surface::Grid,
            bars: [!board.bottom, board.bottom].map(bar),
            drawing: board.drawing(),
            grid: Grid { variant: board.variant, bottom: board.bottom },
            square_buttons: board.square_buttons(),
            posts_moves: board.posts_moves,
            promotions: board.promotions(),
            legend: Legend::of(page.language, board.variant).json(page),
            data: data.to_json(),
        }
    }

    pub fn with_shapes(self, shapes: &Shapes) -> Self {
        Self { drawing: self.drawing.with_shapes(shapes), ..self }
    }
}
