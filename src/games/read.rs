//! Reads a game from its row.

use std::collections::HashMap;

use chrono::{DateTime, TimeDelta, Utc};
use sqlx::{PgConnection, PgExecutor};

use super::clocks::{Timing, deadlines};
use super::state::StateColumns;
use super::tablebases::Tablebases;
use super::{Clock, CompetitionGame, ComputerOpponent, Game, Help, Options, Policy};
use crate::base::competition::CompetitionLink;
use crate::base::db::batch::{self, Batched, LazyConnection};
use crate::base::db::{Db, stored};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::{AccountId, CompetitionId, GameId};
use crate::people::accounts::Player;
use crate::people::calendars::{self, Calendar, Span};
use crate::rules::{ByColor, Color, Position, Scoresheet, catalogue};

/// Why a row cannot be read whole.
#[derive(Debug)]
pub(super) struct Damage {
    cause: String,
    /// The number of actions that the row holds, readable or not.
    pub actions: usize,
    /// If the variant is unknown, the game is read as an empty one of chess.
    pub is_variant_known: bool,
}

const UNREADABLE: &str = "game-unreadable";

struct Row {
    ordinal: i64,
    variant: String,
    white_id: AccountId,
    black_id: AccountId,
    white: String,
    black: String,
    start_fen: String,
    custom_start: bool,
    clock_initial: i64,
    clock_increment: i64,
    clock_cap: i64,
    clock_moves: i32,
    rated: bool,
    days_off: bool,
    vacation: bool,
    tablebase_claims: bool,
    help: Option<String>,
    may_cancel: bool,
    may_forfeit: bool,
    counts: bool,
    competition_id: Option<CompetitionId>,
    competition_format: Option<String>,
    competition_name: Option<String>,
    director_id: Option<AccountId>,
    round: Option<String>,
    computer_side: Option<String>,
    computer_level: Option<i32>,
    is_assisted: bool,
    draw_declined_seq: Option<i32>,
    /// The actions, one a line, like `notation`: PostgreSQL sends a text much faster than an array.
    actions: String,
    notation: String,
    white_millis: i64,
    black_millis: i64,
    turn_started_at: DateTime<Utc>,
    grace_millis: i64,
    is_first_move: bool,
    stopped_at: Option<DateTime<Utc>>,
    stopped_until: Option<DateTime<Utc>>,
    warn_at: Option<DateTime<Utc>>,
    to_act: Option<String>,
    deadline: Option<DateTime<Utc>>,
    draw_offer: Option<String>,
    result: Option<String>,
    reason: Option<String>,
    has_admin_history: bool,
    is_dead: bool,
    is_annulled: bool,
    lapsed_draw_offer: Option<String>,
    is_stalled: bool,
    created_at: DateTime<Utc>,
    ended_at: Option<DateTime<Utc>>,
    beat_at: DateTime<Utc>,
    now: DateTime<Utc>,
    has_conditionals: bool,
}

pub(super) fn unknown_game() -> Error {
    ErrorKind::NotFound.error("unknown-game")
}

/// Whether the error is that of one game's damaged row, which leaves the rest of the site alone.
pub fn is_unreadable(error: &Error) -> bool {
    error.code == UNREADABLE
}

fn unreadable(id: GameId, cause: &str) -> Error {
    let detail = Some(format!("game {id} is unreadable: {cause}"));
    Error { detail, ..ErrorKind::Fault.error("game-unreadable") }
}

/// A damaged calendar stops its owner's games, as a damaged row does.
fn blame_game(id: GameId, error: Error) -> Error {
    if error.kind == ErrorKind::Fault { unreadable(id, &error.to_string()) } else { error }
}

struct GameRow(GameId);

impl Batched for GameRow {
    type Answer = Option<Row>;

    async fn run(conn: &mut LazyConnection, asked: Vec<Self>) -> Result<Vec<Option<Row>>> {
        rows(conn.get().await?, &batch::column(asked, |asked| asked.0)).await
    }
}

/// The game as last committed.
pub(super) async fn latest(db: &Db, id: GameId) -> Result<Game> {
    let mut game = whole(game_of(id, db.batched(GameRow(id)).await?)?)?;
    if game.needs_calendars() {
        let players = Color::BOTH.map(|side| game.players[side].id);
        let calendars = calendars::read::latest(db, players, game.timing.started_at).await;
        let [white, black] = calendars.map_err(|error| blame_game(id, error))?;
        game.timing.calendars = ByColor { white, black };
    }
    Ok(game)
}

