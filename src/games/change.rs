//! The one path that every change to a game takes, a [plain move](super::plain_move) aside: lock
//! the row, read it, apply a transition, and write it with all that follows from it.

use sqlx::{PgConnection, PgPool, Postgres, Transaction};

use super::clock::agenda::Agenda;
use super::{Ending, Game, News, State, outage, read, store};
use crate::calendar::Span;
use crate::error::{Error, Result};
use crate::notify::{self, Topic};
use crate::rules::{ByColor, Color, Outcome, Reason};
use crate::{conditionals, explorer, stats};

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

/// Waits for the game's row. A time-out that is due is committed first, so it stands even if
/// whatever the caller came to do is then refused.
pub async fn lock(pool: &PgPool, id: i64) -> Result<Locked> {
    loop {
        let mut tx = pool.begin().await?;
        let row = sqlx::query!("SELECT id FROM games WHERE id = $1 FOR NO KEY UPDATE", id);
        row.fetch_optional(&mut *tx).await?.ok_or_else(read::unknown_game)?;
        if let Some(locked) = settle(pool, tx, id).await? {
            return Ok(locked);
        }
    }
}

/// Brings the clock of a game that `tx` has locked up to date. If that changes anything, the lock
/// is given up and nothing is returned.
pub(super) async fn settle(
    pool: &PgPool,
    mut tx: Transaction<'static, Postgres>,
    id: i64,
) -> Result<Option<Locked>> {
    let mut game = read::within(&mut tx, id).await?;
    let mut agenda = None;
    if let Some(player) = game.vacation_at_stake() {
        // Their other deadlines may move, and games are only ever locked in the order of their ids.
        tx.rollback().await?;
        tx = pool.begin().await?;
        agenda = Some(Agenda::lock(&mut tx, player).await?);
        game = read::within(&mut tx, id).await?;
        if game.vacation_at_stake() != Some(player) {
            tx.rollback().await?;
            return Ok(None);
        }
    }
    let overdue = game.overdue_turn();
    if game.timing.silence > if overdue.is_some() { outage::GAP } else { outage::OUTAGE } {
        tx.rollback().await?;
        outage::beat(pool).await?;
        return Ok(None);
    }
    let (before, seq_before) = (game.state, game.seq());
    let locked = Locked { game, tx, actor: None, pool: pool.clone(), before, seq_before, agenda };
    match overdue {
        Some(turn) => locked.judge_time(turn).await.map(|()| None),
        None => Ok(Some(locked)),
    }
}

impl Locked {
    /// Commits the first that applies: time back for short gaps, automatic vacation, the time-out.
    async fn judge_time(mut self, turn: Span) -> Result<()> {
        if !self.game.give_grace(outage::gaps(&mut self.tx, turn).await?) {
            if let Some(agenda) = &mut self.agenda {
                let topics = agenda.rescue(&mut self.tx, self.game.now).await?;
                if !topics.is_empty() {
                    self.tx.commit().await?;
                    notify::hint(&self.pool, topics);
                    return Ok(());
                }
            }
            self.game.time_out();
        }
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
        if after != before && !(before.is_running() && after.is_running()) {
            topics.extend(finish(&mut self.tx, &self.game, before).await?);
        }
        let players = ByColor::from_fn(|side| self.game.players[side].id);
        let news = News { game, players, actor: self.actor, has_moves, before, after };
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
    // A player who waited for an admin and lost on time meanwhile can still be given the draw.
    let closed = sqlx::query!(
        "UPDATE draw_requests SET status = CASE WHEN $3 THEN 'granted' ELSE 'closed' END
         WHERE game_id = $1 AND status = 'open' AND side IS DISTINCT FROM $2 AND NOT $4",
        game.id,
        game.state.lost_on_time().map(|side| side.to_string()),
        game.state.outcome() == Some(Outcome::draw(Reason::Adjudication)),
        game.state.is_running(),
    )
    .execute(&mut *tx)
    .await?;
    conditionals::forget(&mut *tx, game.id).await?;
    let ending = Ending {
        game: game.id,
        players: ByColor::from_fn(|side| game.players[side].id),
        options: game.options,
        counts_for_site: !game.custom_start,
        variant: game.playthrough().variant(),
        plies: game.playthrough().turns().count(),
        play: game.playthrough(),
        before,
        after: game.state,
    };
    stats::record(tx, &ending).await?;
    explorer::record(tx, &ending).await?;
    Ok((closed.rows_affected() > 0).then_some(Topic::Admins))
}
