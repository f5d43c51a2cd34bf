//! What must hold in any game and for any text, tried on seeded random ones.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use slowmate::rules::{Color, Origin, Playthrough, Position, Square, Variant, catalogue};

use super::mutation::{fragment, mutate, rearrange};
use super::script::examples;

const LONGEST_GAME: usize = 100;

/// A larger `SLOWMATE_TEST_ROUNDS` makes these tests search longer.
fn seeded() -> impl Iterator<Item = StdRng> {
    let rounds = std::env::var("SLOWMATE_TEST_ROUNDS").map_or(1, |text| text.parse().unwrap());
    (0..rounds).map(StdRng::seed_from_u64)
}

#[test]
fn random_games_keep_every_promise() {
    for mut rng in seeded() {
        for variant in catalogue::all() {
            let start = variant.draw_start(&mut rng);
            play_checked(start, LONGEST_GAME, &mut rng);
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

fn play_checked(start: Position, plies: usize, rng: &mut StdRng) {
    let mut game = Playthrough::new(start.clone());
    let (mut stored, mut fens) = (Vec::new(), vec![start.fen()]);
    for ply in 0..plies {
        let legal = game.legal_actions();
        check_position(&game, &legal);
        check_unlisted(&game, &legal, rng);
        // Trying every action in every position would take minutes.
        let tried = if ply % 40 == 39 { legal.len() } else { 1 };
        for action in legal.sample(rng, tried) {
            check_spellings(game.position(), action);
        }
        let Some(action) = legal.choose(rng) else { break };
        let played = game.play(action).unwrap();
        assert_eq!(&played.action, action);
        stored.push(played.action);
        fens.push(game.position().fen());
    }
    let recalled = Playthrough::recall(start, &stored).unwrap();
    assert_eq!(recalled.position(), game.position(), "{stored:?}");
    for (ply, fen) in fens.iter().enumerate() {
        assert_eq!(&recalled.view_after(ply).fen, fen, "{stored:?}");
    }
}

fn check_position(game: &Playthrough, legal: &[String]) {
    let (variant, position) = (game.variant(), game.position());
    let fen = position.fen();
    assert_eq!(legal.is_empty(), game.outcome().is_some(), "{variant:?} {fen}");
    assert!(legal.is_sorted_by(|a, b| a < b), "{variant:?} {fen}: an action is listed twice");
    let reread = Position::from_fen(variant, &fen)
        .unwrap_or_else(|error| panic!("{variant:?} {fen}: {error:?}"));
    assert_eq!(reread.fen(), fen);
    assert_eq!(reread.legal_moves(), position.legal_moves(), "{variant:?} {fen}");
    for side in Color::BOTH {
        assert_eq!(reread.can_win(side), position.can_win(side), "{variant:?} {fen}");
    }
}

fn check_spellings(position: &Position, action: &str) {
    let (variant, fen) = (position.variant(), position.fen());
    let meant = position.read_move(action).unwrap();
    assert_eq!(position.action(meant), action, "{variant:?} {fen}");
    let san = position.san(meant);
    for text in [variant.native_notation(&san), san] {
        assert_eq!(position.read_move(&text), Ok(meant), "{variant:?} {fen}: {text}");
    }
    let recalled = Playthrough::recall(position.clone(), &[action.to_owned()]).unwrap();
    assert_eq!(recalled.position(), &position.after(meant), "{variant:?} {fen}: {action}");
}

/// An action that is not listed is refused, unless it is another spelling of a listed one.
fn check_unlisted(game: &Playthrough, legal: &[String], rng: &mut StdRng) {
    let (variant, view) = (game.variant(), game.position().view());
    let squares: Vec<Square> = variant.shape().squares().collect();
    let own = view.army(view.turn).flat_map(|(_, squares)| squares).map(Origin::Square);
    let origins: Vec<Origin> = own.chain(variant.roles().take(2).map(Origin::Hand)).collect();
    let origin = variant.origin_text(*origins.choose(rng).unwrap());
    let action = format!("{origin}{}", squares.choose(rng).unwrap());
    if let Ok(played) = game.clone().play(&action) {
        let is_respelled =
            played.notation.starts_with("O-O") || played.action == action.clone() + "q";
        assert!(legal.contains(&played.action), "{variant:?} {}: {action}", view.fen);
        assert!(played.action == action || is_respelled, "{variant:?} {}: {action}", view.fen);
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
