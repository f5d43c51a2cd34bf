//! A game and its transitions, with no database: the time is a field.

use chrono::{DateTime, TimeDelta, Utc};
use strum::{Display, VariantArray};

use super::chance::{self, Seed};
use super::clocks::Timing;
use super::read::Damage;
use super::tablebases::Tablebases;
use super::{Clock, CompetitionGame, ComputerOpponent, Options, Policy, State, TablebaseClaim};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::{AccountId, GameId};
use crate::base::message::Message;
use crate::people::accounts::{Account, Player};
use crate::rules::{Actor, ByColor, Color, Outcome, Played, Playthrough, Reason, Scoresheet};

/// The whole truth about a game. Pages and the API get a [`GameView`](super::GameView) instead.
#[derive(Debug)]
pub struct Game {
    pub id: GameId,
    pub players: ByColor<Player>,
    pub(super) custom_start: bool,
    pub(super) clock: Clock,
    pub(super) options: Options,
    pub(super) policy: Policy,
    pub(super) competition: Option<CompetitionGame>,
    /// `None` in a game between people.
    pub(super) computer: Option<ComputerOpponent>,
    /// The site's tables, once [`use_tablebases`](Self::use_tablebases) has been called.
    pub(super) tablebases: Tablebases,
    pub(super) sheet: Scoresheet,
    /// Each side's time left. For the side to act, this is its time at the start of the turn.
    pub(super) banked: ByColor<TimeDelta>,
    pub(super) timing: Timing,
    pub state: State,
    /// Admins have been asked about the game, or have stepped in.
    pub has_admin_history: bool,
    /// It is proved that neither side can win any more.
    pub(super) is_dead: bool,
    pub(super) is_annulled: bool,
    /// The offer that stood when the game ended, and stands again if the game goes on.
    pub(super) lapsed_draw_offer: Option<Color>,
    /// `None`, unless the game was salvaged from a row that cannot be read whole.
    pub(super) damage: Option<Damage>,
    /// Whether either player has stored conditional moves.
    pub(super) has_conditionals: bool,
    /// The number of actions that the row held when it was read.
    pub(super) stored_seq: usize,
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
    /// If this does not hold after the action, the action is refused.
    pub tablebase_claim: Option<TablebaseClaim>,
    /// The player's page showed no draw offer. If one has come since, the action is refused, as it
    /// would decline the offer unseen.
    pub saw_no_offer: bool,
    /// A message for the opponent, which may be empty.
    pub message: String,
}

impl Submission {
    /// An action with nothing beside it.
    pub fn plain(seq: i64, action: String) -> Self {
        Self {
            seq,
            action,
            offer_draw: false,
            claim_draw: false,
            tablebase_claim: None,
            saw_no_offer: false,
            message: String::new(),
        }
    }
}

