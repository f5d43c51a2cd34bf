//! A node's hash. The board's share is a sum over its squares, so that a move need only mend it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::board::Board;
use crate::turn_state::TurnState;
use crate::{Cell, Color, Due, Square, SquareSet};

/// The finaliser of SplitMix64, which spreads each bit of a number over all.
fn mix(number: u64) -> u64 {
    let number = (number ^ (number >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ (number >> 31)
}

fn of_cell(cell: Cell, square: Square) -> u64 {
    let kind = match cell {
        Cell::Empty | Cell::Fog => return 0,
        Cell::Ice => 1,
        Cell::Hole => 2,
        Cell::Behemoth => 3,
        Cell::Piece(piece) => 4 + 2 * piece.role.index() + usize::from(piece.color == Color::Black),
    };
    mix(((kind << 8 | square.index()) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

fn of_squares(board: &Board, squares: SquareSet) -> u64 {
    squares.fold(0, |key, square| key ^ of_cell(board.cell(square), square))
}

pub(super) fn of_board(board: &Board) -> u64 {
    of_squares(board, board.blockers() | board.holes())
}

/// What turns the key of one board into that of another. `named` must hold every square on which a
/// piece has given way to another of its colour.
pub(super) fn of_change(before: &Board, after: &Board, named: SquareSet) -> u64 {
    let sets =
        |it: &Board| [it.side(Color::White), it.side(Color::Black), it.obstacles(), it.holes()];
    let pairs = sets(before).into_iter().zip(sets(after));
    let changed = pairs.fold(named, |changed, (old, new)| changed | (old - new) | (new - old));
    of_squares(before, changed) ^ of_squares(after, changed)
}

/// The share of all that is not on the board, the move counters aside.
pub(super) fn of_rest(state: &TurnState) -> u64 {
    let position = &state.position;
    let due = match state.due {
        Due::Move | Due::Roll | Due::Mark | Due::SetUp => 0,
        Due::Rampage => 1,
        Due::Rolled(face) => 1 + usize::from(face.pips()),
        Due::Pick(square) => 8 + square.index(),
    };
    let victim = position.en_passant.and_then(|_| position.legal_en_passant());
    mix(FxBuildHasher.hash_one((
        (due, position.turn == Color::White),
        (position.hands.white, position.hands.black),
        (position.unmoved, victim.map(|passed| passed.victim.index())),
        (position.checks_given.white, position.checks_given.black),
        position.rules().special_rule.map_or(0, |rule| rule.phase(position)),
    )))
}
