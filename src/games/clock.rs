use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::{Error, Result};
use crate::message::Message;

const LONGEST: i64 = 365 * 86_400;

/// A player starts with `initial` seconds and gains `increment` with each move, up to `cap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
pub struct Clock {
    pub initial: i64,
    pub increment: i64,
    pub cap: i64,
}

impl Clock {
    /// The same time for every move.
    pub const fn per_move(seconds: i64) -> Self {
        Self { initial: seconds, increment: seconds, cap: seconds }
    }

    pub fn is_per_move(self) -> bool {
        self == Self::per_move(self.initial)
    }

    pub fn check(self, shortest_initial: i64) -> Result<()> {
        let refuse = |code, seconds| {
            Err(Error::invalid("clock", code).with(|m: Message| m.span("limit", seconds)))
        };
        if self.initial < shortest_initial {
            refuse("clock-too-short", shortest_initial)
        } else if self.initial.max(self.increment).max(self.cap) > LONGEST {
            refuse("clock-too-long", LONGEST)
        } else if self.increment < 0 {
            Err(Error::invalid("clock", "clock-negative-increment"))
        } else if self.cap < self.initial {
            refuse("clock-cap-too-low", self.initial)
        } else {
            Ok(())
        }
    }

    pub(super) fn after_move(self, left: TimeDelta) -> TimeDelta {
        (left + TimeDelta::seconds(self.increment)).min(TimeDelta::seconds(self.cap))
    }
}