/// The game as a transaction sees it.
pub(super) async fn within(tx: &mut PgConnection, id: GameId) -> Result<Game> {
    let mut game = whole(salvaged(&mut *tx, id).await?)?;
    add_calendars(tx, vec![&mut game]).await.map_err(|error| blame_game(id, error))?;
    Ok(game)
}

/// The games as a transaction sees them, without any that is unreadable.
pub(super) async fn many_within(
    tx: &mut PgConnection,
    ids: &[GameId],
) -> Result<HashMap<GameId, Game>> {
    let read = |(&id, row)| Some((id, game_of(id, row).and_then(whole).ok()?));
    let mut games: HashMap<_, _> =
        ids.iter().zip(rows(&mut *tx, ids).await?).filter_map(read).collect();
    add_calendars(tx, games.values_mut().collect()).await?;
    Ok(games)
}

async fn add_calendars(tx: &mut PgConnection, mut games: Vec<&mut Game>) -> Result<()> {
    games.retain(|game| game.needs_calendars());
    let Some(since) = games.iter().map(|game| game.timing.started_at).min() else { return Ok(()) };
    let players = games.iter().flat_map(|game| Color::BOTH.map(|side| game.players[side].id));
    let calendars = calendars::read::many(tx, &Vec::from_iter(players), since).await?;
    for game in games {
        game.timing.calendars = ByColor::from_fn(|side| calendars[&game.players[side].id].clone());
    }
    Ok(())
}

/// As much of the game as can be read, without calendars. It is fit to be listed or annulled.
pub(super) async fn salvaged(conn: impl PgExecutor<'_>, id: GameId) -> Result<Game> {
    game_of(id, rows(conn, &[id]).await?.pop().flatten())
}

/// Nothing depends on an annulled game, so its readable beginning will do.
fn whole(game: Game) -> Result<Game> {
    match &game.damage {
        Some(damage) if !game.is_annulled => Err(unreadable(game.id, &damage.cause)),
        _ => Ok(game),
    }
}

async fn rows(conn: impl PgExecutor<'_>, ids: &[GameId]) -> Result<Vec<Option<Row>>> {
    let rows = sqlx::query_as!(
        Row,
        r#"SELECT asked.ordinal AS "ordinal!", g.variant, g.white_id, g.black_id, w.name AS white,
               b.name AS black, g.start_fen, g.custom_start, g.clock_initial, g.clock_increment,
               g.clock_cap, g.rated, g.days_off, g.vacation, g.white_millis, g.black_millis,
               g.turn_started_at, g.grace_millis, g.is_first_move, g.warn_at, g.to_act, g.deadline,
               g.draw_offer, g.result, g.reason, g.has_admin_history, g.created_at, g.ended_at,
               g.is_dead, g.is_annulled, g.lapsed_draw_offer, g.may_cancel, g.may_forfeit, g.counts,
               g.clock_moves, g.tablebase_claims, g.help, g.stopped_at, g.stopped_until,
               g.computer_side, g.computer_level, g.is_assisted, g.draw_declined_seq,
               g.competition_id, g.round, c.format AS "competition_format?",
               c.name AS "competition_name?", c.director_id AS "director_id?: AccountId",
               EXISTS (SELECT FROM stalled_games WHERE game_id = g.id) AS "is_stalled!",
               array_to_string(g.actions, E'\n') AS "actions!",
               array_to_string(g.notation, E'\n') AS "notation!",
               (SELECT beat_at FROM heartbeat) AS "beat_at!", clock_timestamp() AS "now!",
               EXISTS (SELECT FROM conditionals WHERE game_id = g.id) AS "has_conditionals!"
           FROM unnest((SELECT $1::bigint[])) WITH ORDINALITY AS asked (id, ordinal)
           JOIN games g USING (id)
           JOIN accounts w ON w.id = g.white_id JOIN accounts b ON b.id = g.black_id
           LEFT JOIN LATERAL (SELECT format, name, director_id FROM competitions
                              WHERE g.competition_id IS NOT NULL AND id = g.competition_id LIMIT 1) c ON true"#,
        ids as _,
    );
    let rows = rows.fetch_all(conn).await?.into_iter();
    Ok(batch::in_order(ids.len(), rows.map(|row| (row.ordinal, row))))
}

