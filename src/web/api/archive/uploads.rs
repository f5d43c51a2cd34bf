//! Uploading PGN files for the archive. All of it is for admins.

use axum::Json;
use axum::extract::{OriginalUri, Request, State};
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::base::error::Result;
use crate::base::ids::{ImportId, UploadId};
use crate::base::paging::PageNumber;
use crate::people::accounts::Account;
use crate::records::archive::uploads::{self, ReportLine, Status};
use crate::web::App;
use crate::web::api::{next_path, words};
use crate::web::extract::{JsonBody, Paging, Path, Query};
use crate::web::middleware::uploads::body_of;
use crate::web::visitor::Visitor;

#[derive(Serialize, ToSchema)]
pub struct Upload {
    id: UploadId,
    name: String,
    /// In bytes, as it was uploaded.
    size: i64,
    created_at: DateTime<Utc>,
    #[schema(schema_with = words::<Status>)]
    status: String,
    /// Null until the import is started.
    encoding: Option<String>,
    percent: i64,
    imported: i64,
    duplicate: i64,
    /// How many of the duplicates added annotations or tags to their stored games.
    enriched: i64,
    failed: i64,
    /// The import's job has failed, and is listed under `/admin/jobs`.
    delayed: bool,
    /// The import that holds the games. Null before any is stored, and after its removal.
    import: Option<ImportId>,
}

impl From<uploads::Upload> for Upload {
    fn from(upload: uploads::Upload) -> Self {
        Self {
            id: upload.id,
            size: upload.size,
            created_at: upload.created_at,
            status: upload.status.to_string(),
            percent: upload.percent(),
            imported: upload.imported,
            duplicate: upload.duplicate,
            enriched: upload.enriched,
            failed: upload.failed,
            delayed: upload.is_delayed,
            import: upload.import,
            name: upload.name,
            encoding: upload.encoding,
        }
    }
}

/// A game or a file that is left out, or a move that is kept as a comment. For a file, `game` and `line` are null.
#[derive(Serialize, ToSchema)]
pub struct UploadProblem {
    file: String,
    /// The game's place in its file, counted from 1.
    game: Option<i64>,
    players: Option<String>,
    line: Option<i64>,
    reason: String,
}

impl From<ReportLine> for UploadProblem {
    fn from(ReportLine { file, game, players, line, reason }: ReportLine) -> Self {
        Self { file, game, players, line, reason }
    }
}

#[derive(Serialize, ToSchema)]
pub struct UploadList {
    uploads: Vec<Upload>,
    next: Option<String>,
}

/// The uploads of the last 30 days, the latest first. For admins.
#[utoipa::path(
    get,
    path = "/admin/uploads",
    params(Paging),
    responses((status = 200, description = "A page of uploads", body = UploadList)),
    security(("token" = [])),
)]
pub async fn list_uploads(
    State(app): State<App>,
    admin: Account,
    uri: OriginalUri,
    page: PageNumber,
) -> Result<Json<UploadList>> {
    let listing = uploads::list(&app.db, &admin, page).await?.map(Upload::from);
    Ok(Json(UploadList { next: next_path(&uri, &listing), uploads: listing.items }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FileName {
    /// The file's name, for the report and the list of imports. By default `games.pgn`.
    name: Option<String>,
}

/// Upload a PGN file, also as .gz or .zip, which then waits for its import. For admins.
#[utoipa::path(
    post,
    path = "/admin/uploads",
    params(FileName),
    request_body(
        description = "The file itself: up to 32 MiB, and 256 MiB when unpacked",
        content_type = "application/octet-stream",
    ),
    responses((status = 201, body = Upload)),
    security(("token" = [])),
)]
pub async fn upload_file(
    State(app): State<App>,
    admin: Account,
    Query(FileName { name }): Query<FileName>,
    request: Request,
) -> Result<(StatusCode, Json<Upload>)> {
    admin.require_admin()?;
    let upload =
        uploads::add(&app.db, &admin, &name.unwrap_or_default(), body_of(request)?).await?;
    Ok((StatusCode::CREATED, Json(upload.into())))
}

#[derive(Serialize, ToSchema)]
pub struct UploadReport {
    #[serde(flatten)]
    upload: Upload,
    /// A page of the first 1,000 problems, in the order of the file.
    problems: Vec<UploadProblem>,
    next: Option<String>,
}

/// An upload, with its progress and what failed. For admins.
#[utoipa::path(
    get,
    path = "/admin/uploads/{id}",
    params(("id" = i64, Path), Paging),
    responses((status = 200, body = UploadReport)),
    security(("token" = [])),
)]
pub async fn show_upload(
    State(app): State<App>,
    admin: Account,
    visitor: Visitor,
    Path(id): Path<UploadId>,
    uri: OriginalUri,
    page: PageNumber,
) -> Result<Json<UploadReport>> {
    let upload = uploads::load(&app.db, &admin, id).await?;
    let report = uploads::report(&app.db, &upload, visitor.language, page).await?.map(Into::into);
    let next = next_path(&uri, &report);
    Ok(Json(UploadReport { upload: upload.into(), problems: report.items, next }))
}

