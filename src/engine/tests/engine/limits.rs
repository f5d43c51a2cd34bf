//! Whatever the position, the engine gives a legal action within its budget.

use std::cell::Cell;
use std::thread;

use proptest::prelude::any;
use proptest::sample::Index;
use slowmate_engine::Limit;
use slowmate_rules::{Actor, Color, Position, Scoresheet, Square, catalogue};

use crate::property::{check, steps};
use crate::{game, level, thought};

/// The last node may list so many acts that they count as this many nodes.
const OVERRUN: u64 = 40;

fn assert_sound(sheet: &Scoresheet, nodes: u64) {
    let (thought, fen) =
        (thought(sheet, Limit::Nodes(nodes), nodes), sheet.playthrough().position().fen());
    assert!(thought.nodes <= nodes + OVERRUN, "{thought:?} in {fen}");
    assert!(sheet.clone().play(&thought.action).is_ok(), "{thought:?} in {fen}");
}

#[test]
fn it_plays_on_from_any_point_of_a_random_game_in_every_variant() {
    for variant in catalogue::all() {
        check(variant.key(), 1, steps((any::<Index>(), 0..600_u64), 160), |choices| {
            let mut sheet = Scoresheet::new(variant.sample_start());
            for (choice, nodes) in choices {
                match sheet.playthrough().to_act() {
                    None => sheet.take_back_to(0),
                    Some(Actor::Side(_)) if nodes % 8 == 0 => assert_sound(&sheet, nodes),
                    Some(_) => {}
                }
                sheet.play(choice.get::<String>(&sheet.playthrough().legal_actions())).unwrap();
            }
        });
    }
}

#[test]
fn it_copes_with_any_material_on_any_squares() {
    let searched = Cell::new(0);
    for variant in catalogue::all() {
        let cells = proptest::collection::vec((0..100_u8, any::<Index>(), any::<bool>()), 100);
        check(variant.key(), 4, (0..100_u8, cells), |(crowding, cells)| {
            let (start, shape) = (variant.sample_start(), variant.shape());
            let (view, roles) = (start.view(), variant.roles().skip(1).collect::<Vec<_>>());
            let text = |square: Square| {
                let (luck, role, is_white) = cells[square.index()];
                let color = Color::BOTH[usize::from(!is_white)];
                let king = view.cell(square).piece().filter(|piece| piece.role.index() == 0);
                let piece = king.or((luck < crowding).then(|| role.get(&roles).of(color)))?;
                let symbol = variant.piece_type(piece.role).symbol;
                let is_white = piece.color == Color::White;
                let symbol = if is_white { symbol.to_owned() } else { symbol.to_lowercase() };
                variant.allowed_squares(piece).contains(square).then_some(symbol)
            };
            let rank = |rank| {
                let squares = (0..shape.files).map(|file| text(Square::new(file, rank)));
                let squares: Vec<_> = squares.collect();
                let runs = squares.chunk_by(|a, b| a.is_none() && b.is_none());
                runs.map(|run| run[0].clone().unwrap_or(run.len().to_string())).collect::<String>()
            };
            let fen = (0..shape.ranks).rev().map(rank).collect::<Vec<_>>().join("/") + " w";
            // Stored games may start from positions that today's rules would refuse.
            let sheet = Scoresheet::new(Position::from_unchecked_fen(variant, &fen).unwrap());
            if let Some(Actor::Side(_)) = sheet.playthrough().to_act() {
                assert_sound(&sheet, 400);
                searched.set(searched.get() + 1);
            }
        });
    }
    assert!(searched.get() >= 80, "only {} positions were searched", searched.get());
}

#[test]
fn extreme_positions_fit_the_budget_and_a_small_stack() {
    let hands = format!("4k3/8/8/8/8/8/8/4K3[{}] w - - 0 1", "QRBNPqrbnp".repeat(19));
    let positions = [
        ("loop", &*hands),
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4[RRBBGGGGSSSSNNNNLLLLPPPPrrbbggssnnllpp] w - - 0 1"),
        (
            "chess",
            "kqqqqqqq/qqqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQK w - - 0 1",
        ),
        ("chess", "8/8/k7/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 0 1000000"),
        ("ambiguous", "k7/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 0 1"),
        ("dark", "k7/8/QQQQQQQQ/8/8/8/8/K7 w - - 0 1"),
    ];
    let search = || positions.map(|(variant, fen)| assert_sound(&game(variant, fen, ""), 30_000));
    let small = thread::Builder::new().stack_size(512 * 1024);
    thread::scope(|scope| small.spawn_scoped(scope, search).unwrap().join().unwrap());
}

#[test]
fn it_stops_when_told_and_thinks_alike_for_a_seed() {
    let sheet = game("shogi", "", "");
    let asked = Cell::new(0);
    let stopped = thought(&sheet, Limit::Until(&|| asked.replace(asked.get() + 1) >= 3), 0);
    assert_eq!(asked.get(), 4);
    assert!(stopped.depth >= 2 && stopped.nodes < 1200, "{stopped:?}");
    assert_eq!(thought(&sheet, level(6), 9), thought(&sheet, level(6), 9));
}
