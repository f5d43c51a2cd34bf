//! Runs the examples in `tests/data/rules`.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use slowmate::rules::{Color, Playthrough, Position, Reason, Refusal, View, perft};
use strum::{IntoEnumIterator, VariantArray};

use super::ask_referee;
use super::script::{Example, Step, examples};

#[test]
fn every_example_holds() {
    let failures: Vec<String> =
        examples().iter().filter_map(|example| run(example).err()).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_examples_reach_every_refusal_fen_error_and_ending() {
    let mut missing: BTreeSet<String> = include_str!("../../../locales/en/engine.ftl")
        .lines()
        .filter_map(|line| Some(line.split_once(" =")?.0.to_owned()))
        .filter(|key| key.starts_with("fen-"))
        .collect();
    assert!(!missing.is_empty());
    missing.extend(Refusal::iter().map(|refusal| format!("refusal-{}", refusal.as_ref())));
    let by_people = [Reason::Resignation, Reason::Timeout, Reason::Agreement, Reason::Adjudication];
    let by_rule = Reason::VARIANTS.iter().filter(|reason| !by_people.contains(reason));
    missing.extend(by_rule.map(|reason| format!("reason-{reason}")));

    for step in examples().into_iter().flat_map(|example| example.steps) {
        missing.remove(&match (step.verb.as_str(), &step.words()[..]) {
            ("bad-fen", [error, ..]) => format!("fen-{error}"),
            ("refuse" | "stuck", [_, refusal, ..]) => format!("refusal-{refusal}"),
            ("result", [_, reason]) => format!("reason-{reason}"),
            _ => continue,
        });
    }
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn the_referee_puts_every_refusal_into_words() {
    let questions: Vec<Value> = examples().iter().flat_map(refused_questions).collect();
    for (question, answer) in questions.iter().zip(ask_referee(&questions)) {
        let message = answer["error"]["message"].as_str().unwrap_or_default();
        assert!(message.ends_with('.') && !message.contains('{'), "{question}: {answer}");
    }
}

fn refused_questions(example: &Example) -> Vec<Value> {
    let variant = example.variant.key();
    let (mut fen, mut actions) = (example.variant.sample_start().fen(), Vec::new());
    let mut questions = Vec::new();
    for step in &example.steps {
        match step.verb.as_str() {
            "fen" => (fen, actions) = (step.rest.clone(), Vec::new()),
            "play" => actions.extend(step.words()),
            "bad-fen" => questions.push(json!({"variant": variant, "fen": step.split().1})),
            "refuse" => {
                let actions = [&actions[..], &[step.split().0]].concat();
                questions.push(json!({"variant": variant, "fen": fen, "actions": actions}));
            }
            _ => {}
        }
    }
    questions
}

fn run(example: &Example) -> Result<(), String> {
    let mut game = Playthrough::new(example.variant.sample_start());
    for step in &example.steps {
        take(step, &mut game).map_err(|found| {
            format!("{}: `{} {}`, but found `{found}`", step.place, step.verb, step.rest)
        })?;
        let reread = Position::from_fen(example.variant, &game.position().fen());
        reread.map_err(|error| format!("{}: the FEN is refused: {error:?}", step.place))?;
    }
    Ok(())
}

/// Fails with what was found instead.
fn take(step: &Step, game: &mut Playthrough) -> Result<(), String> {
    let (first, others) = step.split();
    match step.verb.as_str() {
        "fen" => {
            let start = Position::from_fen(game.variant(), &step.rest);
            *game = Playthrough::new(start.map_err(|error| error.0.key)?);
            Ok(())
        }
        "play" => step.words().into_iter().try_for_each(|text| {
            game.play(text).map(drop).map_err(|refusal| format!("{text} {}", describe(&refusal)))
        }),
        "spell" => step.words().into_iter().try_for_each(|text| match game.clone().play(text) {
            Ok(played) if [&played.action, &played.notation] == step.words()[..2] => Ok(()),
            other => Err(format!("{text} is {other:?}")),
        }),
        "bad-fen" => match Position::from_fen(game.variant(), others) {
            Ok(_) => Err("a valid position".to_owned()),
            Err(error) => expect(&format!("fen-{first}"), error.0.key),
        },
        "targets" | "native" | "refuse" | "stuck" => {
            expect(others, observe_about(&step.verb, first, game))
        }
        _ => expect(&step.rest, observe(step, game)),
    }
}

fn expect(expected: &str, found: String) -> Result<(), String> {
    if found == expected { Ok(()) } else { Err(found) }
}

fn observe(step: &Step, game: &Playthrough) -> String {
    let position = game.position();
    match step.verb.as_str() {
        "perft" => joined((1..).zip(step.words()).map(|(depth, _)| perft(position, depth))),
        "legal" => joined(game.legal_actions()),
        "count" => game.legal_actions().len().to_string(),
        "position" => position.fen(),
        "board" => joined(position.fen().split(' ').next()),
        "check" => joined(game.view().check),
        "lost" => lost_letters(&game.view()),
        "claims" => joined(game.claims()),
        "can-win" => joined(Color::BOTH.into_iter().filter(|&side| position.can_win(side))),
        "result" => match game.outcome() {
            Some(outcome) => format!("{} {}", outcome.result(), outcome.reason),
            None => "*".to_owned(),
        },
        _ => panic!("{}: no such step", step.place),
    }
}

fn observe_about(verb: &str, subject: &str, game: &Playthrough) -> String {
    let origin = || game.variant().parse_origin(subject).unwrap();
    match verb {
        "targets" => {
            let own = game.choices().into_iter().filter(|choice| choice.origin == origin());
            let mut ends: Vec<_> =
                own.map(|choice| choice.action[subject.len()..].into()).collect();
            ends.sort();
            joined::<String>(ends)
        }
        "native" => game.variant().native_notation(subject),
        "stuck" => describe(&game.explain_immobility(origin())),
        _ => match game.clone().play(subject) {
            Ok(played) => format!("the move {}", played.action),
            Err(refusal) => describe(&refusal),
        },
    }
}

fn describe(refusal: &Refusal) -> String {
    let mut words = vec![refusal.as_ref().to_owned()];
    words.extend(refusal.culprits().map(|square| square.to_string()));
    if let Refusal::Ambiguous { options } = refusal {
        words.extend(options.iter().cloned());
    }
    joined(words)
}

fn lost_letters(view: &View) -> String {
    let letters = |side: Color| -> String {
        let repeated =
            |&(role, count): &(_, u8)| view.variant.piece_type(role).symbol.repeat(count.into());
        view.lost[side].iter().map(repeated).collect()
    };
    letters(Color::White) + &letters(Color::Black).to_lowercase()
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
