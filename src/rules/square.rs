use std::fmt;
use std::sync::LazyLock;

use super::{Color, SquareSet};

/// The most files or ranks that a board can have.
pub(super) const MAX_SIDE: u8 = 10;
pub const MAX_SQUARES: usize = (MAX_SIDE * MAX_SIDE) as usize;

/// A square of the largest board; smaller boards use its lower left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// Files and ranks count from zero, from White's lower left.
    pub fn new(file: u8, rank: u8) -> Self {
        debug_assert!(file < MAX_SIDE && rank < MAX_SIDE);
        Self(rank * MAX_SIDE + file)
    }

    #[inline]
    pub(super) fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// A number below [`MAX_SQUARES`].
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn file(self) -> u8 {
        self.0 % MAX_SIDE
    }

    #[inline]
    pub fn rank(self) -> u8 {
        self.0 / MAX_SIDE
    }

    pub fn file_letter(self) -> char {
        (b'a' + self.file()).into()
    }

    /// The square's name in algebraic notation.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<[String; MAX_SQUARES]> = LazyLock::new(|| {
            let name = |square: Square| format!("{}{}", square.file_letter(), square.rank() + 1);
            std::array::from_fn(|index| name(Square(index as u8)))
        });
        &NAMES[self.index()]
    }

    pub fn is_dark(self) -> bool {
        (self.file() + self.rank()).is_multiple_of(2)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A displacement in files and ranks.
pub(super) type Offset = (i8, i8);

/// The size of a board, and whether it wraps around.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub files: u8,
    pub ranks: u8,
    /// Whether the first and the last file are neighbours.
    pub wraps: bool,
}

impl Shape {
    pub(super) const fn flat(files: u8, ranks: u8) -> Self {
        Self { files, ranks, wraps: false }
    }

    pub fn squares(self) -> SquareSet {
        SquareSet::rectangle(0..self.files, 0..self.ranks)
    }

    /// The one stepping function: every movement table derives from it.
    pub(super) fn step(self, from: Square, (files, ranks): Offset) -> Option<Square> {
        let mut file = from.file().cast_signed() + files;
        if self.wraps {
            file = file.rem_euclid(self.files.cast_signed());
        }
        self.square(file.try_into().ok()?, from.rank().checked_add_signed(ranks)?)
    }

    pub(super) fn neighbours(self, square: Square, steps: &[Offset]) -> SquareSet {
        steps.iter().filter_map(|&step| self.step(square, step)).collect()
    }

    pub(super) fn square(self, file: u8, rank: u8) -> Option<Square> {
        (file < self.files && rank < self.ranks).then(|| Square::new(file, rank))
    }

    /// Reads a name such as `e4` or `a10`.
    pub fn parse_square(self, name: &str) -> Option<Square> {
        self.split_square(name).filter(|(_, rest)| rest.is_empty()).map(|(square, _)| square)
    }

    /// The square that `text` begins with, and the rest.
    pub(super) fn split_square(self, text: &str) -> Option<(Square, &str)> {
        let (letter, rank, length) = match *text.as_bytes() {
            [letter, b'1', b'0', ..] => (letter, 9, 3),
            [letter, digit @ b'1'..=b'9', ..] => (letter, digit - b'1', 2),
            _ => return None,
        };
        Some((self.square(letter.checked_sub(b'a')?, rank)?, &text[length..]))
    }

    pub(super) fn home_rank(self, color: Color) -> u8 {
        match color {
            Color::White => 0,
            Color::Black => self.ranks - 1,
        }
    }

    /// A region for either side. Definitions describe White's; Black's is the same, turned half a
    /// circle.
    pub(super) fn region_for(self, color: Color, whites: SquareSet) -> SquareSet {
        let whites = whites & self.squares();
        match color {
            Color::White => whites,
            Color::Black => whites
                .map(|s| Square::new(self.files - 1 - s.file(), self.ranks - 1 - s.rank()))
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_reads_the_names_of_its_own_squares_only() {
        let (large, small) = (Shape::flat(10, 10), Shape::flat(8, 8));
        for square in large.squares() {
            assert_eq!(large.parse_square(square.name()), Some(square));
            let is_on_small = small.squares().contains(square);
            assert_eq!(small.parse_square(square.name()), is_on_small.then_some(square));
        }
        for name in ["", "a", "a0", "a01", "a11", "a100", "A1", "k1", "é1", "a1 ", "11"] {
            assert_eq!(large.parse_square(name), None, "{name}");
        }
    }
}
