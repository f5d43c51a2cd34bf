//! Plays games between two programs.

use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use slowmate_engine::evaluation::Evaluator;
use slowmate_engine::{Level, Limit, Score, think, think_with};
use slowmate_rules::{Actor, Army, ByColor, Color, Due, Scoresheet, Sight, Variant, Viewer};

use crate::tally::Tally;

pub type Dice = Xoshiro256PlusPlus;

/// The actions of an opening.
const OPENING: usize = 8;
/// A game that is still going after this many actions is a draw.
const LONGEST_GAME: usize = 600;
/// A game is won once both players have seen this expectation for one side, in so many actions
/// in a row.
const HOPELESS: (f32, usize) = (0.96, 6);
/// A game is drawn once both have seen no more than this from an even game, likewise.
const LIFELESS: (f32, usize) = (0.03, 30);

/// An action, and the player's opinion if it has one.
pub type Answer = (String, Option<Score>);
pub type Player<'a> = Box<dyn FnMut(Sight<'_>, &mut Dice) -> Answer + 'a>;

pub fn engine<'a>(evaluator: &'a Evaluator, limit: Limit<'a>) -> Player<'a> {
    Box::new(move |sight, dice| {
        let thought = think_with(evaluator, sight, limit, dice.random()).unwrap();
        (thought.action, Some(thought.score))
    })
}

/// The processor time that this process has used, which other load disturbs less than the clock's.
pub fn processor_time() -> Duration {
    let usage = getrusage(UsageWho::RUSAGE_SELF).unwrap();
    let used = usage.user_time() + usage.system_time();
    Duration::from_micros(used.num_microseconds().unsigned_abs())
}

pub fn timed_engine(time: Duration) -> Player<'static> {
    Box::new(move |sight, dice| {
        let end = processor_time() + time;
        let thought =
            think(sight, Limit::Until(&|| processor_time() >= end), dice.random()).unwrap();
        (thought.action, Some(thought.score))
    })
}

/// Plays any legal action. Set-ups cannot be listed, so it shuffles the usual array.
pub fn random() -> Player<'static> {
    Box::new(|sight, dice| {
        if sight.due() != Due::SetUp {
            return (sight.legal_actions().choose(dice).unwrap().clone(), None);
        }
        let mut army = Army::usual(sight.variant(), sight.board().turn);
        let squares: Vec<_> = army.squares().collect();
        for _ in 0..200 {
            let mut trial = army.clone();
            trial.exchange(*squares.choose(dice).unwrap(), *squares.choose(dice).unwrap()).unwrap();
            army = if trial.objection().is_none() { trial } else { army };
        }
        (army.action(), None)
    })
}

pub struct Game {
    pub sheet: Scoresheet,
    /// For each action that a player had an opinion on, the actions before it and White's expectation.
    pub opinions: Vec<(usize, f32)>,
}

impl Game {
    pub fn new(variant: Variant, dice: &mut Dice) -> Self {
        Self { sheet: Scoresheet::new(variant.draw_start(dice)), opinions: Vec::new() }
    }

    /// A game whose first actions a middling level has played, so that they are varied and sane.
    pub fn opened(variant: Variant, dice: &mut Dice) -> Self {
        let mut game = Self::new(variant, dice);
        let level = Limit::Level(Level::new(3).unwrap());
        let mut players = [(); 2].map(|()| engine(Evaluator::of(variant), level));
        while game.sheet.played().len() < OPENING && game.points().is_none() {
            let [white, black] = &mut players;
            game.step(&mut ByColor { white, black }, dice);
        }
        Self { opinions: Vec::new(), ..game }
    }

    /// Plays to the end, and returns White's points.
    pub fn finish<'a>(&mut self, mut players: ByColor<&mut Player<'a>>, dice: &mut Dice) -> f32 {
        loop {
            match self.points() {
                Some(points) => return points,
                None => self.step(&mut players, dice),
            }
        }
    }

    pub fn step(&mut self, players: &mut ByColor<&mut Player<'_>>, dice: &mut Dice) {
        let game = self.sheet.playthrough();
        let action = match game.actor() {
            Actor::Chance => game.legal_actions().choose(dice).unwrap().clone(),
            Actor::Side(side) => {
                let (action, score) =
                    players[side](self.sheet.seen_by(Viewer::Player(side), false), dice);
                let for_white =
                    score.map(|score| if side == Color::White { score } else { -score });
                self.opinions.extend(for_white.map(|score| (game.seq(), score.expectation())));
                if score.is_none() {
                    self.opinions.clear();
                }
                action
            }
        };
        if let Err(refusal) = self.sheet.play(&action) {
            panic!("{action} in {}: {refusal:?}", self.sheet.playthrough().position().fen());
        }
    }

    /// White's points, if the game is over or can be adjudicated. A draw is claimed at once, unless
    /// a player has no opinion.
    pub fn points(&self) -> Option<f32> {
        let game = self.sheet.playthrough();
        if let Some(outcome) = game.outcome() {
            return Some(outcome.winner.map_or(0.5, |winner| f32::from(winner == Color::White)));
        }
        let agree = |count: usize, holds: &dyn Fn(f32) -> bool| {
            self.opinions.iter().rev().take_while(|(_, expectation)| holds(*expectation)).count()
                >= count
        };
        let is_lifeless =
            game.seq() >= 100 && agree(LIFELESS.1, &|it| (it - 0.5).abs() <= LIFELESS.0);
        let is_claimed = self.opinions.len() > 1 && !game.claims().is_empty();
        let endings = [
            (agree(HOPELESS.1, &|it| it >= HOPELESS.0), 1.0),
            (agree(HOPELESS.1, &|it| 1.0 - it >= HOPELESS.0), 0.0),
            (is_lifeless || is_claimed || game.seq() >= LONGEST_GAME, 0.5),
        ];
        endings.into_iter().find(|&(holds, _)| holds).map(|(_, points)| points)
    }
}

/// Plays pairs of games from the same start with the colours swapped, and tallies them for `first`.
pub fn play_match<'a>(
    start: impl Fn(&mut Dice) -> Game,
    games: u64,
    mut first: Player<'a>,
    mut second: Player<'a>,
) -> Tally {
    let mut tally = Tally::default();
    for number in 0..games {
        let mut game = start(&mut Dice::seed_from_u64(number / 2));
        let dice = &mut Dice::seed_from_u64(!number);
        tally.add(if number % 2 == 0 {
            game.finish(ByColor { white: &mut first, black: &mut second }, dice)
        } else {
            1.0 - game.finish(ByColor { white: &mut second, black: &mut first }, dice)
        });
    }
    tally
}
