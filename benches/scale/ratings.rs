//! Glicko-2 over the made-up games. Idle time is left out: pages take as long with any figures.

use std::collections::HashMap;
use std::fmt::Write;

use chrono::{DateTime, TimeDelta, Utc};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use slowmate::rules::Color;

use crate::invent::Game;

const ESTABLISHED_DEVIATION: f64 = 110.0;

#[derive(Default)]
pub struct Ratings {
    /// By account and variant.
    standings: HashMap<(usize, &'static str), Standing>,
    /// The rows of `rating_changes`, as CSV.
    pub changes: String,
}

#[derive(Clone, Copy, Default)]
struct Standing {
    skill: Glicko2Rating,
    games: u32,
    rated_at: DateTime<Utc>,
}

impl Ratings {
    pub const COLUMNS: &str = "account_id, variant, rating, deviation, volatility, rated_at, \
                               established_until, games, changes";
    pub const CHANGE_COLUMNS: &str = "account_id, variant, game_id, number, changed_at, rating, \
                                      deviation, volatility, change, is_correction";

    pub fn rate(&mut self, game: &Game) {
        let keys = Color::BOTH.map(|side| (game.players[side], game.variant.key()));
        let [white, black] = keys.map(|key| self.standings.get(&key).copied().unwrap_or_default());
        let outcome = match game.outcome.winner {
            Some(Color::White) => Outcomes::WIN,
            Some(Color::Black) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let after = glicko2(&white.skill, &black.skill, &outcome, &Glicko2Config::new());
        for (key, before, skill) in [(keys[0], white, after.0), (keys[1], black, after.1)] {
            let Glicko2Rating { rating, deviation, volatility } = before.skill;
            let ((account, variant), games, rated_at) = (key, before.games + 1, game.ended_at);
            let (id, change) = (game.id, skill.rating - rating);
            writeln!(
                self.changes,
                "{account},{variant},{id},{games},{rated_at},{rating},{deviation},{volatility},\
                 {change},false"
            )
            .expect("a string takes any text");
            self.standings.insert(key, Standing { skill, games, rated_at });
        }
    }

    /// The rows of `ratings`, as CSV.
    pub fn rows(&self) -> String {
        let row = |((account, variant), &Standing { skill, games, rated_at }): (&(_, _), _)| {
            let Glicko2Rating { rating, deviation, volatility } = skill;
            let until =
                (deviation <= ESTABLISHED_DEVIATION).then(|| rated_at + TimeDelta::weeks(52));
            let until = until.map(|until| until.to_string()).unwrap_or_default();
            format!(
                "{account},{variant},{rating},{deviation},{volatility},{rated_at},{until},\
                 {games},{games}\n"
            )
        };
        self.standings.iter().map(row).collect()
    }
}
