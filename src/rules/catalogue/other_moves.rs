//! The chess army and goal, under other laws of motion.

use super::classic::like_chess;
use super::pieces::{army_with, pawn_with};
use crate::rules::definition::{Definition, FirstMove, Goal, Hands, Promotion, Start};
use crate::rules::movement::{FORWARD, FORWARD_DIAGONAL, KNIGHTWISE, Mode, Restrict, leaps};
use crate::rules::proof::orthodoxy;
use crate::rules::twists::{IceAge, Relay, VanishingSquares};
use crate::rules::{Family, PieceType, Reason, Shape, SquareSet, helpless, material};

pub fn all() -> Vec<Definition> {
    vec![loop_chess(), recycle(), berolina(), cylinder(), knight_relay(), ice_age(), cheshire_cat()]
}

fn base(key: &'static str, pgn_name: &'static str) -> Definition {
    like_chess(key, pgn_name, Family::OtherMoves)
}

fn loop_chess() -> Definition {
    Definition {
        hands: Some(Hands::Enemies),
        move_limit: None,
        is_dead: material::never_dead,
        is_helpless: helpless::cannot_mate_with_captives,
        ..base("loop", "Loop")
    }
}

fn recycle() -> Definition {
    Definition {
        hands: Some(Hands::OwnPieces),
        promotion: Promotion::Vanish { zone: SquareSet::rank(7) },
        is_dead: material::bare_kings,
        is_helpless: helpless::cannot_mate_unaided,
        ..base("recycle", "BrainKing Recycle")
    }
}

fn berolina() -> Definition {
    Definition {
        pieces: army_with([pawn_with(FORWARD_DIAGONAL, FORWARD, SquareSet::rank(1))]),
        is_orthodox: orthodoxy::without_pawns,
        ..base("berolina", "Berolina")
    }
}

fn cylinder() -> Definition {
    Definition {
        shape: Shape { wraps: true, ..Shape::flat(8, 8) },
        is_dead: material::at_most_one_minor_piece,
        is_helpless: helpless::cannot_mate_on_a_cylinder,
        ..base("cylinder", "BrainKing Cylinder")
    }
}

fn knight_relay() -> Definition {
    Definition {
        pieces: army_with([PieceType::new(
            "N",
            "knight",
            [leaps(KNIGHTWISE).only(Mode::MoveOnly)],
        )]),
        en_passant: false,
        twist: Some(&Relay),
        is_dead: material::only_knights_or_one_bishop,
        is_helpless: helpless::cannot_mate_with_harmless_knights,
        is_orthodox: orthodoxy::without_knights,
        ..base("knight-relay", "BrainKing Knight Relay")
    }
}

fn ice_age() -> Definition {
    Definition {
        start: Start::Fixed(
            "rnbqkbnr/pppppppp/********/********/********/********/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        ),
        twist: Some(&IceAge),
        goal: Some(Goal::Outlive(Reason::FrozenKing)),
        repetition: None,
        is_dead: material::never_dead,
        is_helpless: helpless::both_bare,
        ..base("ice-age", "BrainKing Ice Age")
    }
}

fn cheshire_cat() -> Definition {
    Definition {
        start: Start::Fixed("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w Kk - 0 1"),
        first_move: FirstMove::MovesAs("Q"),
        twist: Some(&VanishingSquares),
        repetition: None,
        move_limit: None,
        is_dead: material::bare_kings,
        is_helpless: helpless::bare_king,
        ..base("cheshire-cat", "BrainKing Cheshire Cat")
    }
}
