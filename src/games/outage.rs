//! Time during which nobody could move is given back to the players whose clocks were running.

use chrono::TimeDelta;
use sqlx::{PgConnection, PgExecutor, PgPool};

use super::clock::agenda::Agenda;
use super::clock::deadlines;
use crate::accounts::Account;
use crate::audit::{self, Deed, Details};
use crate::calendar::zone::{self, Edge};
use crate::calendar::{Moment, Span, Zone, seconds, store};
use crate::error::{Error, Result};
use crate::input;
use crate::notify::{self, Topic};
use crate::paging::{Listing, PageNumber};

/// Servers beat every second. A longer silence than this is a gap, which must not cost a game.
pub(super) const GAP: TimeDelta = TimeDelta::seconds(2);
/// A longer silence than this is an outage, which stops every clock.
pub(super) const OUTAGE: TimeDelta = TimeDelta::seconds(15);

/// How far back an admin's credit may begin.
const OLDEST_CREDIT: TimeDelta = TimeDelta::days(30);
const LONGEST_NOTE: usize = 500;
const GAMES_AT_A_TIME: usize = 1000;

pub struct Outage {
    pub id: i64,
    pub starts_at: Moment,
    pub ends_at: Moment,
    /// Nobody, if a server noticed it.
    pub admin: Option<String>,
    pub note: String,
    /// How many deadlines it moved.
    pub games: i64,
    pub created_at: Moment,
}

impl Outage {
    pub fn length(&self) -> TimeDelta {
        self.ends_at - self.starts_at
    }
}

/// An outage as an admin typed it. Local times are in their zone.
pub struct Report<'a> {
    pub from: &'a str,
    pub to: &'a str,
    pub note: &'a str,
}

/// Records that a server is up, and with it the outage or the gap that this ends, if any.
pub async fn beat(pool: &PgPool) -> Result<()> {
    let mut tx = pool.begin().await?;
    // The lock makes servers that come back together credit the outage once.
    let mut last_beat =
        sqlx::query_scalar!("SELECT beat_at FROM heartbeat FOR UPDATE").fetch_one(&mut *tx).await?;
    let silence = Span::new(last_beat, store::now(&mut *tx).await?);
    let mut topics = Vec::new();
    if silence.length() > OUTAGE {
        (_, topics) = credit(&mut tx, silence, None, "").await?;
        last_beat = silence.end;
    }
    sqlx::query!(
        "WITH beat AS (UPDATE heartbeat SET beat_at = clock_timestamp() RETURNING beat_at)
         INSERT INTO heartbeat_gaps (starts_at, ends_at)
         SELECT $1, beat_at FROM beat WHERE beat_at > $2 ON CONFLICT DO NOTHING",
        last_beat,
        last_beat + GAP,
    )
    .execute(&mut *tx)
    .await?;
    tx.commit().await?;
    notify::hint(pool, topics);
    Ok(())
}

/// The length of the gaps since a turn's start that began before its deadline.
pub(super) async fn gaps(db: &mut PgConnection, turn: Span) -> Result<TimeDelta> {
    let millis = sqlx::query_scalar!(
        r#"SELECT coalesce(extract(epoch FROM sum(ends_at - greatest(starts_at, $1))) * 1000, 0)
               ::bigint AS "millis!"
           FROM heartbeat_gaps WHERE ends_at > $1 AND starts_at < $2"#,
        turn.start,
        turn.end,
    );
    Ok(TimeDelta::milliseconds(millis.fetch_one(db).await?))
}

/// For an outage that no server could see. Time that has been credited before counts once.
pub async fn report(pool: &PgPool, admin: &Account, report: Report<'_>) -> Result<Outage> {
    admin.require_admin()?;
    let zone = admin.time_zone.unwrap_or(Zone::UTC);
    let span = Span::new(
        zone::read("from", report.from, zone, Edge::Start)?,
        zone::read("to", report.to, zone, Edge::End)?,
    );
    let note = input::text("note", report.note, LONGEST_NOTE)?;
    let now = store::now(pool).await?;
    if span.start < now - OLDEST_CREDIT {
        let error = Error::invalid("from", "outage-too-old");
        return Err(error.with(|m| m.span("limit", OLDEST_CREDIT.num_seconds())));
    } else if span.length() < TimeDelta::seconds(1) {
        return Err(Error::invalid("to", "ends-before-start"));
    } else if span.end > now {
        return Err(Error::invalid("to", "outage-not-over"));
    }
    let mut tx = pool.begin().await?;
    let (outage, topics) = credit(&mut tx, span, Some(admin), &note).await?;
    let details = Details { seconds: Some(seconds(span.length())), note, ..Details::default() };
    audit::record(&mut *tx, admin, Deed::CreditOutage, details).await?;
    tx.commit().await?;
    notify::hint(pool, topics);
    end_needless_vacations(pool).await?;
    Ok(outage)
}

/// A credit may have saved the games that an automatic vacation was saving.
async fn end_needless_vacations(pool: &PgPool) -> Result<()> {
    let away = sqlx::query_scalar!(
        "SELECT DISTINCT account_id FROM vacations WHERE is_automatic AND ends_at > now()"
    );
    for player in away.fetch_all(pool).await? {
        let mut tx = pool.begin().await?;
        let agenda = Agenda::lock(&mut tx, player).await?;
        let now = agenda.now;
        let topics = agenda.review(&mut tx, false, now).await?;
        tx.commit().await?;
        notify::hint(pool, topics);
    }
    Ok(())
}

/// Also returns the pages to hint at.
async fn credit(
    tx: &mut PgConnection,
    span: Span,
    admin: Option<&Account>,
    note: &str,
) -> Result<(Outage, Vec<Topic>)> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM games WHERE status = 'running' AND deadline > $1 AND turn_started_at < $2
         ORDER BY id FOR NO KEY UPDATE",
        span.start,
        span.end,
    );
    let ids = ids.fetch_all(&mut *tx).await?;
    let row = sqlx::query!(
        "INSERT INTO outages (starts_at, ends_at, admin_id, note) VALUES ($1, $2, $3, $4)
         RETURNING id, created_at",
        span.start,
        span.end,
        admin.map(|admin| admin.id),
        note,
    );
    let row = row.fetch_one(&mut *tx).await?;
    let (mut games, mut topics) = (0, Vec::new());
    for some in ids.chunks(GAMES_AT_A_TIME) {
        for moved in deadlines::refresh(tx, some).await? {
            games += 1;
            topics.extend(moved.topics());
        }
    }
    sqlx::query!("UPDATE outages SET games = $2 WHERE id = $1", row.id, games).execute(tx).await?;
    tracing::info!(games, from = %span.start, to = %span.end, "credited an outage");
    let outage = Outage {
        id: row.id,
        starts_at: span.start,
        ends_at: span.end,
        admin: admin.map(|admin| admin.name.clone()),
        note: note.to_owned(),
        games,
        created_at: row.created_at,
    };
    Ok((outage, topics))
}

/// The latest first.
pub async fn list(
    db: impl PgExecutor<'_>,
    admin: &Account,
    page: PageNumber,
) -> Result<Listing<Outage>> {
    admin.require_admin()?;
    let outages = sqlx::query_as!(
        Outage,
        r#"SELECT o.id, o.starts_at, o.ends_at, a.name AS "admin?", o.note, o.games, o.created_at
           FROM outages o LEFT JOIN accounts a ON a.id = o.admin_id
           ORDER BY o.ends_at DESC, o.id DESC LIMIT $1 OFFSET $2"#,
        page.limit(),
        page.offset(),
    );
    Ok(page.cut(outages.fetch_all(db).await?))
}
