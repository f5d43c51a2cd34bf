//! Finding and showing archived games.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::{OriginalUri, State};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::known;
use crate::base::error::Result;
use crate::base::ids::ArchiveGameId;
use crate::base::paging::PageNumber;
use crate::records::archive::{self, Filter, ListedGame};
use crate::web::App;
use crate::web::api::next_path;
use crate::web::extract::{Paging, Path, Query};

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(default)]
pub struct Search {
    /// Beginnings of words in the players' names, the event, the place and the year. Case and
    /// accents do not matter.
    q: String,
    variant: String,
    /// `1-0`, `0-1` or `1/2-1/2`.
    result: String,
}

impl Search {
    pub fn filter(&self) -> Result<Filter> {
        Filter::new(&self.q, &self.variant, &self.result)
    }
}

#[derive(Serialize, ToSchema)]
pub struct ArchivedGameSummary {
    id: ArchiveGameId,
    variant: &'static str,
    white: Option<String>,
    black: Option<String>,
    result: Option<&'static str>,
    /// Who lost by forfeit: `white`, `black` or `both`, in which case `result` is null.
    forfeit: Option<&'static str>,
    event: Option<String>,
    /// The date, as far as it is known: `1997-05-11`, `1997-05` or `1997`.
    date: Option<String>,
    /// The number of the last move.
    moves: i32,
}

impl From<ListedGame> for ArchivedGameSummary {
    fn from(game: ListedGame) -> Self {
        Self {
            id: game.id,
            variant: game.variant.key(),
            white: known(game.players.white),
            black: known(game.players.black),
            result: game.score.result.map(Into::into),
            forfeit: game.score.forfeit.map(Into::into),
            event: known(game.event),
            date: game.date.map(|date| date.to_string()),
            moves: game.moves,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct ArchivedGameList {
    games: Vec<ArchivedGameSummary>,
    next: Option<String>,
}

/// Imported games, the latest first.
#[utoipa::path(
    get,
    path = "/archive",
    params(Search, Paging),
    responses((status = 200, body = ArchivedGameList)),
)]
pub async fn search_archive(
    State(app): State<App>,
    uri: OriginalUri,
    page: PageNumber,
    Query(search): Query<Search>,
) -> Result<Json<ArchivedGameList>> {
    let filter = search.filter()?;
    let listing = archive::search(&app.db, &filter, page).await?.map(ArchivedGameSummary::from);
    Ok(Json(ArchivedGameList { next: next_path(&uri, &listing), games: listing.items }))
}

#[derive(Serialize, ToSchema)]
pub struct ArchivedGame {
    id: ArchiveGameId,
    variant: &'static str,
    white: Option<String>,
    black: Option<String>,
    result: Option<&'static str>,
    /// Who lost by forfeit: `white`, `black` or `both`, in which case `result` is null.
    forfeit: Option<&'static str>,
    event: Option<String>,
    site: Option<String>,
    round: Option<String>,
    /// The date, as far as it is known: `1997-05-11`, `1997-05` or `1997`.
    date: Option<String>,
    /// The file's other tags, such as `WhiteElo`.
    tags: BTreeMap<String, String>,
    start_fen: String,
    fen: String,
    actions: Vec<String>,
    notation: Vec<String>,
    /// The game with its comments, variations, glyphs and drawings.
    pgn: String,
}

/// An imported game.
#[utoipa::path(
    get,
    path = "/archive/{id}",
    params(("id" = i64, Path)),
    responses((status = 200, body = ArchivedGame)),
)]
pub async fn show_archived_game(
    State(app): State<App>,
    Path(id): Path<ArchiveGameId>,
) -> Result<Json<ArchivedGame>> {
    let game = archive::load(&app.db, id).await?;
    let sight = game.sight();
    let played = sight.actions().filter_map(|entry| entry.played.cloned());
    let (actions, notation) = played.map(|it| (it.action, it.notation)).unzip();
    Ok(Json(ArchivedGame {
        id,
        variant: sight.variant().key(),
        start_fen: sight.board_after(0).fen(),
        fen: sight.board().fen(),
        actions,
        notation,
        pgn: game.pgn()?,
        white: known(game.headers.players.white),
        black: known(game.headers.players.black),
        result: game.headers.score.result.map(Into::into),
        forfeit: game.headers.score.forfeit.map(Into::into),
        event: known(game.headers.event),
        site: known(game.headers.site),
        round: known(game.headers.round),
        date: game.headers.date.map(|date| date.to_string()),
        tags: game.headers.other_tags,
    }))
}
