use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub, SubAssign};

use super::Square;
use super::square::{MAX_SIDE, MAX_SQUARES};

/// A set of squares. Iterates from a1 along each rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(u128);

impl SquareSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << MAX_SQUARES) - 1);

    pub(super) fn rectangle(files: Range<u8>, ranks: Range<u8>) -> Self {
        let row = (1_u128 << files.end) - (1 << files.start);
        Self(ranks.fold(0, |set, rank| set | row << (rank * MAX_SIDE)))
    }

    pub(super) fn ranks(ranks: Range<u8>) -> Self {
        Self::rectangle(0..MAX_SIDE, ranks)
    }

    pub(super) fn rank(rank: u8) -> Self {
        Self::ranks(rank..rank + 1)
    }

    pub(super) fn file(file: u8) -> Self {
        Self::rectangle(file..file + 1, 0..MAX_SIDE)
    }

    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.meets(square.into())
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn first(mut self) -> Option<Square> {
        self.next()
    }

    /// These squares from the lowest on, as far as the first that is one of `stops`.
    #[inline]
    pub(super) fn up_to(self, stops: Self) -> Self {
        let stops = self.0 & stops.0;
        Self(self.0 & (stops ^ stops.wrapping_sub(1)))
    }

    /// These squares from the highest on, as far as the first that is one of `stops`.
    #[inline]
    pub(super) fn down_to(self, stops: Self) -> Self {
        Self(self.0 & u128::MAX << (self.0 & stops.0 | 1).ilog2())
    }
}

impl From<Square> for SquareSet {
    #[inline]
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl Iterator for SquareSet {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let lowest = Square::from_index(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl DoubleEndedIterator for SquareSet {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        let highest = Square::from_index(self.0.checked_ilog2()? as u8);
        *self -= highest;
        Some(highest)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square)
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Self>> BitOr<T> for SquareSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for SquareSet {
    #[inline]
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Self>> Sub<T> for SquareSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl<T: Into<Self>> SubAssign<T> for SquareSet {
    #[inline]
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        *self |= Self::from_iter(squares);
    }
}

impl From<Option<Square>> for SquareSet {
    #[inline]
    fn from(square: Option<Square>) -> Self {
        square.map_or(Self::EMPTY, Self::from)
    }
}
