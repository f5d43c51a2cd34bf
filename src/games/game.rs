//! A game and its transitions, with no database: the time is a field.

use chrono::{DateTime, TimeDelta, Utc};
use strum::{Display, VariantArray};

use super::{Clock, Options, State};
use crate::accounts::{Account, Player};
use crate::error::{Error, Kind, Result};
use crate::message::Message;
use crate::rules::{ByColor, Color, Outcome, Playthrough, Reason};

/// The whole truth about a game. Pages and the API get a [`GameView`](super::GameView) instead.
#[derive(Debug)]
pub struct Game {
    pub id: i64,
    pub players: ByColor<Player>,
    pub(super) custom_start: bool,
    pub(super) clock: Clock,
    pub(super) options: Options,
    pub(super) play: Playthrough,
    pub(super) actions: Vec<String>,
    pub(super) notation: Vec<String>,
    pub(super) played_at: Vec<DateTime<Utc>>,
    /// Stale for the side to act, whose time is told by the deadline.
    pub(super) banked: ByColor<TimeDelta>,
    pub state: State,
    pub(super) created_at: DateTime<Utc>,
    /// The database's time when the game was read.
    pub(super) now: DateTime<Utc>,
}

/// A player's action, with what may travel with it.
#[derive(Clone, Debug)]
pub struct Submission {
    /// The number of actions that the player had seen.
    pub seq: i64,
    pub action: String,
    pub offer_draw: bool,
    pub claim_draw: bool,
    /// For the opponent; it may be empty.
    pub message: String,
}

#[derive(Clone, Copy, Debug, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum DrawAnswer {
    Offer,
    Accept,
    Decline,
    Claim,
}

impl Game {
    /// The number of actions so far.
    pub fn seq(&self) -> i32 {
        self.actions.len() as i32
    }

    pub fn side_of(&self, account: &Account) -> Option<Color> {
        Color::BOTH.into_iter().find(|&side| self.players[side].id == account.id)
    }

    pub fn require_side(&self, account: &Account) -> Result<Color> {
        self.side_of(account).ok_or_else(|| Kind::Forbidden.error("not-a-player"))
    }

    pub fn require_running(&self) -> Result<()> {
        if self.state.is_running() { Ok(()) } else { Err(game_over()) }
    }

    /// Refuses what was decided while looking at an earlier board.
    pub fn require_seq(&self, seq: i64) -> Result<()> {
        if seq == i64::from(self.seq()) { Ok(()) } else { Err(Kind::Conflict.error("stale-seq")) }
    }

    pub(super) fn time_left(&self, side: Color) -> TimeDelta {
        match self.state {
            State::Running { to_act, deadline, .. } if to_act == side => {
                (deadline - self.now).max(TimeDelta::zero())
            }
            _ => self.banked[side],
        }
    }

    pub(super) fn both_have_moved(&self) -> bool {
        Color::BOTH.iter().all(|&side| self.play.turns().any(|(actor, _)| actor == side))
    }

    pub(super) fn play(&mut self, side: Color, submission: &Submission) -> Result<()> {
        self.require_running()?;
        self.require_seq(submission.seq).map_err(|stale| {
            let is_repeat = self.is_last_action(side, submission);
            stale.with(
                |message| if is_repeat { Message::new("error-already-played") } else { message },
            )
        })?;
        if self.state.to_act() != Some(side) {
            return Err(Kind::Conflict.error("not-your-turn"));
        }
        let played = self.play.play(&submission.action)?;
        self.actions.push(played.action);
        self.notation.push(played.notation);
        self.played_at.push(self.now);

        self.banked[side] = self.clock.after_move(self.time_left(side));
        let to_act = self.play.position().turn();
        // A move turns the opponent's offer down, and leaves the mover's own standing.
        let offers = submission.offer_draw || self.state.draw_offer() == Some(side);
        self.state = State::Running {
            to_act,
            deadline: self.now + self.banked[to_act],
            draw_offer: offers.then_some(side),
        };

        let claimed = || self.claimable().filter(|_| submission.claim_draw);
        if let Some(outcome) = self.play.outcome().or_else(claimed) {
            self.finish(outcome);
        }
        Ok(())
    }

    /// Whether the submission is the very one that was last played, sent again.
    fn is_last_action(&self, side: Color, submission: &Submission) -> bool {
        submission.seq == i64::from(self.seq()) - 1
            && self.actions.last() == Some(&submission.action)
            && self.play.turns().last().is_some_and(|(actor, _)| actor == side)
    }

    pub(super) fn resign(&mut self, side: Color) -> Result<()> {
        self.require_running()?;
        self.finish(Outcome::win(!side, Reason::Resignation));
        Ok(())
    }

    pub(super) fn cancel(&mut self) -> Result<()> {
        self.require_running()?;
        if self.both_have_moved() {
            return Err(Kind::Conflict.error("too-late-to-cancel"));
        }
        self.end(State::Cancelled { at: self.now });
        Ok(())
    }

    pub(super) fn answer_draw(&mut self, side: Color, answer: DrawAnswer) -> Result<()> {
        let State::Running { draw_offer, .. } = &mut self.state else { return Err(game_over()) };
        match (answer, *draw_offer == Some(!side)) {
            // Offers that cross are an agreement.
            (DrawAnswer::Offer | DrawAnswer::Accept, true) => {
                self.finish(Outcome::draw(Reason::Agreement))
            }
            (DrawAnswer::Offer, false) => *draw_offer = Some(side),
            (DrawAnswer::Decline, true) => *draw_offer = None,
            (DrawAnswer::Accept | DrawAnswer::Decline, false) => {
                return Err(Kind::Conflict.error("no-draw-offer"));
            }
            (DrawAnswer::Claim, _) => {
                let draw =
                    self.claimable().ok_or_else(|| Kind::Conflict.error("nothing-to-claim"))?;
                self.finish(draw);
            }
        }
        Ok(())
    }

    /// An admin's draw. It also replaces a result; the caller decides when that is allowed.
    pub fn adjudicate(&mut self) {
        self.finish(Outcome::draw(Reason::Adjudication));
    }

    /// Ends the game if its deadline has passed, and tells whether it did.
    pub(super) fn time_out(&mut self) -> bool {
        let State::Running { to_act, deadline: at, .. } = self.state else { return false };
        if self.now < at {
            return false;
        }
        let winner = self.play.position().can_win(!to_act).then_some(!to_act);
        let outcome = Outcome { winner, reason: Reason::Timeout };
        self.end(if self.both_have_moved() {
            State::Finished { outcome, at }
        } else {
            State::Cancelled { at }
        });
        true
    }

    fn claimable(&self) -> Option<Outcome> {
        self.play.claims().first().copied().map(Outcome::draw)
    }

    fn finish(&mut self, outcome: Outcome) {
        self.end(State::Finished { outcome, at: self.now });
    }

    fn end(&mut self, state: State) {
        self.banked = ByColor::from_fn(|side| self.time_left(side));
        self.state = state;
    }
}

fn game_over() -> Error {
    Kind::Conflict.error("game-over")
}
