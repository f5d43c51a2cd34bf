//! Arrows and circles, as the commands `[%cal Ge2e4]` and `[%csl Rd4]` list them. Squares have their
//! algebraic names on every board.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use crate::rules::{Shape, Square};

/// The colour of an arrow or a circle. It converts to its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Ink {
    Green,
    Red,
    Yellow,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub ink: Ink,
    pub from: Square,
    pub to: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Circle {
    pub ink: Ink,
    pub square: Square,
}

impl Ink {
    pub fn letter(self) -> char {
        match self {
            Self::Green => 'G',
            Self::Red => 'R',
            Self::Yellow => 'Y',
            Self::Blue => 'B',
        }
    }

    /// The ink whose letter `text` begins with, and the rest.
    fn split(text: &str) -> Option<(Self, &str)> {
        Self::VARIANTS.iter().find_map(|&ink| Some((ink, text.strip_prefix(ink.letter())?)))
    }
}

impl Arrow {
    /// Reads what `Display` writes, such as `Ge2e4` or `Ra10j1`.
    pub fn parse(text: &str, board: Shape) -> Option<Self> {
        let (ink, squares) = Ink::split(text)?;
        let (from, to) = squares.split_at(squares.rfind(|it: char| it.is_ascii_lowercase())?);
        Some(Self { ink, from: board.parse_square(from)?, to: board.parse_square(to)? })
    }
}

impl Circle {
    /// Reads what `Display` writes, such as `Rd4`.
    pub fn parse(text: &str, board: Shape) -> Option<Self> {
        let (ink, square) = Ink::split(text)?;
        Some(Self { ink, square: board.parse_square(square)? })
    }
}

impl fmt::Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.ink.letter(), self.from, self.to)
    }
}

impl fmt::Display for Circle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.ink.letter(), self.square)
    }
}
