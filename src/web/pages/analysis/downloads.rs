//! Analysis boards as PGN files.

use axum::body::Body;
use axum::extract::State;
use axum::response::Response;
use futures_util::TryStreamExt;

use super::state::Home;
use super::{AnalysisBoard, AnalysisQuery, open};
use crate::base::error::Result;
use crate::games::analysis::export;
use crate::people::accounts::Account;
use crate::web::App;
use crate::web::extract::{PathVariant, Query};
use crate::web::middleware::Client;
use crate::web::page::Page;
use crate::web::pages::archive::pgn_file;

pub async fn download_board(
    State(app): State<App>,
    client: Client,
    page: Page,
    PathVariant(variant): PathVariant,
    Query(query): Query<AnalysisQuery>,
) -> Result<Response> {
    let board = open(&app, client, &page, variant, &query).await?;
    let name = board
        .private()
        .map_or("analysis".to_owned(), |(game, _)| format!("analysis-{}", game.id()));
    Ok(pgn_file(&name, pgn_of(&app, &page, &board).await?))
}

/// All of the reader's private analyses.
pub async fn download_all(State(app): State<App>, account: Account) -> Result<Response> {
    let games_url = app.url("/games");
    let trees = export::stream(&app.games, account, move |id| format!("{games_url}/{id}")).await?;
    // The status is already sent. The error breaks the connection, so the client sees a failure.
    let trees = trees.inspect_err(|error| tracing::error!("an export broke off: {error}"));
    Ok(pgn_file("analyses", Body::from_stream(trees)))
}

pub async fn pgn_of(app: &App, page: &Page, board: &AnalysisBoard) -> Result<String> {
    match (&board.home, &board.game) {
        (Home::Game(_), Some(game)) => {
            let site = app.url(&format!("/games/{}", game.id()));
            export::of_game(&app.db, game, &board.analysis, &page.site.name, &site).await
        }
        (Home::Free(free), _) => export::of_free_board(board.tree(), &free.tags),
        _ => export::of_free_board(board.tree(), &Vec::new()),
    }
}
