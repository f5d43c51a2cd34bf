//! Games with secrets, with chance, or with a say for the opponent.

use super::classic::{like_chess, promotion_in};
use crate::definition::{
    Definition, FirstMove, Goal, KingSafety, MoveLimit, Placement, Procedure, Repetition, Start,
};
use crate::proof::orthodoxy;
use crate::steps::Behemoth;
use crate::{Family, Reason, Shape, SquareSet, insufficient, material};

pub fn all() -> Vec<Definition> {
    vec![dark(), screen(), crazy_screen(), ambiguous(), dice(), dice_10x10(), behemoth()]
}

/// The parent of the variants in which there is no check, and the king is captured like any piece.
fn king_capture(key: &'static str, pgn_name: &'static str) -> Definition {
    Definition {
        king_safety: KingSafety::Ignored,
        goal: Some(Goal::Outlive(Reason::KingCaptured)),
        is_dead: material::never_dead,
        has_insufficient_material: insufficient::never,
        ..like_chess(key, pgn_name, Family::Uncertain)
    }
}

fn dark() -> Definition {
    Definition {
        fog: true,
        repetition: Some(Repetition::EndsAt(3)),
        move_limit: Some(MoveLimit::Automatic),
        ..king_capture("dark", "BrainKing Dark")
    }
}

fn screen() -> Definition {
    Definition {
        start: Start::SetUp {
            sample: "1kr4r/pppqb1p1/2n1bn1p/3ppp2/2P5/1PNPPN2/PB2BPPP/R2Q1RK1 w - - 0 1",
            placement: Placement::Orderly,
        },
        first_move: FirstMove::Nothing,
        en_passant: false,
        goal: Some(Goal::Ambush),
        is_orthodox: orthodoxy::without_passing_pawns,
        ..like_chess("screen", "BrainKing Screen", Family::Uncertain)
    }
}

fn crazy_screen() -> Definition {
    Definition {
        key: "crazy-screen",
        pgn_name: "BrainKing Crazy Screen",
        // Pawns may stand on the ranks where the sample has them.
        start: Start::SetUp {
            sample: "kp1r4/pp1r2q1/ppn1bn2/1ppp1b2/4PPP1/1B1N1NPP/1BQ1R1PP/4R1PK w - - 0 1",
            placement: Placement::Free,
        },
        ..screen()
    }
}

fn ambiguous() -> Definition {
    Definition {
        start: Start::Fixed("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"),
        procedure: Procedure::MarkFirst,
        first_move: FirstMove::Nothing,
        ..king_capture("ambiguous", "BrainKing Ambiguous")
    }
}

fn dice() -> Definition {
    Definition {
        procedure: Procedure::RollFirst,
        repetition: None,
        ..king_capture("dice", "BrainKing Dice")
    }
}

fn dice_10x10() -> Definition {
    Definition {
        key: "dice-10x10",
        pgn_name: "BrainKing Dice 10x10",
        shape: Shape::flat(10, 10),
        start: Start::Fixed(
            "rnbqkkkbnr/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/RNBQKKKBNR w - - 0 1",
        ),
        first_move: FirstMove::Nothing,
        promotion: promotion_in(SquareSet::rank(9), "Q R B N"),
        ..dice()
    }
}

fn behemoth() -> Definition {
    Definition {
        start: Start::Fixed("rnbqkbnr/pppppppp/8/8/3@4/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
        procedure: Procedure::RampageAfter,
        special_rule: Some(&Behemoth),
        repetition: None,
        move_limit: None,
        weights: include_str!("weights/behemoth.txt"),
        ..king_capture("behemoth", "BrainKing Behemoth")
    }
}
