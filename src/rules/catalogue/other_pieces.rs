//! Armies with pieces that chess lacks.

use super::arrays;
use super::classic::{castling_to, like_chess, promotion_to, shuffled_castling_to};
use super::pieces::{
    self, archbishop, army_with, bishop, chancellor, king, knight, pawn, pawn_with, queen, rook,
};
use crate::definition::{Definition, FirstMove, Promotion, Start, Stock};
use crate::movement::{FORWARD, FORWARD_DIAGONAL};
use crate::piece::Class;
use crate::proof::orthodoxy;
use crate::{Family, PieceType, Shape, SquareSet, insufficient, material};

pub fn all() -> Vec<Definition> {
    vec![janus(), embassy(), grand(), capablanca_random(), amazon(), maharajah(), knightmate()]
}

fn base(key: &'static str, pgn_name: &'static str) -> Definition {
    like_chess(key, pgn_name, Family::OtherPieces)
}

fn cardinal() -> PieceType {
    archbishop().renamed("C", "cardinal")
}

fn marshal() -> PieceType {
    chancellor().renamed("M", "marshal")
}

fn janus() -> Definition {
    Definition {
        shape: Shape::flat(10, 8),
        pieces: army_with([archbishop().renamed("J", "janus")]),
        start: Start::Fixed("rjnbkqbnjr/pppppppppp/10/10/10/10/PPPPPPPPPP/RJNBKQBNJR w KQkq - 0 1"),
        first_move: castling_to('b', 'i'),
        promotion: promotion_to("Q J R B N"),
        weights: include_str!("weights/janus.txt"),
        ..base("janus", "Janus")
    }
}

fn embassy() -> Definition {
    Definition {
        shape: Shape::flat(10, 8),
        pieces: army_with([cardinal(), marshal()]),
        start: Start::Fixed("rnbqkmcbnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKMCBNR w KQkq - 0 1"),
        first_move: castling_to('b', 'h'),
        promotion: promotion_to("Q M C R B N"),
        // Other programs' Embassy and Grand read C as rook plus knight.
        ..base("embassy", "BrainKing Embassy")
    }
}

fn grand() -> Definition {
    Definition {
        shape: Shape::flat(10, 10),
        pieces: army_with([
            cardinal(),
            marshal(),
            pawn_with(FORWARD, FORWARD_DIAGONAL, SquareSet::rank(2)),
        ]),
        start: Start::Fixed(
            "r8r/1nbqkmcbn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKMCBN1/R8R w - - 0 1",
        ),
        first_move: FirstMove::Nothing,
        promotion: Promotion::Exchange {
            choices: "Q M C R B N",
            optional: SquareSet::ranks(7..9),
            forced: SquareSet::rank(9),
            stock: Stock::Lost,
        },
        ..base("grand", "BrainKing Grand")
    }
}

fn capablanca_random() -> Definition {
    Definition {
        shape: Shape::flat(10, 8),
        pieces: army_with([archbishop(), chancellor()]),
        start: Start::Shuffled {
            sample: "rabkncrbqn/pppppppppp/10/10/10/10/PPPPPPPPPP/RABKNCRBQN w GAga - 0 1",
            draw: arrays::capablanca,
        },
        first_move: shuffled_castling_to('c', 'i'),
        promotion: promotion_to("Q C A R B N"),
        ..base("capablanca-random", "Caparandom")
    }
}

fn amazon() -> Definition {
    Definition {
        pieces: vec![king(), pieces::amazon(), rook(), bishop(), knight(), pawn()],
        start: Start::Fixed("rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1"),
        promotion: promotion_to("A R B N"),
        is_orthodox: orthodoxy::without_amazons,
        ..base("amazon", "Amazon")
    }
}

fn maharajah() -> Definition {
    Definition {
        pieces: army_with([pieces::amazon().renamed("M", "maharajah").class(Class::Royal)]),
        start: Start::Fixed("rnbqkbnr/pppppppp/8/8/8/8/8/4M3 w kq - 0 1"),
        promotion: Promotion::Never,
        is_dead: material::never_dead,
        has_insufficient_material: insufficient::cannot_mate_a_maharajah,
        ..base("maharajah", "BrainKing Maharajah")
    }
}

fn knightmate() -> Definition {
    let royal_knight = knight().renamed("K", "royal-knight").class(Class::Royal);
    let commoner = king().renamed("M", "commoner").class(Class::Ordinary);
    Definition {
        pieces: vec![royal_knight, queen(), rook(), bishop(), commoner, pawn()],
        start: Start::Fixed("rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1"),
        promotion: promotion_to("Q R B M"),
        is_dead: material::bare_kings,
        has_insufficient_material: insufficient::bare_king,
        ..base("knightmate", "Knightmate")
    }
}
