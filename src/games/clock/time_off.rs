//! What a player does with their calendar.

use chrono::TimeDelta;
use sqlx::{PgConnection, PgPool, PgTransaction};

use super::agenda::{Agenda, MEMORY};
use super::planner::{self, Exposure, Fixture, Week};
use crate::accounts::Account;
use crate::calendar::{self, Balance, DayOff, Schedule, Vacation, Wish, Zone, store};
use crate::error::{Kind, Result};
use crate::notify;
use crate::rules::ByColor;

/// An automatic vacation cannot be ended by hand while a game that it saves has less than this.
const SAFE_TIME: TimeDelta = TimeDelta::hours(1);

pub struct Overview {
    pub schedule: Schedule,
    /// The changes that are yet to come into force, in order.
    pub pending: Vec<Schedule>,
    pub next_days_off: Vec<DayOff>,
    pub automatic_vacation: bool,
    /// In days.
    pub allowance: i64,
    /// This year's and the next's.
    pub balances: [Balance; 2],
    /// Those that end this year or later, in order.
    pub vacations: Vec<Entry>,
    /// The games that automatic vacation is saving.
    pub saving: Vec<Fixture>,
}

/// A vacation as a list shows it.
pub struct Entry {
    pub id: i64,
    pub vacation: Vacation,
    pub phase: Phase,
    /// Of a running automatic one, so far.
    pub cost: TimeDelta,
    /// The games that it will not protect; none once it is over.
    pub exposures: Vec<Exposure>,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Planned,
    Running,
    Over,
}

/// What is left out stays as it is.
#[derive(Default)]
pub struct Choices {
    pub week: Week,
    pub automatic_vacation: Option<bool>,
}

pub async fn overview(pool: &PgPool, player: &Account) -> Result<Overview> {
    let db = &mut *pool.acquire().await?;
    let agenda = Agenda::read(db, player.id).await?;
    let fixtures = planner::fixtures(db, player.id).await?;
    let (calendar, now) = (&agenda.calendar, agenda.now);
    let year = calendar.year_of(now);
    let recent = calendar.vacations.iter().filter(|v| calendar.year_of(v.span.end) >= year);
    let saved: Vec<i64> = agenda.saved_games().iter().map(|game| game.id).collect();
    Ok(Overview {
        schedule: calendar.schedules.at(now),
        pending: calendar.schedules.pending(now).collect(),
        next_days_off: calendar.schedules.next_days_off(now),
        automatic_vacation: calendar.automatic_vacation,
        allowance: calendar.allowance,
        balances: [year, year + 1].map(|year| calendar.balance(year, now)),
        vacations: recent.filter_map(|&vacation| entry(&agenda, &fixtures, vacation)).collect(),
        saving: fixtures.into_iter().filter(|game| saved.contains(&game.id)).collect(),
    })
}

fn entry(agenda: &Agenda, fixtures: &[Fixture], vacation: Vacation) -> Option<Entry> {
    let mut paid = vacation.span;
    let phase = match agenda.now {
        now if now < paid.start => Phase::Planned,
        now if now < paid.end => Phase::Running,
        _ => Phase::Over,
    };
    if vacation.is_automatic {
        paid.end = paid.end.min(agenda.now);
    }
    // A planned vacation pays for the time that an automatic one shares with it.
    let mut payers = agenda.calendar.clone();
    payers.vacations.retain(|other| *other == vacation || !other.is_automatic);
    let mut cost = payers.charged(paid).length();
    payers.vacations.retain(|other| *other != vacation);
    cost -= payers.charged(paid).length();
    let exposures = match phase {
        Phase::Over => Vec::new(),
        _ => planner::exposures(agenda, &agenda.calendar, fixtures, vacation),
    };
    Some(Entry { id: vacation.id?, vacation, phase, cost, exposures })
}

/// The vacation that somebody is on, which anybody may know.
pub async fn absence(pool: &PgPool, player: i64) -> Result<Option<Vacation>> {
    let now = store::now(pool).await?;
    Ok(calendar::read::one(pool, player, now).await?.absence(now))
}

