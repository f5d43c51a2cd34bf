//! The job in which the computer answers a move or an offer of a draw.

use std::time::Duration;

use chrono::TimeDelta;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;

use super::{SEARCHES, conduct, guests};
use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::base::jobs::{self, Job};
use crate::games::{self, Event, Games, chance};

#[derive(Deserialize, Serialize)]
pub struct Reply {
    pub game: GameId,
}

impl Job for Reply {
    const KIND: &'static str = "computer-reply";
    // Somebody is waiting at the board.
    const LEASE: TimeDelta = TimeDelta::seconds(8);
    const POLLING_PERIOD: Duration = Duration::from_millis(200);

    fn key(&self) -> Option<String> {
        Some(self.game.to_string())
    }
}

/// The reaction to a change in a game against the computer.
pub async fn queue_if_due(tx: &mut PgConnection, event: &Event<'_>) -> Result<()> {
    let is_due =
        |side| event.after.to_act() == Some(side) || event.after.draw_offer() == Some(!side);
    if event.computer.is_some_and(is_due) {
        jobs::enqueue(tx, &Reply { game: event.game }).await?;
    }
    Ok(())
}

/// The computer thinks without a lock, so its player can resign or take a move back meanwhile.
pub async fn reply(games: &Games, id: GameId) -> Result<()> {
    let Some(game) = guests::view_unless_expired(games, id).await? else { return Ok(()) };
    let Some(game) = game.for_computer().filter(|game| game.state().is_running()) else {
        return Ok(());
    };
    let seed = chance::generator().random();
    let decide = move || Some((conduct::respond(conduct::Situation::of(&game)?, seed)?, game));
    match SEARCHES.run(decide).await? {
        Some((response, game)) => games::computer::respond(games, &game, response).await,
        None => Ok(()),
    }
}
