use std::fmt::{self, Write};

use super::{Color, SquareSet};

/// The most files or ranks that a board can have.
pub(super) const MAX_SIDE: u8 = 10;
pub(super) const MAX_SQUARES: usize = (MAX_SIDE * MAX_SIDE) as usize;

/// A square of the largest board; smaller boards use its lower left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// Files and ranks count from zero, from White's lower left.
    pub fn new(file: u8, rank: u8) -> Self {
        debug_assert!(file < MAX_SIDE && rank < MAX_SIDE);
        Self(rank * MAX_SIDE + file)
    }

    pub(super) fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub fn file(self) -> u8 {
        self.0 % MAX_SIDE
    }

    pub fn rank(self) -> u8 {
        self.0 / MAX_SIDE
    }

    pub fn file_letter(self) -> char {
        (b'a' + self.file()).into()
    }

    pub fn is_dark(self) -> bool {
        (self.file() + self.rank()).is_multiple_of(2)
    }
}

pub(super) const NUMBERS: [&str; MAX_SIDE as usize] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.file_letter())?;
        f.write_str(NUMBERS[usize::from(self.rank())])
    }
}

/// A displacement in files and ranks.
pub(super) type Step = (i8, i8);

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
    pub(super) fn step(self, from: Square, (files, ranks): Step) -> Option<Square> {
        let mut file = from.file().cast_signed() + files;
        if self.wraps {
            file = file.rem_euclid(self.files.cast_signed());
        }
        self.square(file.try_into().ok()?, from.rank().checked_add_signed(ranks)?)
    }

    pub(super) fn neighbours(self, square: Square, steps: &[Step]) -> SquareSet {
        steps.iter().filter_map(|&step| self.step(square, step)).collect()
    }

    pub(super) fn square(self, file: u8, rank: u8) -> Option<Square> {
        (file < self.files && rank < self.ranks).then(|| Square::new(file, rank))
    }

    /// Reads a name such as `e4` or `a10`.
    pub fn parse_square(self, name: &str) -> Option<Square> {
        self.squares().find(|square| square.to_string() == name)
    }

    pub(super) fn home_rank(self, color: Color) -> u8 {
        match color {
            Color::White => 0,
            Color::Black => self.ranks - 1,
        }
    }

    /// Definitions describe White; Black's regions are the same, turned half a circle.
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
