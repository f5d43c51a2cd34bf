//! The diagrams of rule pages and draw requests.

use askama::Template;

use super::{Board, Marks, Shapes, Tray};
use crate::base::error::{Error, Result};
use crate::rules::{ByColor, Color, Due, Position, Scoresheet, SquareSet, Variant, View, Viewer};
use crate::web::page::Page;

/// A board with a caption, and with the hands if anything is in them.
#[derive(Template)]
#[template(path = "components/diagram.html")]
pub struct Diagram {
    board: Board,
    hands: ByColor<Option<Tray>>,
    caption: String,
}

impl Diagram {
    pub fn new(page: &Page, view: &View, marks: Marks, caption: String) -> Self {
        let hand =
            |side| Tray::hand(page, view, side, Color::White).filter(|hand| !hand.is_empty());
        let names: Vec<String> =
            marks.targets.map(|square| view.variant.square_label(square)).collect();
        let description =
            page.t(if names.is_empty() { "diagram-label" } else { "diagram-label-marked" });
        let description = description.arg("squares", names.join(", ")).to_string();
        Self {
            board: Board::diagram(page, view, marks, description),
            hands: ByColor::from_fn(hand),
            caption,
        }
    }

    pub fn with_shapes(self, shapes: &Shapes) -> Self {
        Self { board: self.board.with_shapes(shapes), ..self }
    }

    /// Draws a rule page's `diagram` block, which has a `caption:` line and those of
    /// [`read_block`](Self::read_block).
    pub fn from_block(page: &Page, variant: Variant, block: &str) -> Result<Self> {
        let (view, marks) = Self::read_block(variant, block)?;
        let caption =
            Self::field(block, "caption").ok_or_else(|| fault(variant, block, "no caption"))?;
        Ok(Self::new(page, &view, marks, caption.to_owned()))
    }

    /// Returns the text of the block's line `name: text`.
    pub fn field<'a>(block: &'a str, name: &str) -> Option<&'a str> {
        block.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// Reads a board from a block's optional lines `fen:`, `play:` (actions from there), `targets:`
    /// (the pieces whose moves are marked) and `viewer:` (the side whose view of the secrets it is).
    pub fn read_block(variant: Variant, block: &str) -> Result<(View, Marks)> {
        let broken = |cause| fault(variant, block, cause);
        let field = |name| Self::field(block, name);
        let words = |name| field(name).unwrap_or_default().split_whitespace();

        let mut sheet = Scoresheet::new(match field("fen") {
            Some(fen) => Position::from_unchecked_fen(variant, fen)
                .map_err(|_| broken("an unreadable position"))?,
            None => variant.sample_start(),
        });
        for action in words("play") {
            sheet.play_on(action).map_err(|_| broken("an illegal action"))?;
        }
        let viewer =
            field("viewer").map(str::parse).transpose().map_err(|_| broken("no such side"))?;
        let view = sheet.seen_by(viewer.map_or(Viewer::Arbiter, Viewer::Player), false).board();
        let choices = sheet.playthrough().choices_playing_on();
        let mut marks = Marks::default();
        if let Due::Pick(_) = view.due {
            marks.candidates = choices.iter().filter_map(|choice| choice.origin.square()).collect();
        }
        for origin in words("targets").map(|name| variant.parse_origin(name)) {
            let own = choices.iter().filter(|choice| Some(choice.origin) == origin);
            let targets: SquareSet = own.map(|choice| choice.to).collect();
            if targets.is_empty() {
                return Err(broken("a piece without targets"));
            }
            marks.targets |= targets;
            marks.selected |= origin.and_then(|origin| origin.square());
        }
        Ok((view, marks))
    }
}

fn fault(variant: Variant, block: &str, cause: &str) -> Error {
    Error::fault(format!("{cause} in this {} diagram: {block}", variant.key()))
}
