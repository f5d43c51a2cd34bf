//! Local times as moments.

use chrono::{DateTime, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, TimeZone};
use chrono_tz::Tz;

use super::Moment;
use crate::error::{Error, Result};

/// By its IANA name.
pub fn parse(name: &str) -> Result<Tz> {
    name.parse().map_err(|_| {
        Error::invalid("time_zone", "unknown-time-zone").with(|m| m.excerpt("text", name))
    })
}

/// A time that daylight saving repeats is its first occurrence; one that it skips comes just after.
pub fn moment(zone: Tz, mut local: NaiveDateTime) -> Moment {
    loop {
        match zone.from_local_datetime(&local).earliest() {
            Some(found) => return found.to_utc(),
            None => local += TimeDelta::minutes(15),
        }
    }
}

pub fn midnight(zone: Tz, day: NaiveDate) -> Moment {
    moment(zone, day.and_time(NaiveTime::MIN))
}

/// Which end of a typed date is meant.
#[derive(Clone, Copy)]
pub enum Edge {
    Start,
    End,
}

/// Reads an RFC 3339 moment, or a date with or without a time in `zone`.
pub fn read(field: &'static str, text: &str, zone: Tz, edge: Edge) -> Result<Moment> {
    let text = text.trim();
    let exact = || Some(DateTime::parse_from_rfc3339(text).ok()?.to_utc());
    let local = || {
        let formats = ["%Y-%m-%dT%H:%M", "%Y-%m-%dT%H:%M:%S"];
        let read = |format| NaiveDateTime::parse_from_str(text, format).ok();
        Some(moment(zone, formats.into_iter().find_map(read)?))
    };
    let date = || {
        let day: NaiveDate = text.parse().ok()?;
        Some(midnight(zone, if let Edge::End = edge { day.succ_opt()? } else { day }))
    };
    // A signed year can lie so far off that arithmetic on it would overflow.
    let is_unsigned = text.starts_with(|first: char| first.is_ascii_digit());
    let found = is_unsigned.then(|| exact().or_else(local).or_else(date)).flatten();
    found.ok_or_else(|| Error::invalid(field, "unreadable-date"))
}
