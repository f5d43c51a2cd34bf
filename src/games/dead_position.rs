//! Finds the positions that neither side can win although the material is there. Such a position
//! stays dead whatever is played, so a proof that was made without the lock still holds under it.

use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::{Game, Games, Submission, change, proofs, read};
use crate::base::db::Db;
use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::inbox::notices::Notice;
use crate::people::accounts::Account;
use crate::rules::{Effort, Scoresheet};

/// Limits the proofs under way, as each holds a copy of its game. A game that gets no permit is
/// proved when it is next shown.
static PROOFS_UNDER_WAY: Semaphore = Semaphore::const_new(16);

/// Runs the quick proof if the position may be dead, and then tells the players. The game comes
/// back with the news if that takes less than `patience`, and otherwise as it was.
pub(super) async fn detect(games: &Games, game: Game, patience: Duration) -> Game {
    if game.is_dead || !game.allows_proof() || !game.playthrough().may_be_dead() {
        return game;
    }
    let Ok(permit) = PROOFS_UNDER_WAY.try_acquire() else { return game };
    let (games, id, sheet) = (games.clone(), game.id, game.sheet.clone());
    let proving = tokio::spawn(async move {
        let _permit = permit;
        let announced = announce_if_dead(&games, id, &sheet).await;
        announced.inspect_err(|error| tracing::warn!(game = id.0, %error, "a proof failed")).ok()?
    });
    timeout(patience, proving).await.ok().and_then(|found| found.ok()?).unwrap_or(game)
}

async fn announce_if_dead(games: &Games, id: GameId, sheet: &Scoresheet) -> Result<Option<Game>> {
    if !is_dead(sheet, Effort::Quick).await? {
        return Ok(None);
    }
    let mut locked = change::lock(games, id).await?;
    if locked.game.is_dead || !locked.game.state.is_running() {
        return Ok(Some(locked.game));
    }
    // Against the computer, a move may have been taken back since the proof began.
    if !locked.game.sheet.played().starts_with(sheet.played()) {
        return Ok(None);
    }
    locked.game.is_dead = true;
    let is_requested = sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM draw_requests WHERE game_id = $1 AND status = 'open') AS "is!""#,
        id as _,
    );
    if is_requested.fetch_one(&mut *locked.tx).await? {
        locked.game.draw_as_dead();
    } else if locked.game.computer.is_none() {
        locked.tell_players(Notice::DeadPosition { game: id }).await?;
    }
    locked.commit().await.map(Some)
}

/// The full proof, for a player who wants a draw: as the game stands, or after their move.
pub async fn prove(
    db: &Db,
    id: GameId,
    player: &Account,
    after: Option<&Submission>,
) -> Result<bool> {
    let mut game = read::latest(db, id).await?;
    let Some(side) = game.side_of(player).filter(|_| game.allows_proof()) else { return Ok(false) };
    if let Some(Submission { seq, action, .. }) = after {
        let is_due = game.state.to_act() == Some(side) && game.require_seq(*seq).is_ok();
        if !is_due || game.sheet.play(action).is_err() || game.playthrough().outcome().is_some() {
            return Ok(false);
        }
    }
    Ok(game.is_dead || is_dead(&game.sheet, Effort::Full).await?)
}

async fn is_dead(sheet: &Scoresheet, effort: Effort) -> Result<bool> {
    Ok(proofs::who_can_win(sheet, effort).await?.is_neither())
}

impl Game {
    /// Whatever a proof says about a hidden position, even by its silence, tells a secret.
    fn allows_proof(&self) -> bool {
        self.state.is_running() && !self.playthrough().has_secrets(false)
    }
}
