//! Reports of what players have written, and silencing.

use axum::Json;
use axum::extract::{OriginalUri, State};
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use crate::admin::reports::queue::{self, Decision};
use crate::admin::reports::{self, Kind, silencing};
use crate::base::error::Result;
use crate::base::ids::ReportId;
use crate::base::paging::PageNumber;
use crate::people::accounts::Account;
use crate::web::App;
use crate::web::api::{next_path, words};
use crate::web::extract::{JsonBody, Paging, Path};
use crate::web::routing::routes;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(report_text))
        .routes(routes!(list_reports))
        .routes(routes!(decide_report))
        .routes(routes!(silence_player))
        .routes(routes!(unsilence_player))
}

#[derive(Deserialize, ToSchema)]
struct NewReport {
    #[schema(schema_with = words::<Kind>)]
    kind: String,
    /// The id of the message, draw request, post, club, publication, competition or entry of a competition's log.
    id: Option<i64>,
    /// For a profile, its player's name.
    player: Option<String>,
    /// Up to 1,000 characters.
    reason: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Report {
    id: ReportId,
    #[schema(schema_with = words::<Kind>)]
    kind: String,
    reporter: String,
    author: String,
    author_silenced: bool,
    /// The text as it was when it was reported.
    text: String,
    /// The page on which it stands. Null for a message.
    url: Option<String>,
    reason: String,
    created_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
struct ReportList {
    reports: Vec<Report>,
    next: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct ReportDecision {
    #[schema(schema_with = words::<Decision>)]
    decision: String,
}

#[derive(Deserialize, ToSchema)]
struct SilencingNote {
    note: Option<String>,
}

/// Report something that another player has written. The admins get a copy of it.
#[utoipa::path(
    post,
    path = "/reports",
    request_body = NewReport,
    responses((status = 204)),
    security(("token" = [])),
)]
async fn report_text(
    State(app): State<App>,
    account: Account,
    JsonBody(body): JsonBody<NewReport>,
) -> Result<StatusCode> {
    app.rate_limits.message(&account)?;
    let found =
        reports::find(&app.db, &account, &body.kind, body.id, body.player.as_deref()).await?;
    reports::make(&app.db, &account, &found, &body.reason.unwrap_or_default()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The open reports, the oldest first. For admins.
#[utoipa::path(
    get,
    path = "/admin/reports",
    params(Paging),
    responses((status = 200, body = ReportList)),
    security(("token" = [])),
)]
async fn list_reports(
    State(app): State<App>,
    account: Account,
    uri: OriginalUri,
    page: PageNumber,
) -> Result<Json<ReportList>> {
    let listing = queue::list(&app.db, &account, page).await?.map(|it| Report {
        id: it.id,
        kind: it.kind.to_string(),
        reporter: it.reporter,
        author: it.author,
        author_silenced: it.is_author_silenced,
        text: it.text,
        url: it.path.map(|path| app.url(&path)),
        reason: it.reason,
        created_at: it.created_at,
    });
    Ok(Json(ReportList { next: next_path(&uri, &listing), reports: listing.items }))
}

/// Close a report, and all others of the same text. For admins.
#[utoipa::path(
    post,
    path = "/admin/reports/{id}",
    params(("id" = i64, Path)),
    request_body = ReportDecision,
    responses((status = 204)),
    security(("token" = [])),
)]
async fn decide_report(
    State(app): State<App>,
    account: Account,
    Path(id): Path<ReportId>,
    JsonBody(body): JsonBody<ReportDecision>,
) -> Result<StatusCode> {
    queue::decide(&app.db, &account, id, &body.decision).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Keep a player from writing to other players. Their games go on. For admins.
#[utoipa::path(
    post,
    path = "/admin/players/{name}/silence",
    params(("name" = String, Path)),
    request_body = SilencingNote,
    responses((status = 204)),
    security(("token" = [])),
)]
async fn silence_player(
    State(app): State<App>,
    account: Account,
    Path(name): Path<String>,
    JsonBody(body): JsonBody<SilencingNote>,
) -> Result<StatusCode> {
    silencing::set(&app.db, &account, &name, true, &body.note.unwrap_or_default()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Let a silenced player write again. For admins.
#[utoipa::path(
    post,
    path = "/admin/players/{name}/unsilence",
    params(("name" = String, Path)),
    request_body = SilencingNote,
    responses((status = 204)),
    security(("token" = [])),
)]
async fn unsilence_player(
    State(app): State<App>,
    account: Account,
    Path(name): Path<String>,
    JsonBody(body): JsonBody<SilencingNote>,
) -> Result<StatusCode> {
    silencing::set(&app.db, &account, &name, false, &body.note.unwrap_or_default()).await?;
    Ok(StatusCode::NO_CONTENT)
}
