//! What must hold in any game and for any text, tried on seeded random ones.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use slowmate::rules::{Due, Playthrough, Position, Variant, catalogue};

use super::mutation::{fragment, mutate, rearrange};
use super::random_play::{check_position, play_checked, playable};
use super::script::examples;

const LONGEST_GAME: usize = 100;

/// A larger `SLOWMATE_TEST_ROUNDS` makes these tests search longer.
pub fn seeded() -> impl Iterator<Item = StdRng> {
    let rounds = std::env::var("SLOWMATE_TEST_ROUNDS").map_or(1, |text| text.parse().unwrap());
    (0..rounds).map(StdRng::seed_from_u64)
}

#[test]
fn random_games_keep_every_promise() {
    for mut rng in seeded() {
        for variant in catalogue::all() {
            // A turn may take two actions, and a game may be over at the reveal.
            let mut left = if variant.is_plain() { LONGEST_GAME } else { 3 * LONGEST_GAME };
            while left > 0 {
                left -= play_checked(variant.draw_start(&mut rng), left, &mut rng);
            }
        }
    }
}

#[test]
fn any_fen_is_refused_or_can_be_played_from() {
    let fens = example_fens();
    for mut rng in seeded() {
        let mut accepted = 0;
        for (variant, fen) in &fens {
            let model = Position::from_fen(*variant, fen).unwrap();
            let mut texts: Vec<String> = (0..8).map(|_| mutate(fen, &mut rng)).collect();
            texts.extend((0..2).map(|_| rearrange(&model, &mut rng)));
            for text in texts {
                if let Ok(diagram) = Position::from_unchecked_fen(*variant, &text) {
                    assert_eq!(diagram.view().fen, diagram.fen());
                    let game = Playthrough::new(diagram.clone());
                    if variant.is_plain() {
                        assert_eq!(game.choices_playing_on().len(), diagram.legal_moves().len());
                    }
                }
                if let Ok(start) = Position::from_fen(*variant, &text) {
                    accepted += 1;
                    play_checked(start, 3, &mut rng);
                }
            }
        }
        assert!(accepted > 100, "only {accepted} positions were played from");
    }
}

#[test]
fn any_text_is_refused_or_is_a_legal_move() {
    let fens = example_fens();
    for mut rng in seeded() {
        for (variant, fen) in &fens {
            let position = Position::from_fen(*variant, fen).unwrap();
            let legal = position.legal_moves();
            for &model in legal.sample(&mut rng, 4) {
                let noise = (0..4).map(|_| fragment(&mut rng)).collect();
                for text in [position.action(model), position.san(model), noise] {
                    let text = mutate(&text, &mut rng);
                    if let Ok(read) = position.read_move(&text) {
                        assert!(legal.contains(&read), "{fen}: {text:?}");
                    }
                    variant.native_notation(&text);
                    Playthrough::recall(position.clone(), &[text]).map(|game| game.view());
                }
            }
        }
    }
}

#[test]
fn any_text_is_refused_or_is_the_step_that_is_due() {
    for mut rng in seeded() {
        for variant in catalogue::all().filter(|variant| !variant.is_plain()) {
            let start = variant.draw_start(&mut rng);
            let (mut game, mut stored) = (Playthrough::new(start.clone()), Vec::new());
            while stored.len() < 20
                && let Some(action) = playable(&game, &mut rng).choose(&mut rng)
            {
                for text in (0..10).map(|_| mutate(action, &mut rng)) {
                    let mut tried = game.clone();
                    if let Ok(played) = tried.play(&text) {
                        let is_listed = game.legal_actions().contains(&played.action);
                        assert!(is_listed || game.due() == Due::SetUp, "{stored:?}: {text:?}");
                        check_position(&tried);
                    }
                    let damaged = [&stored[..], &[text]].concat();
                    Playthrough::recall(start.clone(), &damaged).map(|game| game.view());
                }
                stored.push(game.play(action).unwrap().action);
            }
        }
    }
}

#[test]
fn play_never_leads_beyond_the_limits_of_a_fen() {
    let variant = catalogue::find("loop").unwrap();
    let fullest = format!("4k3/8/8/8/8/8/4n3/4K3[{}] w - - 0 1", "N".repeat(197));
    for (fen, action) in [("4k3/8/8/8/8/8/8/4K3 b - - 1000000 1000000", "Kd8"), (&fullest, "Kxe2")]
    {
        let mut game = Playthrough::new(Position::from_fen(variant, fen).unwrap());
        game.play(action).unwrap();
        assert_eq!(&Position::from_fen(variant, &game.position().fen()).unwrap(), game.position());
    }
}

fn example_fens() -> Vec<(Variant, String)> {
    let mut fens: Vec<_> =
        catalogue::all().map(|variant| (variant, variant.sample_start().fen())).collect();
    for example in examples() {
        let starts = example.steps.into_iter().filter(|step| step.verb == "fen");
        fens.extend(starts.map(|step| (example.variant, step.rest)));
    }
    fens
}

#[test]
fn a_game_that_no_rule_would_end_is_drawn_after_5000_actions() {
    let variant = catalogue::find("behemoth").unwrap();
    let round = "g1f3 behemoth:n1 g8f6 behemoth:s1 f3g1 behemoth:n1 f6g8 behemoth:s1";
    let actions: Vec<String> = round.split(' ').cycle().take(5000).map(str::to_owned).collect();
    let reason = |count: usize| {
        let game = Playthrough::recall(variant.sample_start(), &actions[..count]).unwrap();
        game.outcome().map(|outcome| format!("{} {}", outcome.result(), outcome.reason))
    };
    assert_eq!([reason(4998), reason(5000)], [None, Some("1/2-1/2 move-limit".to_owned())]);
}
