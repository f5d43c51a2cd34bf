//! What a tournament will demand of somebody who enters it.

use chrono::TimeDelta;

use super::{Competition, Status};
use crate::base::db::Db;
use crate::base::error::Result;
use crate::games::Clock;
use crate::people::calendars::Timestamp;

/// How many of the site's latest finished games are looked at, and how many of those must fit.
const SAMPLE: i64 = 2000;
const FEWEST_GAMES: i64 = 20;
/// Without enough games, each player is taken to make so many moves in half of the time allowed.
pub const ASSUMED_MOVES: i64 = 40;

pub struct Outlook {
    /// The number of players that the figures are for: the most, or else the present ones and one more.
    pub players: usize,
    /// The fewest and the most games that start at once for a player.
    pub games: (usize, usize),
    /// The most games that start at once, however many players enter.
    pub most_games: usize,
    /// How long the first stage is likely to take.
    pub length: TimeDelta,
    /// `None` unless the start has a date.
    pub ends_at: Option<Timestamp>,
    /// The number of this site's games that the length rests on, or `None` if it is assumed.
    pub based_on: Option<i64>,
}

/// Returns `None` for anything but a tournament that is open.
pub async fn of(db: &Db, competition: &Competition) -> Result<Option<Outlook>> {
    let settings = &competition.settings;
    let is_open = competition.status == Status::Open && settings.format.is_tournament();
    let Some(system) = settings.system().filter(|_| is_open) else {
        return Ok(None);
    };
    let players =
        settings.max_players.unwrap_or(settings.min_players.max(competition.players as usize + 1));
    let allowed = time_allowed(settings.terms.clock);
    // A stage lasts about as long as its slow games, so this takes the time in which nine of ten ended.
    let similar = sqlx::query!(
        r#"SELECT count(*) AS "games!",
               percentile_cont(0.9) WITHIN GROUP (ORDER BY extract(epoch FROM ended_at - created_at)) AS seconds
           FROM (SELECT variant, reason, clock_initial, clock_increment, clock_moves, created_at, ended_at
                 FROM games WHERE status = 'finished' AND computer_level IS NULL ORDER BY changed_at DESC LIMIT $1) AS latest
           WHERE reason <> 'forfeit' AND variant = $4
             AND clock_initial + clock_increment * (($3::bigint - 1) / clock_moves)
                 BETWEEN $2::bigint / 2 AND $2 * 2"#,
        SAMPLE,
        allowed,
        ASSUMED_MOVES,
        settings.terms.variant.key(),
    );
    let similar = similar.fetch_one(db.pool()).await?;
    let measured = similar.seconds.filter(|_| similar.games >= FEWEST_GAMES);
    // Two players who each use half of their time take as long as one is allowed.
    let length = TimeDelta::seconds(measured.map_or(allowed, |seconds| seconds as i64));
    Ok(Some(Outlook {
        players,
        games: system.opening_games(players),
        most_games: system.opening_games(settings.section_size).1,
        length,
        ends_at: settings.starts_at.map(|start| start + length),
        based_on: measured.map(|_| similar.games),
    }))
}

/// The seconds that a player has for [`ASSUMED_MOVES`] moves.
fn time_allowed(clock: Clock) -> i64 {
    clock.initial + clock.increment * ((ASSUMED_MOVES - 1) / i64::from(clock.moves))
}
