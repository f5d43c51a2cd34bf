//! The one path that every change to a game takes, a [plain move](super::plain_move) aside: lock
//! the row, read it, apply a transition, and write it with all that follows from it.

use std::time::Instant;

use chrono::TimeDelta;
use sqlx::{PgConnection, PgPool, Postgres, Transaction};

use super::clock::agenda::Agenda;
use super::clock::{deadlines, time_off};
use super::outage::{self, stalls};
use super::{Ending, Game, News, State, proofs, read, store};
use crate::calendar::Span;
use crate::error::{Error, Kind, Result};
use crate::notify::{self, Topic};
use crate::rules::{ByColor, Color, Outcome, Reason};
use crate::{conditionals, explorer, stats};

/// Those who wait for a game that somebody never lets go of must not use up the connections.
const BEGIN: &str = "BEGIN; SET LOCAL lock_timeout = '5s'";

/// A game whose row is locked. Dropping it changes nothing.
pub struct Locked {
    pub game: Game,
    /// For writes that must stand or fall with the game's.
    pub tx: Transaction<'static, Postgres>,
    /// The player who is making the change in person.
    pub(super) actor: Option<Color>,
    pool: PgPool,
    before: State,
    seq_before: i32,
    /// That of the player to act, locked too if the change could begin or end their vacation.
    agenda: Option<Agenda>,
}

/// What [`lock`] has done so far without the lock, before it tries again.
#[derive(Default)]
struct Errands {
    has_tried_heartbeat: bool,
    /// Whether the waiting side can still win, after so many actions.
    proof: Option<(i32, bool)>,
}

/// Waits for the game's row. A time-out that is due is committed first, so it stands even if
/// whatever the caller came to do is then refused.
pub async fn lock(pool: &PgPool, id: i64) -> Result<Locked> {
    let mut errands = Errands::default();
    loop {
        if let Some(locked) = settle(pool, id, &mut errands).await? {
            return Ok(locked);
        }
    }
}

/// As [`lock`], but an unreadable game comes as far as it can be read, to be annulled.
pub async fn lock_even_unreadable(pool: &PgPool, id: i64) -> Result<Locked> {
    match lock(pool, id).await {
        Err(error) if error.kind == Kind::Fault => {
            let mut tx = lock_row(pool, id).await?;
            stalls::end(&mut tx, id).await?;
            let game = read::salvaged(&mut *tx, id).await?;
            Ok(Locked::new(pool, tx, game, None))
        }
        locked => locked,
    }
}

/// A long wait for the row, in vain or not, is time that its clock gets back.
async fn lock_row(pool: &PgPool, id: i64) -> Result<Transaction<'static, Postgres>> {
    let mut tx = pool.begin_with(BEGIN).await?;
    let asked = Instant::now();
    let row = sqlx::query!("SELECT id FROM games WHERE id = $1 FOR NO KEY UPDATE", id);
    let found = row.fetch_optional(&mut *tx).await.map_err(Error::from);
    let waited = TimeDelta::from_std(asked.elapsed()).map_err(Error::fault)?;
    if found.as_ref().is_err_and(Error::is_busy) {
        tx.rollback().await?;
        stalls::record(pool, &[id], waited).await?;
        return Err(Kind::Unavailable.error("busy"));
    }
    found?.ok_or_else(read::unknown_game)?;
    if waited > outage::GAP {
        stalls::record(&mut *tx, &[id], waited).await?;
    }
    Ok(tx)
}

/// Locks the game and brings its clock up to date. If that takes any step, the lock is given up
/// and `None` returned.
async fn settle(pool: &PgPool, id: i64, errands: &mut Errands) -> Result<Option<Locked>> {
    let mut tx = lock_row(pool, id).await?;
    let mut game = read::within(&mut tx, id).await?;
    let mut agenda = None;
    if let Some(player) = game.vacation_at_stake().filter(|_| !game.timing.is_stalled) {
        // Their other deadlines may move, and games are only ever locked in the order of their ids.
        tx.rollback().await?;
        tx = pool.begin_with(BEGIN).await?;
        agenda = Some(Agenda::lock(&mut tx, player).await?);
        game = read::within(&mut tx, id).await?;
        if game.vacation_at_stake() != Some(player) {
            tx.rollback().await?;
            return Ok(None);
        }
    }
    if game.timing.is_stalled {
        return catch_up(pool, tx, id).await.map(|()| None);
    }
    if game.awaits_heartbeat() && !errands.has_tried_heartbeat {
        tx.rollback().await?;
        errands.has_tried_heartbeat = true;
        // Without a heartbeat the clock stands still, and a move that can be stored is welcome.
        _ = outage::beat(pool).await;
        return Ok(None);
    }
    let locked = Locked::new(pool, tx, game, agenda);
    match locked.game.state.to_act().zip(locked.game.overdue_turn()) {
        Some((late, turn)) => locked.judge_time(late, turn, errands).await.map(|()| None),
        None => Ok(Some(locked)),
    }
}

/// Gives a stalled game the outages that it has missed, and the time that the stall took.
async fn catch_up(pool: &PgPool, mut tx: Transaction<'static, Postgres>, id: i64) -> Result<()> {
    let since = stalls::end(&mut tx, id).await?;
    deadlines::refresh(&mut tx, &[id]).await?;
    let game = read::within(&mut tx, id).await?;
    let mut locked = Locked::new(pool, tx, game, None);
    if let Some(since) = since {
        locked.game.give_back(since);
    }
    locked.commit().await.map(drop)
}

