//! Published games and analyses.

use axum::Json;
use axum::extract::{OriginalUri, State};
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use super::next_path;
use crate::base::error::Result;
use crate::base::ids::{GameId, PublicationId};
use crate::base::paging::PageNumber;
use crate::people::accounts::{Account, directory};
use crate::records::publications::{self, Draft, Summary};
use crate::web::App;
use crate::web::extract::{JsonBody, Paging, Path};
use crate::web::routing::routes;
use crate::web::visitor::Visitor;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_publication))
        .routes(routes!(show_publication, update_publication, take_down_publication))
        .routes(routes!(list_publications))
}

#[derive(Serialize, ToSchema)]
struct PublicationSummary {
    id: PublicationId,
    /// The address of its page.
    url: String,
    author: String,
    title: String,
    variant: &'static str,
    /// The game that it annotates, or null for a free analysis.
    game: Option<GameId>,
    /// Whether the author's profile lists it.
    listed: bool,
    created_at: DateTime<Utc>,
    updated_at: DateTime<Utc>,
}

impl PublicationSummary {
    fn new(app: &App, summary: Summary) -> Self {
        Self {
            id: summary.id,
            url: app.url(&summary.path()),
            author: summary.author.name,
            title: summary.title,
            variant: summary.variant.key(),
            game: summary.game_id,
            listed: summary.is_listed,
            created_at: summary.created_at,
            updated_at: summary.updated_at,
        }
    }
}

#[derive(Serialize, ToSchema)]
struct Publication {
    #[serde(flatten)]
    summary: PublicationSummary,
    pgn: String,
}

#[derive(Serialize, ToSchema)]
struct PublicationList {
    publications: Vec<PublicationSummary>,
    next: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct NewPublication {
    /// Up to 120 characters.
    title: String,
    /// One game, with its comments and variations.
    pgn: String,
    /// A finished game of this site. Its moves become the main line, and its tags replace those given.
    game: Option<GameId>,
    /// Whether my profile lists it. By default it does not.
    #[serde(default)]
    listed: bool,
}

impl NewPublication {
    fn draft(&self) -> Draft<'_> {
        Draft { title: &self.title, pgn: &self.pgn, game: self.game, is_listed: self.listed }
    }
}

async fn present(app: &App, id: PublicationId) -> Result<Json<Publication>> {
    let publication = publications::get(&app.games, id).await?;
    let pgn = publication.pgn(&app.site.recent().await?.name, &app.url(""))?;
    Ok(Json(Publication { summary: PublicationSummary::new(app, publication.summary), pgn }))
}

/// Publish an annotated finished game, or a free analysis.
#[utoipa::path(
    post,
    path = "/publications",
    request_body = NewPublication,
    responses((status = 201, body = Publication)),
    security(("token" = [])),
)]
async fn create_publication(
    State(app): State<App>,
    author: Account,
    JsonBody(body): JsonBody<NewPublication>,
) -> Result<(StatusCode, Json<Publication>)> {
    app.rate_limits.message(&author)?;
    let id = publications::create(&app.games, &author, &body.draft()).await?;
    Ok((StatusCode::CREATED, present(&app, id).await?))
}

/// A publication, whether or not it is listed.
#[utoipa::path(
    get,
    path = "/publications/{id}",
    params(("id" = i64, Path)),
    responses((status = 200, body = Publication)),
)]
async fn show_publication(
    State(app): State<App>,
    Path(id): Path<PublicationId>,
) -> Result<Json<Publication>> {
    present(&app, id).await
}

/// Replace a publication of mine. It keeps its address.
#[utoipa::path(
    put,
    path = "/publications/{id}",
    params(("id" = i64, Path)),
    request_body = NewPublication,
    responses((status = 200, body = Publication)),
    security(("token" = [])),
)]
async fn update_publication(
    State(app): State<App>,
    author: Account,
    Path(id): Path<PublicationId>,
    JsonBody(body): JsonBody<NewPublication>,
) -> Result<Json<Publication>> {
    let old = publications::summary(&app.db, id).await?;
    app.rate_limits.message(&author)?;
    publications::update(&app.games, &author, &old, &body.draft()).await?;
    present(&app, id).await
}

/// Take a publication down for good. For its author and admins.
#[utoipa::path(
    delete,
    path = "/publications/{id}",
    params(("id" = i64, Path)),
    responses((status = 204)),
    security(("token" = [])),
)]
async fn take_down_publication(
    State(app): State<App>,
    account: Account,
    Path(id): Path<PublicationId>,
) -> Result<StatusCode> {
    let publication = publications::summary(&app.db, id).await?;
    publications::take_down(&app.db, &account, &publication).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A player's listed publications, the newest first. Their author also gets the others.
#[utoipa::path(
    get,
    path = "/players/{name}/publications",
    params(("name" = String, Path), Paging),
    responses((status = 200, body = PublicationList)),
    security((), ("token" = [])),
)]
async fn list_publications(
    State(app): State<App>,
    visitor: Visitor,
    Path(name): Path<String>,
    uri: OriginalUri,
    page: PageNumber,
) -> Result<Json<PublicationList>> {
    let author = directory::get(&app.db, &name).await?.player;
    let listing = publications::list(&app.db, visitor.account(), author.id, page).await?;
    let listing = listing.map(|summary| PublicationSummary::new(&app, summary));
    Ok(Json(PublicationList { next: next_path(&uri, &listing), publications: listing.items }))
}