/// Delete an upload and its report, and stop its import. Stored games stay. For admins.
#[utoipa::path(
    delete,
    path = "/admin/uploads/{id}",
    params(("id" = i64, Path)),
    responses((status = 204)),
    security(("token" = [])),
)]
pub async fn discard_upload(
    State(app): State<App>,
    admin: Account,
    Path(id): Path<UploadId>,
) -> Result<StatusCode> {
    uploads::discard(&app.db, &admin, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
pub struct EncodingChoice {
    /// Such as `windows-1250`. By default UTF-8. A byte-order mark in the file overrides it.
    encoding: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct UploadPreview {
    encoding: &'static str,
    /// The games whose text can be read. Their moves have not been checked.
    games: i64,
    /// The games that are not valid text in the encoding, and would fail.
    undecodable: i64,
    /// False if the file goes on after the 10,000 games that were looked at.
    complete: bool,
    /// Up to 24 players' names, those with letters beyond ASCII first.
    names: Vec<String>,
    /// The first undecodable game, or else the first other problem.
    problem: Option<UploadProblem>,
}

/// How a waiting upload reads in an encoding. For admins.
#[utoipa::path(
    get,
    path = "/admin/uploads/{id}/preview",
    params(("id" = i64, Path), EncodingChoice),
    responses((status = 200, body = UploadPreview)),
    security(("token" = [])),
)]
pub async fn preview_upload(
    State(app): State<App>,
    admin: Account,
    visitor: Visitor,
    Path(id): Path<UploadId>,
    Query(choice): Query<EncodingChoice>,
) -> Result<Json<UploadPreview>> {
    let upload = uploads::load(&app.db, &admin, id).await?;
    let preview =
        uploads::preview(&app.db, &upload, choice.encoding.as_deref(), visitor.language).await?;
    Ok(Json(UploadPreview {
        encoding: preview.encoding.name(),
        games: preview.games,
        undecodable: preview.undecodable,
        complete: preview.is_complete,
        names: preview.names,
        problem: preview.problem.map(Into::into),
    }))
}

/// Start the import of a waiting upload. For admins.
#[utoipa::path(
    post,
    path = "/admin/uploads/{id}/import",
    params(("id" = i64, Path)),
    request_body = EncodingChoice,
    responses((status = 202, body = Upload)),
    security(("token" = [])),
)]
pub async fn import_upload(
    State(app): State<App>,
    admin: Account,
    Path(id): Path<UploadId>,
    JsonBody(choice): JsonBody<EncodingChoice>,
) -> Result<(StatusCode, Json<Upload>)> {
    let upload = uploads::start(&app.db, &admin, id, choice.encoding.as_deref()).await?;
    Ok((StatusCode::ACCEPTED, Json(upload.into())))
}
