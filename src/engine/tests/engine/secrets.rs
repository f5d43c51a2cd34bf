//! The engine's thought follows from what its side may know, and from nothing else.

use std::cell::Cell;

use proptest::prelude::any;
use proptest::sample::Index;
use slowmate_engine::{Limit, Score, think};
use slowmate_rules::{Color, Scoresheet, SquareSet, Viewer};

use crate::property::{check, steps};
use crate::{game, level, thought};

fn after(sheet: &Scoresheet, action: &str) -> Option<Scoresheet> {
    let mut sheet = sheet.clone();
    sheet.play(action).ok()?;
    sheet.playthrough().outcome().is_none().then_some(sheet)
}

/// All that a player learns from the latest action.
fn news(sheet: &Scoresheet, side: Color) -> (String, SquareSet, Vec<String>) {
    let sight = sheet.seen_by(Viewer::Player(side), false);
    (sight.board().fen(), sight.board().last_move, sight.legal_actions())
}

/// Plays on in both games so that `side` cannot tell them apart, by different moves where it can.
fn extend(twins: &[Scoresheet; 2], side: Color, choice: Index) -> Option<[Scoresheet; 2]> {
    let first = after(&twins[0], choice.get::<String>(&twins[0].playthrough().legal_actions()))?;
    let action = first.played().last()?.action.clone();
    let is_own = twins[0].playthrough().actor().side() == Some(side);
    let others = if is_own { Vec::new() } else { twins[1].playthrough().legal_actions() };
    let candidates = others.iter().filter(|&other| *other != action).chain([&action]);
    let seen = news(&first, side);
    let second =
        candidates.filter_map(|it| after(&twins[1], it)).find(|it| news(it, side) == seen)?;
    Some([first, second])
}

#[test]
fn games_in_fog_that_differ_only_in_secrets_get_the_same_thought() {
    let compared = Cell::new(0);
    check(
        "twins",
        8,
        (any::<bool>(), any::<u64>(), steps(any::<Index>(), 50)),
        |(is_white, seed, choices)| {
            let side = if is_white { Color::White } else { Color::Black };
            let mut twins = [game("dark", "", ""), game("dark", "", "")];
            for choice in choices {
                let Some(longer) = extend(&twins, side, choice) else { continue };
                twins = longer;
                let [first, second] = twins.each_ref().map(|it| it.playthrough().position().fen());
                if first != second && twins[0].playthrough().actor().side() == Some(side) {
                    let limit = if seed % 2 == 0 { level(1) } else { Limit::Nodes(2200) };
                    let [first, second] = twins.each_ref().map(|it| thought(it, limit, seed));
                    assert_eq!(first, second);
                    assert!(twins[0].clone().play(&first.action).is_ok());
                    compared.set(compared.get() + 1);
                }
            }
        },
    );
    assert!(compared.get() >= 40, "only {} pairs differed", compared.get());
}

#[test]
fn a_secret_start_is_known_to_the_arbiter_alone() {
    let twins = ["k7/8/1K6/8/8/8/8/7R w - - 0 1", "3qk3/8/1K6/8/8/8/8/7R w - - 98 70"];
    let twins = twins.map(|fen| game("dark", fen, ""));
    assert_eq!(thought(&twins[0], level(5), 1), thought(&twins[1], level(5), 1));
    let informed = think(twins[0].seen_by(Viewer::Arbiter, false), level(6), 1).unwrap();
    assert_eq!((&*informed.action, informed.score), ("h1h8", Score::WinIn(2)));
}

#[test]
fn a_set_up_does_not_depend_on_the_opponents() {
    let twins = ["setup:8/8/PPPPPPPP/RNBQKBNR", "setup:QRRBB3/NN6/PPPPPPPP/7K"];
    let [first, second] = twins.map(|action| thought(&game("screen", "", action), level(8), 5));
    assert_eq!(first, second);
}

#[test]
fn only_the_viewer_who_can_act_gets_a_thought() {
    let asks = |sheet: &Scoresheet, viewer, is_over| {
        think(sheet.seen_by(viewer, is_over), level(1), 0).is_some()
    };
    for variant in ["chess", "dark", "screen"] {
        let sheet = game(variant, "", "");
        let viewers = [
            Viewer::Player(Color::White),
            Viewer::Arbiter,
            Viewer::Player(Color::Black),
            Viewer::Spectator,
        ];
        assert_eq!(viewers.map(|viewer| asks(&sheet, viewer, false)), [true, true, false, false]);
        assert!(!asks(&sheet, Viewer::Arbiter, true));
    }
    assert!(!asks(&game("dice", "", ""), Viewer::Arbiter, false));
    assert!(!asks(&game("chess", "", "f3 e5 g4 Qh4"), Viewer::Arbiter, false));
}
