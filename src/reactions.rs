//! What follows when a game changes, in order. A new reaction is one more line in [`react`].
//!
//! Reactions run inside the change's transaction, after the game's row is written, so all of them
//! happen or none does. Work that must wait for the commit, such as sending mail or starting
//! another game, is queued from here as a [job](crate::base::jobs).

use sqlx::PgConnection;

use crate::base::db::Db;
use crate::base::error::Result;
use crate::base::topic::Topic;
use crate::games::{self, Event, Games};
use crate::play::{competitions, computer, draw_requests};
use crate::records::{explorer, ratings, statistics};

/// The site's games, with these reactions to their changes.
pub fn games(db: Db) -> Games {
    Games::new(db, |tx, events| Box::pin(react(tx, events)))
}

/// There is one event for each game that the transaction changes. Returns the pages to hint at
/// besides those of the games and their players.
///
/// The order of the reactions is also that in which their locks are taken.
async fn react(tx: &mut PgConnection, events: &[Event<'_>]) -> Result<Vec<Topic>> {
    // A game against the computer counts nowhere, and its player is at the board.
    let (against_computer, events): (Vec<_>, Vec<_>) =
        events.iter().partition(|event| event.computer.is_some());
    for event in against_computer {
        computer::replies::queue_if_due(tx, event).await?;
    }
    let mut topics = Vec::new();
    for event in &events {
        draw_requests::offers::record(tx, event).await?;
        topics.extend(draw_requests::close_or_reopen(tx, event).await?);
        // The game has finished or been cancelled, or its result was replaced or taken back.
        if let Some(ending) = &event.ending {
            let rated = ratings::record(tx, ending).await?;
            statistics::record(tx, ending, &rated).await?;
            explorer::record(tx, ending).await?;
        }
        topics.extend(competitions::follow_result(tx, event).await?);
    }
    games::notices::tell_players(tx, &events).await?;
    Ok(topics)
}
