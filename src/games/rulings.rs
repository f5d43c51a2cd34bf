//! Changes to a game that its players do not make: an admin's rulings, and the server's amends for
//! an outage.

use chrono::TimeDelta;
use strum::AsRefStr;

use super::change::Locked;
use super::outages::losses::LostGame;
use super::{Clock, Game, State, overruled};
use crate::base::error::{Error, ErrorKind, Result};
use crate::inbox::notices::{self, Notice};
use crate::people::accounts::{Account, status};
use crate::people::calendars::{self, Timestamp};
use crate::rules::{Actor, Color, Outcome, Reason};

/// An admin can fill a clock up to this, or up to its cap if that is more.
const FULLEST_CLOCK: TimeDelta = TimeDelta::days(730);
/// Long enough to notice that a game is running again, where the increment is not.
const USUAL_TURN: TimeDelta = TimeDelta::days(3);
const TIME_TO_NOTICE: TimeDelta = TimeDelta::days(1);

/// How a time-out is taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr)]
#[strum(serialize_all = "lowercase")]
pub enum Remedy {
    Resume,
    /// The game cannot go on, since its end has revealed secrets, or a player is gone.
    Annul,
}

impl Locked {
    /// Refuses anybody but an admin. An admin who plays in the game must leave it to another, if
    /// the site has one who does not.
    pub async fn require_arbiter(&mut self, admin: &Account) -> Result<()> {
        admin.require_admin()?;
        self.game.require_between_people()?;
        let may_rule = status::is_impartial(&mut *self.tx, admin, self.game.player_ids()).await?;
        if may_rule { Ok(()) } else { Err(ErrorKind::Forbidden.error("own-game")) }
    }

    /// As [`Self::require_arbiter`], but also lets the game's director rule, unless they play in it.
    pub async fn require_arbiter_or_director(&mut self, account: &Account) -> Result<()> {
        if self.game.impartial_director() == Some(account.id) {
            return Ok(());
        }
        self.require_arbiter(account).await
    }

    /// Cancels the game, so that it counts nowhere, and tells both players.
    pub async fn annul(&mut self) -> Result<()> {
        self.game.annul()?;
        self.tell_players(Notice::GameAnnulled { game: self.game.id }).await
    }

    /// Takes a time-out back and tells both players. Returns the time that the late one now has,
    /// which is a fresh turn, or what is `owed` if that is more.
    pub async fn resume(&mut self, owed: TimeDelta) -> Result<TimeDelta> {
        let late = self.game.require_resumable()?;
        let time = self.game.clock.fresh_turn().max(TimeDelta::seconds(owed.num_seconds()));
        self.run_again(late, time).await?;
        self.tell_players(Notice::GameResumed { game: self.game.id }).await?;
        Ok(self.game.banked[late])
    }

    /// Lets an ended game go on, with `time` on the clock of the side `to_act`.
    pub(super) async fn run_again(&mut self, to_act: Color, time: TimeDelta) -> Result<()> {
        let (game, tx) = (&mut self.game, &mut *self.tx);
        let players = Color::BOTH.map(|side| game.players[side].id);
        status::lock_active(tx, &players).await?;
        if game.options.heeds_calendars() {
            // As for a new game. Whoever holds a calendar waits for running games only, not this.
            calendars::store::lock(tx, &players).await?;
            game.timing.calendars[to_act] =
                calendars::read::one(&mut *tx, game.players[to_act].id, game.now).await?;
        }
        // The requests for which an admin has stopped the clocks reopen with the game.
        let stoppage = game.timing.stoppage.filter(|span| span.contains(game.now));
        game.set_stoppage(tx, stoppage).await?;
        game.banked[to_act] = time;
        game.timing.started_at = game.now;
        game.timing.grace = TimeDelta::zero();
        let draw_offer = game.lapsed_draw_offer.take();
        game.state = State::Running { to_act, deadline: Some(game.now), draw_offer };
        game.run_clock(to_act);
        notices::retract_ending(tx, game.id, &players).await
    }

    /// Returns the late player's time if the game is resumed, and `None` if it is annulled.
    pub async fn undo_time_out(&mut self, lost: &LostGame) -> Result<Option<TimeDelta>> {
        self.game.require_timed_out()?;
        if self.game.state.ended_at() != Some(lost.ended_at) {
            return Err(ErrorKind::Conflict.error("stale-ruling"));
        }
        match lost.remedy {
            Remedy::Resume => self.resume(lost.owed).await.map(Some),
            Remedy::Annul => self.annul().await.map(|()| None),
        }
    }

    pub async fn tell_players(&mut self, notice: Notice) -> Result<()> {
        for side in Color::BOTH {
            notices::post(&mut self.tx, self.game.players[side].id, notice).await?;
        }
        Ok(())
    }
}

impl Game {
    /// Adds time to the clock, from which every later deadline of the turn is computed.
    pub fn give_time(&mut self, side: Color, time: TimeDelta) -> Result<()> {
        self.require_running()?;
        let fullest = FULLEST_CLOCK.max(TimeDelta::seconds(self.clock.cap));
        if self.banked[side] + time > fullest {
            let error = ErrorKind::Conflict.error("clock-full");
            return Err(error.with(|message| message.span("limit", fullest.num_seconds())));
        }
        self.add_time(side, time);
        Ok(())
    }