/// Switching automatic vacation off does not end one that is running.
pub async fn choose(pool: &PgPool, player: &Account, choices: &Choices) -> Result<()> {
    let (zone, days_off) = choices.week.read()?;
    let mut tx = pool.begin().await?;
    // The account's row comes before its calendar's, as when a challenge is accepted.
    if let Some(zone) = zone {
        store::show_times_in(&mut tx, player.id, zone).await?;
    }
    let mut agenda = Agenda::lock(&mut tx, player.id).await?;
    if zone.is_some() || days_off.is_some() {
        agenda.reschedule(zone, days_off)?;
    }
    let calendar = &mut agenda.calendar;
    calendar.automatic_vacation = choices.automatic_vacation.unwrap_or(calendar.automatic_vacation);
    commit(pool, tx, &mut agenda).await
}

pub async fn book(pool: &PgPool, player: &Account, wish: &Wish) -> Result<Entry> {
    let mut tx = pool.begin().await?;
    let mut agenda = Agenda::lock(&mut tx, player.id).await?;
    let fixtures = planner::fixtures(&mut tx, player.id).await?;
    let span = wish.span(player.time_zone.unwrap_or(Zone::UTC), agenda.now)?;
    let covers_days_off = planner::covers_days_off(wish, &fixtures);
    agenda.calendar.book(span, covers_days_off, agenda.now)?;
    if let Some(booked) = agenda.calendar.vacations.last_mut() {
        booked.may_cover_days_off = !covers_days_off && wish.covers_days_off.is_none();
    }
    commit(pool, tx, &mut agenda).await?;
    let booked = agenda.calendar.vacations.last().and_then(|&new| entry(&agenda, &fixtures, new));
    Ok(booked.expect("saving gives the new vacation its id"))
}

/// Lets the players' vacations cover their days off, for a game that has begun with vacation but
/// without days off. `tx` holds both calendars.
pub async fn cover_new_game(tx: &mut PgConnection, game: i64, players: ByColor<i64>) -> Result<()> {
    // Only such a game's clock can tell the difference, so no other deadline moves.
    let concerned = sqlx::query_scalar!(
        "SELECT DISTINCT account_id FROM vacations v
         WHERE account_id IN ($2, $3) AND may_cover_days_off AND ends_at > now()
           AND ARRAY[$1::bigint] = ARRAY(
               SELECT id FROM games
               WHERE (white_id = v.account_id OR black_id = v.account_id) AND status = 'running'
                 AND vacation AND NOT days_off)",
        game,
        players.white,
        players.black,
    );
    for player in concerned.fetch_all(&mut *tx).await? {
        let now = store::now(&mut *tx).await?;
        let stored = calendar::read::one(&mut *tx, player, now - MEMORY).await?;
        let mut calendar = stored.clone();
        calendar.cover_days_off(now);
        store::save(tx, player, &stored, &mut calendar, now).await?;
    }
    Ok(())
}

/// Ends a running vacation now, or withdraws a planned one. What it did not use is not charged.
pub async fn end(pool: &PgPool, player: &Account, id: i64) -> Result<()> {
    let mut tx = pool.begin().await?;
    let mut agenda = Agenda::lock(&mut tx, player.id).await?;
    let (calendar, now) = (&agenda.calendar, agenda.now);
    let vacation = calendar.vacations.iter().copied().find(|vacation| vacation.id == Some(id));
    let vacation = vacation.ok_or_else(|| Kind::NotFound.error("unknown-vacation"))?;
    if vacation.span.end <= now {
        return Err(Kind::Conflict.error("vacation-over"));
    }
    let mut saved = agenda.saved_games().into_iter();
    if vacation.is_automatic
        && saved.any(|game| game.turn.time_left(calendar, game.deadline, now) < SAFE_TIME)
    {
        return Err(Kind::Conflict.error("vacation-saves-games"));
    }
    agenda.calendar.cut_short(vacation, now);
    commit(pool, tx, &mut agenda).await
}

async fn commit(pool: &PgPool, mut tx: PgTransaction<'_>, agenda: &mut Agenda) -> Result<()> {
    let topics = agenda.save(&mut tx).await?;
    tx.commit().await?;
    notify::hint(pool, topics);
    Ok(())
}
