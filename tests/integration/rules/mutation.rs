//! Text that is nearly right, which gets further into a parser than noise does.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use slowmate::rules::{Cell, Color, Position, Square};

/// Pieces of text that the parsers give a meaning to, and some that could upset them.
const FRAGMENTS: &str = "K Q R B N P M k q r b n p a e h i j x w 0 1 2 8 9 10 255 256 4294967295 \
                         99999999999999999999 + - = / @ * _ ? : [ ] ( ) { } \" \\ ; $ # O-O e.p. é ♞ İ ٣ \0";

pub fn fragment(rng: &mut StdRng) -> &'static str {
    FRAGMENTS.split(' ').collect::<Vec<_>>().choose(rng).unwrap()
}

/// Swaps, replaces, inserts or removes characters, once or twice.
pub fn mutate(text: &str, rng: &mut StdRng) -> String {
    let mut parts: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..rng.random_range(1..=2) {
        let (here, there) = (rng.random_range(0..parts.len()), rng.random_range(0..parts.len()));
        match rng.random_range(0..4) {
            0 => parts.swap(here, there),
            1 => parts[here] = fragment(rng).to_owned(),
            2 => parts[here] += fragment(rng),
            _ => parts[here].clear(),
        }
    }
    parts.concat()
}

/// The position's FEN with a few squares filled at random, and either side to move.
pub fn rearrange(position: &Position, rng: &mut StdRng) -> String {
    let (view, variant) = (position.view(), position.variant());
    let pieces = variant.roles().flat_map(|role| Color::BOTH.map(|color| role.of(color)));
    let mut fillings: Vec<Cell> = pieces.map(Cell::Piece).collect();
    fillings.push(Cell::Empty);
    let symbol = |cell| match cell {
        Cell::Piece(piece) if piece.color == Color::White => {
            variant.piece_type(piece.role).symbol.to_owned()
        }
        Cell::Piece(piece) => variant.piece_type(piece.role).symbol.to_lowercase(),
        Cell::Empty => ".".to_owned(),
        Cell::Ice => "*".to_owned(),
        Cell::Hole => "_".to_owned(),
        Cell::Behemoth => "@".to_owned(),
        Cell::Fog => "?".to_owned(),
    };
    let mut rows = Vec::new();
    for rank in (0..variant.shape().ranks).rev() {
        let cells = (0..variant.shape().files).map(|file| match rng.random_bool(0.05) {
            true => *fillings.choose(rng).unwrap(),
            false => view.cell(Square::new(file, rank)),
        });
        rows.push(cells.map(symbol).collect::<String>());
    }
    let count_empty = |board: String, run| board.replace(&".".repeat(run), &run.to_string());
    let board = (1..=10).rev().fold(rows.join("/"), count_empty);
    let rest = &view.fen[view.fen.find(['[', ' ']).unwrap()..];
    board + &rest.replace(" w ", if rng.random() { " w " } else { " b " })
}
