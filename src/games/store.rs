//! Writes a game's row.

use chrono::TimeDelta;
use sqlx::PgConnection;

use super::clock::{Turn, deadlines};
use super::{Clock, Game, Options, chance};
use crate::calendar;
use crate::error::Result;
use crate::rules::{self, ByColor, Played, Position, Scoresheet};

pub struct NewGame {
    pub players: ByColor<i64>,
    pub start: Position,
    pub custom_start: bool,
    pub clock: Clock,
    pub options: Options,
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
        super::clock::time_off::cover_new_game(tx, id, players).await?;
        deadlines::refresh(tx, &[id]).await?;
    }
    Ok(id)
}

/// Writes the game unless its row has changed since it was read, and tells whether it did.
pub(super) async fn save(db: &mut PgConnection, game: &Game) -> Result<bool> {
    let (state, outcome) = (game.state, game.state.outcome());
    let (actions, notation) = texts(&game.sheet.played()[game.stored.seq..]);
    let update = sqlx::query!(
        "UPDATE games SET actions = actions || $2::text[], notation = notation || $3::text[],
             played_at = played_at || array_fill($15::timestamptz, ARRAY[cardinality($2)]),
             fen = coalesce($5, fen), white_millis = $6, black_millis = $7,
             status = $8, to_act = $9, deadline = $10, draw_offer = $11,
             result = $12, reason = $13, ended_at = $14, changed_at = $15, sweep_after = NULL,
             turn_started_at = $16, grace_millis = $17, is_first_move = $18, warn_at = $19,
             has_file = $20, is_dead = $21, is_annulled = $22, lapsed_draw_offer = $23
         WHERE id = $1 AND xmin::text = $4",
        game.id,
        &actions,
        &notation,
        game.stored.version,
        // What is left of a damaged row stays as it is, for whoever wants to mend it.
        game.damage.is_none().then(|| game.playthrough().position().fen()),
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
        game.is_dead,
        game.is_annulled,
        game.lapsed_draw_offer.map(|side| side.to_string()),
    );
    Ok(update.execute(db).await?.rows_affected() == 1)
}

/// Makes locked rows count as changed, so that a move which was judged without the lock is not stored:
/// it went by a calendar that is no longer so, or its statement cannot see new conditional moves.
pub(super) async fn touch(tx: &mut PgConnection, ids: &[i64]) -> Result<()> {
    sqlx::query!("UPDATE games SET sweep_after = sweep_after WHERE id = ANY($1)", ids)
        .execute(tx)
        .await?;
    Ok(())
}

fn texts(played: &[Played]) -> (Vec<String>, Vec<String>) {
    played.iter().map(|played| (played.action.clone(), played.notation.clone())).unzip()
}
