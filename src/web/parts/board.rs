//! The one drawing of a board, for games, thumbnails and diagrams.

use askama::Template;

use super::Sprite;
use super::grid::Grid;
use crate::message::Message;
use crate::rules::{Cell, Color, Square, SquareSet, View};
use crate::web::page::Page;

#[derive(Template)]
#[template(path = "parts/board.svg", escape = "html")]
pub struct Board {
    grid: Grid,
    /// Without one, the board is decoration for the text beside it.
    description: Option<String>,
    is_interactive: bool,
    has_coordinates: bool,
    spots: Vec<Spot>,
}

/// What a page adds to a position.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub selected: SquareSet,
    pub targets: SquareSet,
    pub attackers: SquareSet,
}

/// What activating a square or a piece in hand does.
pub struct Link {
    pub href: String,
    /// For a piece that can be picked up: its name in an action, and the squares it can go to.
    pub pick_up: Option<(String, String)>,
}

struct Spot {
    name: String,
    x: i32,
    y: i32,
    classes: String,
    sprite: Option<Sprite>,
    is_hole: bool,
    /// With its spoken name.
    link: Option<(Link, String)>,
}

impl Board {
    pub fn thumbnail(page: &Page, view: &View, bottom: Color) -> Self {
        Self { has_coordinates: false, ..Self::draw(page, view, bottom, Marks::default(), None) }
    }

    pub fn diagram(page: &Page, view: &View, marks: Marks, description: String) -> Self {
        Self { description: Some(description), ..Self::draw(page, view, Color::White, marks, None) }
    }

    pub fn interactive(
        page: &Page,
        view: &View,
        bottom: Color,
        marks: Marks,
        link: &dyn Fn(Square) -> Option<Link>,
    ) -> Self {
        let description = page.t("board-label").arg("side", page.side_name(&view.variant, &bottom));
        Self {
            description: Some(description.to_string()),
            ..Self::draw(page, view, bottom, marks, Some(link))
        }
    }

    fn draw(
        page: &Page,
        view: &View,
        bottom: Color,
        marks: Marks,
        link: Option<&dyn Fn(Square) -> Option<Link>>,
    ) -> Self {
        let grid = Grid { variant: view.variant, bottom };
        let spot = |square: Square| {
            let cell = view.cell(square);
            let sprite = match cell {
                Cell::Piece(piece) => {
                    Some(Sprite::of_piece(view.variant, piece, page.plain_pieces, bottom))
                }
                Cell::Ice => Some(Sprite::named("ice")),
                Cell::Empty | Cell::Hole => None,
            };
            let classes = [
                ("is-last", view.last_move.contains(square)),
                ("is-check", view.check == Some(square)),
                ("is-selected", marks.selected.contains(square)),
                ("is-target", marks.targets.contains(square)),
                ("is-attacker", marks.attackers.contains(square)),
            ];
            let classes: Vec<&str> =
                classes.iter().filter(|(_, holds)| *holds).map(|(class, _)| *class).collect();
            if link.is_none() && cell == Cell::Empty && classes.is_empty() {
                return None;
            }
            let link = link
                .and_then(|link| link(square))
                .map(|link| (link, spoken_name(page, view, square, marks)));
            let (x, y) = grid.corner(square);
            Some(Spot {
                name: square.to_string(),
                x,
                y,
                classes: classes.join(" "),
                sprite,
                is_hole: cell == Cell::Hole,
                link,
            })
        };
        let mut spots: Vec<Spot> = view.variant.shape().squares().filter_map(spot).collect();
        // The keyboard goes through the squares in reading order.
        spots.sort_by_key(|spot| (spot.y, spot.x));
        Self {
            grid,
            description: None,
            is_interactive: link.is_some(),
            has_coordinates: true,
            spots,
        }
    }
}

fn spoken_name(page: &Page, view: &View, square: Square, marks: Marks) -> String {
    let variant = view.variant;
    let content = match view.cell(square) {
        Cell::Piece(piece) => Message::new("square-piece")
            .text("piece", page.piece_name(variant, piece))
            .nested("side", variant.side_name(piece.color)),
        Cell::Ice => Message::new("square-ice"),
        Cell::Empty | Cell::Hole => Message::new("square-empty"),
    };
    let key = match square {
        _ if marks.targets.contains(square) => "square-target",
        _ if marks.selected.contains(square) => "square-selected",
        _ => "square",
    };
    page.say(
        Message::new(key).text("square", variant.square_label(square)).nested("content", content),
    )
    .to_string()
}
