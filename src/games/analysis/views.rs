//! The positions that a player's analysis of a game can start from.

use super::Key;
use crate::base::error::Result;
use crate::rules::{Color, Position, Sight};

pub fn is_in_fog(sight: Sight<'_>) -> bool {
    sight.has_secrets() && sight.variant().has_fog()
}

/// The start of the game, or the variant's usual one while that is secret.
pub fn start_of(sight: Sight<'_>) -> Result<Position> {
    match sight.start_fen() {
        Some(fen) => Ok(Position::from_unchecked_fen(sight.variant(), &fen)?),
        None => Ok(sight.variant().sample_start()),
    }
}

/// What a player in fog saw after so many actions. Of the rest of a FEN, they know only the number of
/// the move.
pub fn view_after(sight: Sight<'_>, seq: usize) -> Result<Position> {
    let fen = format!("{} - - 0 {}", sight.board_after(seq).fen(), move_number_after(sight, seq));
    Ok(Position::from_fen_or_view(sight.variant(), &fen)?)
}

pub fn move_number_after(sight: Sight<'_>, seq: usize) -> u32 {
    sight.last_move(seq).map_or(1, |last| last.move_number + u32::from(last.side == Color::Black))
}

/// The number of actions after which a player in fog saw the position with this key.
pub fn seq_of_view(sight: Sight<'_>, start: Key) -> Option<usize> {
    let is_it =
        |&seq: &usize| view_after(sight, seq).is_ok_and(|view| Key::of_start(&view) == start);
    is_in_fog(sight).then(|| (0..=sight.seq()).rfind(is_it))?
}
