//! Positions as text.

mod read;
mod rights;
mod validate;
mod write;

pub(super) use read::read_board;
pub(super) use write::write_board;

use super::{Cell, Position, Variant};
use crate::message::Message;

const TERRAIN_SYMBOLS: [(char, Cell); 4] =
    [('*', Cell::Ice), ('_', Cell::Hole), ('@', Cell::Behemoth), ('?', Cell::Fog)];

/// Why a FEN is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FenError(pub Message);

impl From<Message> for FenError {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

impl Position {
    /// Reads a position that can arise in the variant, whatever material it holds.
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Self, FenError> {
        let position = Self::from_unchecked_fen(variant, fen)?;
        validate::validate(&position)?;
        Ok(position)
    }

    /// As [`from_fen`](Self::from_fen), but also takes a player's view with its squares in fog.
    pub fn from_fen_or_view(variant: Variant, fen: &str) -> Result<Self, FenError> {
        let position = Self::from_unchecked_fen(variant, fen)?;
        validate::validate_view(&position)?;
        Ok(position)
    }

    /// Reads a diagram or a stored position, which may lack kings or break today's rules.
    pub fn from_unchecked_fen(variant: Variant, fen: &str) -> Result<Self, FenError> {
        if fen == variant.0.sample_fen() {
            let read = || read::read_position(variant, fen).expect("a readable start");
            return Ok(variant.0.sample.get_or_init(read).clone());
        }
        Ok(read::read_position(variant, fen)?)
    }
}
