//! The welcome page's board. A move on it starts a game against the computer.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::new_game::{self, GameForm};
use crate::base::error::{Error, Result};
use crate::games::{self, Submission};
use crate::rules::{Color, Scoresheet, Viewer, catalogue};
use crate::web::App;
use crate::web::components::{
    BoardArea, BoardData, BoardQuery, Confirmation, InputState, InteractiveBoard, Participant,
};
use crate::web::extract::Form;
use crate::web::middleware::Client;
use crate::web::page::Page;

#[derive(Template)]
#[template(path = "computer/first_move.html")]
struct FirstMove<'a> {
    page: &'a Page,
    board: &'a InteractiveBoard<'a>,
    board_area: BoardArea<'a>,
}

fn new_sheet() -> Scoresheet {
    Scoresheet::new(catalogue::standard().sample_start())
}

/// Returns the board's HTML, for the page at `path`.
pub fn draw_first_move(page: &Page, path: &str, query: &BoardQuery) -> Result<String> {
    let sheet = new_sheet();
    let sight = sheet.seen_by(Viewer::Player(Color::White), false);
    let board = &InteractiveBoard::new(page, sight, query, path, Color::White);
    let data = BoardData::of_game(board, Some(&|_| confirmation(page)));
    let board_area = BoardArea::new(page, board, &data, |_| Participant::Analyst);
    FirstMove { page, board, board_area }.render().map_err(Error::fault)
}

fn confirmation(page: &Page) -> Confirmation {
    Confirmation {
        question: page.t("game-confirm-question").arg("move", Confirmation::MOVE).to_string(),
        button: page.t("computer-start").to_string(),
        ..Confirmation::default()
    }
}

impl FirstMove<'_> {
    fn heading(&self) -> String {
        match &self.board.input {
            InputState::Confirm(preview) => confirmation(self.page)
                .question
                .replace(Confirmation::MOVE, &self.board.text_of(preview)),
            _ => self.page.t("computer-first-move").to_string(),
        }
    }

    fn action(&self) -> &str {
        if let InputState::Confirm(preview) = &self.board.input {
            &preview.played.action
        } else {
            ""
        }
    }
}

#[derive(Deserialize)]
pub struct MoveForm {
    action: String,
}

pub async fn start_with_move(
    State(app): State<App>,
    page: Page,
    client: Client,
    Form(MoveForm { action }): Form<MoveForm>,
) -> Result<Response> {
    // An illegal move must leave no game behind.
    new_sheet().play(&action)?;
    let started = new_game::start(&app, &page, client, &GameForm::default()).await?;
    games::play(&app.games, started.game, &started.player, &Submission::plain(0, action)).await?;
    Ok(new_game::lead_to(&app, &started))
}
