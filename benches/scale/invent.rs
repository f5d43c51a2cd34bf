//! Legal games of random moves. Each follows from its number alone.

use std::fmt::Write;

use chrono::{DateTime, Utc};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use slowmate::rules::{ByColor, Color, Outcome, Playthrough, Position, Reason, Variant, catalogue};

pub const PLAYERS: usize = 5000;
/// After so many games of chess comes one of another variant.
pub const CHESS_IN_A_ROW: u32 = 50;
const OTHER_VARIANTS: [&str; 5] = ["loop", "atomic", "three-checks", "janus", "horde"];

const OPENING_PLIES: usize = 20;
const PLIES: std::ops::RangeInclusive<usize> = 20..=140;

pub struct Game {
    /// From 1.
    pub id: u32,
    pub variant: Variant,
    /// Accounts' ids.
    pub players: ByColor<usize>,
    pub is_rated: bool,
    pub ended_at: DateTime<Utc>,
    pub start_fen: String,
    pub fen: String,
    /// Separated by spaces.
    pub actions: String,
    pub notation: String,
    pub outcome: Outcome,
}

impl Game {
    pub fn invent(id: u32, ended_at: DateTime<Utc>) -> Self {
        let mut rng = StdRng::seed_from_u64(id.into());
        let variant = variant_of(id, &mut rng);
        let start = variant.sample_start();
        let (end, actions, notation) = play(start.clone(), &mut rng);
        Self {
            id,
            variant,
            players: pair(&mut rng),
            is_rated: rng.random_bool(0.7),
            ended_at,
            start_fen: start.fen(),
            fen: end.fen(),
            actions: actions.join(" "),
            notation: notation.join(" "),
            outcome: ruling(&end).unwrap_or_else(|| human_ending(&mut rng)),
        }
    }

    pub fn pgn(&self) -> String {
        let (result, ByColor { white, black }) = (self.outcome.result(), self.players);
        let mut pgn = format!(
            "[Event \"Made-up Open {}\"]\n[Site \"Nowhere\"]\n[Date \"{}\"]\n[Round \"{}\"]\n\
             [White \"player{white}\"]\n[Black \"player{black}\"]\n[Result \"{result}\"]\n\
             [WhiteElo \"{}\"]\n[BlackElo \"{}\"]\n[Variant \"{}\"]\n",
            self.id / 200,
            self.ended_at.format("%Y.%m.%d"),
            self.id % 200 + 1,
            1200 + white % 1000,
            1200 + black % 1000,
            self.variant.pgn_name(),
        );
        for (ply, san) in self.notation.split(' ').enumerate() {
            pgn.push(if ply % 12 == 0 { '\n' } else { ' ' });
            if ply % 2 == 0 {
                write!(pgn, "{}. ", ply / 2 + 1).expect("a string takes any text");
            }
            pgn += san;
        }
        format!("{pgn} {result}\n\n")
    }
}

fn variant_of(id: u32, rng: &mut StdRng) -> Variant {
    let other = OTHER_VARIANTS.choose(rng).filter(|_| id.is_multiple_of(CHESS_IN_A_ROW + 1));
    catalogue::find(other.unwrap_or(&"chess")).expect("a catalogued variant")
}

/// The lower a player's number, the more they play: the first is in about 3 % of all games.
fn pair(rng: &mut StdRng) -> ByColor<usize> {
    loop {
        let mut player = || 1 + (rng.random::<f64>().powi(2) * PLAYERS as f64) as usize;
        let (white, black) = (player(), player());
        if white != black {
            return ByColor { white, black };
        }
    }
}

/// Returns the last position, the actions and their notation.
fn play(mut position: Position, rng: &mut StdRng) -> (Position, Vec<String>, Vec<String>) {
    let (mut actions, mut notation) = (Vec::new(), Vec::new());
    for ply in 0..rng.random_range(PLIES) {
        let legal = position.legal_moves();
        if legal.is_empty() {
            break;
        }
        // As among people, openings have favourites: each move is half as likely as the one before.
        let choice = match ply {
            ..OPENING_PLIES => ply * 7 + rng.random::<u32>().trailing_zeros() as usize,
            _ => rng.random_range(0..legal.len()),
        };
        let chosen = legal[choice % legal.len()];
        actions.push(position.action(chosen));
        notation.push(position.san(chosen));
        position = position.after(chosen);
        // Only a capture can leave a dead position.
        if notation[ply].contains('x') && ruling(&position).is_some() {
            break;
        }
    }
    (position, actions, notation)
}

fn ruling(position: &Position) -> Option<Outcome> {
    Playthrough::new(position.clone()).outcome()
}

fn human_ending(rng: &mut StdRng) -> Outcome {
    let winner = if rng.random_bool(0.51) { Color::White } else { Color::Black };
    match rng.random_range(0..100) {
        0..5 => Outcome::draw(Reason::Agreement),
        5..25 => Outcome::win(winner, Reason::Timeout),
        _ => Outcome::win(winner, Reason::Resignation),
    }
}
