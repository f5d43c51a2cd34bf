//! The analysis board. A board that lives in its address is changed by links. One that the server
//! stores is changed by posting to the address that such a link would have.

mod annotation;
mod changes;
mod downloads;
pub mod labels;
mod movetext;
mod nodes;
mod page;
mod panel;
mod query;
mod sharing;
mod sources;
mod state;
mod turn;
mod variations;

use axum::Router;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use rand::seq::IndexedRandom;

pub use page::{Draft, refuse};
pub use panel::AnalysisPanel;
pub use query::AnalysisQuery;
pub use sources::open;
pub use state::AnalysisBoard;

use crate::base::error::Result;
use crate::base::input;
use crate::games::analysis::Edit;
use crate::games::chance;
use crate::rules::Actor;
use crate::web::App;
use crate::web::components::{BoardQuery, InputState};
use crate::web::extract::{PathVariant, Query};
use crate::web::middleware::Client;
use crate::web::page::Page;
use crate::web::routing::{get, post};
use query::LineEdit;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/analysis/{variant}", get(show_board).merge(post(changes::change_board)))
        .route("/analysis/{variant}/pgn", get(downloads::download_board))
        .route("/analyses/pgn", get(downloads::download_all))
}

async fn show_board(
    State(app): State<App>,
    client: Client,
    page: Page,
    PathVariant(variant): PathVariant,
    Query(query): Query<AnalysisQuery>,
    Query(mut board_query): Query<BoardQuery>,
) -> Result<Response> {
    // The query has used it to choose a position.
    board_query.ply = None;
    let board = open(&app, client, &page, variant, &query).await?;
    if !query.names(&board) {
        return go_to(&board.address()?);
    }
    let edit = match &query.edit {
        Some(word) => Some(input::word::<LineEdit>("edit", word)?.on_version(0)),
        None => chosen_action(&page, &board, &query, &board_query)?.map(Edit::Play),
    };
    match edit {
        None => page::show(&app, &page, &board, &board_query, Draft::default()).await,
        // Following a link must store nothing.
        Some(_) if board.is_stored() => go_to(&board.address()?),
        Some(edit) => match board.address_after(&edit) {
            Ok(address) => go_to(&address),
            Err(error) => refuse(&app, page, &board, error.at("moves"), Draft::default()).await,
        },
    }
}

/// The action that the query completes, or that it leaves to chance.
fn chosen_action(
    page: &Page,
    board: &AnalysisBoard,
    query: &AnalysisQuery,
    board_query: &BoardQuery,
) -> Result<Option<String>> {
    let play = board.cursor.sheet.playthrough();
    if query.roll.is_some() && play.to_act() == Some(Actor::Chance) {
        return Ok(play.legal_actions().choose(&mut chance::generator()).cloned());
    }
    Ok(match page::interactive_board(page, board, board_query)?.input {
        InputState::Confirm(preview) => Some(preview.played.action),
        _ => None,
    })
}

fn go_to(address: &str) -> Result<Response> {
    Ok(Redirect::to(address).into_response())
}