fn game_of(id: GameId, row: Option<Row>) -> Result<Game> {
    let row = row.ok_or_else(unknown_game)?;
    let mut cause = None;
    let mut note = |error: Error| _ = cause.get_or_insert(error.to_string());

    let variant = stored::variant(&row.variant).map_err(&mut note).ok();
    let start = variant.and_then(|it| stored::position(it, &row.start_fen).map_err(&mut note).ok());
    let sheet = match start {
        Some(start) => replay(start, &row).unwrap_or_else(|beginning| {
            note(Error::fault(format!("action {} does not fit", beginning.played().len() + 1)));
            beginning
        }),
        None => Scoresheet::new(variant.unwrap_or_else(catalogue::standard).sample_start()),
    };
    let columns = StateColumns {
        to_act: row.to_act.as_deref(),
        deadline: row.deadline,
        draw_offer: row.draw_offer.as_deref(),
        result: row.result.as_deref(),
        reason: row.reason.as_deref(),
        ended_at: row.ended_at,
    };
    let state = columns.read().map_err(&mut note).or_else(|()| columns.salvage())?;
    let [white, black, grace] =
        [row.white_millis, row.black_millis, row.grace_millis].map(|millis| {
            deadlines::plausible(millis).unwrap_or_else(|| {
                note(Error::fault(format!("no clock shows {millis} milliseconds")));
                TimeDelta::zero()
            })
        });
    let damage = cause.map(|cause| Damage {
        cause,
        actions: row.actions.lines().count(),
        is_variant_known: variant.is_some(),
    });
    let link =
        CompetitionLink::read(row.competition_id, row.competition_format, row.competition_name)?;
    let computer = match row.computer_side.zip(row.computer_level) {
        Some((side, level)) => Some(ComputerOpponent {
            side: stored::word(&side)?,
            level: stored::level(level)?,
            is_player_assisted: row.is_assisted,
            has_just_declined_draw: row.draw_declined_seq == Some(sheet.played().len() as i32),
        }),
        None => None,
    };
    Ok(Game {
        id,
        computer,
        competition: link.map(|link| CompetitionGame {
            link,
            round: row.round,
            director: row.director_id,
        }),
        players: ByColor {
            white: Player { id: row.white_id, name: row.white },
            black: Player { id: row.black_id, name: row.black },
        },
        custom_start: row.custom_start,
        clock: Clock {
            initial: row.clock_initial,
            increment: row.clock_increment,
            cap: row.clock_cap,
            moves: row.clock_moves,
        },
        options: Options {
            rated: row.rated,
            days_off: row.days_off,
            vacation: row.vacation,
            tablebase_claims: row.tablebase_claims,
            help: row.help.as_deref().map(Help::from_stored),
        },
        tablebases: Tablebases::default(),
        policy: Policy {
            may_cancel: row.may_cancel,
            may_forfeit: row.may_forfeit,
            counts: row.counts,
        },
        has_conditionals: row.has_conditionals,
        stored_seq: sheet.played().len(),
        sheet,
        banked: ByColor { white, black },
        timing: Timing {
            started_at: row.turn_started_at,
            grace,
            is_first_move: row.is_first_move,
            stoppage: row.stopped_at.zip(row.stopped_until).map(|(at, until)| Span::new(at, until)),
            warn_at: row.warn_at,
            calendars: ByColor::from_fn(|_| Calendar::default()),
            beat_at: row.beat_at,
            is_stalled: row.is_stalled,
        },
        state,
        is_dead: row.is_dead,
        is_annulled: row.is_annulled,
        lapsed_draw_offer: row.lapsed_draw_offer.as_deref().map(stored::word).transpose()?,
        damage,
        has_admin_history: row.has_admin_history,
        created_at: row.created_at,
        now: row.now,
    })
}

/// If an action does not fit its board, the error is the game as it stood before that.
fn replay(start: Position, row: &Row) -> Result<Scoresheet, Scoresheet> {
    let recall = |most: usize| {
        let [actions, notation] = [&row.actions, &row.notation]
            .map(|texts| texts.lines().take(most).map(str::to_owned).collect::<Vec<_>>());
        let is_paired = actions.len() == notation.len();
        is_paired.then(|| Scoresheet::recall(start.clone(), actions, notation))?
    };
    recall(usize::MAX).ok_or_else(|| {
        let lengths = Vec::from_iter(1..row.actions.lines().count());
        let readable = lengths.partition_point(|&length| recall(length).is_some());
        recall(readable).unwrap_or_else(|| Scoresheet::new(start.clone()))
    })
}
