//! A position as a PNG file, for programs that show no SVG.

use askama::Template;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::grid::Grid;
use super::{Board, Shapes, Sprite, has_plain_pieces, lettering};
use crate::base::error::{Error, Result};
use crate::rules::{Color, Coordinates, Square, View};
use crate::web::extract::with_parameter;
use crate::web::page::Page;

const SHEET: &str = include_str!("../../../static/pieces.svg");

/// The room for the coordinates, in the board's units of 100 a square.
const MARGIN: i32 = 40;
const HAND_HEIGHT: i32 = 100;
const PIXELS_PER_UNIT: f32 = 0.8;

#[derive(Template)]
#[template(path = "components/picture.svg", escape = "html")]
pub struct Picture {
    /// Left, top, width and height.
    frame: [i32; 4],
    board: Board,
    /// The markup of the pieces in hand.
    held: String,
    /// The markup of the coordinates, and of the numbers of the pieces in hand.
    letters: String,
    /// The path of a triangle beside the side to move.
    turn: String,
}

impl Picture {
    pub fn new(page: &Page, view: &View, bottom: Color, shapes: &Shapes) -> Self {
        let (variant, grid) = (view.variant, Grid { variant: view.variant, bottom });
        let (width, height) = (grid.width(), grid.height());
        let (mut held, mut letters) = (String::new(), String::new());
        for (x, y, label) in grid.labels() {
            lettering::write(&mut letters, label, (x, y));
        }
        for (side, y) in [(!bottom, -MARGIN - HAND_HEIGHT), (bottom, height + MARGIN)] {
            let step = (width / view.hand(side).count().max(1) as i32).min(120);
            for (x, (role, count)) in (0..).map(|index| index * step).zip(view.hand(side)) {
                let sprite = Sprite::of_piece(variant, role.of(side), page.plain_pieces, bottom);
                sprite.draw(&mut held, (x, y));
                if count > 1 {
                    lettering::write(&mut letters, &count.to_string(), (x + 104, y + 82));
                }
            }
        }
        // It stands in the margin that has no coordinates, and points at the opponent.
        let x = if variant.coordinates() == Coordinates::Shogi { -32 } else { width + 8 };
        let (y, rise) = if view.turn == bottom { (height - 4, -24) } else { (4, 24) };
        let above = MARGIN + if held.is_empty() { 0 } else { HAND_HEIGHT };
        Self {
            frame: [-MARGIN, -above, width + 2 * MARGIN, height + 2 * above],
            board: Board::thumbnail(page, view, bottom).with_shapes(shapes),
            held,
            letters,
            turn: format!("M{x} {y}h24l-12 {rise}z"),
        }
    }

    /// The address of the picture of a view.
    pub fn address(page: &Page, view: &View, bottom: Color, shapes: &Shapes) -> String {
        let flag = |is_set: bool| if is_set { true.to_string() } else { String::new() };
        let parameters = [
            ("fen", view.fen()),
            ("flip", flag(bottom == Color::Black)),
            ("last", Vec::from_iter(view.last_move.map(Square::name)).join(",")),
            ("shapes", shapes.to_string()),
            ("plain", flag(page.plain_pieces && has_plain_pieces(view.variant))),
        ];
        let given = parameters.into_iter().filter(|(_, value)| !value.is_empty());
        let path = format!("/pictures/{}", view.variant.key());
        given.fold(path, |address, (name, value)| with_parameter(&address, name, value))
    }

    /// This takes milliseconds, so it belongs on a worker.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        // The sheet of pieces is part of the picture, so its address is left out of each reference.
        let svg = self.to_string().replace(&Sprite::named("").href.to_string(), "#");
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).map_err(Error::fault)?;
        let [_, _, width, height] = self.frame.map(|units| (units as f32 * PIXELS_PER_UNIT) as u32);
        let mut pixels = Pixmap::new(width, height).expect("a board has a size");
        let scale = Transform::from_scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
        resvg::render(&tree, scale, &mut pixels.as_mut());
        pixels.encode_png().map_err(Error::fault)
    }
}
