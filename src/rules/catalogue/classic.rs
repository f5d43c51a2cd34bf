//! Chess and its Asian relatives.

use super::pieces::army_with;
use super::{shogi, xiangqi};
use crate::definition::{
    Appearance, Captures, Castling, Definition, FirstMove, KingSafety, MoveLimit, Procedure,
    Promotion, Repetition, Stalemate, Start, Stock,
};
use crate::proof::orthodoxy;
use crate::{ByColor, Coordinates, Family, Shape, SquareSet, Surface, insufficient, material};

pub fn all() -> Vec<Definition> {
    vec![chess(), xiangqi::xiangqi(), shogi::shogi(), shogi::minishogi()]
}

fn chess() -> Definition {
    Definition {
        is_orthodox: orthodoxy::always,
        weights: include_str!("weights/chess.txt"),
        ..like_chess("chess", "Standard", Family::Classic)
    }
}

/// The parent of every variant: chess, but without the proofs that take all of its rules for
/// granted.
pub fn like_chess(key: &'static str, pgn_name: &'static str, family: Family) -> Definition {
    Definition {
        key,
        pgn_name,
        revised_in: 1,
        family,
        appearance: CHEQUERED,
        shape: Shape::flat(8, 8),
        pieces: army_with([]),
        start: Start::Fixed("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
        procedure: Procedure::Plain,
        fog: false,
        first_move: castling_to('c', 'g'),
        en_passant: true,
        promotion: promotion_to("Q R B N"),
        captures: Captures::Optional,
        hands: None,
        king_safety: KingSafety::Check,
        special_rule: None,
        goal: None,
        stalemate: Stalemate::Draws,
        repetition: Some(Repetition::Claimable),
        move_limit: Some(MoveLimit::ClaimableThenAutomatic),
        is_dead: material::no_mating_material,
        has_insufficient_material: insufficient::cannot_mate,
        is_orthodox: orthodoxy::never,
        weights: "",
    }
}

pub const CHEQUERED: Appearance = Appearance {
    surface: Surface::Chequered,
    coordinates: Coordinates::Algebraic,
    sides: ByColor { white: "white", black: "black" },
    one_sided: false,
};

/// Castling that brings the king to one of these files.
pub fn castling_to(near: char, far: char) -> FirstMove {
    FirstMove::Castling(Castling { king_files: files(near, far), shuffled: false })
}

pub fn shuffled_castling_to(near: char, far: char) -> FirstMove {
    FirstMove::Castling(Castling { king_files: files(near, far), shuffled: true })
}

fn files(near: char, far: char) -> (u8, u8) {
    (near as u8 - b'a', far as u8 - b'a')
}

/// Compulsory promotion on the eighth rank.
pub fn promotion_to(choices: &'static str) -> Promotion {
    promotion_in(SquareSet::rank(7), choices)
}

pub fn promotion_in(forced: SquareSet, choices: &'static str) -> Promotion {
    Promotion::Exchange { choices, optional: SquareSet::EMPTY, forced, stock: Stock::Unlimited }
}
