//! Puts the game page together.

use askama::Template;
use axum::response::Response;
use strum::VariantArray;

use super::stage::{Stage, Steps};
use super::table::{Scene, Table};
use super::turn::Turn;
use crate::adjudication::requests::{self, DrawRequest, Ground};
use crate::adjudication::{self, File};
use crate::challenges;
use crate::error::Result;
use crate::games::{self, GameView};
use crate::rules::{Color, Variant};
use crate::web::App;
use crate::web::extract::with_parameter;
use crate::web::page::Page;
use crate::web::pages::talk::TalkPanel;
use crate::web::pages::time::ClockPanel;
use crate::web::parts::{MoveList, Notation, PositionText, has_plain_pieces};

/// Text from a form that was refused, to be shown again.
#[derive(Clone, Copy, Default)]
pub struct Draft<'a> {
    pub ground: &'a str,
    pub message: &'a str,
    pub answer: &'a str,
    pub note: &'a str,
    /// A message to the opponent.
    pub chat: &'a str,
    pub notes: Option<&'a str>,
}

#[derive(Template)]
#[template(path = "game/page.html")]
struct GamePage<'a> {
    page: &'a Page,
    game: &'a GameView,
    variant: Variant,
    steps: &'a Steps,
    base: &'a str,
    table: Table<'a>,
    turn: Turn<'a>,
    position: PositionText,
    moves: MoveList,
    /// The number of actions that the board shows, not counting one that awaits confirmation.
    ply: usize,
    file: File,
    /// Why the reader cannot ask an admin just now.
    request_obstacle: Option<String>,
    draft: Draft<'a>,
    clock: ClockPanel<'a>,
    talk: TalkPanel<'a>,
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
    let has_open_request = file.requests.iter().any(DrawRequest::is_open);
    let turn = Turn {
        page,
        game,
        variant,
        view,
        stage,
        steps,
        base,
        notation,
        ply,
        rematch,
        has_open_request,
    };
    let position = PositionText::new(page, view);
    page.render(&GamePage {
        page,
        game,
        variant,
        steps,
        base,
        table,
        turn,
        position,
        moves,
        ply,
        file,
        request_obstacle,
        clock: ClockPanel::load(app, page, game).await?,
        talk: TalkPanel::load(app, page, game, draft).await?,
        draft,
    })
}

impl GamePage<'_> {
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

    /// Differs whenever the page has news. Nothing, once no more is expected.
    fn version(&self) -> Option<String> {
        let (state, requests) = (self.game.state(), &self.file.requests);
        let awaits_rematch =
            self.turn.rematch.as_ref().is_some_and(|offer| offer.game_id.is_none());
        let answers = requests.iter().filter(|request| request.answer.is_some()).count();
        let news = requests.len() + answers + self.file.decisions.len();
        let offer = state.draw_offer().map(|side| side.to_string()).unwrap_or_default();
        (state.is_running() || self.turn.has_open_request || awaits_rematch)
            .then(|| format!("{}:{}:{offer}:{news}", state.status(), self.game.seq()))
    }

    fn has_plain_pieces(&self) -> bool {
        has_plain_pieces(self.variant)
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
