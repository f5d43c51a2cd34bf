//! The referee's `pgn` input.

use serde_json::{Value, json};
use slowmate::rules::{Playthrough, catalogue};

use super::ask_referee;
use super::strategies::{batch, game, mutated};

const ANNOTATED: &str = "\u{feff}[White \"Team e4 (A)\"]\r\n\r\n\
    {intro} 1.d4 {[%ccsnt 2025.01.02,10:00]} d5 (1...Nf6 2.c4 (2.Nf3)) 2.c4 $1 *\r\n";

/// Asks the referee about each PGN, and pairs the expected value with its answer.
fn judge<T: Copy>(cases: &[(&str, T)]) -> impl Iterator<Item = (T, Value)> {
    let questions: Vec<Value> = cases.iter().map(|(pgn, _)| json!({"pgn": pgn})).collect();
    cases.iter().map(|&(_, expected)| expected).zip(ask_referee(&questions))
}

#[test]
fn only_the_main_line_is_read() {
    let cases = [
        (ANNOTATED, "d4 d5 c4"),
        ("1.e4 e5 2.Nf3 Nf6 3.Bc4 Bc5 4.0-0 0-0 += *", "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O"),
        ("1. e4 (1. -- e5) c5", "e4 c5"),
        ("e4 e5 2 Nf3", "e4 e5 Nf3"),
        ("1. e4!? ± 1... e5$2$14 2.\u{a0}Nf3 +/- 2…Nc6 ½–½", "e4 e5 Nf3 Nc6"),
        ("1. e4 ... 1. ... e5{(}2. d4(2. f4{)}1-0)exd4 1-0 {over}\u{1a}", "e4 e5 d4 exd4"),
        ("% 1. d4\r1. e4 ; d5 {\re5", "e4 e5"),
        ("[Event \"a\"]\n\n[Site \"b\"] [Round \"c\"]\n1.\ne4 {\n\n[%clk 0:01]\n} e5", "e4 e5"),
        ("1. e4 a6 2. e5 d5 3. exd6 e.p. *", "e4 a6 e5 d5 exd6"),
        ("[Event \"a\"]\n\n *", ""),
        ("[SetUp \"1\"][FEN \"4k3/p7/8/8/8/8/8/4K3 b - - 0 9\"] 9... a5", "a5"),
        ("[Variant \"Shogi\"] 1. P-7f 3c3d 2. Bx2b+ Sx2b 3. B*5e *", "Pc4 Pg6 Bxh8+ Sxh8 B@e5"),
    ];
    for (moves, answer) in judge(&cases) {
        assert_eq!(answer["notation"], json!(Vec::from_iter(moves.split_whitespace())), "{answer}");
    }
}

#[test]
fn the_result_comes_from_the_rules() {
    let cases = [("[Result \"1-0\"] f3 e5 g4 Qh4 1-0", Some("0-1")), ("1. e4 1-0", None)];
    for (result, answer) in judge(&cases) {
        assert_eq!(answer.get("result"), Some(&json!(result)), "{answer}");
    }
}

#[test]
fn a_game_of_any_variant_is_read_under_its_pgn_name() {
    let (mut questions, mut fens) = (Vec::new(), Vec::new());
    for random in catalogue::all().flat_map(|variant| batch(variant.key(), 1, game(variant, 60))) {
        let (variant, mut game) = (random.start.variant(), Playthrough::new(random.start));
        let (name, start) = (variant.pgn_name(), game.position().fen());
        let mut pgn = format!("[Variant \"{name}\"]\n[FEN \"{start}\"]\n\n");
        for action in &random.actions {
            pgn += &format!("{} ", game.play(action).unwrap().notation);
        }
        questions.push(json!({"pgn": pgn + "*"}));
        fens.push((variant.key(), game.position().fen()));
    }
    for ((key, fen), answer) in fens.into_iter().zip(ask_referee(&questions)) {
        assert_eq!([&answer["variant"], &answer["fen"]], [key, &fen], "{answer}");
    }
}

