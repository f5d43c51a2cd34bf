use super::{GameView, Games};
use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::people::accounts::{Account, Player};
use crate::rules::Color;

/// A player's place in a game. Whoever has none gets no messages and no notes.
pub struct GamePlayer {
    pub game: GameId,
    pub player: Player,
    pub opponent: Player,
    /// The number of actions so far.
    pub(super) seq: i32,
}

impl GamePlayer {
    pub async fn find(games: &Games, game: GameId, account: &Account) -> Result<Self> {
        let game = super::view(games, game, Some(account)).await?;
        let side = game.require_side()?;
        game.require_between_people()?;
        Ok(Self::new(&game, side))
    }

    /// Returns `None` for a spectator, and in a game against the computer.
    pub fn of_viewer(game: &GameView) -> Option<Self> {
        game.side.filter(|_| game.computer().is_none()).map(|side| Self::new(game, side))
    }

    pub(super) fn new(game: &GameView, side: Color) -> Self {
        let (player, opponent) = (game.player(side).clone(), game.player(!side).clone());
        Self { game: game.id(), player, opponent, seq: game.seq() as i32 }
    }
}
