use super::{Role, Square};

/// A move, meaningful in the position that listed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Normal { from: Square, to: Square, promotion: Option<Role> },
    EnPassant { from: Square, to: Square },
    Castle { king: Square, rook: Square },
    Drop { role: Role, to: Square },
}

/// Where a player picks a piece up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Square(Square),
    Hand(Role),
}

impl Move {
    #[inline]
    pub fn origin(self) -> Origin {
        match self {
            Self::Normal { from, .. } | Self::EnPassant { from, .. } => Origin::Square(from),
            Self::Castle { king, .. } => Origin::Square(king),
            Self::Drop { role, .. } => Origin::Hand(role),
        }
    }

    #[inline]
    pub fn promotion(self) -> Option<Role> {
        match self {
            Self::Normal { promotion, .. } => promotion,
            _ => None,
        }
    }
}

impl Origin {
    #[inline]
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Square(square) => Some(square),
            Self::Hand(_) => None,
        }
    }
}
