//! Reads calendars, each with the vacations and outages that reach beyond a moment, `since`.

use std::collections::HashMap;

use sqlx::{PgExecutor, PgPool};

use super::{Calendar, Moment, Schedule, Span, Vacation};
use crate::db::batch::Batched;
use crate::db::stored;
use crate::error::Result;

/// Its lists are arrays of records, so that a move pays for one statement and not one a table.
struct Row {
    schedules: Vec<(Moment, String, String, String)>,
    vacations: Vec<(i64, Moment, Moment, bool, bool, bool)>,
    outages: Vec<(Moment, Moment)>,
    automatic_vacation: Option<bool>,
    allowance: i32,
}

/// As last committed.
pub async fn latest(pool: &PgPool, accounts: [i64; 2], since: Moment) -> Result<[Calendar; 2]> {
    static ROWS: Batched<(i64, Moment), Row> = Batched::new(|lease, asked| {
        Box::pin(async move { rows(lease.connection().await?, asked).await })
    });
    let [one, other] = ROWS.ask_both(pool, accounts.map(|account| (account, since))).await?;
    Ok([one.calendar()?, other.calendar()?])
}

pub async fn many(
    db: impl PgExecutor<'_>,
    accounts: &[i64],
    since: Moment,
) -> Result<HashMap<i64, Calendar>> {
    let rows = rows(db, accounts.iter().map(|&account| (account, since)).collect()).await?;
    accounts.iter().zip(rows).map(|(&account, row)| Ok((account, row.calendar()?))).collect()
}

pub async fn one(db: impl PgExecutor<'_>, account: i64, since: Moment) -> Result<Calendar> {
    Ok(many(db, &[account], since).await?.remove(&account).unwrap_or_default())
}

/// One row for each account and moment, in their order.
async fn rows(db: impl PgExecutor<'_>, asked: Vec<(i64, Moment)>) -> Result<Vec<Row>> {
    let (accounts, moments): (Vec<_>, Vec<_>) = asked.into_iter().unzip();
    let rows = sqlx::query_as!(
        Row,
        r#"SELECT ARRAY(SELECT (starts_at, time_zone, days_off[1], days_off[2]) FROM schedules
                   WHERE account_id = asked.account) AS "schedules!: _",
               ARRAY(SELECT (id, starts_at, ends_at, is_automatic, covers_days_off,
                       may_cover_days_off) FROM vacations
                   WHERE account_id = asked.account AND ends_at > asked.since)
                   AS "vacations!: _",
               ARRAY(SELECT (starts_at, ends_at) FROM outages WHERE ends_at > asked.since)
                   AS "outages!: _",
               (SELECT automatic_vacation FROM calendars WHERE account_id = asked.account)
                   AS automatic_vacation,
               (SELECT days FROM vacation_allowance) AS "allowance!"
           FROM unnest((SELECT $1::bigint[]), $2::timestamptz[])
               WITH ORDINALITY AS asked (account, since, ordinal)
           ORDER BY ordinal"#,
        &accounts,
        &moments,
    );
    Ok(rows.fetch_all(db).await?)
}

impl Row {
    fn calendar(mut self) -> Result<Calendar> {
        self.schedules.sort_by_key(|&(start, ..)| start);
        self.vacations.sort_by_key(|&(_, start, ..)| start);
        let schedules = self.schedules.iter().map(|(start, zone, one, other)| {
            let days_off = [stored::word(one)?, stored::word(other)?];
            Ok(Schedule { start: *start, zone: stored::word(zone)?, days_off })
        });
        let vacation =
            |(id, start, end, is_automatic, covers_days_off, may_cover_days_off)| Vacation {
                id: Some(id),
                span: Span::new(start, end),
                is_automatic,
                covers_days_off,
                may_cover_days_off,
            };
        Ok(Calendar {
            schedules: schedules.collect::<Result<Vec<_>>>()?.into(),
            vacations: self.vacations.into_iter().map(vacation).collect(),
            outages: self.outages.into_iter().map(|(start, end)| Span::new(start, end)).collect(),
            automatic_vacation: self.automatic_vacation.unwrap_or(true),
            allowance: self.allowance.into(),
        })
    }
}
