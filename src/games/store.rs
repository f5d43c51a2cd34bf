//! A game's row: one read shows a game, and one write plays a move.

use chrono::TimeDelta;
use sqlx::{PgConnection, PgPool};

use super::clock::{Timing, Turn, deadlines};
use super::state::StateColumns;
use super::{Clock, Game, Options, chance};
use crate::accounts::Player;
use crate::calendar::{self, Calendar};
use crate::db::stored;
use crate::error::{Error, Kind, Result};
use crate::rules::{self, ByColor, Played, Position, Scoresheet};

pub struct NewGame {
    pub players: ByColor<i64>,
    pub start: Position,
    pub custom_start: bool,
    pub clock: Clock,
    pub options: Options,
}

/// What the row was like when the game was read.
#[derive(Debug)]
pub(super) struct Stored {
    /// The transaction that last wrote the row.
    version: String,
    seq: usize,
    /// A move would have conditional moves to answer it, or a mail to announce it.
    pub has_followers: bool,
}

/// Starts the clock of the side to move, and returns the game's id.
pub async fn create(tx: &mut PgConnection, game: NewGame) -> Result<i64> {
    let NewGame { players, start, custom_start, clock, options } = game;
    let mut sheet = Scoresheet::new(start.clone());
    chance::act(&mut sheet)?;
    let (actions, notation) = texts(sheet.played());
    if options.heeds_calendars() {
        // Whoever is changing a calendar could not see this game yet.
        calendar::store::lock(tx, &[players.white, players.black]).await?;
    }
    let id = sqlx::query_scalar!(
        "INSERT INTO games (variant, rules_revision, white_id, black_id, start_fen, fen,
             custom_start, clock_initial, clock_increment, clock_cap, white_millis, black_millis,
             status, to_act, deadline, created_at, changed_at, rated, days_off, vacation,
             actions, notation, played_at, warn_at)
         VALUES ($1, $2, $3, $4, $5, $5, $6, $7::bigint, $8, $9, $7 * 1000, $7 * 1000,
             'running', $10, now() + make_interval(secs => $7), now(), now(), $11, $12, $13,
             $14::text[], $15, array_fill(now(), ARRAY[cardinality($14)]),
             now() + make_interval(secs => $16))
         RETURNING id",
        start.variant().key(),
        rules::REVISION,
        players.white,
        players.black,
        start.fen(),
        custom_start,
        clock.initial,
        clock.increment,
        clock.cap,
        start.turn().to_string(),
        options.rated,
        options.days_off,
        options.vacation,
        &actions,
        &notation,
        Turn::until_low(TimeDelta::seconds(clock.initial)).as_seconds_f64(),
    );
    let id = id.fetch_one(&mut *tx).await?;
    if options.heeds_calendars() {
        deadlines::refresh(tx, &[id]).await?;
    }
    Ok(id)
}

pub(super) fn unknown_game() -> Error {
    Kind::NotFound.error("unknown-game")
}

pub(super) async fn load(pool: &PgPool, id: i64) -> Result<Game> {
    read(&mut *pool.acquire().await?, id).await
}

pub(super) async fn read(db: &mut PgConnection, id: i64) -> Result<Game> {
    let mut game = read_row(db, id).await?;
    if game.needs_calendars() {
        let players = [game.players.white.id, game.players.black.id];
        let mut calendars = calendar::store::load(db, &players, game.timing.started_at).await?;
        game.timing.calendars =
            ByColor::from_fn(|side| calendars.remove(&game.players[side].id).unwrap_or_default());
    }
    Ok(game)
}

