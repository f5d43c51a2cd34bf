//! Everything that the game page shows.

use askama::Template;
use axum::response::Response;
use strum::VariantArray;

use super::stage::{Stage, Steps};
use super::table::{Scene, Table};
use crate::adjudication::requests::{self, DrawRequest, Ground};
use crate::adjudication::{self, File};
use crate::challenges::{self, Challenge};
use crate::error::Result;
use crate::games::{self, GameView, Preview};
use crate::rules::{ByColor, Cell, Choice, Color, Origin, Reason, Refusal, Square, Variant, View};
use crate::web::App;
use crate::web::extract::with_parameter;
use crate::web::page::Page;
use crate::web::parts::{MoveList, Notation, Sprite, has_plain_pieces, status_text};

/// Text from a form that was refused, to be shown again.
#[derive(Clone, Copy, Default)]
pub struct Draft<'a> {
    pub ground: &'a str,
    pub message: &'a str,
    pub answer: &'a str,
    pub note: &'a str,
}

#[derive(Template)]
#[template(path = "game/page.html")]
struct GamePage<'a> {
    page: &'a Page,
    game: &'a GameView,
    variant: Variant,
    view: &'a View,
    stage: &'a Stage,
    steps: &'a Steps,
    base: &'a str,
    notation: Notation,
    table: Table<'a>,
    moves: MoveList,
    /// The number of actions that the board shows, not counting one that awaits confirmation.
    ply: usize,
    file: File,
    /// Why the reader cannot ask an admin just now.
    request_obstacle: Option<String>,
    rematch: Option<Challenge>,
    draft: Draft<'a>,
}

pub async fn show(
    app: &App,
    page: &Page,
    id: i64,
    steps: &Steps,
    draft: Draft<'_>,
) -> Result<Response> {
    let game = &games::view(&app.pool, id, page.account.as_ref()).await?;
    let file =
        adjudication::file(&app.pool, game, page.account.as_ref()).await?.unwrap_or_default();
    let (mut request_obstacle, mut rematch) = (None, None);
    match game.side {
        Some(side) if game.state().is_running() => {
            let obstacle = requests::obstacle(&app.pool, id, side, game.seq() as i32).await?;
            request_obstacle = obstacle.map(|error| page.language.format(&error.message));
        }
        Some(_) => rematch = challenges::rematch_of(&app.pool, id).await?,
        None => {}
    }

    let (variant, choices, base) = (game.variant(), &game.choices(), &steps.base(id));
    let notation = Notation::new(variant, page.language);
    let stage = &steps.stage(game, choices, &notation);
    let ply = if let Stage::Past(ply) = stage { *ply } else { game.seq() };
    let view = &if let Stage::Confirm(preview) = stage {
        preview.board.clone()
    } else {
        game.board_after(ply)
    };
    let own_side = variant.orientation(game.side.unwrap_or(Color::White));
    let bottom = if steps.is_flipped() { !own_side } else { own_side };
    let table = Table::new(page, &Scene { game, view, stage, choices, bottom, base });
    let moves = MoveList::new(page, game, ply, |ply| with_parameter(base, "ply", ply));
    page.render(&GamePage {
        page,
        game,
        variant,
        view,
        stage,
        steps,
        base,
        notation,
        table,
        moves,
        ply,
        file,
        request_obstacle,
        rematch,
        draft,
    })
}

impl GamePage<'_> {
    fn names(&self) -> ByColor<&str> {
        ByColor::from_fn(|side| self.game.player(side).name.as_str())
    }

    fn status(&self) -> String {
        status_text(self.page, self.game.state(), self.names(), self.game.side)
    }

    /// Says why a time-out did not lose.
    fn timeout_draw(&self) -> Option<String> {
        self.game
            .state()
            .outcome()
            .filter(|outcome| outcome.reason == Reason::Timeout && outcome.winner.is_none())?;
        let (names, late) = (self.names(), self.game.board().turn);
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

    /// The steps through the game: each one's name, and its address unless it leads nowhere.
    fn history(&self) -> [(&'static str, Option<String>); 4] {
        let (ply, last) = (self.ply, self.game.seq());
        let to = |target: usize| (target != ply).then(|| with_parameter(self.base, "ply", target));
        [
            ("first", to(0)),
            ("previous", to(ply.saturating_sub(1))),
            ("next", to(last.min(ply + 1))),
            ("last", to(last)),
        ]
    }

    /// The board in words: a heading and a list, for each side and each kind of terrain.
    fn position_text(&self) -> Vec<(String, String)> {
        let (page, variant, view) = (self.page, self.variant, self.view);
        let labels = |squares: &mut dyn Iterator<Item = Square>| {
            squares.map(|square| variant.square_label(square)).collect::<Vec<_>>().join(", ")
        };
        let mut lines = Vec::new();
        for side in Color::BOTH {
            let army = view.army(side).map(|(role, mut squares)| {
                format!("{} {}", page.piece_name(variant, role.of(side)), labels(&mut squares))
            });
            lines.push((page.side_name(&variant, &side), army.collect::<Vec<_>>().join("; ")));
        }
        for (key, terrain) in [("position-ice", Cell::Ice), ("position-holes", Cell::Hole)] {
            let squares = labels(
                &mut variant.shape().squares().filter(|&square| view.cell(square) == terrain),
            );
            if !squares.is_empty() {
                lines.push((page.t(key).to_string(), squares));
            }
        }
        lines
    }

    fn has_plain_pieces(&self) -> bool {
        has_plain_pieces(self.variant)
    }

    /// The name of the player whose offer of a draw stands.
    fn offerer(&self) -> Option<&str> {
        self.game.state().draw_offer().map(|side| self.names()[side])
    }

    fn has_offered(&self) -> bool {
        self.game.side.is_some() && self.game.state().draw_offer() == self.game.side
    }

    fn is_offered_a_draw(&self) -> bool {
        self.game.side.is_some() && self.offerer().is_some() && !self.has_offered()
    }

    fn has_open_request(&self) -> bool {
        self.file.requests.iter().any(DrawRequest::is_open)
    }

    fn can_answer(&self, request: &DrawRequest) -> bool {
        request.is_open() && request.answer.is_none() && self.game.side == Some(!request.side)
    }

    fn grounds(&self) -> &'static [Ground] {
        Ground::VARIANTS
    }

    /// Typed text whose form is no longer on the page.
    fn orphaned_draft(&self) -> Option<&str> {
        let Draft { message, answer, note, .. } = self.draft;
        [message, answer, note]
            .into_iter()
            .find(|text| !text.is_empty())
            .filter(|_| self.page.general_error().is_some())
    }
}
