//! Imports, and taking games out of the archive. All of it is for admins.

use axum::Json;
use axum::extract::{OriginalUri, State};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::games::{ArchivedGameSummary, Search};
use crate::base::error::Result;
use crate::base::ids::ImportId;
use crate::base::paging::PageNumber;
use crate::people::accounts::Account;
use crate::records::archive::{self, Filter, Import, Preview, Selection};
use crate::web::App;
use crate::web::api::next_path;
use crate::web::extract::{JsonBody, Paging, Path, Query};

#[derive(Serialize, ToSchema)]
pub struct ImportSummary {
    id: ImportId,
    /// The files' names. Empty for the games that came before imports were recorded.
    files: Vec<String>,
    created_at: DateTime<Utc>,
    /// The number of games, including those that other imports have too.
    games: i64,
}

impl From<Import> for ImportSummary {
    fn from(Import { id, files, created_at, games }: Import) -> Self {
        Self { id, files, created_at, games }
    }
}

#[derive(Serialize, ToSchema)]
pub struct ImportList {
    imports: Vec<ImportSummary>,
    next: Option<String>,
}

/// The imports, by upload or by `slowmate import`, the latest first. For admins.
#[utoipa::path(
    get,
    path = "/admin/imports",
    params(Paging),
    responses((status = 200, description = "A page of imports", body = ImportList)),
    security(("token" = [])),
)]
pub async fn list_imports(
    State(app): State<App>,
    admin: Account,
    uri: OriginalUri,
    page: PageNumber,
) -> Result<Json<ImportList>> {
    admin.require_admin()?;
    let listing = archive::imports(&app.db, page).await?.map(ImportSummary::from);
    Ok(Json(ImportList { next: next_path(&uri, &listing), imports: listing.items }))
}

#[derive(Serialize, ToSchema)]
pub struct RemovalPreview {
    /// How many games would be removed.
    count: usize,
    /// A page of those games, in the order of import.
    games: Vec<ArchivedGameSummary>,
    next: Option<String>,
    /// The other imports that have some of this import's games. Those games would stay.
    shared_with: Vec<ImportId>,
    /// How many of those games would lose annotations or tags that only this import has.
    reverted: i64,
}

impl RemovalPreview {
    fn new(uri: &OriginalUri, Preview { count, games, shared_with, reverted }: Preview) -> Self {
        let games = games.map(ArchivedGameSummary::from);
        Self { count, next: next_path(uri, &games), games: games.items, shared_with, reverted }
    }
}

/// What removing an import would take: the games that no other import has. For admins.
#[utoipa::path(
    get,
    path = "/admin/imports/{id}",
    params(("id" = i64, Path), Paging),
    responses((status = 200, description = "The games that would go", body = RemovalPreview)),
    security(("token" = [])),
)]
pub async fn show_import(
    State(app): State<App>,
    admin: Account,
    Path(id): Path<ImportId>,
    uri: OriginalUri,
    page: PageNumber,
) -> Result<Json<RemovalPreview>> {
    let selection = Selection::Import(archive::import(&app.db, id).await?);
    admin.require_admin()?;
    Ok(Json(RemovalPreview::new(&uri, selection.preview(&app.db, page).await?)))
}

/// What removing the games of a search would take. For admins.
#[utoipa::path(
    get,
    path = "/admin/archive/removal",
    params(Search, Paging),
    responses((status = 200, description = "The games that would go", body = RemovalPreview)),
    security(("token" = [])),
)]
pub async fn preview_removal(
    State(app): State<App>,
    admin: Account,
    uri: OriginalUri,
    page: PageNumber,
    Query(search): Query<Search>,
) -> Result<Json<RemovalPreview>> {
    admin.require_admin()?;
    let selection = Selection::search(search.filter()?)?;
    Ok(Json(RemovalPreview::new(&uri, selection.preview(&app.db, page).await?)))
}

#[derive(Serialize, ToSchema)]
pub struct Removal {
    removed: usize,
    /// False while the server is still recounting a large archive.
    explorer_is_current: bool,
}

async fn remove(
    app: &App,
    admin: &Account,
    selection: Selection,
    count: usize,
) -> Result<Json<Removal>> {
    let explorer_is_current = selection.remove_as(&app.db, admin, count).await?;
    Ok(Json(Removal { removed: count, explorer_is_current }))
}

#[derive(Deserialize, ToSchema)]
pub struct ImportRemoval {
    /// The `count` of the preview. If it is no longer right, no game is removed.
    count: usize,
}

/// Remove an import, with the games that no other import has. For admins.
#[utoipa::path(
    post,
    path = "/admin/imports/{id}/remove",
    params(("id" = i64, Path)),
    request_body = ImportRemoval,
    responses((status = 200, description = "The import is removed", body = Removal)),
    security(("token" = [])),
)]
pub async fn remove_import(
    State(app): State<App>,
    admin: Account,
    Path(id): Path<ImportId>,
    JsonBody(body): JsonBody<ImportRemoval>,
) -> Result<Json<Removal>> {
    let selection = Selection::Import(archive::import(&app.db, id).await?);
    remove(&app, &admin, selection, body.count).await
}

#[derive(Deserialize, ToSchema)]
pub struct SearchRemoval {
    #[serde(default)]
    q: String,
    #[serde(default)]
    variant: String,
    #[serde(default)]
    result: String,
    /// The `count` of the preview. If it is no longer right, no game is removed.
    count: usize,
}

/// Remove the archived games that a search finds. For admins.
#[utoipa::path(
    post,
    path = "/admin/archive/removal",
    request_body = SearchRemoval,
    responses((status = 200, description = "The games are removed", body = Removal)),
    security(("token" = [])),
)]
pub async fn remove_found_games(
    State(app): State<App>,
    admin: Account,
    JsonBody(body): JsonBody<SearchRemoval>,
) -> Result<Json<Removal>> {
    admin.require_admin()?;
    let selection = Selection::search(Filter::new(&body.q, &body.variant, &body.result)?)?;
    remove(&app, &admin, selection, body.count).await
}
