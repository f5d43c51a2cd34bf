//! The matches and timings of `docs/engine.md`. Each prints a table, and returns whether its
//! targets are met.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use rand::SeedableRng;
use slowmate_engine::evaluation::Evaluator;
use slowmate_engine::{Level, Limit, think};
use slowmate_rules::{ByColor, Variant, Viewer};

use crate::game::{self, Dice, Game, Player, play_match};
use crate::rival;
use crate::tally::Tally;

#[derive(Args)]
pub struct RivalArgs {
    /// Games in each variant
    #[arg(long, default_value_t = 40)]
    games: u64,
    /// Our processor time for a move
    #[arg(long, default_value_t = 100)]
    millis: u64,
    /// The rival's limit for a move, in UCI's words, such as "movetime 100"
    #[arg(long, default_value = "nodes 5000")]
    rival_limit: String,
    #[arg(long, default_value = "/usr/games/fairy-stockfish")]
    program: PathBuf,
}

#[derive(Args)]
pub struct RandomArgs {
    /// Games in each variant
    #[arg(long, default_value_t = 40)]
    games: u64,
    #[arg(long, default_value = "5", value_parser = read_level)]
    level: Level,
}

#[derive(Args)]
pub struct LevelsArgs {
    /// Games in each variant, for each level
    #[arg(long, default_value_t = 10)]
    games: u64,
    /// The levels that play the one below, with commas between them
    #[arg(long, default_value = "2,3,4,5,6,7,8", value_delimiter = ',', value_parser = read_level)]
    levels: Vec<Level>,
}

fn read_level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 8")
}

fn at_level(variant: Variant, level: Level) -> Player<'static> {
    game::engine(Evaluator::of(variant), Limit::Level(level))
}

/// Prints a row, and returns whether the score reaches `target`.
fn report(title: impl std::fmt::Display, tally: Tally, target: f64) -> bool {
    println!("| {title} | {tally}");
    tally.score() >= target
}

pub fn against_rival(variants: &[Variant], args: &RivalArgs) -> bool {
    println!("| Variant | {}", Tally::HEADINGS);
    let mut is_met = true;
    let tallies = variants.iter().map(|&variant| {
        let ours = game::timed_engine(Duration::from_millis(args.millis));
        let theirs = rival::player(&args.program, variant, args.rival_limit.clone());
        let tally = play_match(|dice| Game::opened(variant, dice), args.games, ours, theirs);
        is_met &= report(variant.key(), tally, 0.3);
        tally
    });
    report("Together", tallies.sum(), 0.5) && is_met
}

pub fn against_random(variants: &[Variant], args: &RandomArgs) -> bool {
    println!("| Variant | {}", Tally::HEADINGS);
    variants.iter().fold(true, |is_met, &variant| {
        let ours = at_level(variant, args.level);
        let tally = play_match(|dice| Game::new(variant, dice), args.games, ours, game::random());
        report(variant.key(), tally, if variant.has_chance() { 0.8 } else { 0.95 }) && is_met
    })
}

pub fn between_levels(variants: &[Variant], args: &LevelsArgs) -> bool {
    println!("| Level | {}", Tally::HEADINGS);
    let pairs = Level::all().skip(1).zip(Level::all());
    pairs.filter(|(level, _)| args.levels.contains(level)).fold(true, |is_met, (level, below)| {
        let tallies = variants.iter().map(|&variant| {
            let (first, second) = (at_level(variant, level), at_level(variant, below));
            play_match(|dice| Game::opened(variant, dice), args.games, first, second)
        });
        report(format!("{} against {}", level.number(), below.number()), tallies.sum(), 0.65)
            && is_met
    })
}

/// Times each level in two positions of a game: after its opening, and 24 actions later.
pub fn speed(variants: &[Variant]) -> bool {
    let headings: String = Level::all().map(|level| format!(" {} |", level.number())).collect();
    println!("| Milliseconds at level |{headings} Depth at the last |\n|---|{}", "--:|".repeat(9));
    for &variant in variants {
        let dice = &mut Dice::seed_from_u64(0);
        let mut game = Game::opened(variant, dice);
        let [white, black] = &mut [(); 2].map(|()| at_level(variant, Level::new(5).unwrap()));
        let mut players = ByColor { white, black };
        let mut sheets = Vec::new();
        for _ in 0..=24 {
            if game.points().is_none() {
                let side = game.sheet.playthrough().actor().side();
                sheets.extend(side.map(|side| (game.sheet.clone(), side)));
                game.step(&mut players, dice);
            }
        }
        print!("| {} |", variant.key());
        let mut depth = 0;
        for level in Level::all() {
            let times =
                [sheets.first(), sheets.last()].into_iter().flatten().map(|(sheet, side)| {
                    let start = game::processor_time();
                    depth =
                        think(sheet.seen_by(Viewer::Player(*side), false), Limit::Level(level), 0)
                            .unwrap()
                            .depth;
                    game::processor_time() - start
                });
            print!(" {} |", times.max().unwrap_or_default().as_millis());
        }
        println!(" {depth} |");
    }
    true
}
