//! What the unit tests of calendars and clocks are built from.

use chrono::TimeDelta;
use chrono_tz::Tz;

use super::zone::{self, Edge};
use super::{Calendar, Moment, Schedule, Span};

pub const PRAGUE: Tz = Tz::Europe__Prague;

/// A local time in Prague, where 7 January 2027 is a Thursday.
pub fn at(local: &str) -> Moment {
    zone::read("", &local.replace(' ', "T"), PRAGUE, Edge::Start).unwrap()
}

pub fn span(start: &str, end: &str) -> Span {
    Span::new(at(start), at(end))
}

pub fn days(count: i64) -> TimeDelta {
    TimeDelta::days(count)
}

/// With weekends off and 30 days of vacation.
pub fn calendar_in(zone: Tz) -> Calendar {
    let mut calendar = Calendar { automatic_vacation: true, allowance: 30, ..Calendar::default() };
    let first = Schedule::first(zone);
    calendar.schedules.change(zone, first.days_off, first.start);
    calendar
}
