//! The clock's part of a game's transitions.

use chrono::TimeDelta;

use super::{Countdown, DeadlineBreakdown, Turn};
use crate::base::ids::AccountId;
use crate::games::{Game, State, outages};
use crate::people::calendars::{Calendar, Span, Timestamp, Vacation};
use crate::rules::{ByColor, Color};

/// What a game knows of its present turn besides the deadline.
#[derive(Debug)]
pub struct Timing {
    pub started_at: Timestamp,
    pub grace: TimeDelta,
    pub is_first_move: bool,
    /// The latest time for which an admin has stopped the clocks. It may reach into the future.
    pub stoppage: Option<Span>,
    /// When to warn the player that time is low, or `None` once they have been warned.
    pub warn_at: Option<Timestamp>,
    /// The players' calendars. They are left empty if they cannot affect the turn.
    pub calendars: ByColor<Calendar>,
    /// The site's last heartbeat when the game was read.
    pub beat_at: Timestamp,
    /// The deadline is not to be trusted until the game has [caught up](outages::stalls).
    pub is_stalled: bool,
}

impl Game {
    /// The turn of `side`, who is to act.
    pub(in crate::games) fn turn(&self, side: Color) -> Turn {
        let Timing { started_at: start, grace, is_first_move, stoppage, .. } = self.timing;
        Turn {
            start,
            time: self.banked[side],
            grace,
            options: self.options,
            is_first_move,
            stoppage,
        }
    }

    fn deadline_of(&self, side: Color) -> Option<Timestamp> {
        self.state.deadline().filter(|_| self.state.to_act() == Some(side))
    }

    /// Whether the clock can stand still in this turn, or has done so.
    pub(in crate::games) fn needs_calendars(&self) -> bool {
        let State::Running { to_act, deadline: Some(deadline), .. } = self.state else {
            return false;
        };
        let turn = self.turn(to_act);
        self.options.heeds_calendars() || deadline > turn.start + turn.time + turn.grace
    }

    pub(in crate::games) fn time_left(&self, side: Color) -> TimeDelta {
        self.deadline_of(side).map_or(self.banked[side], |deadline| {
            self.turn(side).time_left(&self.timing.calendars[side], deadline, self.charged_until())
        })
    }

    pub(in crate::games) fn countdown(&self, side: Color) -> Countdown {
        self.deadline_of(side).map_or(Countdown::unbroken(self.banked[side]), |deadline| {
            self.turn(side).countdown(&self.timing.calendars[side], deadline, self.now)
        })
    }

    pub(in crate::games) fn deadline_breakdown(&self) -> Option<(Color, DeadlineBreakdown)> {
        let State::Running { to_act, deadline: Some(deadline), .. } = self.state else {
            return None;
        };
        Some((
            to_act,
            self.turn(to_act).break_down(&self.timing.calendars[to_act], deadline, self.now),
        ))
    }

    /// The player's vacation, if it counts in this game.
    pub(in crate::games) fn absence(&self, side: Color) -> Option<Vacation> {
        self.timing.calendars[side].absence(self.now).filter(|_| self.options.vacation)
    }

    /// Stops the clock of `side`, starts the other, and returns its deadline.
    pub(in crate::games) fn press_clock(&mut self, side: Color) -> Timestamp {
        let moves_made = self.playthrough().moves_made(side);
        self.banked[side] = self.clock.after_move(self.time_left(side), moves_made);
        self.timing.started_at = self.now;
        self.timing.grace = TimeDelta::zero();
        self.timing.is_first_move = !self.playthrough().has_moved(!side);
        let (turn, calendar) = (self.turn(!side), &self.timing.calendars[!side]);
        self.timing.warn_at = Some(turn.low_time(calendar));
        turn.deadline(calendar)
    }

    /// The latest moment at which moves are known to have been possible.
    pub(in crate::games) fn site_up_until(&self) -> Timestamp {
        self.now.min(self.timing.beat_at)
    }

    /// During a gap or an outage, the clock stands at the last heartbeat.
    fn charged_until(&self) -> Timestamp {
        let is_silent = self.now - self.timing.beat_at > outages::GAP;
        if is_silent { self.timing.beat_at.max(self.timing.started_at) } else { self.now }
    }

    /// Whether the game can be changed as it is, with no step for its clock first and no further lock.
    pub(in crate::games) fn is_clock_current(&self) -> bool {
        !self.timing.is_stalled
            && !self.awaits_heartbeat()
            && self.overdue_turn().is_none()
            && self.player_whose_vacation_may_change().is_none()
    }

    /// Whether a heartbeat would end an outage, or tell if the deadline has really passed.
    pub(in crate::games) fn awaits_heartbeat(&self) -> bool {
        let is_after_last_beat = |deadline| self.timing.beat_at < deadline && deadline <= self.now;
        self.now - self.timing.beat_at > outages::OUTAGE
            || self.state.deadline().is_some_and(is_after_last_beat)
    }

    /// The whole turn, if its time has run out while the player could have moved.
    pub(in crate::games) fn overdue_turn(&self) -> Option<Span> {
        let deadline =
            self.state.deadline().filter(|&deadline| deadline <= self.site_up_until())?;
        Some(Span::new(self.timing.started_at, deadline))
    }

    /// Gives the turn what it has not yet had of `gaps`, and tells whether that was anything.
    pub(in crate::games) fn give_grace(&mut self, gaps: TimeDelta) -> bool {
        let State::Running { to_act, deadline: Some(deadline), draw_offer } = self.state else {
            return false;
        };
        let owed = gaps - self.timing.grace;
        if owed <= TimeDelta::zero() {
            return false;
        }
        self.timing.grace = gaps;
        let rules = self.turn(to_act).pause_rules();
        let deadline = self.timing.calendars[to_act].deadline(rules, deadline, owed);
        self.state = State::Running { to_act, deadline: Some(deadline), draw_offer };
        true
    }

    /// The account to act, if a change to this game could begin or end a vacation of theirs.
    pub(in crate::games) fn player_whose_vacation_may_change(&self) -> Option<AccountId> {
        let side = self.state.to_act()?;
        let may_step_in = self.overdue_turn().is_some()
            && self.turn(side).pause_rules().automatic_vacation
            && self.timing.calendars[side].automatic_vacation;
        (may_step_in || self.absence(side).is_some()).then_some(self.players[side].id)
    }
}
