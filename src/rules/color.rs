use std::ops::{Index, IndexMut, Not};

use serde::Serialize;
use strum::{AsRefStr, Display, EnumString, VariantArray};

/// A side. White moves first in every variant, whatever its pages call it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Display, EnumString, Serialize, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Color {
    White,
    Black,
}

impl Color {
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// Writes a piece's symbol or a file in this side's letter case.
    pub(super) fn cased(self, text: &str) -> String {
        match self {
            Self::White => text.to_ascii_uppercase(),
            Self::Black => text.to_ascii_lowercase(),
        }
    }

    /// The letter by which a FEN names the side to move.
    pub(super) fn letter(self) -> char {
        if self == Self::White { 'w' } else { 'b' }
    }

    pub(super) fn of_letter(letter: char) -> Self {
        if letter.is_ascii_uppercase() { Self::White } else { Self::Black }
    }
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ByColor<T> {
    pub white: T,
    pub black: T,
}

impl<T> ByColor<T> {
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        Self { white: value(Color::White), black: value(Color::Black) }
    }
}

impl ByColor<bool> {
    /// Whether the value is false for both sides. If it tells who can win, the position is dead.
    pub fn is_neither(self) -> bool {
        !self.white && !self.black
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    #[inline]
    fn index(&self, color: Color) -> &T {
        match color {
            Color::White => &self.white,
            Color::Black => &self.black,
        }
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    #[inline]
    fn index_mut(&mut self, color: Color) -> &mut T {
        match color {
            Color::White => &mut self.white,
            Color::Black => &mut self.black,
        }
    }
}
