//! Arrows and circles over a board. They have the same figures as those that `shapes.js` draws.

use std::fmt::{self, Write};

use super::grid::Grid;
use crate::pgn::{Annotations, Arrow, Circle, Ink};
use crate::rules::{Shape, Square};

/// The length of an arrow's head, in the board's units of 100 a square.
const HEAD: f64 = 38.0;

/// Give these to [`Board::with_shapes`](super::Board::with_shapes).
#[derive(Clone, Default)]
pub struct Shapes {
    pub arrows: Vec<Arrow>,
    pub circles: Vec<Circle>,
}

impl Shapes {
    pub fn of(annotations: &Annotations) -> Self {
        Self { arrows: annotations.arrows.clone(), circles: annotations.circles.clone() }
    }

    /// Reads a list such as `Ge2e4,Rd5`. The error is the first item that is no shape on this board.
    pub fn parse(text: &str, board: Shape) -> Result<Self, &str> {
        let mut shapes = Self::default();
        for item in text.split([',', ' ']).filter(|item| !item.is_empty()) {
            match Arrow::parse(item, board) {
                Some(arrow) => shapes.arrows.push(arrow),
                None => shapes.circles.push(Circle::parse(item, board).ok_or(item)?),
            }
        }
        Ok(shapes)
    }

    /// The SVG elements. An arrow that ends where it begins is drawn as a circle.
    pub(super) fn draw(&self, grid: &Grid) -> String {
        let circles = self.circles.iter().map(|it| (it.ink, it.square, it.square));
        let arrows = self.arrows.iter().map(|it| (it.ink, it.from, it.to));
        let mut svg = String::new();
        for (ink, from, to) in circles.chain(arrows) {
            _ = figure(&mut svg, grid, ink, from, to);
        }
        svg
    }
}

/// Writes what [`Shapes::parse`] reads.
impl fmt::Display for Shapes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (arrows, circles) = (self.arrows.iter(), self.circles.iter());
        let items = arrows.map(Arrow::to_string).chain(circles.map(Circle::to_string));
        f.write_str(&Vec::from_iter(items).join(","))
    }
}

fn figure(svg: &mut String, grid: &Grid, ink: Ink, from: Square, to: Square) -> fmt::Result {
    let ((left, top), (to_left, to_top)) = (grid.corner(from), grid.corner(to));
    let (x, y, color) = (left + 50, top + 50, <&str>::from(ink));
    if from == to {
        return write!(svg, r#"<circle class="shape is-{color}" cx="{x}" cy="{y}" r="44"/>"#);
    }
    let (right, down) = (f64::from(to_left - left), f64::from(to_top - top));
    let (angle, neck) = (down.atan2(right).to_degrees(), right.hypot(down) - HEAD);
    write!(svg, r#"<path class="shape is-{color}" "#)?;
    write!(svg, r#"d="M20 -8H{neck:.0}v-16l{HEAD} 24l-{HEAD} 24v-16H20z" "#)?;
    write!(svg, r#"transform="translate({x} {y}) rotate({angle:.1})"/>"#)
}
