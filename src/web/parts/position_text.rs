use askama::Template;

use crate::rules::{Cell, Color, Role, SquareSet, View};
use crate::web::page::Page;

/// A board in words, for those who cannot see it.
#[derive(Template)]
#[template(path = "parts/position_text.html")]
pub struct PositionText {
    /// A heading and its list, for each side and each kind of terrain.
    lines: Vec<(String, String)>,
    fen: String,
}

impl PositionText {
    pub fn new(page: &Page, view: &View) -> Self {
        let variant = view.variant;
        let labels = |squares: SquareSet| {
            squares.map(|square| variant.square_label(square)).collect::<Vec<_>>().join(", ")
        };
        let mut lines = Vec::new();
        for side in Color::BOTH {
            let group = |(role, squares): (Role, SquareSet)| {
                format!("{} {}", page.piece_name(variant, role.of(side)), labels(squares))
            };
            let army: Vec<String> = view.army(side).map(group).collect();
            if !army.is_empty() {
                lines.push((page.side_name(&variant, &side), army.join("; ")));
            }
        }
        for (key, terrain) in [
            ("position-ice", Cell::Ice),
            ("position-holes", Cell::Hole),
            ("position-behemoth", Cell::Behemoth),
            ("position-fog", Cell::Fog),
        ] {
            let squares = view.squares_with(terrain);
            if !squares.is_empty() {
                lines.push((page.t(key).to_string(), labels(squares)));
            }
        }
        Self { lines, fen: view.fen.clone() }
    }
}