impl Locked {
    fn new(
        pool: &PgPool,
        tx: Transaction<'static, Postgres>,
        game: Game,
        agenda: Option<Agenda>,
    ) -> Self {
        let (before, seq_before) = (game.state, game.seq());
        Self { game, tx, actor: None, pool: pool.clone(), before, seq_before, agenda }
    }

    /// Commits the first that applies: time back for short gaps, automatic vacation, the time-out.
    /// The last needs a proof, and gives the lock up to get one.
    async fn judge_time(mut self, late: Color, turn: Span, errands: &mut Errands) -> Result<()> {
        if self.game.give_grace(outage::gaps(&mut self.tx, turn).await?) {
            return self.commit().await.map(drop);
        }
        if let Some(agenda) = &mut self.agenda {
            let topics = agenda.rescue(&mut self.tx, self.game.heard_until()).await?;
            if !topics.is_empty() {
                self.tx.commit().await?;
                notify::hint(&self.pool, topics);
                return Ok(());
            }
        }
        let seq = self.game.seq();
        let Some((_, can_win)) = errands.proof.filter(|&(proved, _)| proved == seq) else {
            self.tx.rollback().await?;
            errands.proof = Some((seq, proofs::wins_on_time(&self.game.sheet, !late).await?));
            return Ok(());
        };
        self.game.time_out(can_win);
        self.commit().await.map(drop)
    }

    pub async fn commit(mut self) -> Result<Game> {
        if !store::save(&mut self.tx, &self.game).await? {
            return Err(Error::fault("a locked game has changed"));
        }
        let has_moves = self.game.seq() > self.seq_before;
        let mut topics = Vec::new();
        if let Some(agenda) = self.agenda {
            // Conditional replies follow a move of the opponent's, so they end no vacation.
            let in_person = has_moves && self.actor == self.before.to_act();
            topics = agenda.review(&mut self.tx, in_person, self.game.now).await?;
            if !topics.is_empty() {
                self.game = read::within(&mut self.tx, self.game.id).await?;
            }
        }
        let (game, before, after) = (self.game.id, self.before, self.game.state);
        let players = ByColor::from_fn(|side| self.game.players[side].id);
        if after.is_running() && !before.is_running() && self.game.options.heeds_calendars() {
            // As for a new game, a vacation may now have to cover days off.
            time_off::cover_new_game(&mut self.tx, game, players).await?;
            deadlines::refresh(&mut self.tx, &[game]).await?;
        }
        if after != before && !(before.is_running() && after.is_running()) {
            topics.extend(finish(&mut self.tx, &self.game, before).await?);
        }
        let (actor, is_annulled) = (self.actor, self.game.is_annulled);
        let news = News { game, players, actor, is_annulled, has_moves, before, after };
        notify::record(&mut self.tx, &news).await?;
        self.tx.commit().await?;
        topics.extend([Topic::Player(players.white), Topic::Player(players.black)]);
        // Whatever else happens in a game is not the spectators' business.
        topics.extend((has_moves || before != after).then_some(Topic::Game(game)));
        notify::hint(&self.pool, topics);
        Ok(self.game)
    }
}

/// Everything that an ending changes besides the game's own row. Tells if the admins' queue did.
async fn finish(tx: &mut PgConnection, game: &Game, before: State) -> Result<Option<Topic>> {
    let requests = if game.state.is_running() {
        reopen_requests(tx, game.id).await?
    } else {
        close_requests(tx, game).await?
    };
    // The waiting player's lines are still good if the time-out is taken back.
    if !game.state.is_running() && game.require_resumable().is_err() {
        conditionals::forget(&mut *tx, game.id).await?;
    }
    let play = game.playthrough();
    let ending = Ending {
        game: game.id,
        players: ByColor::from_fn(|side| game.players[side].id),
        options: game.options,
        counts_for_site: !game.custom_start,
        variant: play.variant(),
        plies: game.damage.as_ref().map_or(play.turns().count(), |damage| damage.actions),
        play,
        before,
        after: game.state,
    };
    if game.damage.as_ref().is_none_or(|damage| damage.is_variant_known) {
        stats::record(tx, &ending).await?;
        explorer::record(tx, &ending).await?;
    }
    Ok((requests > 0).then_some(Topic::Admins))
}

/// A player who waited for an admin and lost on time meanwhile can still be given the draw.
async fn close_requests(tx: &mut PgConnection, game: &Game) -> Result<u64> {
    let is_drawn_by = |reason| game.state.outcome() == Some(Outcome::draw(reason));
    let closed = sqlx::query!(
        "UPDATE draw_requests SET status = CASE WHEN $3 THEN 'granted' ELSE 'closed' END
         WHERE game_id = $1 AND status = 'open' AND side IS DISTINCT FROM $2",
        game.id,
        game.state.lost_on_time().map(|side| side.to_string()),
        is_drawn_by(Reason::Adjudication) || (game.is_dead && is_drawn_by(Reason::DeadPosition)),
    );
    Ok(closed.execute(tx).await?.rows_affected())
}

/// Only a time-out can have closed a request in a game that runs again.
async fn reopen_requests(tx: &mut PgConnection, game: i64) -> Result<u64> {
    let reopened = sqlx::query!(
        "UPDATE draw_requests SET status = 'open' WHERE status = 'closed' AND id IN (
             SELECT max(id) FROM draw_requests WHERE game_id = $1 GROUP BY side)",
        game,
    );
    Ok(reopened.execute(tx).await?.rows_affected())
}
