use axum::Json;
use axum::extract::{OriginalUri, State};
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::Account;
use crate::accounts::reset::{self, LinkStatus};
use crate::error::Result;
use crate::mail::{self, recovery};
use crate::paging::PageNumber;
use crate::web::App;
use crate::web::api::{next_path, words};
use crate::web::extract::{JsonBody, Paging, Path};
use crate::web::rate_limits::Client;

#[derive(Deserialize, ToSchema)]
pub struct ResetRequest {
    /// A name or an address.
    account: String,
}

/// Ask for a reset link by mail. The answer is the same whether or not one is sent.
#[utoipa::path(
    post,
    path = "/password-reset",
    request_body = ResetRequest,
    responses((status = 202)),
)]
pub async fn request_reset(
    State(app): State<App>,
    client: Client,
    JsonBody(body): JsonBody<ResetRequest>,
) -> Result<StatusCode> {
    mail::require_available(app.settings.has_mail)?;
    app.rate_limits.reset_request(client)?;
    recovery::request(&app.pool, &body.account).await?;
    Ok(StatusCode::ACCEPTED)
}

#[derive(Deserialize, ToSchema)]
pub struct PasswordReset {
    new_password: String,
}

/// Set a password, with the last part of a reset link. Every login and token is revoked.
#[utoipa::path(
    post,
    path = "/password-reset/{secret}",
    params(("secret" = String, Path)),
    request_body = PasswordReset,
    responses((status = 204)),
)]
pub async fn reset_password(
    State(app): State<App>,
    Path(secret): Path<String>,
    JsonBody(body): JsonBody<PasswordReset>,
) -> Result<StatusCode> {
    reset::use_link(&app.pool, &secret, &body.new_password).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub struct NewResetLink {
    /// The player's.
    username: String,
    /// The admin's own.
    password: String,
}

#[derive(Serialize, ToSchema)]
pub struct ResetLink {
    username: String,
    /// Shown only this once.
    url: String,
    expires_at: DateTime<Utc>,
}

/// Issue a reset link, to hand to a player.
#[utoipa::path(
    post,
    path = "/admin/reset-links",
    request_body = NewResetLink,
    responses((status = 201, body = ResetLink)),
    security(("token" = [])),
)]
pub async fn issue_reset_link(
    State(app): State<App>,
    admin: Account,
    client: Client,
    JsonBody(body): JsonBody<NewResetLink>,
) -> Result<(StatusCode, Json<ResetLink>)> {
    app.rate_limits.login(client, &admin.name)?;
    let (player, link) =
        reset::issue_as_admin(&app.pool, &admin, &body.password, &body.username).await?;
    let (url, expires_at) = (app.url(&link.path), link.expires_at);
    Ok((StatusCode::CREATED, Json(ResetLink { username: player.name, url, expires_at })))
}

#[derive(Serialize, ToSchema)]
pub struct IssuedLink {
    username: String,
    admin: String,
    created_at: DateTime<Utc>,
    #[schema(schema_with = words::<LinkStatus>)]
    status: String,
}

#[derive(Serialize, ToSchema)]
pub struct IssuedLinkList {
    links: Vec<IssuedLink>,
    next: Option<String>,
}

/// Who has issued reset links for whom, the latest first.
#[utoipa::path(
    get,
    path = "/admin/reset-links",
    params(Paging),
    responses((status = 200, body = IssuedLinkList)),
    security(("token" = [])),
)]
pub async fn list_reset_links(
    State(app): State<App>,
    admin: Account,
    uri: OriginalUri,
    page: PageNumber,
) -> Result<Json<IssuedLinkList>> {
    let listing = reset::issues(&app.pool, &admin, page).await?.map(|issue| IssuedLink {
        username: issue.player,
        admin: issue.admin,
        created_at: issue.created_at,
        status: issue.status.to_string(),
    });
    Ok(Json(IssuedLinkList { next: next_path(&uri, &listing), links: listing.items }))
}
