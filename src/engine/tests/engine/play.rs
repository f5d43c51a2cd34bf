//! The engine understands each goal and each kind of step.

use std::collections::BTreeSet;

use slowmate_engine::evaluation::{Evaluator, Weights};
use slowmate_engine::{Limit, Score};
use slowmate_rules::{Army, Color, Position, Scoresheet, catalogue};

use crate::{game, level, thought};

const LIMIT: Limit = Limit::Nodes(6000);

#[test]
fn it_finds_the_quickest_win_by_each_goal() {
    for (variant, fen, actions, best, moves) in [
        ("chess", "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1", "", "e2e8", 2),
        ("shogi", "4k4/9/4P4/9/9/9/9/9/4K4[G] w - - 0 1", "", "G@e8", 1),
        ("three-checks", "4k3/8/8/8/8/8/P7/1N2K2B w - - 1+3 0 1", "", "h1c6", 1),
        ("atomic", "", "Nf3 a6 Ne5 a5", "e5f7 e5d7", 1),
        ("anti", "8/8/8/8/8/1p6/8/R7 w - - 0 1", "", "a1a2", 1),
        (
            "extinction",
            "rnbqkbnr/pppp1ppp/8/4p1B1/3P4/8/PPP1PPPP/RN1QKBNR w - - 0 1",
            "",
            "g5d8",
            1,
        ),
        ("racing-kings", "8/8/7K/8/8/8/k7/8 w - - 0 1", "", "h6h7 h6g7", 2),
        ("massacre", "8/8/8/8/3r4/8/1n6/Q2R4 w - - 0 1", "", "d1d4", 1),
        ("dice", "4k3/8/8/8/8/8/8/K3R3 w - - 0 1", "roll:4", "e1e8", 1),
        ("ambiguous", "R3k3/8/8/8/8/8/8/K3R3 w - - 0 1", "", "mark:e8", 1),
        ("dark", "", "e4 f6 Qh5 a6", "h5e8", 1),
    ] {
        let thought = thought(&game(variant, fen, actions), LIMIT, 0);
        assert!(best.split(' ').any(|it| it == thought.action), "{variant}: {thought:?}");
        assert_eq!(thought.score, Score::WinIn(moves), "{variant}");
    }
}

#[test]
fn it_expects_a_sacrifice_that_reaches_the_goal() {
    // White threatens to give the queen for Black's last knight. The rook on a1 is only bait.
    let fen = "r2qk2r/pp1pbppp/5b1n/8/8/4Q1P1/P4P1P/RNB1KBNR b - - 0 1";
    for seed in 0..3 {
        let thought = thought(&game("extinction", fen, ""), Limit::Nodes(300), seed);
        assert_ne!(thought.action, "f6a1", "{thought:?}");
    }
}

#[test]
fn a_pick_is_made_against_the_side_that_moves() {
    // The queen and the pawn can both go to d4, where the pawn on e5 takes what arrives.
    let sheet = game("ambiguous", "7k/8/8/4p3/Q7/3P4/8/7K w - - 0 1", "mark:d4");
    assert_eq!(thought(&sheet, LIMIT, 0).action, "a4d4");
}

#[test]
fn what_depends_on_chance_is_never_taken_for_certain() {
    // Whatever Black does, White takes the king if the die shows the rook, and not otherwise.
    let at_risk = thought(&game("dice", "4k3/p7/8/8/8/8/8/K3R3 b - - 0 1", "roll:1"), LIMIT, 0);
    assert!((0.05..0.4).contains(&at_risk.score.expectation()), "{at_risk:?}");
    // Of the king's five squares, only d2 lies in the Behemoth's ways.
    let fleeing = thought(&game("behemoth", "1k6/8/8/8/3@4/8/8/3K4 w - - 0 1", ""), LIMIT, 0);
    assert!(
        fleeing.action != "d1d2" && matches!(fleeing.score, Score::Centipawns(_)),
        "{fleeing:?}"
    );
}

#[test]
fn it_knows_the_draws_by_repetition_and_by_the_move_limit() {
    let lost = "6k1/6p1/8/7Q/8/7K/1q6/rr6 w - - 0 1";
    let perpetual = thought(&game("chess", lost, ""), LIMIT, 0);
    assert_eq!(perpetual.action, "h5e8");
    assert!((perpetual.score.expectation() - 0.5).abs() < 0.02, "{perpetual:?}");
    let last_chance = thought(&game("chess", "7k/8/8/8/8/8/P7/KR6 w - - 99 80", ""), LIMIT, 0);
    assert!(last_chance.action.starts_with("a2"), "{last_chance:?}");
    // In xiangqi the checks would lose, so they are no way out.
    let checks = game("xiangqi", "3k5/R8/9/9/9/9/9/7rr/9/4K4 w - - 0 1", "a9a10 d10d9 a10a9 d9d10");
    assert!(thought(&checks, LIMIT, 0).score.expectation() < 0.3);
}

#[test]
fn the_first_level_errs_but_tells_the_truth_and_the_fifth_does_not_err() {
    // White can take a guarded pawn with the queen, or a loose knight with the bishop.
    let sheet = game("chess", "4k3/pp3ppp/2p5/3p2n1/8/8/PP3PPP/2BQK3 w - - 0 1", "");
    let thoughts =
        |number| (0..20).map(|seed| thought(&sheet, level(number), seed)).collect::<Vec<_>>();
    assert!(thoughts(5).iter().all(|it| it.action == "c1g5"));
    let weak = thoughts(1);
    assert!((1..15).contains(&weak.iter().filter(|it| it.action != "c1g5").count()), "{weak:?}");
    assert!(weak.iter().all(|it| it.score.expectation() > 0.95));
}

#[test]
fn openings_and_set_ups_vary_and_no_set_up_exposes_the_king() {
    let choices = |sheet: &Scoresheet| -> BTreeSet<String> {
        (0..6).map(|seed| thought(sheet, level(5), seed).action).collect()
    };
    assert!(choices(&game("chess", "", "")).len() > 1);
    for variant in catalogue::all().filter(|variant| variant.has_set_up()) {
        let mut sheet = game(variant.key(), "", "");
        for side in Color::BOTH {
            let set_ups = choices(&sheet);
            assert_eq!(set_ups.len(), 6);
            for action in &set_ups {
                let army = Army::read(variant, side, &action["setup:".len()..]).unwrap();
                assert!(
                    army.objection().is_none() && army.threats_to_king().is_empty(),
                    "{action}"
                );
            }
            sheet.play(set_ups.first().unwrap()).unwrap();
        }
    }
}

#[test]
fn the_derived_values_of_the_chess_pieces_are_the_usual_ones() {
    // Corner chess has the usual pieces, and amends no weight.
    let variant = catalogue::find("corner").unwrap();
    assert_eq!(Weights::of(variant).amendments(), "");
    let lead = |piece: &str| {
        let fen = format!("rnbqk3/pppppppp/8/8/8/{piece}7/PPPPPPPP/RNBQK3 w - - 0 1");
        let game = Scoresheet::new(Position::from_fen(variant, &fen).unwrap());
        Evaluator::of(variant).evaluate(&game.playthrough().node(), Color::White)
    };
    for (piece, usual) in [("P", 40..150), ("N", 220..400), ("R", 420..650), ("Q", 850..1250)] {
        assert!(usual.contains(&lead(piece)), "{piece}: {}", lead(piece));
    }
}
