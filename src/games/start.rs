//! The one way to start a game.

use chrono::TimeDelta;
use sqlx::PgConnection;
use strum::AsRefStr;

use super::clocks::{Turn, time_off};
use super::{Policy, Terms, chance};
use crate::base::error::Result;
use crate::base::ids::{AccountId, CompetitionId, GameId};
use crate::engine::Level;
use crate::people::calendars;
use crate::rules::{self, ByColor, Color, Position, Scoresheet};

/// The feature that starts a game.
#[derive(Clone, Debug, AsRefStr)]
#[strum(serialize_all = "lowercase")]
pub enum GameOrigin {
    Challenge,
    Competition {
        id: CompetitionId,
        /// The value of PGN's `Round` tag, or `None` on a ladder.
        round: Option<String>,
    },
    Computer {
        side: Color,
        level: Level,
    },
}

pub struct NewGame<'a> {
    pub players: ByColor<AccountId>,
    pub terms: &'a Terms,
    /// A start that was [drawn](Terms::draw_start) for several games, or `None` to draw one.
    pub shared_start: Option<Position>,
    pub origin: GameOrigin,
    pub policy: Policy,
}

impl Terms {
    /// A random array is drawn only when a game starts, so that nobody can see it before committing
    /// to the game.
    pub fn draw_start(&self) -> Position {
        self.start.clone().unwrap_or_else(|| self.variant.draw_start(&mut chance::generator()))
    }
}

/// Stores a new game, starts the clock of the side to move, and returns the game's id.
///
/// `tx` must [hold](crate::people::accounts::status::lock_active) both players' accounts. It must
/// hold no other game, since calendars are locked before games.
pub async fn start(tx: &mut PgConnection, game: NewGame<'_>) -> Result<GameId> {
    Ok(start_all(tx, &[game]).await?[0])
}

/// As [`start`], for games that begin together. Returns their ids in their order.
pub async fn start_all(tx: &mut PgConnection, games: &[NewGame<'_>]) -> Result<Vec<GameId>> {
    let heeding = games.iter().filter(|game| game.terms.options.heeds_calendars());
    let mut players = Vec::from_iter(heeding.flat_map(|it| [it.players.white, it.players.black]));
    players.sort_unstable();
    players.dedup();
    if !players.is_empty() {
        // Whoever is changing a calendar could not see these games yet.
        calendars::store::lock(tx, &players).await?;
    }
    let mut ids = Vec::with_capacity(games.len());
    for game in games {
        ids.push(insert(tx, game).await?);
    }
    if !players.is_empty() {
        time_off::apply_to_new_games(tx, &ids, &players).await?;
    }
    Ok(ids)
}

async fn insert(tx: &mut PgConnection, game: &NewGame<'_>) -> Result<GameId> {
    let NewGame { players, terms, shared_start, origin, policy } = game;
    let Terms { variant, clock, options, .. } = **terms;
    let start = shared_start.clone().unwrap_or_else(|| terms.draw_start());
    let mut sheet = Scoresheet::new(start.clone());
    chance::act(&mut sheet, chance::Seed::draw())?;
    let texts =
        sheet.played().iter().map(|played| (played.action.clone(), played.notation.clone()));
    let (actions, notation): (Vec<_>, Vec<_>) = texts.unzip();
    let (competition, round) = match origin {
        GameOrigin::Competition { id, round } => (Some(*id), round.as_deref()),
        GameOrigin::Challenge | GameOrigin::Computer { .. } => (None, None),
    };
    let (computer_side, computer_level) = match origin {
        GameOrigin::Computer { side, level } => Some((side.to_string(), i32::from(level.number()))),
        _ => None,
    }
    .unzip();
    let id = sqlx::query_scalar!(
        "INSERT INTO games (variant, rules_revision, white_id, black_id, start_fen, fen,
             custom_start, clock_initial, clock_increment, clock_cap, white_millis, black_millis,
             status, to_act, deadline, created_at, changed_at, rated, days_off, vacation,
             actions, notation, played_at, warn_at, origin, may_cancel, may_forfeit, counts,
             clock_moves, tablebase_claims, help, competition_id, round, computer_side, computer_level)
         VALUES ($1, $2, $3, $4, $5, $5, $6, $7::bigint, $8, $9, $7 * 1000, $7 * 1000,
             'running', $10, now() + make_interval(secs => nullif($7, 0)), now(), now(), $11, $12, $13,
             $14::text[], $15, array_fill(now(), ARRAY[cardinality($14)]),
             now() + make_interval(secs => $16), $17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27)
         RETURNING id",
        variant.key(),
        rules::REVISION,
        players.white as _,
        players.black as _,
        start.fen(),
        terms.start.is_some(),
        clock.initial,
        clock.increment,
        clock.cap,
        start.turn().to_string(),
        options.rated,
        options.days_off,
        options.vacation,
        &actions,
        &notation,
        clock.is_timed().then(|| Turn::until_low(TimeDelta::seconds(clock.initial)).as_seconds_f64()),
        origin.as_ref(),
        policy.may_cancel,
        policy.may_forfeit,
        policy.counts,
        clock.moves,
        options.tablebase_claims,
        options.help.map(|help| help.to_string()),
        competition as _,
        round,
        computer_side,
        computer_level,
    );
    Ok(id.fetch_one(tx).await?)
}
