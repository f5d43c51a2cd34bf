//! Dates and clocks, as a page writes them.

use chrono::{DateTime, TimeDelta, Utc};

use super::Page;
use crate::base::i18n::Phrase;
use crate::base::message::Message;
use crate::games::Clock;
use crate::people::calendars::{Zone, seconds};

impl Page {
    /// Whether the reader has chosen a time zone. If not, a script shows times in the browser's
    /// zone.
    pub fn has_zone(&self) -> bool {
        self.account.as_ref().is_some_and(|account| account.time_zone.is_some())
    }

    pub fn zone(&self) -> Zone {
        self.account.as_ref().and_then(|account| account.time_zone).unwrap_or(Zone::UTC)
    }

    pub fn date(&self, time: &DateTime<Utc>) -> String {
        self.language.date(time.with_timezone(&self.zone()))
    }

    pub fn date_and_time(&self, time: &DateTime<Utc>) -> String {
        self.language.date_and_time(time.with_timezone(&self.zone()))
    }

    /// A duration in words, rounded to minutes unless it is under ten minutes.
    pub fn length(&self, time: &TimeDelta) -> String {
        self.language.exact_span(match seconds(*time) {
            short @ ..600 => short,
            long => (long + 30) / 60 * 60,
        })
    }

    pub fn clock(&self, clock: &Clock) -> Phrase {
        let key = match clock.increment {
            _ if !clock.is_timed() => "clock-none",
            0 => "clock-whole-game",
            _ if clock.is_per_series() => "clock-per-series",
            _ if clock.moves > 1 => "clock-with-series",
            _ if clock.is_per_move() => "clock-per-move",
            _ => "clock-with-increment",
        };
        let message = Message::new(key).span("initial", clock.initial).number("moves", clock.moves);
        self.say(message.span("increment", clock.increment).span("cap", clock.cap))
    }
}
