//! Tunes a variant's weights by self-play: each calm position of many quick games is labelled with
//! how its game went on, and the weights are fitted to those labels.

use std::fs;
use std::path::Path;

use clap::Args;
use rand::SeedableRng;
use slowmate_engine::Limit;
use slowmate_engine::evaluation::{Evaluator, Weights};
use slowmate_rules::{Acts, ByColor, Captures, Node, Variant};

use crate::fit::Samples;
use crate::game::{self, Dice, Game, play_match};

/// A label is the search's opinions from its position on, each counting this much of the one
/// before, and at last the result. That is far less noisy than the result alone.
const FORESIGHT: f32 = 0.93;

#[derive(Args)]
pub struct TuneArgs {
    /// How often to play and fit. Each round plays with the weights of the one before
    #[arg(long, default_value_t = 3)]
    rounds: u64,
    /// Games in each round
    #[arg(long, default_value_t = 300)]
    games: u64,
    /// Nodes for a move
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    /// Games between the new weights and the old. The new are kept unless they lose
    #[arg(long, default_value_t = 100)]
    trial: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(variant: Variant, args: &TuneArgs) {
    let (old, limit) = (Weights::of(variant), Limit::Nodes(args.nodes));
    let (mut weights, mut samples) = (old.clone(), Samples::default());
    let dice = &mut Dice::seed_from_u64(args.seed);
    for _ in 0..args.rounds {
        let evaluator = Evaluator::new(weights.clone());
        for _ in 0..args.games {
            let mut game = Game::opened(variant, dice);
            let [white, black] = &mut [(); 2].map(|()| game::engine(&evaluator, limit));
            let points = game.finish(ByColor { white, black }, dice);
            collect(game, points, &evaluator, &mut samples);
        }
        weights = samples.fit(&old);
        samples.fade();
    }
    let evaluator = Evaluator::new(weights.clone());
    let [new, old] = [&evaluator, Evaluator::of(variant)].map(|it| game::engine(it, limit));
    let tally = play_match(|dice| Game::opened(variant, dice), args.trial, new, old);
    println!("| {} | {tally}", variant.key());
    if tally.score() >= 0.5 {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../rules/catalogue/weights");
        fs::write(folder.join(format!("{}.txt", variant.key())), weights.amendments()).unwrap();
    }
}

fn collect(mut game: Game, points: f32, evaluator: &Evaluator, samples: &mut Samples) {
    let mut label = points;
    for &(seq, opinion) in game.opinions.iter().rev() {
        label = FORESIGHT * label + (1.0 - FORESIGHT) * opinion;
        let action = game.sheet.played()[seq].action.clone();
        game.sheet.take_back_to(seq);
        let node = game.sheet.playthrough().node();
        if 0.0 < opinion && opinion < 1.0 && is_calm(&node, &action) {
            samples.add(&evaluator.counts(&node), label);
        }
    }
}

/// Whether the evaluation alone can judge a node, in which the search has chosen `action`.
fn is_calm(node: &Node, action: &str) -> bool {
    let (mut captures, mut all) = (Acts::default(), Acts::default());
    node.list_captures(&mut captures);
    node.list_acts(&mut all);
    let has_only_captures = node.variant().captures() == Captures::Only;
    all.iter().len() > 0
        && !node.is_check()
        && (has_only_captures || captures.iter().all(|act| node.text(act) != action))
}
