//! Reads a game from its row.

use chrono::{DateTime, TimeDelta, Utc};
use sqlx::{PgConnection, PgExecutor, PgPool};

use super::clock::Timing;
use super::state::StateColumns;
use super::{Clock, Game, Options};
use crate::accounts::Player;
use crate::calendar::{self, Calendar};
use crate::db::batch::{self, Batched};
use crate::db::stored;
use crate::error::{Error, Kind, Result};
use crate::rules::{ByColor, Color, Scoresheet};

/// What the row was like when the game was read.
#[derive(Debug)]
pub(super) struct Stored {
    /// The transaction that last wrote the row.
    pub version: String,
    pub seq: usize,
}

struct Row {
    ordinal: i64,
    variant: String,
    white_id: i64,
    black_id: i64,
    white: String,
    black: String,
    start_fen: String,
    custom_start: bool,
    clock_initial: i64,
    clock_increment: i64,
    clock_cap: i64,
    rated: bool,
    days_off: bool,
    vacation: bool,
    /// One a line, like `notation`: PostgreSQL sends a text much faster than an array.
    actions: String,
    notation: String,
    white_millis: i64,
    black_millis: i64,
    turn_started_at: DateTime<Utc>,
    grace_millis: i64,
    is_first_move: bool,
    warn_at: Option<DateTime<Utc>>,
    to_act: Option<String>,
    deadline: Option<DateTime<Utc>>,
    draw_offer: Option<String>,
    result: Option<String>,
    reason: Option<String>,
    has_file: bool,
    created_at: DateTime<Utc>,
    ended_at: Option<DateTime<Utc>>,
    beat_at: DateTime<Utc>,
    now: DateTime<Utc>,
    version: String,
}

pub(super) fn unknown_game() -> Error {
    Kind::NotFound.error("unknown-game")
}

/// The game as last committed.
pub(super) async fn latest(pool: &PgPool, id: i64) -> Result<Game> {
    static ROWS: Batched<i64, Option<Row>> = Batched::new(|lease, ids| {
        Box::pin(async move { rows(lease.connection().await?, &ids).await })
    });
    let mut game = game_of(id, ROWS.ask(pool, id).await?)?;
    if game.needs_calendars() {
        let players = Color::BOTH.map(|side| game.players[side].id);
        let [white, black] = calendar::read::latest(pool, players, game.timing.started_at).await?;
        game.timing.calendars = ByColor { white, black };
    }
    Ok(game)
}

/// The game as a transaction sees it.
pub(super) async fn within(tx: &mut PgConnection, id: i64) -> Result<Game> {
    let mut game = game_of(id, rows(&mut *tx, &[id]).await?.pop().flatten())?;
    if game.needs_calendars() {
        let players = Color::BOTH.map(|side| game.players[side].id);
        let mut calendars = calendar::read::many(tx, &players, game.timing.started_at).await?;
        game.timing.calendars =
            ByColor::from_fn(|side| calendars.remove(&game.players[side].id).unwrap_or_default());
    }
    Ok(game)
}

async fn rows(db: impl PgExecutor<'_>, ids: &[i64]) -> Result<Vec<Option<Row>>> {
    let rows = sqlx::query_as!(
        Row,
        r#"SELECT asked.ordinal AS "ordinal!", g.variant, g.white_id, g.black_id, w.name AS white,
               b.name AS black, g.start_fen, g.custom_start, g.clock_initial, g.clock_increment,
               g.clock_cap, g.rated, g.days_off, g.vacation, g.white_millis, g.black_millis,
               g.turn_started_at, g.grace_millis, g.is_first_move, g.warn_at, g.to_act, g.deadline,
               g.draw_offer, g.result, g.reason, g.has_file, g.created_at, g.ended_at,
               array_to_string(g.actions, E'\n') AS "actions!",
               array_to_string(g.notation, E'\n') AS "notation!",
               (SELECT beat_at FROM heartbeat) AS "beat_at!", clock_timestamp() AS "now!",
               g.xmin::text AS "version!"
           FROM unnest((SELECT $1::bigint[])) WITH ORDINALITY AS asked (id, ordinal)
           JOIN games g USING (id)
           JOIN accounts w ON w.id = g.white_id JOIN accounts b ON b.id = g.black_id"#,
        ids,
    );
    let rows = rows.fetch_all(db).await?.into_iter();
    Ok(batch::in_order(ids.len(), rows.map(|row| (row.ordinal, row))))
}

fn game_of(id: i64, row: Option<Row>) -> Result<Game> {
    let row = row.ok_or_else(unknown_game)?;
    let start = stored::position(stored::variant(&row.variant)?, &row.start_fen)?;
    let [actions, notation] = [row.actions, row.notation]
        .map(|texts| texts.split_terminator('\n').map(str::to_owned).collect::<Vec<_>>());
    let stored = Stored { version: row.version, seq: actions.len() };
    let sheet = Scoresheet::recall(start, actions, notation)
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