#[test]
fn other_names_of_the_same_rules_are_understood() {
    let cases = [
        ("[Variant \"\"]", "chess"),
        ("[Variant \"From Position\"]", "chess"),
        ("[Variant \"chess 960\"]", "fischer-random"),
        ("[variant \"fischerandom\"]", "fischer-random"),
        ("[Variant \"3check\"]", "three-checks"),
        ("[Variant \"Anti Chess\"]", "anti"),
        ("[Variant \"Chinese Chess\"]", "xiangqi"),
        ("[Variant \"Japanese Chess\"]", "shogi"),
        ("[Variant \"knight-relay\"]", "knight-relay"),
    ];
    for (key, answer) in judge(&cases) {
        assert_eq!(answer["variant"], key, "{answer}");
    }
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let cases = [
        (" \n{nothing}", "The PGN holds no game."),
        ("1. e4\r\n\r\ne5 2. Ke3", "Line 3: “Ke3”: No piece of that kind"),
        ("1. e4\r-- 2. d4", "Line 2: The line has a null move"),
        ("1. e4 e5 2.Z0", "Line 1: The line has a null move"),
        ("f3 e5 g4 Qh4\na3", "Line 2: “a3”: The game is over."),
        ("1. e4 *\n\n[Event \"b\"]\n1. d4 *", "Line 3: There is more after"),
        ("1. e4\n[Event \"b\"]", "Line 2: There is more after"),
        ("1. e4 1-0\n1. d4", "Line 2: There is more after"),
        ("[Event \"a\"]\n[Site \"b\n[Round \"c\"]", "Line 2: A tag must"),
        ("[Event a]", "Line 1: A tag must"),
        ("1. e4\n{ e5\n2. d4", "Line 2: A comment begins"),
        ("1. e4\n(1. d4\n(1. c4) e5 *", "Line 2: A variation begins"),
        ("1. e4\n] e5", "Line 2: A bracket is closed"),
        ("\n[FEN \"8/8 w\"]", "Line 2: The position needs 8 ranks"),
        ("[Variant \"Loop\"]\n[Variant \"Janus\"]", "Line 2: The Variant tag is given twice"),
        ("[Variant \"Bughouse\"]", "Line 1: The variant “Bughouse” is not played"),
        ("[Variant \"Horde\"]", "Line 1: “Horde” means other rules"),
        ("[Variant \"atomic\"]", "Line 1: “atomic” means other rules"),
        ("[Variant \"Crazyhouse\"]", "Line 1: “Crazyhouse” means other rules"),
        ("[Variant \"Giveaway\"]", "Line 1: “Giveaway” means other rules"),
        ("[Variant \"Corner\"]", "Line 1: This variant starts from a random position"),
    ];
    for (start, answer) in judge(&cases) {
        assert_eq!(answer["error"]["field"], "pgn", "{start}: {answer}");
        assert!(answer["error"]["message"].as_str().unwrap().starts_with(start), "{answer}");
    }
}

#[test]
fn the_other_fields_may_not_contradict_the_pgn() {
    let answers = ask_referee(&[
        json!({"variant": "loop", "pgn": "1. e4"}),
        json!({"variant": "loop", "pgn": "[Variant \"Loop\"] 1. e4"}),
        json!({"variant": "loop", "pgn": "[Variant \"Standard\"] 1. e4"}),
        json!({"actions": ["e5"], "pgn": "1. e4"}),
        json!({"fen": "4k3/8/8/8/8/8/4P3/4K3 w", "pgn": "1. e4"}),
    ]);
    let found: Vec<_> =
        answers.iter().map(|it| it.get("variant").unwrap_or(&it["error"]["code"])).collect();
    assert_eq!(found, ["loop", "loop", "pgn-other-variant", "pgn-not-alone", "pgn-not-alone"]);
}

#[test]
fn any_text_gets_an_answer() {
    let mut texts: Vec<String> = batch("pgn", 1000, mutated(ANNOTATED));
    texts.extend(ANNOTATED.char_indices().map(|(end, _)| ANNOTATED[..end].to_owned()));
    texts.push("(".repeat(60_000));
    let questions: Vec<Value> = texts.iter().map(|pgn| json!({"pgn": pgn})).collect();
    for (pgn, answer) in texts.iter().zip(ask_referee(&questions)) {
        assert!(answer["fen"].is_string() || answer["error"]["field"] == "pgn", "{pgn}: {answer}");
    }
}
