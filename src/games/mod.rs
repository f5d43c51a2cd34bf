//! A game's life. PostgreSQL is the only authority: every change applies
//! one of [`Game`]'s pure transitions and commits through [`change`].

pub mod chance;
pub mod change;
pub mod clock;
mod events;
mod game;
pub mod lists;
mod options;
pub mod outage;
mod overrule;
mod plain_move;
mod read;
mod replies;
mod state;
mod store;
mod summary;
pub mod timeouts;
pub mod verify;
mod view;

use sqlx::PgPool;
use tracing::Instrument;

pub use clock::Clock;
pub use events::{Ending, News};
pub use game::{DrawAnswer, Game, Submission};
pub use options::Options;
pub use replies::{Plan, prepare};
pub use state::State;
pub use store::{NewGame, create};
pub use summary::{Summary, summarise};
pub use view::GameView;

use crate::accounts::Account;
use crate::error::{Error, Result};
use crate::rules::Color;
use crate::{input, talk};

/// The game as `viewer` may see it.
pub async fn view(pool: &PgPool, id: i64, viewer: Option<&Account>) -> Result<GameView> {
    Ok(GameView::new(read::latest(pool, id).await?, viewer))
}

pub async fn play(
    pool: &PgPool,
    id: i64,
    player: &Account,
    submission: &Submission,
) -> Result<GameView> {
    if let Some(game) = plain_move::try_play(pool, id, player, submission).await? {
        return Ok(GameView::new(game, Some(player)));
    }
    // In a task of its own, which a client cannot stop by hanging up. An outcome of chance that
    // ends the game takes longer to commit, so one who hung up in time could discard just those.
    let (pool, player, submission) = (pool.clone(), player.clone(), submission.clone());
    let playing = async move { play_locked(&pool, id, &player, &submission).await };
    tokio::spawn(playing.in_current_span()).await.map_err(Error::fault)?
}

async fn play_locked(
    pool: &PgPool,
    id: i64,
    player: &Account,
    submission: &Submission,
) -> Result<GameView> {
    let (mut locked, side) = lock_as(pool, id, player).await?;
    locked.game.play(side, submission)?;
    if !submission.message.trim().is_empty() {
        talk::send_with_move(&mut locked.tx, &locked.game, side, &submission.message).await?;
    }
    replies::answer(&mut locked).await?;
    Ok(GameView::new(locked.commit().await?, Some(player)))
}

pub async fn resign(pool: &PgPool, id: i64, player: &Account) -> Result<GameView> {
    as_player(pool, id, player, Game::resign).await
}

pub async fn cancel(pool: &PgPool, id: i64, player: &Account) -> Result<GameView> {
    as_player(pool, id, player, |game, _| game.cancel()).await
}

/// `answer` is one of [`DrawAnswer`]'s words.
pub async fn answer_draw(
    pool: &PgPool,
    id: i64,
    player: &Account,
    answer: &str,
) -> Result<GameView> {
    let transition = |game: &mut Game, side| {
        game.require_running()?;
        game.answer_draw(side, input::word("answer", answer)?)
    };
    as_player(pool, id, player, transition).await
}

async fn as_player(
    pool: &PgPool,
    id: i64,
    player: &Account,
    transition: impl FnOnce(&mut Game, Color) -> Result<()>,
) -> Result<GameView> {
    let (mut locked, side) = lock_as(pool, id, player).await?;
    transition(&mut locked.game, side)?;
    Ok(GameView::new(locked.commit().await?, Some(player)))
}

pub async fn lock_as(pool: &PgPool, id: i64, player: &Account) -> Result<(change::Locked, Color)> {
    let mut locked = change::lock(pool, id).await?;
    let side = locked.game.require_side(player)?;
    locked.actor = Some(side);
    Ok((locked, side))
}
