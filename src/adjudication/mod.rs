//! Asking an admin for a draw, and the admins' decisions.
//!
//! A game's requests change only while its row is locked, which orders them with its moves.

pub mod decisions;
pub mod requests;

/// The most characters in a player's message or an admin's note.
pub const LONGEST_TEXT: usize = 2000;
