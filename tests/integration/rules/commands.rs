//! `slowmate referee` and `slowmate perft`, as other programs meet them.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use super::{answers_to, ask_referee};
use crate::support::process::{Finished, run, slowmate};
use crate::support::scratch;

const LARGEST_LINE: usize = 64 * 1024;

#[test]
fn the_referee_describes_a_running_and_a_finished_game() {
    let fen = "7k/8/6K1/8/8/8/8/R7 w - - 99 80";
    let answers = ask_referee(&[
        json!({"variant": "chess", "fen": fen, "actions": ["a1-a2"]}),
        json!({"variant": "chess", "fen": fen, "actions": ["Ra8"]}),
    ]);
    let running = json!({
        "variant": "chess", "start_fen": fen, "fen": "7k/8/6K1/8/8/8/R7/8 b - - 100 80",
        "actions": ["a1a2"], "notation": ["Ra2"], "to_act": "black", "legal": ["h8g8"],
        "claims": ["move-limit"], "can_win": {"white": true, "black": false},
        "result": null, "reason": null,
    });
    let finished = json!({
        "variant": "chess", "start_fen": fen, "fen": "R6k/8/6K1/8/8/8/8/8 b - - 100 80",
        "actions": ["a1a8"], "notation": ["Ra8#"], "to_act": null, "legal": [],
        "claims": [], "can_win": {"white": true, "black": false},
        "result": "1-0", "reason": "checkmate",
    });
    assert_eq!(answers, [running, finished]);
}

#[test]
fn the_referee_answers_each_line_before_the_next_arrives() {
    let mut command = slowmate();
    command.arg("referee").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = scratch::tie_to_tests(&mut command).spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for variant in ["chess", "shogi"] {
        writeln!(questions, "{}", json!({"variant": variant})).unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert_eq!(answer["variant"], variant);
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_referee_goes_on_after_unreadable_lines() {
    let padded = |length: usize| format!(r#"{{"variant":"chess"{}}}"#, " ".repeat(length - 19));
    let (longest, too_long) = (padded(LARGEST_LINE), padded(LARGEST_LINE + 1));
    let (huge, deep) = (padded(5 * LARGEST_LINE), format!(r#"{{"fen":{}"#, "[".repeat(9000)));
    let lines: [(&[u8], Option<&str>); 13] = [
        (b"\xef\xbb\xbf{\"variant\":\"chess\"}", None),
        (b"", Some("not-an-object")),
        (b" \r", Some("not-an-object")),
        (b"[\"chess\"]", Some("not-an-object")),
        (b"\xff\xfe", Some("not-an-object")),
        (b"{\"variant\":\"\xff\"}", Some("unreadable-json")),
        (b"{\"variant\":\"chess\",\"actions\":\"e4\"}", Some("unreadable-json")),
        (deep.as_bytes(), Some("unreadable-json")),
        (longest.as_bytes(), None),
        (too_long.as_bytes(), Some("too-large")),
        (huge.as_bytes(), Some("too-large")),
        (b"{\"variant\":\"chess\"}\r", None),
        (b"{\"variant\":\"chess\"}", None),
    ];
    let answers = answers_to("referee", &lines.map(|(line, _)| line).join(&b'\n'));
    let codes: Vec<_> = answers.iter().map(|answer| answer["error"]["code"].as_str()).collect();
    assert_eq!(codes, lines.map(|(_, code)| code));
}

#[test]
fn the_referee_names_what_it_refuses() {
    let after_mate = ["f3", "e5", "g4", "Qh4", "a3"];
    let cases = [
        (json!({}), "variant-missing", "Name the variant."),
        (json!({"variant": "go"}), "unknown-variant", "“go”"),
        (json!({"variant": "chess", "fen": "8/8 w"}), "invalid-fen", "needs 8 ranks, but has 2"),
        (json!({"variant": "chess", "viewer": "red"}), "unknown-word", "white, black, spectator"),
        (json!({"variant": "chess", "actions": ["e4", "e4"]}), "illegal-move", "Action 2, “e4”"),
        (json!({"variant": "chess", "actions": [""]}), "illegal-move", "not a move"),
        (json!({"variant": "chess", "actions": after_mate}), "game-over", "Action 5"),
    ];
    let answers = ask_referee(&cases.clone().map(|(question, ..)| question));
    for ((_, code, phrase), answer) in cases.iter().zip(answers) {
        assert_eq!(answer["error"]["code"], *code, "{answer}");
        assert!(answer["error"]["message"].as_str().unwrap().contains(phrase), "{answer}");
    }
}

#[test]
fn only_the_viewer_who_must_act_is_shown_the_legal_actions() {
    let viewers = [json!(null), json!("black"), json!("white"), json!("spectator")];
    let answers = ask_referee(
        &viewers.map(|viewer| json!({"variant": "chess", "actions": ["e4"], "viewer": viewer})),
    );
    let counts: Vec<_> = answers.iter().map(|it| it["legal"].as_array().unwrap().len()).collect();
    assert_eq!(counts, [20, 20, 0, 0]);
    assert!(answers.iter().all(|answer| answer["fen"] == answers[0]["fen"]));
}

#[test]
fn a_random_start_is_drawn_anew_for_each_question() {
    let answers = ask_referee(&vec![json!({"variant": "massacre"}); 2]);
    assert_ne!(answers[0]["fen"], answers[1]["fen"]);
}

fn perft(arguments: &[&str]) -> Finished {
    run(slowmate().arg("perft").args(arguments), "")
}

#[test]
fn perft_prints_the_count_alone() {
    let bare_kings = "4k3/8/8/8/8/8/8/4K3 w - - 150 90";
    for (arguments, count) in [
        (&["chess", "0"][..], "1\n"),
        (&["xiangqi", "2"], "1920\n"),
        (&["dice-10x10", "2"], "576\n"),
        (&["ambiguous", "2"], "400\n"),
        (&["behemoth", "1"], "19\n"),
        (&["dark", "2", "--fen", bare_kings], "25\n"),
        (&["screen", "2", "--fen", bare_kings], "25\n"),
        (&["fischer-random", "2", "--fen", bare_kings], "25\n"),
    ] {
        let finished = perft(arguments);
        finished.assert_success();
        assert_eq!(finished.stdout, count);
    }
}

#[test]
fn perft_names_what_it_refuses() {
    perft(&["go", "1"]).assert_error(&["no variant “go”"]);
    perft(&["corner", "1"]).assert_error(&["random", "--fen"]);
    perft(&["screen", "1"]).assert_error(&["set-up", "--fen"]);
    perft(&["chess", "1", "--fen", "8/8 w"]).assert_error(&["8 ranks"]);
    perft(&["chess", "65"]).assert_error(&["0..=64"]);
}
