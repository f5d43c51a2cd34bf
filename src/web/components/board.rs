//! The one drawing of a board, for games, thumbnails and diagrams.

use askama::Template;

use super::backdrop::Backdrop;
use super::grid::Grid;
use super::{Shapes, Sprite};
use crate::rules::{Cell, Color, Due, Square, SquareSet, View};
use crate::web::page::Page;

#[derive(Template)]
#[template(path = "components/board.svg", escape = "html")]
pub struct Board {
    grid: Grid,
    /// The label for screen readers. Without one, the board only decorates the text beside it.
    description: Option<String>,
    /// Whether the board takes the reader's next step. If so, every square is drawn.
    is_interactive: bool,
    has_coordinates: bool,
    drawn_squares: Vec<DrawnSquare>,
    /// The markup of a thumbnail's plain pieces, which `drawn_squares` leaves out.
    pieces: String,
    fog: SquareSet,
    /// The path of the Behemoth's last run.
    trail: Option<String>,
    /// The markup of the arrows and circles.
    shapes: String,
}

/// The highlights that a page adds to a position.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub selected: SquareSet,
    pub targets: SquareSet,
    /// The pieces to choose among.
    pub candidates: SquareSet,
    /// The cause of a refusal or a warning.
    pub culprits: SquareSet,
}

type Links<'a> = &'a dyn Fn(Square) -> Option<(String, String)>;

struct DrawnSquare {
    name: &'static str,
    x: i32,
    y: i32,
    classes: Vec<&'static str>,
    sprite: Option<Sprite>,
    /// The piece that the Behemoth has just destroyed on this square.
    victim: Option<Sprite>,
    is_hole: bool,
    /// The square's address, and its label for screen readers.
    link: Option<(String, String)>,
}

impl Board {
    pub fn thumbnail(page: &Page, view: &View, bottom: Color) -> Self {
        let (grid, marks) = (Grid { variant: view.variant, bottom }, Marks::default());
        let marked = marked(&classes(view, marks));
        // A list of games has thousands of pieces, and most need no more than their picture.
        let (mut pieces, mut others) = (String::with_capacity(4096), marked);
        for square in view.variant.shape().squares() - marked {
            match view.cell(square) {
                Cell::Empty | Cell::Fog => {}
                Cell::Piece(piece) => {
                    let sprite = Sprite::of_piece(view.variant, piece, page.plain_pieces, bottom);
                    sprite.draw(&mut pieces, grid.corner(square));
                }
                Cell::Hole | Cell::Ice | Cell::Behemoth => others |= SquareSet::from(square),
            }
        }
        Self {
            pieces,
            has_coordinates: false,
            ..Self::draw(page, view, bottom, marks, None, others)
        }
    }

    pub fn diagram(page: &Page, view: &View, marks: Marks, description: String) -> Self {
        Self {
            description: Some(description),
            ..Self::draw(page, view, Color::White, marks, None, view.variant.shape().squares())
        }
    }

    /// Draws a full-size board. `link` gives the address that a square leads to, and what it is
    /// called; without it the board takes no input.
    pub fn full_size(
        page: &Page,
        view: &View,
        bottom: Color,
        marks: Marks,
        link: Option<Links<'_>>,
    ) -> Self {
        let description = page.t("board-label").arg("side", page.side_name(&view.variant, &bottom));
        Self {
            description: Some(description.to_string()),
            ..Self::draw(page, view, bottom, marks, link, view.variant.shape().squares())
        }
    }

    pub fn with_shapes(self, shapes: &Shapes) -> Self {
        Self { shapes: shapes.draw(&self.grid), ..self }
    }

    /// Draws the board, and those of `squares` that have something to show.
    fn draw(
        page: &Page,
        view: &View,
        bottom: Color,
        marks: Marks,
        link: Option<Links<'_>>,
        squares: SquareSet,
    ) -> Self {
        let grid = Grid { variant: view.variant, bottom };
        let classes = classes(view, marks);
        let marked = marked(&classes);
        let drawn = |square: Square| {
            let cell = view.cell(square);
            let is_marked = marked.contains(square);
            if link.is_none() && matches!(cell, Cell::Empty | Cell::Fog) && !is_marked {
                return None;
            }
            let sprite = Sprite::of_cell(view.variant, cell, page.plain_pieces, bottom);
            let mut victims = view.rampage.iter().flat_map(|rampage| &rampage.victims);
            let victim = victims.find(|(at, _)| *at == square);
            let held = classes.iter().filter(|(_, squares)| squares.contains(square));
            let (x, y) = grid.corner(square);
            Some(DrawnSquare {
                name: square.name(),
                x,
                y,
                classes: if is_marked { held.map(|&(class, _)| class).collect() } else { vec![] },
                sprite,
                victim: victim
                    .map(|&(_, piece)| Sprite::of_piece(view.variant, piece, false, bottom)),
                is_hole: cell == Cell::Hole,
                link: link.and_then(|link| link(square)),
            })
        };
        let shape = view.variant.shape();
        let mut drawn_squares = Vec::with_capacity(squares.len());
        // The keyboard goes through the squares in reading order.
        for rank in (0..shape.ranks).rev() {
            let row = (0..shape.files).map(|file| Square::new(file, rank));
            drawn_squares.extend(row.filter(|&square| squares.contains(square)).filter_map(drawn));
        }
        if bottom == Color::Black {
            drawn_squares.reverse();
        }
        Self {
            fog: view.squares_with(Cell::Fog),
            trail: view.rampage.as_ref().map(|rampage| grid.trail(rampage)),
            grid,
            description: None,
            is_interactive: link.is_some(),
            has_coordinates: true,
            drawn_squares,
            pieces: String::new(),
            shapes: String::new(),
        }
    }
}

/// Each mark's class, with the squares that bear it.
fn classes(view: &View, marks: Marks) -> [(&'static str, SquareSet); 8] {
    let to_reach = if let Due::Pick(square) = view.due { Some(square) } else { None };
    let victims = view.rampage.iter().flat_map(|rampage| &rampage.victims);
    [
        ("is-last", view.last_move),
        ("is-check", view.check.into()),
        ("is-selected", marks.selected),
        ("is-target", marks.targets),
        ("is-candidate", marks.candidates),
        ("is-marked", to_reach.into()),
        ("is-culprit", marks.culprits),
        ("is-ravaged", victims.map(|&(square, _)| square).collect()),
    ]
}

fn marked(classes: &[(&str, SquareSet)]) -> SquareSet {
    classes.iter().fold(SquareSet::EMPTY, |all, &(_, squares)| all | squares)
}
