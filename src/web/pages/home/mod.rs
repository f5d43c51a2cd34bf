//! The front page: My games for a player, and the welcome page for a guest.

mod my_games;
mod welcome;

use axum::Router;
use axum::extract::State;
use axum::response::Response;

use super::games::{ListFilter, save_filter};
use crate::base::error::Result;
use crate::web::App;
use crate::web::components::BoardQuery;
use crate::web::extract::Query;
use crate::web::page::Page;
use crate::web::routing::{get, post};
use my_games::MyGamesQuery;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(show_home))
        .route("/welcome", get(show_welcome))
        .route("/games/filter", post(save_filter))
}

async fn show_home(
    State(app): State<App>,
    page: Page,
    filter: ListFilter,
    Query(query): Query<MyGamesQuery>,
    Query(board_query): Query<BoardQuery>,
) -> Result<Response> {
    match &page.account {
        Some(account) => my_games::show(&app, &page, account, filter, query).await,
        None => welcome::show(&app, &page, "/", &board_query).await,
    }
}

async fn show_welcome(
    State(app): State<App>,
    page: Page,
    Query(board_query): Query<BoardQuery>,
) -> Result<Response> {
    welcome::show(&app, &page, "/welcome", &board_query).await
}
