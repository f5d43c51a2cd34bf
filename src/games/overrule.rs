//! What an admin can do to a game besides drawing it.

use chrono::TimeDelta;
use sqlx::PgConnection;

use super::clock::Turn;
use super::{Clock, Game, State};
use crate::calendar;
use crate::error::{Error, Kind, Result};
use crate::rules::{Actor, Color, Outcome, Reason, Viewer};

/// Twice the longest clock that a challenge may have.
const FULLEST_CLOCK: TimeDelta = TimeDelta::days(730);
/// Long enough to notice that a game is running again, where the increment is not.
const USUAL_TURN: TimeDelta = TimeDelta::days(3);

impl Game {
    /// The time goes onto the clock, from which every later deadline of the turn is computed.
    pub fn give_time(&mut self, side: Color, time: TimeDelta) -> Result<()> {
        self.require_running()?;
        if self.banked[side] + time > FULLEST_CLOCK {
            let error = Kind::Conflict.error("clock-full");
            return Err(error.with(|message| message.span("limit", FULLEST_CLOCK.num_seconds())));
        }
        self.banked[side] += time;
        if self.state.to_act() == Some(side) {
            self.run_clock(side);
        }
        Ok(())
    }

    /// Keeps the date of the end, and so the game's place in lists and monthly figures.
    pub fn correct(&mut self, result: &str) -> Result<()> {
        let State::Finished { outcome: old, at } = self.state else {
            return Err(Kind::Conflict.error("no-result"));
        };
        let outcome = Outcome::from_words(result, Reason::Adjudication.as_ref())
            .ok_or_else(|| Error::invalid("result", "unknown-result"))?;
        if outcome.winner == old.winner {
            return Err(Kind::Conflict.error("same-result").at("result"));
        }
        self.state = State::Finished { outcome, at };
        Ok(())
    }

    /// The side whose time ran out, if the game can go on.
    pub fn require_resumable(&self) -> Result<Color> {
        let reason = self.state.outcome().map(|outcome| outcome.reason);
        let (Some(Reason::Timeout), Actor::Side(late)) = (reason, self.playthrough().actor())
        else {
            return Err(Kind::Conflict.error("not-timed-out"));
        };
        let has_secrets = |is_over| self.sheet.seen_by(Viewer::Spectator, is_over).has_secrets();
        if has_secrets(false) && !has_secrets(true) {
            return Err(Kind::Conflict.error("secrets-revealed"));
        }
        Ok(late)
    }

    /// Takes a time-out back, and returns the time that the late player now has.
    pub async fn resume(&mut self, tx: &mut PgConnection) -> Result<TimeDelta> {
        let late = self.require_resumable()?;
        if self.options.heeds_calendars() {
            // As for a new game. Whoever holds a calendar waits for running games only, not this.
            let players = Color::BOTH.map(|side| self.players[side].id);
            calendar::store::lock(tx, &players).await?;
            self.timing.calendars[late] =
                calendar::read::one(tx, self.players[late].id, self.now).await?;
        }
        self.banked[late] = self.clock.fresh_turn();
        self.timing.started_at = self.now;
        self.timing.grace = TimeDelta::zero();
        self.run_clock(late);
        Ok(self.banked[late])
    }

    /// Sets the deadline and the warning of `to_act` from their clock.
    fn run_clock(&mut self, to_act: Color) {
        let turn = Turn {
            start: self.timing.started_at,
            time: self.banked[to_act],
            grace: self.timing.grace,
            options: self.options,
            is_first_move: self.timing.is_first_move,
        };
        let calendar = &self.timing.calendars[to_act];
        let (deadline, low_time) = (turn.deadline(calendar), turn.low_time(calendar));
        let has_been_told = self.timing.warn_at.is_none() && low_time <= self.now;
        self.timing.warn_at = (!has_been_told).then_some(low_time);
        self.state = State::Running { to_act, deadline, draw_offer: self.state.draw_offer() };
    }
}

impl Clock {
    /// What a player has when their game is resumed.
    pub fn fresh_turn(self) -> TimeDelta {
        let usual = USUAL_TURN.num_seconds().min(self.initial);
        TimeDelta::seconds(self.increment.max(usual).min(self.cap))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fresh_turn_suits_the_clock() {
        for ((initial, increment, cap), hours) in [
            ((24, 24, 24), 24),
            ((168, 168, 168), 168),
            ((720, 0, 720), 72),
            ((168, 12, 240), 72),
            ((24, 500, 48), 48),
        ] {
            let [initial, increment, cap] = [initial, increment, cap].map(|hours| hours * 3600);
            assert_eq!(Clock { initial, increment, cap }.fresh_turn(), TimeDelta::hours(hours));
        }
    }
}
