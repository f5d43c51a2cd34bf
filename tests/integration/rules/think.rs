//! `slowmate think`, as other programs meet it. The engine's own tests are in its crate.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::ask;

#[test]
fn it_answers_for_the_side_to_act_and_alike_for_a_seed() {
    let fen = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";
    let shuffled = json!({"variant": "fischer-random", "nodes": 500, "seed": -7});
    let in_fog = |hidden| json!({"variant": "dark", "actions": ["e4", hidden], "level": 5, "seed": u64::MAX});
    let start = Instant::now();
    let answers = ask(
        "think",
        &[
            json!({"variant": "chess", "fen": fen, "level": 8}),
            shuffled.clone(),
            shuffled,
            in_fog("h6"),
            in_fog("Nc6"),
            json!({"variant": "screen", "level": 1}),
            json!({"variant": "shogi", "millis": 200}),
        ],
    );
    assert!(start.elapsed() >= Duration::from_millis(200));
    let mate = json!({
        "action": "a1a8", "notation": "Ra8#", "fen": fen, "score": {"win_in": 1},
        "depth": 1, "nodes": answers[0]["nodes"],
    });
    assert_eq!(answers[0], mate);
    assert!(answers[1]["score"]["centipawns"].is_i64(), "{}", answers[1]);
    assert_eq!(answers[1], answers[2]);
    assert!(answers[3]["fen"].as_str().unwrap().starts_with("????????/"), "{}", answers[3]);
    assert_eq!(answers[3], answers[4]);
    assert!(answers[5]["action"].as_str().unwrap().starts_with("setup:"));
    assert!(answers[6]["action"].is_string());
}

#[test]
fn it_names_what_it_refuses() {
    let mate = ["f3", "e5", "g4", "Qh4"];
    let cases: [(Value, _, _); 9] = [
        (json!({"level": 1}), "variant-missing", "Name the variant."),
        (json!({"variant": "chess"}), "think-limit", "exactly one"),
        (json!({"variant": "chess", "level": 1, "nodes": 9}), "think-limit", "exactly one"),
        (json!({"variant": "chess", "level": 9}), "number-range", "from 1 to 8"),
        (json!({"variant": "chess", "millis": -1}), "number-range", "from 1 to 3,600,000"),
        (json!({"variant": "chess", "nodes": 0}), "number-range", "from 1 to"),
        (json!({"variant": "chess", "actions": ["e5"], "level": 1}), "illegal-move", "Action 1"),
        (json!({"variant": "chess", "actions": mate, "level": 1}), "game-over", "over"),
        (json!({"variant": "dice", "level": 1}), "think-chance", "Chance acts next"),
    ];
    let answers = ask("think", &cases.clone().map(|(question, ..)| question));
    for ((_, code, phrase), answer) in cases.iter().zip(answers) {
        assert_eq!(answer["error"]["code"], *code, "{answer}");
        assert!(answer["error"]["message"].as_str().unwrap().contains(phrase), "{answer}");
    }
}
