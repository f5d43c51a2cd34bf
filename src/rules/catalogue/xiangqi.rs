use super::classic::{CHEQUERED, like_chess};
use crate::definition::{
    Appearance, Definition, FirstMove, MoveLimit, Promotion, Repetition, Stalemate, Start,
};
use crate::movement::{
    DIAGONAL, FORWARD, KNIGHTWISE, Mode, ORTHOGONAL, Restrict, SIDEWAYS, blockable_leaps,
    double_steps, leaps, rides,
};
use crate::piece::Class;
use crate::{
    ByColor, Family, PieceType, Reason, Shape, SquareSet, Surface, insufficient, material,
};

pub fn xiangqi() -> Definition {
    Definition {
        appearance: Appearance {
            surface: Surface::Intersections,
            sides: ByColor { white: "red", black: "black" },
            ..CHEQUERED
        },
        shape: Shape::flat(9, 10),
        pieces: pieces(),
        start: Start::Fixed(
            "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",
        ),
        first_move: FirstMove::Nothing,
        en_passant: false,
        promotion: Promotion::Never,
        stalemate: Stalemate::Loses(Reason::Stalemate),
        repetition: Some(Repetition::EndsAt(3)),
        move_limit: Some(MoveLimit::ClaimableOnly),
        is_dead: material::only_defenders,
        has_insufficient_material: insufficient::lone_cannon,
        weights: include_str!("weights/xiangqi.txt"),
        ..like_chess("xiangqi", "Xiangqi", Family::Classic)
    }
}

fn pieces() -> Vec<PieceType> {
    let palace = SquareSet::rectangle(3..6, 0..3);
    let (own_bank, far_bank) = (SquareSet::ranks(0..5), SquareSet::ranks(5..10));
    let general = [leaps(ORTHOGONAL).ending_in(palace), rides(FORWARD).only(Mode::FlyingGeneral)];
    let cannon = [Mode::MoveOnly, Mode::ScreenedCapture].map(|mode| rides(ORTHOGONAL).only(mode));
    vec![
        PieceType::new("K", "xiangqi-general", general).class(Class::Royal),
        PieceType::new("R", "xiangqi-chariot", [rides(ORTHOGONAL)]),
        PieceType::new("C", "xiangqi-cannon", cannon),
        PieceType::new("N", "xiangqi-horse", [blockable_leaps(KNIGHTWISE)]).alias("H"),
        PieceType::new("B", "xiangqi-elephant", [double_steps(DIAGONAL).ending_in(own_bank)])
            .alias("E"),
        PieceType::new("A", "xiangqi-advisor", [leaps(DIAGONAL).ending_in(palace)]),
        PieceType::new(
            "P",
            "xiangqi-soldier",
            [leaps(FORWARD), leaps(SIDEWAYS).starting_in(far_bank)],
        ),
    ]
}
