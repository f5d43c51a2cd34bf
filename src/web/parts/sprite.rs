use crate::rules::{Color, Piece, Surface, Variant};
use crate::web::assets;

/// A picture from `pieces.svg`.
pub struct Sprite {
    pub href: String,
    /// Upside down, to point at the player at the bottom.
    pub is_turned: bool,
}

impl Sprite {
    pub fn named(id: &str) -> Self {
        Self { href: format!("{}#{id}", assets::url("pieces.svg")), is_turned: false }
    }

    /// `bottom` is the side that the board is seen from.
    pub fn of_piece(variant: Variant, piece: Piece, plain: bool, bottom: Color) -> Self {
        let style = if plain && has_plain_pieces(variant) { "-plain" } else { "" };
        let id = format!("{}{style}-{}", variant.piece_type(piece.role).glyph, piece.color);
        Self {
            is_turned: variant.surface() == Surface::Grid && piece.color != bottom,
            ..Self::named(&id)
        }
    }
}

/// Whether the variant's pieces bear Chinese characters, and so have a second set without.
pub fn has_plain_pieces(variant: Variant) -> bool {
    variant.surface() != Surface::Chequered
}
