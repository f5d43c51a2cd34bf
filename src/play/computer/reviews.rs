//! The engine's review of a finished game, which only its players can ask for and read.

use std::time::Duration;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::assessment::{self, TurningPoint};
use super::{SEARCHES, fair_play, guests, require_offered};
use crate::base::db::Db;
use crate::base::error::{ErrorKind, Result};
use crate::base::ids::GameId;
use crate::base::jobs::{self, Job};
use crate::base::topic::Topic;
use crate::games::{GameView, Games};
use crate::people::accounts::Account;
use crate::people::site::Site;
use crate::rules::Scoresheet;

/// A very long game gets less for each position, so that no review costs more than the whole.
const NODES_A_POSITION: u64 = 60_000;
const NODES_A_GAME: u64 = 10_000_000;

pub enum Review {
    NotAsked,
    Pending,
    Done {
        /// White's expected score at the start, and after each action.
        expectations: Vec<f32>,
        turning_points: Vec<TurningPoint>,
    },
}

#[derive(Deserialize, Serialize)]
pub struct Reviewing {
    pub game: GameId,
}

impl Job for Reviewing {
    const KIND: &'static str = "review";
    /// Each position waits for its turn among the computer's replies.
    const TIME_LIMIT: Duration = Duration::from_secs(60 * 60);
    const LEASE: TimeDelta = TimeDelta::seconds(20);

    fn key(&self) -> Option<String> {
        Some(self.game.to_string())
    }
}

/// The whole game, if it is over and has something to review.
pub fn reviewable(game: &GameView) -> Result<&Scoresheet> {
    if game.state().is_running() {
        return Err(ErrorKind::Conflict.error("game-running"));
    }
    let sheet = game.sight().disclosed().filter(|_| game.seq() > 0 && !game.is_damaged());
    sheet.ok_or_else(|| ErrorKind::Conflict.error("nothing-to-review"))
}

/// `game` is the player's view. Asking again changes nothing, so only a first request must pass
/// `admit`.
pub async fn request(
    db: &Db,
    site: &Site,
    player: &Account,
    game: &GameView,
    admit: impl FnOnce() -> Result<()>,
) -> Result<()> {
    if !matches!(read(db, player, game).await?, Review::NotAsked) {
        return Ok(());
    }
    require_offered(site, Some(player))?;
    admit()?;
    let (job, mut tx) = (Reviewing { game: game.id() }, db.begin().await?);
    let insertion = sqlx::query!(
        "INSERT INTO reviews (game_id, seq) VALUES ($1, $2)
         ON CONFLICT (game_id) DO UPDATE SET seq = $2, expectations = NULL, better_actions = NULL
         WHERE reviews.seq <> $2",
        game.id() as _,
        game.seq() as i32,
    );
    if insertion.execute(&mut *tx).await?.rows_affected() > 0 {
        jobs::enqueue(&mut *tx, &job).await?;
    }
    Ok(tx.commit().await?)
}

/// `game` is the player's view.
pub async fn read(db: &Db, player: &Account, game: &GameView) -> Result<Review> {
    game.require_side()?;
    let sheet = reviewable(game)?;
    let boards = Vec::from_iter(game.sight().boards().map(|(_, board)| board));
    fair_play::require_unlike_running_games(db, player.id, game, &boards).await?;
    let row = sqlx::query!(
        "SELECT expectations, better_actions FROM reviews WHERE game_id = $1 AND seq = $2",
        game.id() as _,
        game.seq() as i32,
    );
    let Some(row) = row.fetch_optional(db.pool()).await? else { return Ok(Review::NotAsked) };
    Ok(row.expectations.zip(row.better_actions).map_or(
        Review::Pending,
        |(expectations, better)| {
            let turning_points = assessment::turning_points(sheet, &expectations, &better);
            Review::Done { expectations, turning_points }
        },
    ))
}

/// The job. It goes through the game backwards, so that one copy of the game serves throughout.
pub async fn make(games: &Games, id: GameId) -> Result<()> {
    let Some(game) = guests::view_unless_expired(games, id).await? else { return Ok(()) };
    let Ok(whole) = reviewable(&game) else {
        // An admin has let the game go on.
        let deletion = sqlx::query!("DELETE FROM reviews WHERE game_id = $1", id as _);
        return Ok(deletion.execute(games.db.pool()).await.map(drop)?);
    };
    let nodes = NODES_A_POSITION.min(NODES_A_GAME / game.seq() as u64);
    let (mut sheet, mut assessments) = (whole.clone(), Vec::new());
    for seq in (0..=game.seq()).rev() {
        sheet.take_back_to(seq);
        let assessed = SEARCHES.run(move || (assessment::assess(&mut sheet, nodes), sheet)).await?;
        assessments.push(assessed.0);
        sheet = assessed.1;
    }
    assessments.reverse();
    let better = assessments.iter().zip(whole.played()).map(|(assessment, played)| {
        assessment.best.clone().filter(|best| *best != played.action).unwrap_or_default()
    });
    let update = sqlx::query!(
        "UPDATE reviews SET seq = $2, expectations = $3, better_actions = $4 WHERE game_id = $1",
        id as _,
        game.seq() as i32,
        &Vec::from_iter(assessments.iter().map(|assessment| assessment.expectation)),
        &Vec::from_iter(better),
    );
    update.execute(games.db.pool()).await?;
    games.db.hint([Topic::Game(id)]);
    Ok(())
}
