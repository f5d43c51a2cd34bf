//! Who was winning, action by action. White's share fills the chart from below.

use askama::Template;

use super::Fraction;
use super::axis::PLOT_HEIGHT;
use crate::rules::{ByColor, Sight};
use crate::web::page::Page;

const MOST_TICKS: u32 = 8;

#[derive(Template)]
#[template(path = "components/charts/expectation.svg")]
pub struct ExpectationChart {
    title: String,
    sides: ByColor<&'static str>,
    /// The corners of the line, for a width of 1.
    line: String,
    /// Each dot's coordinates, and the `seq` and the label of its action.
    dots: Vec<(Fraction, f64, usize, String)>,
    /// The move numbers below the chart.
    ticks: Vec<(Fraction, u32)>,
}

impl ExpectationChart {
    /// `expectations` are White's, at the start and after each action. `marked` has the `seq` and
    /// the label of each action that gets a dot.
    pub fn new(
        page: &Page,
        sight: Sight<'_>,
        expectations: &[f32],
        marked: Vec<(usize, String)>,
    ) -> Self {
        let x = |seq: usize| seq as f64 / sight.seq().max(1) as f64;
        let y = |seq: usize| ((1.0 - f64::from(expectations[seq])) * PLOT_HEIGHT).round();
        let mut moves =
            Vec::from_iter(sight.actions().map(|action| (action.seq, action.move_number)));
        moves.dedup_by_key(|(_, number)| *number);
        let step = match (moves.len() as u32).div_ceil(MOST_TICKS) {
            step @ ..=2 => step.max(1),
            step => step.next_multiple_of(5),
        };
        // A number at the very edge would be cut in half.
        moves.retain(|&(seq, number)| number % step == 0 && (0.03..0.97).contains(&x(seq)));
        Self {
            title: page.t("review-chart").to_string(),
            sides: ByColor::from_fn(|side| page.side_name(&sight.variant(), &side)),
            line: (0..expectations.len()).map(|seq| format!("{:.4},{} ", x(seq), y(seq))).collect(),
            dots: marked
                .into_iter()
                .map(|(seq, label)| (Fraction(x(seq)), y(seq), seq, label))
                .collect(),
            ticks: moves.into_iter().map(|(seq, number)| (Fraction(x(seq)), number)).collect(),
        }
    }
}
