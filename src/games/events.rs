//! What other features learn of a change to a game.

use super::{Options, State};
use crate::rules::{ByColor, Color, Playthrough, Variant};

/// Any change. It holds no position, so nothing secret can be passed on.
pub struct News {
    pub game: i64,
    pub players: ByColor<i64>,
    /// The player who made the change in person; nobody for the clock or an admin.
    pub actor: Option<Color>,
    /// An annulment has a notice of its own.
    pub is_annulled: bool,
    pub has_moves: bool,
    pub before: State,
    pub after: State,
}

/// A game's end, or an admin's replacing of its result. An ended game has no secrets.
pub struct Ending<'a> {
    pub game: i64,
    pub players: ByColor<i64>,
    pub options: Options,
    /// False where the players chose the start.
    pub counts_for_site: bool,
    pub variant: Variant,
    /// The number of turns played.
    pub plies: usize,
    /// Of an unreadable game that is being annulled, only the readable beginning.
    pub play: &'a Playthrough,
    pub before: State,
    pub after: State,
}
