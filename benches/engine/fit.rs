//! Finds the weights whose expectations come nearest to the labels of positions.

use slowmate_engine::Score;
use slowmate_engine::evaluation::{Counts, Weights};

const SWEEPS: usize = 40;
/// The variance of a label, raised because the positions of one game tell much the same.
const NOISE: f32 = 1.0;
/// By how many centipawns a term is expected to be wrong in a position where it counts.
const DOUBT: f32 = 14.0;
/// A weight is also expected to be wrong by this share of itself.
const RELATIVE_DOUBT: f32 = 0.15;
/// What is left of a position's importance after a round, since later games are played better.
const FADING: f32 = 0.7;

#[derive(Default)]
pub struct Samples {
    /// White's expectation in each position.
    labels: Vec<f32>,
    importance: Vec<f32>,
    /// For each weight, the positions in which it counts, with the centipawns that a unit adds.
    columns: Vec<Vec<(u32, f32)>>,
}

impl Samples {
    pub fn add(&mut self, counts: &Counts, label: f32) {
        self.columns.resize(2 * counts.counts.len(), Vec::new());
        let effects =
            counts.counts.iter().flat_map(|&count| counts.shares.map(|share| share * count as f32));
        for (column, effect) in self.columns.iter_mut().zip(effects).filter(|it| it.1 != 0.0) {
            column.push((self.labels.len() as u32, effect));
        }
        self.labels.push(label);
        self.importance.push(1.0);
    }

    pub fn fade(&mut self) {
        self.importance.iter_mut().for_each(|importance| *importance *= FADING);
    }

    /// Least squares by coordinate descent, with each weight drawn towards its `prior`.
    pub fn fit(&self, prior: &Weights) -> Weights {
        let priors: Vec<f32> = prior.values.as_flattened().iter().map(|&it| it as f32).collect();
        let mut weights = priors.clone();
        for _ in 0..SWEEPS {
            let mut errors = self.errors(&weights);
            for ((column, weight), prior) in self.columns.iter().zip(&mut weights).zip(&priors) {
                let Some(pull) = pull(column, *prior) else { continue };
                let (mut gradient, mut curvature) = (pull * (prior - *weight), pull);
                for &(position, effect) in column {
                    let (error, slope) = errors[position as usize];
                    gradient += error * slope * effect;
                    curvature += (slope * effect).powi(2);
                }
                let step = gradient / curvature;
                *weight += step;
                for &(position, effect) in column {
                    let (error, slope) = &mut errors[position as usize];
                    *error -= *slope * effect * step;
                }
            }
        }
        let mut fitted = prior.clone();
        let values = fitted.values.as_flattened_mut().iter_mut();
        values.zip(weights).for_each(|(value, weight)| *value = weight.round() as i32);
        fitted
    }

    /// For each position, the label less the expectation, and what a centipawn adds to the latter.
    fn errors(&self, weights: &[f32]) -> Vec<(f32, f32)> {
        let mut leads = vec![0.0; self.labels.len()];
        for (column, weight) in self.columns.iter().zip(weights) {
            column
                .iter()
                .for_each(|&(position, effect)| leads[position as usize] += effect * weight);
        }
        let expect = |lead: f32| Score::Centipawns(lead.round() as i32).expectation();
        let errors = leads.iter().zip(&self.labels).zip(&self.importance).map(
            |((&lead, label), importance)| {
                let slope = (expect(lead + 5.0) - expect(lead - 5.0)) / 10.0;
                ((label - expect(lead)) * importance.sqrt(), slope * importance.sqrt())
            },
        );
        errors.collect()
    }
}

/// How strongly a weight is drawn towards its prior, unless it never counts.
fn pull(column: &[(u32, f32)], prior: f32) -> Option<f32> {
    let squares: f32 = column.iter().map(|(_, effect)| effect * effect).sum();
    // A weight that counts only faintly must not grow huge to make up for it.
    let typical_effect = (squares / column.len() as f32).sqrt().max(0.07);
    let doubt = DOUBT / typical_effect + RELATIVE_DOUBT * prior.abs();
    (!column.is_empty()).then_some(NOISE / (doubt * doubt))
}
