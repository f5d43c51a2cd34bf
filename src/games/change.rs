//! The one path that every change to a game takes.

use sqlx::{PgConnection, PgPool, Postgres, Transaction};

use super::{Ending, Game, News, State, outage, store};
use crate::error::Result;
use crate::notify::{self, Topic};
use crate::rules::{ByColor, Color, Outcome, Reason};
use crate::{explorer, stats};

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
}

/// Waits for the game's row. A time-out that is due is committed first, so it stands even if
/// whatever the caller came to do is then refused.
pub async fn lock(pool: &PgPool, id: i64) -> Result<Locked> {
    loop {
        let mut tx = pool.begin().await?;
        let row = sqlx::query!("SELECT id FROM games WHERE id = $1 FOR NO KEY UPDATE", id);
        row.fetch_optional(&mut *tx).await?.ok_or_else(store::unknown_game)?;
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
    let game = store::load(&mut *tx, id).await?;
    if outage::is_uncredited(&mut tx).await? {
        tx.rollback().await?;
        outage::beat(pool).await?;
        return Ok(None);
    }
    let mut locked = Locked {
        actor: None,
        pool: pool.clone(),
        before: game.state,
        seq_before: game.seq(),
        game,
        tx,
    };
    if locked.game.time_out() {
        locked.commit().await?;
        return Ok(None);
    }
    Ok(Some(locked))
}

impl Locked {
    pub async fn commit(mut self) -> Result<Game> {
        store::save(&mut self.tx, &self.game).await?;
        if !self.game.state.is_running() && self.game.state != self.before {
            finish(&mut self.tx, &self.game, self.before).await?;
        }
        let (game, players) = (self.game.id, ByColor::from_fn(|side| self.game.players[side].id));
        let news = News {
            game,
            players,
            actor: self.actor,
            has_moves: self.game.seq() > self.seq_before,
            before: self.before,
            after: self.game.state,
        };
        notify::record(&mut self.tx, &news).await?;
        self.tx.commit().await?;
        notify::hint(
            &self.pool,
            [Topic::Game(game), Topic::Player(players.white), Topic::Player(players.black)],
        );
        Ok(self.game)
    }
}

/// Everything that an ending changes besides the game's own row.
async fn finish(tx: &mut PgConnection, game: &Game, before: State) -> Result<()> {
    // A player who waited for an admin and lost on time meanwhile can still be given the draw.
    sqlx::query!(
        "UPDATE draw_requests SET status = CASE WHEN $3 THEN 'granted' ELSE 'closed' END
         WHERE game_id = $1 AND status = 'open' AND side IS DISTINCT FROM $2",
        game.id,
        game.state.lost_on_time().map(|side| side.to_string()),
        game.state.outcome() == Some(Outcome::draw(Reason::Adjudication)),
    )
    .execute(&mut *tx)
    .await?;
    let ending = Ending {
        game: game.id,
        players: ByColor::from_fn(|side| game.players[side].id),
        options: game.options,
        counts_for_site: !game.custom_start,
        play: game.playthrough(),
        before,
        after: game.state,
    };
    stats::record(tx, &ending).await?;
    explorer::record(tx, &ending).await
}
