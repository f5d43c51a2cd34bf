use super::classic::like_chess;
use crate::definition::{
    Appearance, Definition, FirstMove, Hands, Promotion, Repetition, Stalemate, Start,
};
use crate::movement::{AROUND, DIAGONAL, FORWARD, FORWARD_DIAGONAL, ORTHOGONAL, leaps, rides};
use crate::piece::Class;
use crate::{
    ByColor, Coordinates, Family, PieceType, Reason, Shape, SquareSet, Surface, insufficient,
    material,
};

pub fn shogi() -> Definition {
    Definition {
        appearance: Appearance {
            surface: Surface::Grid,
            coordinates: Coordinates::Shogi,
            sides: ByColor { white: "sente", black: "gote" },
            one_sided: false,
        },
        shape: Shape::flat(9, 9),
        pieces: pieces(),
        start: Start::Fixed(
            "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - - 0 1",
        ),
        first_move: FirstMove::Nothing,
        en_passant: false,
        promotion: Promotion::TurnOver { zone: SquareSet::ranks(6..9) },
        hands: Some(Hands::EnemiesWithPawnLimits),
        stalemate: Stalemate::Loses(Reason::Stalemate),
        repetition: Some(Repetition::EndsAt(4)),
        move_limit: None,
        is_dead: material::never_dead,
        has_insufficient_material: insufficient::both_bare,
        weights: include_str!("weights/shogi.txt"),
        ..like_chess("shogi", "Shogi", Family::Classic)
    }
}

pub fn minishogi() -> Definition {
    Definition {
        key: "minishogi",
        // Elsewhere the first player loses a repetition.
        pgn_name: "BrainKing Minishogi",
        shape: Shape::flat(5, 5),
        pieces: pieces().into_iter().filter(|piece| !piece.symbol.ends_with(['N', 'L'])).collect(),
        start: Start::Fixed("rbsgk/4p/5/P4/KGSBR[] w - - 0 1"),
        promotion: Promotion::TurnOver { zone: SquareSet::rank(4) },
        weights: "",
        ..shogi()
    }
}

fn pieces() -> Vec<PieceType> {
    let gold =
        |symbol, name| PieceType::new(symbol, name, [leaps(ORTHOGONAL), leaps(FORWARD_DIAGONAL)]);
    vec![
        PieceType::new("K", "shogi-king", [leaps(AROUND)]).class(Class::Royal),
        PieceType::new("R", "shogi-rook", [rides(ORTHOGONAL)]),
        PieceType::new("B", "shogi-bishop", [rides(DIAGONAL)]),
        gold("G", "shogi-gold"),
        PieceType::new("S", "shogi-silver", [leaps(DIAGONAL), leaps(FORWARD)]),
        PieceType::new("N", "shogi-knight", [leaps(&[(-1, 2), (1, 2)])]),
        PieceType::new("L", "shogi-lance", [rides(FORWARD)]),
        PieceType::new("P", "shogi-pawn", [leaps(FORWARD)]),
        PieceType::new("+R", "shogi-dragon", [rides(ORTHOGONAL), leaps(DIAGONAL)]),
        PieceType::new("+B", "shogi-horse", [rides(DIAGONAL), leaps(ORTHOGONAL)]),
        gold("+S", "shogi-promoted-silver"),
        gold("+N", "shogi-promoted-knight"),
        gold("+L", "shogi-promoted-lance"),
        gold("+P", "shogi-tokin"),
    ]
}
