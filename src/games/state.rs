use chrono::{DateTime, Utc};
use strum::{AsRefStr, Display};

use crate::base::db::stored;
use crate::base::error::{Error, Result};
use crate::rules::{Color, Outcome, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// A game against the computer has no deadline.
    Running {
        to_act: Color,
        deadline: Option<DateTime<Utc>>,
        draw_offer: Option<Color>,
    },
    Finished {
        outcome: Outcome,
        at: DateTime<Utc>,
    },
    Cancelled {
        at: DateTime<Utc>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Running,
    Finished,
    Cancelled,
}

impl State {
    pub fn status(self) -> Status {
        match self {
            Self::Running { .. } => Status::Running,
            Self::Finished { .. } => Status::Finished,
            Self::Cancelled { .. } => Status::Cancelled,
        }
    }

    pub fn is_running(self) -> bool {
        self.status() == Status::Running
    }

    pub fn to_act(self) -> Option<Color> {
        if let Self::Running { to_act, .. } = self { Some(to_act) } else { None }
    }

    pub fn deadline(self) -> Option<DateTime<Utc>> {
        if let Self::Running { deadline, .. } = self { deadline } else { None }
    }

    pub fn draw_offer(self) -> Option<Color> {
        if let Self::Running { draw_offer, .. } = self { draw_offer } else { None }
    }

    pub fn outcome(self) -> Option<Outcome> {
        if let Self::Finished { outcome, .. } = self { Some(outcome) } else { None }
    }

    pub fn ended_at(self) -> Option<DateTime<Utc>> {
        match self {
            Self::Running { .. } => None,
            Self::Finished { at, .. } | Self::Cancelled { at } => Some(at),
        }
    }

    /// The state as ratings and statistics take it, for which a forfeit is a cancelled game.
    pub fn as_counted(self) -> Self {
        match self {
            Self::Finished { outcome, at } if outcome.reason == Reason::Forfeit => {
                Self::Cancelled { at }
            }
            other => other,
        }
    }

    /// The side that lost because its time ran out.
    pub fn lost_on_time(self) -> Option<Color> {
        self.outcome()
            .filter(|outcome| outcome.reason == Reason::Timeout)?
            .winner
            .map(|winner| !winner)
    }
}

/// The columns that hold a [`State`]. The table's checks keep them consistent with each other.
#[derive(Clone, Copy)]
pub(super) struct StateColumns<'a> {
    pub to_act: Option<&'a str>,
    pub deadline: Option<DateTime<Utc>>,
    pub draw_offer: Option<&'a str>,
    pub result: Option<&'a str>,
    pub reason: Option<&'a str>,
    pub ended_at: Option<DateTime<Utc>>,
}

impl StateColumns<'_> {
    /// Reads a state whose reason is damaged. The table's checks leave only the reason free to be wrong.
    pub fn salvage(self) -> Result<State> {
        StateColumns { reason: Some(Reason::Adjudication.as_ref()), ..self }.read()
    }

    pub fn read(self) -> Result<State> {
        match (self.to_act, self.result.zip(self.reason), self.ended_at) {
            (Some(to_act), None, None) => Ok(State::Running {
                to_act: stored::word(to_act)?,
                deadline: self.deadline,
                draw_offer: self.draw_offer.map(stored::word).transpose()?,
            }),
            (None, Some((result, reason)), Some(at)) => Outcome::from_words(result, reason)
                .map(|outcome| State::Finished { outcome, at })
                .ok_or_else(|| Error::fault(format!("unknown stored outcome {result} {reason}"))),
            (None, None, Some(at)) => Ok(State::Cancelled { at }),
            _ => Err(Error::fault("a stored game is neither running nor over")),
        }
    }
}
