use super::Color;
use super::movement::Movement;

/// The most kinds of piece that a variant can have.
pub const MAX_ROLES: usize = 16;

/// A kind of piece: an index into its variant's list of [`PieceType`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role(pub(super) u8);

impl Role {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub color: Color,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// The piece that check, mate or survival is about.
    Royal,
    /// A western pawn: it resets the move count, has no letter in SAN and takes part in en passant.
    Pawn,
    Ordinary,
}

/// How a kind of piece is written, drawn and moved.
#[derive(Clone, Debug)]
pub struct PieceType {
    /// White's symbol in FEN and SAN: `N`, or `+P` for a piece that has been turned over.
    pub symbol: &'static str,
    /// The piece's name is the message `piece-{name}`.
    pub name: &'static str,
    /// The name of the piece's picture in the sprite.
    pub glyph: &'static str,
    /// Another symbol in wide use, which input may have.
    pub(super) alias: Option<&'static str>,
    pub(super) class: Class,
    pub(super) movements: Vec<Movement>,
}

impl PieceType {
    pub(super) fn new(
        symbol: &'static str,
        name: &'static str,
        movements: impl IntoIterator<Item = Vec<Movement>>,
    ) -> Self {
        let movements = movements.into_iter().flatten().collect();
        Self { symbol, name, glyph: name, alias: None, class: Class::Ordinary, movements }
    }

    pub(super) fn class(self, class: Class) -> Self {
        Self { class, ..self }
    }

    pub(super) fn alias(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    /// The same moves and picture under another letter and name.
    pub(super) fn renamed(self, symbol: &'static str, name: &'static str) -> Self {
        Self { symbol, name, ..self }
    }
}
