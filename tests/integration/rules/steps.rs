//! What `slowmate referee` answers about chance, picks, set-ups and secrets.

use serde_json::{Value, json};

use super::ask_referee;

const WHITE_ARMY: &str = "setup:3PP3/2N2N2/PPPBBPPP/R2Q1RK1";
const BLACK_ARMY: &str = "setup:rnbqkbnr/pppppppp/8/8";
const HIDDEN_HALF: &str = "????????/????????/????????/????????";

/// Each answer must have the fields that stand beside its question.
fn assert_answers(cases: &[(Value, Value)]) {
    let questions: Vec<Value> = cases.iter().map(|(question, _)| question.clone()).collect();
    for ((question, expected), answer) in cases.iter().zip(ask_referee(&questions)) {
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(answer.get(field), Some(value), "{field} of {question}: {answer}");
        }
    }
}

#[test]
fn a_dice_position_awaits_its_roll_even_if_only_one_can_come() {
    let fen = "4k3/8/8/8/8/8/8/K7 w - - 0 1";
    let after = |actions: &[&str]| json!({"variant": "dice", "fen": fen, "actions": actions});
    assert_answers(&[
        (after(&[]), json!({"fen": fen, "to_act": "chance", "legal": ["roll:6"]})),
        (
            after(&["roll:6"]),
            json!({"fen": fen, "to_act": "white", "legal": ["a1a2", "a1b1", "a1b2"]}),
        ),
        (
            after(&["roll:6", "Kb1"]),
            json!({"actions": ["roll:6", "a1b1"], "notation": ["roll:6", "Kb1"], "to_act": "chance"}),
        ),
    ]);
}

#[test]
fn a_behemoth_position_awaits_the_player_and_then_the_run() {
    let fen = "4k3/8/8/8/8/4@3/P7/4K3 w - - 0 1";
    let after = |actions: &[&str]| json!({"variant": "behemoth", "fen": fen, "actions": actions});
    let runs: Vec<String> = ["e", "n", "ne", "nw", "s", "se", "sw", "w"]
        .iter()
        .flat_map(|way| (1..=4).map(move |distance| format!("behemoth:{way}{distance}")))
        .collect();
    assert_answers(&[
        (after(&[]), json!({"to_act": "white"})),
        (
            after(&["a3"]),
            json!({"fen": "4k3/8/8/8/8/P3@3/8/4K3 b - - 0 1", "to_act": "chance", "legal": runs}),
        ),
        (
            after(&["a3", "behemoth:s3"]),
            json!({"to_act": null, "legal": [], "result": "1/2-1/2", "reason": "king-destroyed"}),
        ),
    ]);
}

#[test]
fn a_pick_is_the_opponents_action() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1";
    let seen = |viewer: &str, actions: &[&str]| json!({"variant": "ambiguous", "actions": actions, "viewer": viewer});
    assert_answers(&[
        (
            seen("black", &["mark:f3"]),
            json!({"fen": start, "to_act": "black", "legal": ["f2f3", "g1f3"]}),
        ),
        (seen("white", &["mark:f3"]), json!({"actions": ["mark:f3"], "legal": []})),
        (
            seen("white", &["mark:f3", "Nf3", "mark:e5"]),
            json!({
                "actions": ["mark:f3", "g1f3", "mark:e5"], "notation": ["mark:f3", "Nf3", "e5"],
                "to_act": "white",
            }),
        ),
    ]);
}

#[test]
fn a_set_up_is_hidden_until_both_are_in() {
    let seen = |viewer: &str, actions: &[&str]| json!({"variant": "screen", "actions": actions, "viewer": viewer});
    let revealed = "rnbqkbnr/pppppppp/8/8/3PP3/2N2N2/PPPBBPPP/R2Q1RK1 w - - 0 1";
    assert_answers(&[
        (json!({"variant": "screen"}), json!({"to_act": "white", "legal": [], "result": null})),
        (
            seen("white", &[WHITE_ARMY]),
            json!({
                "fen": format!("{HIDDEN_HALF}/3PP3/2N2N2/PPPBBPPP/R2Q1RK1 b"),
                "actions": [WHITE_ARMY],
            }),
        ),
        (
            seen("black", &[WHITE_ARMY]),
            json!({
                "fen": format!("8/8/8/8/{HIDDEN_HALF} b"), "actions": [null], "notation": [null],
                "to_act": "black", "legal": [], "can_win": {"white": true, "black": true},
            }),
        ),
        (
            seen("spectator", &[WHITE_ARMY]),
            json!({"fen": format!("{HIDDEN_HALF}/{HIDDEN_HALF} b"), "actions": [null]}),
        ),
        (
            seen("spectator", &[WHITE_ARMY, BLACK_ARMY]),
            json!({"fen": revealed, "actions": [WHITE_ARMY, BLACK_ARMY], "to_act": "white"}),
        ),
        (
            json!({"variant": "screen", "fen": revealed, "actions": ["d5"]}),
            json!({"to_act": "black"}),
        ),
    ]);
}

#[test]
fn dark_chess_gives_a_viewer_their_view_alone_until_the_end() {
    let fen = "4kr2/8/8/8/8/8/8/4K2R w K - 0 1";
    let seen = |viewer: Option<&str>, actions: &[&str]| json!({"variant": "dark", "fen": fen, "actions": actions, "viewer": viewer});
    assert_answers(&[
        (
            seen(None, &["Kf2"]),
            json!({"start_fen": fen, "fen": "4kr2/8/8/8/8/8/5K2/7R b - - 1 1", "actions": ["e1f2"]}),
        ),
        (
            seen(Some("black"), &["Kf2"]),
            json!({
                "fen": "???1kr2/???3??/?????1??/?????1??/?????1??/?????1??/?????K??/???????? b",
                "start_fen": null, "actions": [null], "notation": [null],
            }),
        ),
        (seen(Some("white"), &["Kf2"]), json!({"actions": ["e1f2"], "legal": []})),
        (
            seen(Some("spectator"), &["Kf2"]),
            json!({"fen": format!("{HIDDEN_HALF}/{HIDDEN_HALF} b"), "actions": [null], "legal": []}),
        ),
        (
            seen(Some("spectator"), &["Kf2", "Rxf2"]),
            json!({"start_fen": fen, "actions": ["e1f2", "f8f2"], "reason": "king-captured"}),
        ),
    ]);
}
