//! Charts, drawn as SVG. Widths are percentages and heights are pixels, so a chart fills any
//! column while its text keeps its size.

mod axis;
mod bars;
mod columns;
mod expectation;
mod line;

use std::fmt;

pub use bars::{Bar, BarChart, BarRow};
pub use columns::{Column, ColumnChart};
pub use expectation::ExpectationChart;
pub use line::RatingChart;

/// A part of a bar or column: its class, and its number of games.
pub type Part = (&'static str, i64);

/// A horizontal position or length, as a share of the chart's width.
#[derive(Clone, Copy)]
pub struct Fraction(pub f64);

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2}%", self.0 * 100.0)
    }
}

/// Stacks the parts that are not empty, and returns each one's class, start and end.
fn stack(parts: [Part; 3]) -> impl Iterator<Item = (&'static str, i64, i64)> {
    parts.into_iter().filter(|&(_, games)| games > 0).scan(0, |end, (class, games)| {
        *end += games;
        Some((class, *end - games, *end))
    })
}

fn total(parts: [Part; 3]) -> i64 {
    parts.iter().map(|(_, games)| games).sum()
}
