//! PGN downloads.

use axum::body::Body;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use futures_util::TryStreamExt;
use serde::Deserialize;

use crate::base::error::Result;
use crate::base::ids::ArchiveGameId;
use crate::games::export::{self, Collection, MoveTimes};
use crate::people::accounts::directory;
use crate::records::archive;
use crate::web::App;
use crate::web::extract::{Path, Query};
use crate::web::visitor::Visitor;

/// The query of a download of the site's games.
#[derive(Clone, Copy, Deserialize)]
pub struct PgnOptions {
    times: Option<Switch>,
}

#[derive(Clone, Copy, Deserialize)]
enum Switch {
    #[serde(rename = "1", alias = "true")]
    On,
    #[serde(rename = "0", alias = "false")]
    Off,
}

impl PgnOptions {
    pub fn times(self) -> MoveTimes {
        match self.times {
            Some(Switch::On) => MoveTimes::Included,
            Some(Switch::Off) | None => MoveTimes::LeftOut,
        }
    }
}

pub async fn download_game(
    State(app): State<App>,
    Path(id): Path<ArchiveGameId>,
) -> Result<Response> {
    let game = archive::load(&app.db, id).await?;
    Ok(pgn_file(&format!("archive-{id}"), game.pgn()?))
}

pub async fn download_games_of_player(
    State(app): State<App>,
    visitor: Visitor,
    Path(name): Path<String>,
    Query(options): Query<PgnOptions>,
) -> Result<Response> {
    let player = directory::get(&app.db, &name).await?.player;
    download_games(&app, &visitor, Collection::Player(player.id), options, &player.name).await
}

/// `name` is as for [`pgn_file`].
pub async fn download_games(
    app: &App,
    visitor: &Visitor,
    collection: Collection,
    options: PgnOptions,
    name: &str,
) -> Result<Response> {
    let games_url = app.url("/games");
    let site = move |id| format!("{games_url}/{id}");
    let viewer = visitor.account().cloned();
    let games = export::stream(&app.games, collection, viewer, options.times(), site).await?;
    // The status is already sent. The error breaks the connection, so the client sees a failure.
    let games = games.inspect_err(|error| tracing::error!("an export broke off: {error}"));
    Ok(pgn_file(name, Body::from_stream(games)))
}

/// A response that downloads `pgn`. `name` goes into the file's name, and must need no quoting.
pub fn pgn_file(name: &str, pgn: impl Into<Body>) -> Response {
    let headers = [
        (CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8".to_owned()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"slowmate-{name}.pgn\"")),
    ];
    (headers, pgn.into()).into_response()
}
