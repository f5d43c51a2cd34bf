//! Days off.

use chrono::{DateTime, Datelike, TimeDelta};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use utoipa::ToSchema;

use super::{Moment, Span, Spans, zone};
use crate::error::{Error, Result};
use crate::input;

const WEEK: TimeDelta = TimeDelta::weeks(1);
const MOST_OFF_IN_A_WEEK: TimeDelta = TimeDelta::days(2);

/// How long a change of days or zone takes to come into force.
pub const NOTICE: TimeDelta = WEEK;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    VariantArray,
    Deserialize,
    Serialize,
    ToSchema,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Weekday {
    /// Two different days, in the week's order.
    pub fn pair(words: &[String]) -> Result<[Self; 2]> {
        let days = words.iter().map(|word| input::word::<Self>("days_off", word));
        match days.collect::<Result<Vec<_>>>()?[..] {
            [one, other] if one != other => Ok([one.min(other), one.max(other)]),
            _ => Err(Error::invalid("days_off", "two-days-off")),
        }
    }
}

/// Which days are off, from its start until the next schedule's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub start: Moment,
    pub zone: Tz,
    pub days_off: [Weekday; 2],
}

impl Schedule {
    /// What an account begins with.
    pub const fn first(zone: Tz) -> Self {
        Self { start: DateTime::UNIX_EPOCH, zone, days_off: [Weekday::Saturday, Weekday::Sunday] }
    }

    /// Its days off in the window, each by itself.
    fn days(self, window: Span) -> impl Iterator<Item = Span> {
        let local = move |moment: Moment| moment.with_timezone(&self.zone).date_naive();
        let (first, last) = (local(window.start), local(window.end));
        let days = first.iter_days().take_while(move |&day| day <= last);
        days.filter(move |day| self.days_off.contains(&Weekday::VARIANTS[day.weekday() as usize]))
            .filter_map(move |day| {
                let [start, end] = [day, day.succ_opt()?].map(|day| zone::midnight(self.zone, day));
                Span::new(start, end).within(window)
            })
    }
}

/// A player's schedules, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedules(Vec<Schedule>);

impl From<Vec<Schedule>> for Schedules {
    fn from(schedules: Vec<Schedule>) -> Self {
        Self(schedules)
    }
}

impl Schedules {
    fn all(&self) -> impl Iterator<Item = Schedule> {
        [Schedule::first(Tz::UTC)].into_iter().chain(self.0.iter().copied())
    }

    pub fn at(&self, moment: Moment) -> Schedule {
        let begun = self.0.iter().rfind(|schedule| schedule.start <= moment);
        begun.copied().unwrap_or(Schedule::first(Tz::UTC))
    }

    /// The one that is yet to come into force.
    pub fn pending(&self, now: Moment) -> Option<Schedule> {
        self.0.last().copied().filter(|schedule| schedule.start > now)
    }

    /// The last that was chosen, in force or not.
    pub fn latest(&self) -> Schedule {
        self.at(Moment::MAX_UTC)
    }

    /// Replaces a change that is still pending. Choosing the same again does not delay it.
    pub fn change(&mut self, zone: Tz, days_off: [Weekday; 2], now: Moment) {
        let is_chosen = |schedule: Schedule| (schedule.zone, schedule.days_off) == (zone, days_off);
        if is_chosen(self.latest()) {
            return;
        }
        self.0.retain(|schedule| schedule.start <= now);
        if !is_chosen(self.latest()) {
            self.0.push(Schedule { start: now + NOTICE, zone, days_off });
        }
    }

    pub fn days_off(&self, window: Span) -> Spans {
        // What a day in the window is worth can depend on the two weeks before it.
        let reach = Span::new(window.start - WEEK * 2, window.end + WEEK);
        if !self.0.iter().any(|schedule| reach.contains(schedule.start)) {
            return self.at(window.start).days(window).collect();
        }
        let ends = self.all().skip(1).map(|next| next.start).chain([Moment::MAX_UTC]);
        let (mut off, mut before) = (Vec::new(), Vec::new());
        for (schedule, end) in self.all().zip(ends) {
            let Some(term) = Span::new(schedule.start, end).within(reach) else { continue };
            for day in schedule.days(term) {
                let day = shorten_after_change(day, schedule.start, &before);
                before.push(day);
                off.push(day);
            }
            // In full, so that one change does not echo through all the later ones.
            before = schedule.days(term).collect();
        }
        off.into_iter().filter_map(|day| day.within(window)).collect()
    }
}

/// Keeps so much of a day's end that no seven days around a change have more than two off.
fn shorten_after_change(day: Span, change: Moment, before: &[Span]) -> Span {
    let week = Span::new(day.end - WEEK, day.end);
    if week.start >= change {
        return day;
    }
    let had: TimeDelta = before.iter().filter_map(|day| day.within(week)).map(Span::length).sum();
    Span::new(day.start.max(day.end - (MOST_OFF_IN_A_WEEK - had)), day.end)
}