async fn read_row(db: &mut PgConnection, id: i64) -> Result<Game> {
    let row = sqlx::query!(
        r#"SELECT g.variant, g.white_id, g.black_id, w.name AS white, b.name AS black, g.start_fen,
               g.custom_start, g.clock_initial, g.clock_increment, g.clock_cap, g.actions,
               g.notation, g.white_millis, g.black_millis, g.to_act, g.deadline,
               g.draw_offer, g.result, g.reason, g.created_at, g.ended_at, g.rated, g.days_off,
               g.vacation, g.turn_started_at, g.grace_millis, g.is_first_move, g.warn_at, g.has_file,
               (SELECT beat_at FROM heartbeat) AS "beat_at!", clock_timestamp() AS "now!",
               g.xmin::text AS "version!",
               EXISTS (SELECT FROM conditionals WHERE game_id = g.id) OR EXISTS (
                   SELECT FROM mailboxes WHERE moves = 'each' AND address IS NOT NULL
                     AND account_id = CASE g.to_act WHEN 'white' THEN g.black_id ELSE g.white_id END
               ) AS "has_followers!"
           FROM games g JOIN accounts w ON w.id = g.white_id JOIN accounts b ON b.id = g.black_id
           WHERE g.id = $1"#,
        id,
    );
    let row = row.fetch_optional(db).await?.ok_or_else(unknown_game)?;
    let start = stored::position(stored::variant(&row.variant)?, &row.start_fen)?;
    let stored =
        Stored { version: row.version, seq: row.actions.len(), has_followers: row.has_followers };
    let sheet = Scoresheet::recall(start, row.actions, row.notation)
        .ok_or_else(|| Error::fault(format!("the actions of game {id} do not fit its board")))?;
    let state = StateColumns {
        to_act: row.to_act,
        deadline: row.deadline,
        draw_offer: row.draw_offer,
        result: row.result,
        reason: row.reason,
        ended_at: row.ended_at,
    };
    Ok(Game {
        id,
        players: ByColor {
            white: Player { id: row.white_id, name: row.white },
            black: Player { id: row.black_id, name: row.black },
        },
        custom_start: row.custom_start,
        clock: Clock {
            initial: row.clock_initial,
            increment: row.clock_increment,
            cap: row.clock_cap,
        },
        options: Options { rated: row.rated, days_off: row.days_off, vacation: row.vacation },
        sheet,
        stored,
        banked: ByColor {
            white: TimeDelta::milliseconds(row.white_millis),
            black: TimeDelta::milliseconds(row.black_millis),
        },
        timing: Timing {
            started_at: row.turn_started_at,
            grace: TimeDelta::milliseconds(row.grace_millis),
            is_first_move: row.is_first_move,
            warn_at: row.warn_at,
            calendars: ByColor::from_fn(|_| Calendar::default()),
            silence: row.now - row.beat_at,
        },
        state: state.read()?,
        has_file: row.has_file,
        created_at: row.created_at,
        now: row.now,
    })
}

/// Writes the game unless its row has changed since it was read, and tells whether it did.
pub(super) async fn save(db: &mut PgConnection, game: &Game) -> Result<bool> {
    let (state, outcome) = (game.state, game.state.outcome());
    let (actions, notation) = texts(&game.sheet.played()[game.stored.seq..]);
    let update = sqlx::query!(
        "UPDATE games SET actions = actions || $2::text[], notation = notation || $3::text[],
             played_at = played_at || array_fill($15::timestamptz, ARRAY[cardinality($2)]),
             fen = $5, white_millis = $6, black_millis = $7,
             status = $8, to_act = $9, deadline = $10, draw_offer = $11,
             result = $12, reason = $13, ended_at = $14, changed_at = $15, sweep_after = NULL,
             turn_started_at = $16, grace_millis = $17, is_first_move = $18, warn_at = $19,
             has_file = $20
         WHERE id = $1 AND xmin::text = $4",
        game.id,
        &actions,
        &notation,
        game.stored.version,
        game.playthrough().position().fen(),
        game.banked.white.num_milliseconds(),
        game.banked.black.num_milliseconds(),
        state.status().to_string(),
        state.to_act().map(|side| side.to_string()),
        state.deadline(),
        state.draw_offer().map(|side| side.to_string()),
        outcome.map(|outcome| outcome.result()),
        outcome.map(|outcome| outcome.reason.to_string()),
        state.ended_at(),
        game.now,
        game.timing.started_at,
        game.timing.grace.num_milliseconds(),
        game.timing.is_first_move,
        game.timing.warn_at.filter(|_| state.is_running()),
        game.has_file,
    );
    Ok(update.execute(db).await?.rows_affected() == 1)
}

/// Makes locked rows count as changed, for whoever has read one without the lock: what they read
/// along with it, a calendar or the conditional moves, is no longer so.
pub(super) async fn touch(tx: &mut PgConnection, ids: &[i64]) -> Result<()> {
    sqlx::query!("UPDATE games SET sweep_after = sweep_after WHERE id = ANY($1)", ids)
        .execute(tx)
        .await?;
    Ok(())
}

fn texts(played: &[Played]) -> (Vec<String>, Vec<String>) {
    played.iter().map(|played| (played.action.clone(), played.notation.clone())).unzip()
}