/// How an action comes to be played.
#[derive(Clone, Copy)]
enum Manner {
    InPerson {
        offer_draw: bool,
        claim_draw: bool,
        /// The result of a tablebase claim that is known to hold after the action.
        by_tablebase: Option<Outcome>,
    },
    /// The action comes from the player's stored conditional moves.
    Conditional,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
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
        self.sheet.played().len() as i32
    }

    /// The actions that have been played since the game was read.
    pub(super) fn unstored_actions(&self) -> &[Played] {
        &self.sheet.played()[self.stored_seq..]
    }

    pub fn player_ids(&self) -> ByColor<AccountId> {
        ByColor::from_fn(|side| self.players[side].id)
    }

    pub fn side_of(&self, account: &Account) -> Option<Color> {
        Color::BOTH.into_iter().find(|&side| self.players[side].id == account.id)
    }

    pub fn require_side(&self, account: &Account) -> Result<Color> {
        self.side_of(account).ok_or_else(|| ErrorKind::Forbidden.error("not-a-player"))
    }

    pub fn require_running(&self) -> Result<()> {
        self.require_to_act().map(drop)
    }

    pub(super) fn require_to_act(&self) -> Result<Color> {
        self.state.to_act().ok_or_else(game_over)
    }

    /// Refuses what was decided while looking at an earlier board.
    pub fn require_seq(&self, seq: i64) -> Result<()> {
        if seq == i64::from(self.seq()) {
            Ok(())
        } else {
            Err(ErrorKind::Conflict.error("stale-seq"))
        }
    }

    pub(super) fn playthrough(&self) -> &Playthrough {
        self.sheet.playthrough()
    }

    pub(super) fn can_cancel(&self) -> bool {
        self.state.is_running() && self.policy.may_cancel && !self.has_begun()
    }

    /// Whether both players have moved, or have seen an outcome of chance. A player who dislikes
    /// that outcome must not get another by cancelling.
    pub(super) fn has_begun(&self) -> bool {
        self.have_both_moved() || self.playthrough().has_shown_luck(!self.custom_start)
    }

    pub(super) fn have_both_moved(&self) -> bool {
        Color::BOTH.iter().all(|&side| self.playthrough().has_moved(side))
    }

    /// A tablebase claim in the submission must have been [checked](super::tablebase_claims::check).
    pub(super) fn play(&mut self, side: Color, submission: &Submission, seed: Seed) -> Result<()> {
        self.require_running()?;
        self.require_seq(submission.seq).map_err(|stale| {
            let is_repeat = self.was_played(side, submission);
            stale.with(
                |message| if is_repeat { Message::new("error-already-played") } else { message },
            )
        })?;
        let Submission { offer_draw, claim_draw, saw_no_offer, .. } = *submission;
        if saw_no_offer && self.state.draw_offer() == Some(!side) {
            return Err(ErrorKind::Conflict.error("unseen-draw-offer"));
        }
        let by_tablebase = submission.tablebase_claim.map(|claim| claim.outcome_for(side));
        self.act(
            side,
            &submission.action,
            Manner::InPerson { offer_draw, claim_draw, by_tablebase },
            seed,
        )
    }

    pub(super) fn play_conditional(&mut self, side: Color, action: &str) -> Result<()> {
        self.act(side, action, Manner::Conditional, Seed::draw())
    }

    /// Plays an action, and the chance that follows it.
    fn act(&mut self, side: Color, action: &str, manner: Manner, seed: Seed) -> Result<()> {
        let State::Running { to_act, mut deadline, mut draw_offer } = self.state else {
            return Err(game_over());
        };
        if to_act != side {
            return Err(ErrorKind::Conflict.error("not-your-turn"));
        }
        self.sheet.play(action)?;
        let claimed = match manner {
            Manner::InPerson { by_tablebase: Some(outcome), .. } => Some(outcome),
            Manner::InPerson { claim_draw: true, .. } => self.claimable(),
            _ => None,
        };
        if claimed.is_none() {
            chance::act(&mut self.sheet, seed)?;
        }

        let outcome = self.playthrough().outcome().or(claimed);
        // A pick for the opponent is only the first half of a turn.
        let ends_turn = outcome.is_some() || self.playthrough().actor() != Actor::Side(side);
        let to_act = if ends_turn { !side } else { side };
        if ends_turn && self.clock.is_timed() {
            deadline = Some(self.press_clock(side));
        }
        match manner {
            Manner::InPerson { offer_draw: true, .. } => draw_offer = Some(side),
            // A turn taken in person turns the opponent's offer down.
            Manner::InPerson { .. } if ends_turn && draw_offer == Some(!side) => draw_offer = None,
            _ => {}
        }
        self.state = State::Running { to_act, deadline, draw_offer };
        if let Some(outcome) = outcome {
            self.finish(outcome);
        }
        Ok(())
    }

    /// Whether the submission is the player's latest action, sent again.
    fn was_played(&self, side: Color, submission: &Submission) -> bool {
        let actions = (0..).zip(self.playthrough().actors().zip(self.sheet.played()));
        let latest = actions.filter(|(_, (actor, _))| *actor == Actor::Side(side)).last();
        latest.is_some_and(|(seq, (_, played))| {
            seq == submission.seq && played.action == submission.action
        })
    }

    pub fn resign(&mut self, side: Color) -> Result<()> {
        self.require_running()?;
        self.finish(Outcome::win(!side, Reason::Resignation));
        Ok(())
    }

    pub fn cancel(&mut self) -> Result<()> {
        self.require_running()?;
        if !self.policy.may_cancel {
            return Err(ErrorKind::Conflict.error("cannot-cancel"));
        }
        if self.has_begun() {
            return Err(ErrorKind::Conflict.error("too-late-to-cancel"));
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
                return Err(ErrorKind::Conflict.error("no-draw-offer"));
            }
            (DrawAnswer::Claim, _) => {
                let draw = self
                    .claimable()
                    .ok_or_else(|| ErrorKind::Conflict.error("nothing-to-claim"))?;
                self.finish(draw);
            }
        }
        Ok(())
    }

    /// Ends the game by an admin's decision, as a draw for `None`. This also replaces a result; the
    /// caller decides when that is allowed.
    pub fn adjudicate(&mut self, winner: Option<Color>) {
        self.finish(Outcome { winner, reason: Reason::Adjudication });
    }

    /// Draws a position that has been [proved dead](super::prove_dead).
    pub fn draw_as_dead(&mut self) {
        self.is_dead = true;
        self.finish(Outcome::draw(Reason::DeadPosition));
    }

    fn claimable(&self) -> Option<Outcome> {
        let dead = self.is_dead.then_some(Reason::DeadPosition);
        let by_counters = self.playthrough().claims().into_iter().find(|&it| !self.sets_aside(it));
        dead.or(by_counters).map(Outcome::draw)
    }

    pub(super) fn finish(&mut self, outcome: Outcome) {
        self.end(State::Finished { outcome, at: self.now });
    }

    pub(super) fn end(&mut self, state: State) {
        self.banked = ByColor::from_fn(|side| self.time_left(side));
        if let State::Running { draw_offer, .. } = self.state {
            self.lapsed_draw_offer = draw_offer;
        }
        self.state = state;
    }
}

fn game_over() -> Error {
    ErrorKind::Conflict.error("game-over")
}
