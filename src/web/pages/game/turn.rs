//! The panel that says where the game stands, and takes the reader's move.

use askama::Template;

use super::stage::{Stage, Steps};
use crate::challenges::Challenge;
use crate::games::{GameView, Preview};
use crate::rules::{Choice, Color, Origin, Reason, Refusal, Variant, View};
use crate::web::extract::with_parameter;
use crate::web::page::Page;
use crate::web::parts::{Notation, Sprite, status_text};

#[derive(Template)]
#[template(path = "game/turn.html")]
pub struct Turn<'a> {
    pub page: &'a Page,
    pub game: &'a GameView,
    pub variant: Variant,
    pub view: &'a View,
    pub stage: &'a Stage,
    pub steps: &'a Steps,
    pub base: &'a str,
    pub notation: Notation,
    pub ply: usize,
    pub rematch: Option<Challenge>,
    pub has_open_request: bool,
}

impl Turn<'_> {
    fn status(&self) -> String {
        status_text(self.page, self.game.state(), self.game.names(), self.game.side)
    }

    /// Says why a time-out did not lose.
    fn timeout_draw(&self) -> Option<String> {
        self.game
            .state()
            .outcome()
            .filter(|outcome| outcome.reason == Reason::Timeout && outcome.winner.is_none())?;
        let (names, late) = (self.game.names(), self.game.board().turn);
        Some(
            self.page
                .t("game-timeout-draw")
                .arg("late", names[late])
                .arg("other", names[!late])
                .to_string(),
        )
    }

    fn last_move(&self) -> Option<String> {
        let entry = self.game.entries().nth(self.ply.checked_sub(1)?)?;
        let dots = if entry.side == Color::White { "." } else { "…" };
        Some(format!("{}{dots} {}", entry.move_number, self.notation.show(entry.notation)))
    }

    /// A move that can be typed here, as an example.
    fn example(&self) -> String {
        let legal = self.game.legal_actions();
        let preview = legal.get(legal.len() / 2).and_then(|action| self.game.preview(action).ok());
        preview.map(|preview| self.notation.show(&preview.played.notation)).unwrap_or_default()
    }

    fn refusal_text(&self, refusal: &Refusal) -> String {
        let message = refusal.message_with(
            |square| self.variant.square_label(square),
            |san| self.notation.show(san),
        );
        self.page.language.format(&message)
    }

    fn selection_text(&self, origin: &Origin) -> String {
        let (piece, key, square) = match *origin {
            Origin::Hand(role) => {
                (Some(role.of(self.view.turn)), "game-selected-in-hand", String::new())
            }
            Origin::Square(at) => {
                (self.view.cell(at).piece(), "game-selected", self.variant.square_label(at))
            }
        };
        let name = piece.map(|piece| self.page.piece_name(self.variant, piece)).unwrap_or_default();
        self.page.t(key).arg("piece", name).arg("square", square).to_string()
    }

    /// The address, picture and name of one thing that a piece can become.
    fn promotion(&self, choice: &Choice) -> (String, Sprite, String) {
        let sprite = Sprite::of_piece(
            self.variant,
            choice.piece,
            self.page.plain_pieces,
            choice.piece.color,
        );
        (
            with_parameter(self.base, "action", &choice.action),
            sprite,
            self.page.piece_name(self.variant, choice.piece),
        )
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
