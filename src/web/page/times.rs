//! Dates and clocks, as a page writes them.

use chrono::{DateTime, Utc};

use super::Page;
use crate::games::Clock;
use crate::i18n::Phrase;
use crate::message::Message;

impl Page {
    pub fn date(&self, time: &DateTime<Utc>) -> String {
        self.language.date(*time)
    }

    pub fn date_and_time(&self, time: &DateTime<Utc>) -> String {
        self.language.date_and_time(*time)
    }

    pub fn clock(&self, clock: &Clock) -> Phrase {
        let key = match clock.increment {
            0 => "clock-whole-game",
            _ if clock.is_per_move() => "clock-per-move",
            _ => "clock-with-increment",
        };
        let message = Message::new(key).span("initial", clock.initial);
        self.say(message.span("increment", clock.increment).span("cap", clock.cap))
    }
}
