//! Time-outs: [`decide`] judges a game whose deadline has passed, and [`sweep`] finds such games.
//!
//! Whoever next locks the game has it judged, be that a player or the sweep.

use super::change::{self, Locked};
use super::outages::{self, stalls};
use super::{Game, Games, State, proofs, read};
use crate::base::db::Db;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::GameId;
use crate::people::calendars::Span;
use crate::rules::{Color, Outcome, Reason};

/// Whether the waiting side can still win. It holds while the game has `seq` actions.
#[derive(Clone, Copy)]
pub(super) struct WinProof {
    seq: i32,
    can_win: bool,
}

/// Commits the first that applies to an overdue `turn`: time back for gaps in the heartbeat,
/// automatic vacation, the time-out. The last needs a `proof`. Without one, this gives the lock up
/// and makes one, and the caller must try again.
pub(super) async fn decide(
    mut locked: Locked,
    late: Color,
    turn: Span,
    proof: &mut Option<WinProof>,
) -> Result<()> {
    if locked.game.give_grace(outages::gaps(&mut locked.tx, turn).await?) {
        return locked.commit().await.map(drop);
    }
    if let Some(clocks) = &mut locked.clocks {
        let now = locked.game.site_up_until();
        let topics = clocks.begin_automatic_vacation(&mut locked.tx, now).await?;
        if !topics.is_empty() {
            locked.tx.commit().await?;
            locked.games.db.hint(topics);
            return Ok(());
        }
    }
    let seq = locked.game.seq();
    let Some(WinProof { can_win, .. }) = proof.filter(|proof| proof.seq == seq) else {
        locked.tx.rollback().await?;
        let can_win = proofs::wins_on_time(&locked.game.sheet, !late).await?;
        *proof = Some(WinProof { seq, can_win });
        return Ok(());
    };
    locked.game.time_out(can_win);
    locked.commit().await.map(drop)
}

impl Game {
    /// Ends the game at its deadline. The late side loses, or draws if its opponent cannot win.
    fn time_out(&mut self, opponent_can_win: bool) {
        let State::Running { to_act, deadline: Some(at), .. } = self.state else { return };
        let winner = (opponent_can_win && !self.is_dead).then_some(!to_act);
        let outcome = Outcome { winner, reason: Reason::Timeout };
        self.end(if self.policy.may_forfeit && !self.playthrough().has_moved(to_act) {
            State::Finished { outcome: Outcome::win(!to_act, Reason::Forfeit), at }
        } else if self.has_begun() || self.policy.may_forfeit {
            State::Finished { outcome, at }
        } else {
            State::Cancelled { at }
        });
    }
}

/// Locks each game that is overdue or stalled, which settles it. Any number of servers may sweep at
/// once: each skips the games that another holds.
pub async fn sweep(games: &Games) -> Result<()> {
    while let Some(id) = next_due(&games.db).await? {
        // Each game gets a task of its own, so that a panic is its fault and not the end of the sweep.
        let own_games = games.clone();
        let task = tokio::spawn(async move { change::lock(&own_games, id).await.map(drop) });
        match task.await.map_err(Error::fault).flatten() {
            Err(error) if error.kind != ErrorKind::Unavailable || error.is_busy() => {
                set_aside(&games.db, id, &error).await?;
            }
            settled => settled?,
        }
    }
    Ok(())
}

/// Time since the last heartbeat may yet turn out to be an outage, and ends no game.
async fn next_due(db: &Db) -> Result<Option<GameId>> {
    let due = sqlx::query_scalar!(
        r#"SELECT coalesce(
             (SELECT id FROM stalled_games JOIN games ON id = game_id
              WHERE sweep_after IS NULL OR sweep_after <= now()
              LIMIT 1 FOR NO KEY UPDATE OF games SKIP LOCKED),
             (SELECT id FROM games
              WHERE status = 'running' AND deadline <= (SELECT least(beat_at, now()) FROM heartbeat)
                AND (sweep_after IS NULL OR sweep_after <= now())
              ORDER BY deadline LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)) AS "id: GameId""#,
    );
    Ok(due.fetch_one(db.pool()).await?)
}

async fn set_aside(db: &Db, id: GameId, error: &Error) -> Result<()> {
    tracing::error!(game = id.0, %error, "cannot time out; setting it aside");
    if read::is_unreadable(error) {
        stalls::record_whole_turn(db.pool(), id).await?;
    } else if error.is_busy() {
        stalls::record_last_moment(db.pool(), id).await?;
    }
    sqlx::query!(
        "UPDATE games SET sweep_after = now() + interval '1 minute'
         WHERE id = (SELECT id FROM games WHERE id = $1 FOR NO KEY UPDATE SKIP LOCKED)",
        id as _
    )
    .execute(db.pool())
    .await?;
    Ok(())
}
