//! The panel that shows a game's status, and takes the reader's move.

use askama::Template;
use strum::VariantArray;

use super::Draft;
use crate::engine::Level;
use crate::games::messages::Message;
use crate::games::{ComputerOpponent, GameView, TablebaseClaim};
use crate::play::challenges::Challenge;
use crate::play::computer::reviews;
use crate::rules::{Due, Preview, Reason};
use crate::web::components::{Confirmation, InputState, InteractiveBoard, RuleText, step_text};
use crate::web::page::Page;

#[derive(Template)]
#[template(path = "games/turn.html")]
pub struct TurnPanel<'a> {
    pub page: &'a Page,
    pub game: &'a GameView,
    pub board: &'a InteractiveBoard<'a>,
    pub rematch: Option<Challenge>,
    /// Whether the opponent in an ended game is still active, and so can be offered a rematch.
    pub has_opponent: bool,
    pub has_open_request: bool,
    /// Whether an admin's question awaits the reader's answer.
    pub has_open_question: bool,
    /// The opponent's latest message, if it is recent.
    pub news: Option<&'a Message>,
    /// The address of the board on which the reader could set conditional moves.
    pub conditionals: Option<String>,
    pub draft: Draft<'a>,
}

impl TurnPanel<'_> {
    fn status(&self) -> String {
        let game = self.game;
        step_text(self.page, game.state(), game.sight().due(), game.names(), game.side)
    }

    /// Explains why a time-out was a draw rather than a loss.
    fn timeout_draw(&self) -> Option<String> {
        self.game
            .state()
            .outcome()
            .filter(|outcome| outcome.reason == Reason::Timeout && outcome.winner.is_none())?;
        let (names, late) = (self.game.names(), self.game.sight().board().turn);
        Some(
            self.page
                .t("game-timeout-draw")
                .arg("late", names[late])
                .arg("other", names[!late])
                .to_string(),
        )
    }

    fn heading(&self) -> String {
        let (page, board) = (self.page, self.board);
        match &board.input {
            InputState::Confirm(preview) => self
                .confirmation(preview)
                .question
                .replace(Confirmation::MOVE, &board.text_of(preview)),
            InputState::Promotion(..) => page.t("game-promotion").to_string(),
            InputState::Past(ply) => match board.last_move(*ply) {
                Some(last) => page.t("game-past").arg("move", last).to_string(),
                None => page.t("game-past-start").to_string(),
            },
            _ => self.status(),
        }
    }

    /// The action that awaits confirmation, and its words. Without one, the form is hidden and blank.
    fn chosen(&self) -> (&str, Confirmation) {
        let InputState::Confirm(preview) = &self.board.input else { return Default::default() };
        (&preview.played.action, self.confirmation(preview))
    }

    pub fn confirmation(&self, preview: &Preview) -> Confirmation {
        let (page, text) = (self.page, Confirmation::MOVE);
        let (question, button) = match (self.game.sight().due(), preview.board.due) {
            (Due::SetUp, _) => (page.t("set-up-question"), "set-up-confirm"),
            (_, Due::Pick(_)) => (page.t("mark-question").arg("square", text), "mark-confirm"),
            (Due::Pick(_), _) => (page.t("pick-question").arg("move", text), "pick-confirm"),
            _ => (page.t("game-confirm-question").arg("move", text), "game-confirm"),
        };
        Confirmation {
            question: question.to_string(),
            button: page.t(button).to_string(),
            ending: self.ending_text(preview),
            sequel: self.after_confirmation(preview).map(|key| page.t(key).to_string()),
            allows_claim: preview.claim.is_some_and(|claim| !self.game.sets_aside(claim)),
            allows_offer: preview.outcome.is_none(),
        }
    }

    /// How many more moves the reader must make in the time on their clock.
    fn moves_to_control(&self) -> Option<usize> {
        self.game.moves_to_control(self.game.side?).filter(|_| self.game.state().is_running())
    }

    fn tablebase_claims(&self) -> &'static [TablebaseClaim] {
        TablebaseClaim::VARIANTS
    }

    /// The variant's rules in one line, for a player who comes from a game of another variant.
    fn summary(&self) -> &'static str {
        RuleText::of(self.game.variant(), self.page.language).summary
    }

    /// Whether the reader's turn goes on after the action that awaits confirmation.
    fn is_picking(&self) -> bool {
        matches!(self.game.sight().due(), Due::Pick(_))
    }

    fn leads_to_next_game(&self) -> bool {
        self.page.waiting.games > 1 && !self.is_picking() && self.game.computer().is_none()
    }

    fn offers_review(&self) -> bool {
        self.page.offers_computer() && reviews::reviewable(self.game).is_ok()
    }

    /// The level of a new game against the computer: one up after a win, as far as the site allows.
    fn next_level(&self, computer: &ComputerOpponent) -> Level {
        let has_won = self.game.state().outcome().is_some_and(|it| it.winner == self.game.side);
        let next = Level::new(computer.level.number() + u8::from(has_won));
        next.unwrap_or(computer.level).min(self.page.site.computer_top_level)
    }

    /// The key of the message that tells what will happen once the action is confirmed.
    fn after_confirmation(&self, preview: &Preview) -> Option<&'static str> {
        match preview.board.due {
            _ if preview.outcome.is_some() => None,
            _ if self.game.sight().due() == Due::SetUp => Some("after-confirming-set-up"),
            _ if self.is_picking() => Some("after-confirming-pick"),
            Due::Pick(_) => Some("after-confirming-mark"),
            Due::Rampage => Some("after-confirming-rampage"),
            _ => self.game.sight().has_secrets().then_some("after-confirming-fog"),
        }
    }

    /// Warns that the move on the board ends the game.
    fn ending_text(&self, preview: &Preview) -> Option<String> {
        let outcome = preview.outcome?;
        let key = match outcome.winner {
            None => "game-move-draws",
            winner if winner == self.game.side => "game-move-wins",
            Some(_) => "game-move-loses",
        };
        Some(
            self.page
                .t(key)
                .arg("reason", self.page.word("reason", outcome.reason).to_string())
                .to_string(),
        )
    }
}
