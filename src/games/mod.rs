//! A game's life. PostgreSQL is the only authority: every change applies
//! one of [`Game`]'s pure transitions and commits through [`change`].

pub mod chance;
pub mod change;
pub mod clock;
mod dead_position;
mod events;
mod game;
pub mod lists;
mod options;
pub mod outage;
mod overrule;
mod plain_move;
pub mod proofs;
mod read;
mod replies;
mod state;
mod store;
mod summary;
pub mod timeouts;
pub mod verify;
mod view;

use std::time::Duration;

use sqlx::PgPool;
use tracing::Instrument;

pub use clock::Clock;
pub use dead_position::prove as prove_dead;
pub use events::{Ending, News};
pub use game::{DrawAnswer, Game, Submission};
pub use options::Options;
pub use overrule::Undoing;
pub use read::is_unreadable;
pub use replies::{Plan, prepare};
pub use state::State;
pub use store::{NewGame, create};
pub use summary::{Summary, summarise};
pub use view::GameView;

use crate::accounts::Account;
use crate::error::{Error, Result};
use crate::rules::Color;
use crate::{input, talk};
use outage::stalls;

/// How long a page waits to learn that its position is dead. Nearly every proof is quicker.
const PAGE_PATIENCE: Duration = Duration::from_millis(500);
/// The same for the answer to a move, which is stored by then.
const MOVE_PATIENCE: Duration = Duration::from_millis(50);

/// The game as `viewer` may see it.
pub async fn view(pool: &PgPool, id: i64, viewer: Option<&Account>) -> Result<GameView> {
    let game = read::latest(pool, id).await;
    if game.as_ref().is_err_and(is_unreadable) {
        // This also makes lists look at the game more closely.
        stalls::record_whole_turn(pool, id).await?;
    }
    let game = game?;
    Ok(GameView::new(dead_position::look(pool, game, PAGE_PATIENCE).await, viewer))
}

/// As [`view`], but an unreadable game comes as far as it can be read.
pub async fn view_even_unreadable(
    pool: &PgPool,
    id: i64,
    viewer: Option<&Account>,
) -> Result<GameView> {
    match view(pool, id, viewer).await {
        Err(error) if is_unreadable(&error) => {
            Ok(GameView::new(read::salvaged(pool, id).await?, viewer))
        }
        viewed => viewed,
    }
}

pub async fn play(
    pool: &PgPool,
    id: i64,
    player: &Account,
    submission: &Submission,
) -> Result<GameView> {
    let game = match plain_move::try_play(pool, id, player, submission).await? {
        Some(game) => game,
        None => {
            // In a task of its own, which a client cannot stop by hanging up. An outcome of chance
            // that ends the game takes longer to commit, so one who hung up in time could discard
            // just those.
            let (pool, player, submission) = (pool.clone(), player.clone(), submission.clone());
            let playing = async move { play_or_stall(&pool, id, &player, &submission).await };
            tokio::spawn(playing.in_current_span()).await.map_err(Error::fault)??
        }
    };
    Ok(GameView::new(dead_position::look(pool, game, MOVE_PATIENCE).await, Some(player)))
}

/// A move needs more locks than its game's. If it waits for any in vain, its turn is given back.
async fn play_or_stall(
    pool: &PgPool,
    id: i64,
    player: &Account,
    submission: &Submission,
) -> Result<Game> {
    let is_dead = submission.claim_draw && prove_dead(pool, id, player, Some(submission)).await?;
    let played = play_locked(pool, id, player, submission, is_dead).await;
    if played.as_ref().is_err_and(Error::is_busy) {
        let game = read::latest(pool, id).await?;
        if game.side_of(player).is_some_and(|side| game.state.to_act() == Some(side)) {
            stalls::record_whole_turn(pool, id).await?;
        }
    }
    played
}

async fn play_locked(
    pool: &PgPool,
    id: i64,
    player: &Account,
    submission: &Submission,
    is_dead_afterwards: bool,
) -> Result<Game> {
    let (mut locked, side) = lock_as(pool, id, player).await?;
    locked.game.is_dead |= is_dead_afterwards;
    locked.game.play(side, submission)?;
    if !submission.message.trim().is_empty() {
        talk::send_with_move(&mut locked.tx, &locked.game, side, &submission.message).await?;
    }
    replies::answer(&mut locked).await?;
    locked.commit().await
}

/// For a game that has to end although it cannot be read, as when a player closes their account.
pub async fn annul_unreadable(pool: &PgPool, id: i64) -> Result<()> {
    let mut locked = change::lock_even_unreadable(pool, id).await?;
    if locked.game.state.is_running() {
        locked.annul().await?;
        locked.commit().await?;
    }
    Ok(())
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
    let answer = input::word("answer", answer);
    let is_claim = matches!(answer, Ok(DrawAnswer::Claim));
    let is_dead = is_claim && prove_dead(pool, id, player, None).await?;
    let transition = |game: &mut Game, side| {
        game.require_running()?;
        game.is_dead |= is_dead;
        game.answer_draw(side, answer?)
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
