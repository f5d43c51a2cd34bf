//! `slowmate think`: the computer's action in a game, with no database.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::base::error::{Error, ErrorKind, Result};
use crate::base::input;
use crate::engine::{self, Level, Limit, Score};
use crate::games::referee;
use crate::rules::{Actor, Scoresheet, Viewer};

/// An hour.
const MILLIS: RangeInclusive<u32> = 1..=3_600_000;
const NODES: RangeInclusive<u32> = 1..=2_000_000_000;

#[derive(Deserialize)]
pub(super) struct Question {
    variant: Option<String>,
    fen: Option<String>,
    actions: Option<Vec<String>>,
    level: Option<i64>,
    millis: Option<i64>,
    nodes: Option<i64>,
    seed: Option<i128>,
}

#[derive(Serialize)]
pub(super) struct Answer {
    action: String,
    notation: String,
    /// The position before the action, as the side to act sees it.
    fen: String,
    score: ScoreJson,
    depth: u32,
    nodes: u64,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum ScoreJson {
    Centipawns(i32),
    WinIn(u32),
    LossIn(u32),
}

pub(super) fn answer(question: Question) -> Result<Answer> {
    let start = Instant::now();
    // A negative seed is as good as any other.
    let seed = question.seed.map_or_else(rand::random, |seed| seed as u64);
    let mut sheet = question.game(seed)?;
    let is_time_up;
    let limit = match (question.level, question.millis, question.nodes) {
        (Some(number), None, None) => {
            let level = u8::try_from(number).ok().and_then(Level::new);
            let levels = 1..=Level::STRONGEST.number().into();
            Limit::Level(level.ok_or_else(|| out_of_range("level", &levels))?)
        }
        (None, Some(millis), None) => {
            let time = Duration::from_millis(within("millis", millis, MILLIS)?);
            is_time_up = move || start.elapsed() >= time;
            Limit::Until(&is_time_up)
        }
        (None, None, Some(nodes)) => Limit::Nodes(within("nodes", nodes, NODES)?),
        _ => return Err(Error::invalid("level", "think-limit")),
    };
    let game_over = || ErrorKind::Conflict.error("game-over");
    let side = match sheet.playthrough().to_act().ok_or_else(game_over)? {
        Actor::Side(side) => side,
        Actor::Chance => return Err(Error::invalid("actions", "think-chance")),
    };
    let sight = sheet.seen_by(Viewer::Player(side), false);
    let (fen, thought) =
        (sight.board().fen(), engine::think(sight, limit, seed).ok_or_else(game_over)?);
    Ok(Answer {
        notation: sheet.play(&thought.action)?.notation.clone(),
        action: thought.action,
        fen,
        score: match thought.score {
            Score::Centipawns(lead) => ScoreJson::Centipawns(lead),
            Score::WinIn(moves) => ScoreJson::WinIn(moves),
            Score::LossIn(moves) => ScoreJson::LossIn(moves),
        },
        depth: thought.depth,
        nodes: thought.nodes,
    })
}

impl Question {
    /// A random start follows from the seed, so that the answer does too.
    fn game(&self, seed: u64) -> Result<Scoresheet> {
        let variant = self.variant.as_deref().map(input::variant).transpose()?;
        let draw = || Some(variant?.draw_start(&mut Xoshiro256PlusPlus::seed_from_u64(seed)).fen());
        let fen = self.fen.clone().or_else(draw);
        referee::play_actions(variant, fen.as_deref(), self.actions.as_deref().unwrap_or_default())
    }
}

fn within(field: &'static str, number: i64, allowed: RangeInclusive<u32>) -> Result<u64> {
    let number = u32::try_from(number).ok().filter(|number| allowed.contains(number));
    number.map(u64::from).ok_or_else(|| out_of_range(field, &allowed))
}

fn out_of_range(field: &'static str, allowed: &RangeInclusive<u32>) -> Error {
    Error::invalid(field, "number-range")
        .with(|it| it.number("least", *allowed.start()).number("most", *allowed.end()))
}
