//! What follows from the board's shape and the pieces' movements alone.

use rand::{RngExt, SeedableRng};
use slowmate_rules::{Color, Piece, Role, Shape, Square, SquareSet, Variant};

use crate::Dice;

/// The share of the squares that are taken in a middle game.
const CROWDING: f64 = 0.3;
/// The number of crowded boards on which a piece's power is measured.
const SAMPLES: usize = 40;

/// The number of a king's steps between two squares.
pub(crate) fn distance(a: Square, b: Square) -> i32 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())).into()
}

/// The number of ranks between a square and a side's edge of the board.
pub(crate) fn advance(shape: Shape, side: Color, square: Square) -> i32 {
    match side {
        Color::White => square.rank().into(),
        Color::Black => (shape.ranks - 1 - square.rank()).into(),
    }
}

/// How central a file or a rank is among `size`. The step from the edge counts most, and the
/// average is about zero.
pub(super) fn centrality(line: u8, size: u8) -> i32 {
    [-4, -1, 1, 2, 3][usize::from(line.min(size - 1 - line))]
}

/// What a kind of piece can do, on average over the squares where it can stand.
#[derive(Clone, Copy)]
pub(super) struct Power {
    /// The squares that it commands on a crowded board. Attacks count twice as much as moves.
    pub squares: f64,
    pub slides: bool,
    pub runs_on_files: bool,
    pub is_colour_bound: bool,
}

impl Power {
    pub fn of(variant: Variant, role: Role) -> Self {
        let (piece, board) = (role.of(Color::White), variant.shape().squares());
        let (homes, mut dice) = (variant.allowed_squares(piece), Dice::seed_from_u64(0));
        let mut commanded = 0;
        for _ in 0..SAMPLES {
            let blockers: SquareSet = board.filter(|_| dice.random_bool(CROWDING)).collect();
            let scopes = homes.map(|from| variant.scope(piece, from, blockers));
            commanded += scopes.map(|it| it.moves.len() + 2 * it.attacks.len()).sum::<usize>();
        }
        let moves = || {
            homes.flat_map(|from| {
                variant.scope(piece, from, SquareSet::EMPTY).moves.map(move |to| (from, to))
            })
        };
        let is_long = |&(from, to): &(Square, Square)| from.rank().abs_diff(to.rank()) > 2;
        Self {
            squares: commanded as f64 / (3 * SAMPLES * homes.len().max(1)) as f64,
            slides: moves().any(|it| is_long(&it)),
            runs_on_files: moves().filter(is_long).any(|(from, to)| from.file() == to.file()),
            is_colour_bound: moves().all(|(from, to)| from.is_dark() == to.is_dark()),
        }
    }

    /// The piece's value in thousandths of a pawn. The formula gives the chess pieces their usual ones.
    pub fn worth(self) -> i32 {
        (550.0 * self.squares + 12.0 * self.squares * self.squares) as i32
    }
}

/// What the evaluation needs to know of a square, for one side.
#[derive(Clone, Copy, Default)]
pub(super) struct Surroundings {
    pub file: SquareSet,
    pub next_files: SquareSet,
    /// The squares to its left and right.
    pub beside: SquareSet,
    pub ring: SquareSet,
    /// The ring, and the three squares in front of that.
    pub zone: SquareSet,
    /// All squares on the ranks ahead.
    pub ahead: SquareSet,
    /// The squares that a pawn can go to from here in any number of moves.
    pub path: SquareSet,
    /// The squares from which an enemy pawn could stop that pawn.
    pub stoppers: SquareSet,
    /// The moves that the pawn needs to promote, if it can.
    pub moves_to_promote: Option<i32>,
}

impl Surroundings {
    pub fn of(variant: Variant, side: Color, pawn: Option<Piece>, square: Square) -> Self {
        let shape = variant.shape();
        let files_away = |other: Square| {
            let apart = other.file().abs_diff(square.file());
            if shape.wraps { apart.min(shape.files - apart) } else { apart }
        };
        let ranks_ahead = |other| advance(shape, side, other) - advance(shape, side, square);
        let those = |test: &dyn Fn(u8, i32) -> bool| -> SquareSet {
            shape.squares().filter(|&other| test(files_away(other), ranks_ahead(other))).collect()
        };
        let mut found = Self {
            file: those(&|files, _| files == 0),
            next_files: those(&|files, _| files == 1),
            beside: those(&|files, ranks| files == 1 && ranks == 0),
            ring: those(&|files, ranks| files <= 1 && ranks.abs() <= 1) - square,
            zone: those(&|files, ranks| files <= 1 && (-1..=2).contains(&ranks)) - square,
            ahead: those(&|_, ranks| ranks > 0),
            ..Self::default()
        };
        if let Some(pawn) = pawn {
            found.follow_pawn(variant, pawn, square);
        }
        found
    }

    fn follow_pawn(&mut self, variant: Variant, pawn: Piece, square: Square) {
        let (mut front, mut moves) = (SquareSet::from(square), 0);
        while !front.is_empty() {
            if front.meets(variant.promotion_zone(pawn)) {
                self.moves_to_promote.get_or_insert(moves.max(1));
            }
            let scopes = || front.map(|from| variant.scope(pawn, from, SquareSet::EMPTY));
            self.stoppers.extend(scopes().flat_map(|scope| scope.moves | scope.attacks));
            front = scopes().flat_map(|scope| scope.moves).collect::<SquareSet>() - self.path;
            self.path |= front;
            moves += 1;
        }
    }
}
