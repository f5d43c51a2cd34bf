//! A game's clock. The deadline is a pure function of the [`Turn`] and the player's calendar; it is
//! stored for the sweep, and stored anew whenever the calendar changes.
//!
//! Locks are taken in one order: the heartbeat or calendars first, then games by rising id.

mod automatic;
pub(super) mod deadlines;
pub mod planner;
pub(super) mod player_clocks;
pub mod stale;
mod stoppage;
pub mod time_off;
mod timing;
mod turn;
pub mod warnings;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub(super) use timing::Timing;
pub use turn::{Countdown, DeadlineBreakdown, Turn};

use crate::base::error::{Error, Result};
use crate::base::message::Message;

const LONGEST: i64 = 365 * 86_400;
/// Under a control of several moves, unused time adds up over the whole game.
const LARGEST_CARRY_OVER: i64 = 5 * LONGEST;
const MOST_MOVES: i32 = 100;

/// A player starts with `initial` seconds and gains `increment` after every `moves` moves, up to
/// `cap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
pub struct Clock {
    pub initial: i64,
    pub increment: i64,
    pub cap: i64,
    /// From 1 to 100. It is left out where it is 1.
    #[serde(default = "one_move", skip_serializing_if = "is_one_move")]
    #[schema(required = false)]
    pub moves: i32,
}

fn one_move() -> i32 {
    1
}

fn is_one_move(moves: &i32) -> bool {
    *moves == one_move()
}

impl Clock {
    /// What a game without a clock stores.
    pub const UNTIMED: Self = Self::per_move(0);

    pub fn is_timed(self) -> bool {
        self != Self::UNTIMED
    }

    /// The same time for every move.
    pub const fn per_move(seconds: i64) -> Self {
        Self { initial: seconds, increment: seconds, cap: seconds, moves: 1 }
    }

    /// The same time for each series of so many moves, with unused time carried over.
    pub fn per_series(moves: i32, seconds: i64) -> Self {
        let cap = if moves == 1 { LONGEST } else { LARGEST_CARRY_OVER };
        Self { initial: seconds, increment: seconds, cap, moves }
    }

    pub fn is_per_series(self) -> bool {
        self.moves > 1 && self == Self::per_series(self.moves, self.initial)
    }

    /// How many more moves bring the increment, for a player who has made so many. Returns `None`
    /// if every move does.
    pub fn moves_to_control(self, moves_made: usize) -> Option<usize> {
        let series = usize::try_from(self.moves).ok().filter(|&moves| moves > 1)?;
        Some(series - moves_made % series)
    }

    pub fn is_per_move(self) -> bool {
        self == Self::per_move(self.initial)
    }

    pub fn check(self, shortest_initial: i64) -> Result<()> {
        let refuse = |code, seconds| {
            Err(Error::invalid("clock", code).with(|m: Message| m.span("limit", seconds)))
        };
        let largest_cap = if self.moves > 1 { LARGEST_CARRY_OVER } else { LONGEST };
        if !(1..=MOST_MOVES).contains(&self.moves) {
            let error = Error::invalid("clock", "clock-moves-range");
            Err(error.with(|message| message.number("most", MOST_MOVES)))
        } else if self.initial < shortest_initial {
            refuse("clock-too-short", shortest_initial)
        } else if self.initial.max(self.increment) > LONGEST {
            refuse("clock-too-long", LONGEST)
        } else if self.cap > largest_cap {
            refuse("clock-too-long", largest_cap)
        } else if self.increment < 0 {
            Err(Error::invalid("clock", "clock-negative-increment"))
        } else if self.cap < self.initial {
            refuse("clock-cap-too-low", self.initial)
        } else {
            Ok(())
        }
    }

    /// `moves_made` includes the move that has just left this much time.
    fn after_move(self, left: TimeDelta, moves_made: usize) -> TimeDelta {
        let is_control = |earlier| self.moves_to_control(earlier) == Some(1);
        let is_earned = self.moves == 1 || moves_made.checked_sub(1).is_some_and(is_control);
        let increment = if is_earned { self.increment } else { 0 };
        // Time is stored in whole milliseconds, and a move that was in time leaves some.
        let left = TimeDelta::milliseconds(left.num_milliseconds().max(1));
        (left + TimeDelta::seconds(increment)).min(TimeDelta::seconds(self.cap))
    }
}