    /// Gives back time that past turns were wrongly charged, as far as the clock's cap allows.
    pub(super) fn refund(&mut self, side: Color, time: TimeDelta) {
        let room = TimeDelta::seconds(self.clock.cap) - self.banked[side];
        if self.state.is_running() && time.min(room) > TimeDelta::zero() {
            self.add_time(side, time.min(room));
        }
    }

    /// Gives back what the running clock has counted `since` then, unless it had already run out.
    pub(super) fn give_back(&mut self, since: Timestamp) {
        let State::Running { to_act, deadline: Some(deadline), .. } = self.state else { return };
        let since = since.max(self.timing.started_at);
        if since < deadline {
            let calendar = &self.timing.calendars[to_act];
            self.add_time(to_act, self.turn(to_act).time_left(calendar, self.now, since));
        }
    }

    pub(super) fn add_time(&mut self, side: Color, time: TimeDelta) {
        // Clocks are stored in whole milliseconds.
        self.banked[side] += TimeDelta::milliseconds(time.num_milliseconds());
        if self.state.to_act() == Some(side) {
            self.run_clock(side);
        }
    }

    /// A finished game keeps the date of its end, as with a correction.
    pub(super) fn annul(&mut self) -> Result<()> {
        if matches!(self.state, State::Cancelled { .. })
            && (self.damage.is_none() || self.is_annulled)
        {
            return Err(ErrorKind::Conflict.error("already-cancelled"));
        }
        self.is_annulled = true;
        self.end(State::Cancelled { at: self.state.ended_at().unwrap_or(self.now) });
        Ok(())
    }

    /// Replaces the result. The game keeps the date of its end, and so the game's place in lists and monthly figures.
    pub fn correct(&mut self, result: &str) -> Result<()> {
        let State::Finished { outcome: old, at } = self.state else {
            return Err(ErrorKind::Conflict.error("no-result"));
        };
        let outcome = Outcome::from_words(result, Reason::Adjudication.as_ref())
            .ok_or_else(|| Error::invalid("result", "unknown-result"))?;
        if outcome.winner == old.winner {
            return Err(ErrorKind::Conflict.error("same-result").at("result"));
        }
        self.state = State::Finished { outcome, at };
        Ok(())
    }

    pub(super) fn end_reveals_secrets(&self) -> bool {
        self.playthrough().has_secrets(false) && !self.playthrough().has_secrets(true)
    }

    /// The side whose time ran out. That may have cancelled a game that had hardly begun.
    pub(super) fn require_timed_out(&self) -> Result<(Color, Remedy)> {
        let play = self.playthrough();
        let reveals = self.end_reveals_secrets();
        match (self.state, play.actor()) {
            (State::Finished { outcome, .. }, Actor::Side(late))
                if outcome.reason == Reason::Timeout =>
            {
                Ok((late, if reveals { Remedy::Annul } else { Remedy::Resume }))
            }
            (State::Finished { outcome, .. }, Actor::Side(late))
                if outcome.reason == Reason::Forfeit && self.banked[late].is_zero() =>
            {
                Ok((late, if reveals { Remedy::Annul } else { Remedy::Resume }))
            }
            (State::Cancelled { .. }, Actor::Side(late))
                if !self.is_annulled && !reveals && self.banked[late].is_zero() =>
            {
                Ok((late, Remedy::Resume))
            }
            _ => Err(ErrorKind::Conflict.error("not-timed-out")),
        }
    }

    /// The side whose time ran out, if the game can go on.
    pub fn require_resumable(&self) -> Result<Color> {
        match self.require_timed_out()? {
            (late, Remedy::Resume) => Ok(late),
            (_, Remedy::Annul) => Err(overruled::secrets_revealed()),
        }
    }

    /// Sets the deadline and the warning of `to_act` from their clock.
    fn run_clock(&mut self, to_act: Color) {
        let (turn, calendar) = (self.turn(to_act), &self.timing.calendars[to_act]);
        let (deadline, low_time) = (turn.deadline(calendar), turn.low_time(calendar));
        let has_been_told = self.timing.warn_at.is_none() && low_time <= self.now;
        self.timing.warn_at = (!has_been_told).then_some(low_time);
        self.state = State::Running {
            to_act,
            deadline: Some(deadline),
            draw_offer: self.state.draw_offer(),
        };
    }
}

impl Clock {
    /// What a player has when their game is resumed.
    pub fn fresh_turn(self) -> TimeDelta {
        let usual = USUAL_TURN.num_seconds().min(self.initial);
        TimeDelta::seconds((self.increment / i64::from(self.moves)).max(usual).min(self.cap))
    }

    /// The least that a player has when an admin lets their clock run again, at a moment that they
    /// could not foresee.
    pub fn time_to_notice(self) -> TimeDelta {
        TIME_TO_NOTICE.min(TimeDelta::seconds(self.initial))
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
            assert_eq!(
                Clock { initial, increment, cap, moves: 1 }.fresh_turn(),
                TimeDelta::hours(hours)
            );
        }
    }
}
