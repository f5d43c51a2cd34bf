//! Movements worked out once for every piece on every square.

use std::iter::successors;

use super::definition::Definition;
use super::movement::{Mode, Movement, MovementKind};
use super::scope::Paths;
use super::square::{MAX_SIDE, MAX_SQUARES};
use super::{ByColor, Color, Piece, PieceType, Shape, Square, SquareSet};

/// The squares of one movement from one square, nearest first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ray {
    squares: [Square; MAX_SIDE as usize - 1],
    length: u8,
    /// A square that must be empty although the piece cannot stop there.
    pub must_be_empty: Option<Square>,
    pub mode: Mode,
    /// Whether it leads towards higher squares.
    pub is_rising: bool,
}

impl Ray {
    pub fn squares(&self) -> &[Square] {
        &self.squares[..self.length.into()]
    }

    fn trace(shape: Shape, from: Square, movement: &Movement) -> Option<Self> {
        let step = movement.step;
        let must_be_empty = match movement.kind {
            MovementKind::BlockableLeap => Some(shape.step(from, (step.0 / 2, step.1 / 2))?),
            MovementKind::Leap | MovementKind::Ride => None,
        };
        let (mode, is_rising) = (movement.mode, (step.1, step.0) > (0, 0));
        let mut ray =
            Self { squares: Default::default(), length: 0, must_be_empty, mode, is_rising };
        let longest = if movement.kind == MovementKind::Ride { ray.squares.len() } else { 1 };
        // On a board that wraps, a ray ends before it comes back to its start.
        let path = successors(shape.step(from, step), |&square| shape.step(square, step))
            .take_while(|&square| square != from && movement.to.contains(square));
        for square in path.take(longest) {
            ray.squares[usize::from(ray.length)] = square;
            ray.length += 1;
        }
        (ray.length > 0 && movement.from.contains(from)).then_some(ray)
    }
}

/// Everything that one piece could do from one square of an empty board.
#[derive(Debug, Default)]
pub(super) struct Routes {
    pub rays: Box<[Ray]>,
    pub paths: Paths,
    /// The squares that the piece could go to.
    pub reach: SquareSet,
    /// The squares on which the piece could give check.
    pub threats: SquareSet,
}

impl Routes {
    fn new(rays: Box<[Ray]>) -> Self {
        let squares_except = |mode| {
            rays.iter().filter(|ray| ray.mode != mode).flat_map(Ray::squares).copied().collect()
        };
        Self {
            reach: squares_except(Mode::FlyingGeneral),
            threats: squares_except(Mode::MoveOnly),
            paths: Paths::new(&rays),
            rays,
        }
    }
}

#[derive(Debug)]
pub(super) struct Tables {
    routes: ByColor<Vec<[Routes; MAX_SQUARES]>>,
    /// For each square, the squares from which some piece of that colour could threaten it.
    threatened_from: ByColor<[SquareSet; MAX_SQUARES]>,
}

impl Tables {
    pub fn new(definition: &Definition) -> Self {
        let shape = definition.shape;
        let routes: ByColor<Vec<_>> = ByColor::from_fn(|color| {
            definition.pieces.iter().map(|piece| trace_piece(shape, color, piece)).collect()
        });
        let threatened_from = ByColor::from_fn(|color| {
            let mut origins = [SquareSet::EMPTY; MAX_SQUARES];
            for by_square in &routes[color] {
                for from in shape.squares() {
                    for target in by_square[from.index()].threats {
                        origins[target.index()] |= from;
                    }
                }
            }
            origins
        });
        Self { routes, threatened_from }
    }

    #[inline]
    pub fn routes(&self, piece: Piece, from: Square) -> &Routes {
        &self.routes[piece.color][piece.role.index()][from.index()]
    }

    #[inline]
    pub fn threatened_from(&self, target: Square, by: Color) -> SquareSet {
        self.threatened_from[by][target.index()]
    }
}

fn trace_piece(shape: Shape, color: Color, piece: &PieceType) -> [Routes; MAX_SQUARES] {
    let mut by_square = std::array::from_fn(|_| Routes::default());
    let movements: Vec<Movement> =
        piece.movements.iter().map(|movement| movement.for_side(color, shape)).collect();
    for from in shape.squares() {
        let rays = movements.iter().filter_map(|movement| Ray::trace(shape, from, movement));
        by_square[from.index()] = Routes::new(rays.collect());
    }
    by_square
}
