//! A game's page, and the lists of games.

mod forms;
mod list;
mod list_filter;
mod list_section;
mod next;
mod page;
mod set_up;
mod turn;

use axum::Router;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};

use super::archive::{PgnOptions, pgn_file};
use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::games;
use crate::rules::Color;
use crate::web::App;
use crate::web::components::BoardQuery;
use crate::web::extract::{Path, Query};
use crate::web::page::Page;
use crate::web::routing::{get, post};
use crate::web::visitor::Visitor;
pub use forms::{conclude, conclude_at};
pub use list_filter::{ListFilter, save_filter};
pub use list_section::{CardList, ListLayout, RunningSections};
pub use page::Draft;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/games", get(list::list_games))
        .route("/games/{id}", get(show_game))
        .route("/games/{id}/pgn", get(download_pgn))
        .route("/games/{id}/next", get(next::skip_game))
        .route("/games/{id}/actions", post(forms::play_action))
        .route("/games/{id}/resign", post(forms::resign_game))
        .route("/games/{id}/cancel", post(forms::cancel_game))
        .route("/games/{id}/draw", post(forms::answer_draw))
        .route("/games/{id}/tablebase-claim", post(forms::claim_by_tablebase))
}

async fn show_game(
    State(app): State<App>,
    page: Page,
    headers: HeaderMap,
    Path(id): Path<GameId>,
    Query(board_query): Query<BoardQuery>,
) -> Result<Response> {
    let board_query = board_query.resuming(set_up::remembered(&page, &headers));
    match page::show(&app, &page, id, &board_query, Draft::default()).await {
        Err(error) if games::is_unreadable(&error) && page.is_admin() => {
            Ok(Redirect::to(&format!("/admin/games/{id}")).into_response())
        }
        shown => shown,
    }
}

async fn download_pgn(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<GameId>,
    Query(options): Query<PgnOptions>,
) -> Result<Response> {
    let game = games::view(&app.games, id, visitor.account()).await?;
    let [white, black] = Color::BOTH.map(|side| &game.player(side).name);
    let site = app.site.recent().await?;
    let url = app.url(&format!("/games/{id}"));
    let pgn = games::export::pgn(&app.db, &game, &site.name, &url, options.times()).await?;
    Ok(pgn_file(&format!("{id}-{white}-{black}"), pgn))
}
