//! The results of a match.

use std::fmt;
use std::iter::Sum;

/// The number of standard errors that hold 95 % of a normal distribution.
const Z: f64 = 1.96;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Tally {
    pub const HEADINGS: &str =
        "Games | Won | Drawn | Lost | Score | 95 % interval |\n|---|--:|--:|--:|--:|--:|--:|";

    pub fn add(&mut self, points: f32) {
        match points {
            1.0 => self.wins += 1,
            0.0 => self.losses += 1,
            _ => self.draws += 1,
        }
    }

    fn games(self) -> f64 {
        (self.wins + self.draws + self.losses).into()
    }

    /// The share of the points.
    pub fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }

    /// Wilson's interval, which also holds near 100 %. Draws make it a little too wide.
    fn interval(self) -> [f64; 2] {
        let (score, padding) = (self.score(), Z * Z / self.games());
        let reach = (padding * score * (1.0 - score) + padding * padding / 4.0).sqrt();
        [-reach, reach].map(|side| ((score + padding / 2.0 + side) / (1.0 + padding)).max(0.0))
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, it| Self {
            wins: sum.wins + it.wins,
            draws: sum.draws + it.draws,
            losses: sum.losses + it.losses,
        })
    }
}

/// The cells of a table's row.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses } = self;
        let (games, score) = (self.games(), 100.0 * self.score());
        let [low, high] = self.interval().map(|share| 100.0 * share);
        write!(
            f,
            "{games} | {wins} | {draws} | {losses} | {score:.0} % | {low:.0} to {high:.0} % |"
        )
    }
}
