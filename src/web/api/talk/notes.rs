use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::Account;
use crate::error::Result;
use crate::talk::{Seat, notes};
use crate::web::App;
use crate::web::extract::{JsonBody, Path};

#[derive(Deserialize, Serialize, ToSchema)]
pub struct Notes {
    /// Up to 5,000 characters; empty for none.
    notes: String,
}

/// My private notes on a game of mine.
#[utoipa::path(
    get,
    path = "/games/{id}/notes",
    params(("id" = i64, Path)),
    responses((status = 200, body = Notes)),
    security(("token" = [])),
)]
pub async fn show_notes(
    State(app): State<App>,
    account: Account,
    Path(id): Path<i64>,
) -> Result<Json<Notes>> {
    let seat = Seat::find(&app.pool, id, &account).await?;
    Ok(Json(Notes { notes: notes::get(&app.pool, &seat).await? }))
}

/// Replaces my private notes on a game of mine.
#[utoipa::path(
    put,
    path = "/games/{id}/notes",
    params(("id" = i64, Path)),
    request_body = Notes,
    responses((status = 200, body = Notes)),
    security(("token" = [])),
)]
pub async fn save_notes(
    State(app): State<App>,
    account: Account,
    Path(id): Path<i64>,
    JsonBody(body): JsonBody<Notes>,
) -> Result<Json<Notes>> {
    let seat = Seat::find(&app.pool, id, &account).await?;
    Ok(Json(Notes { notes: notes::save(&app.pool, &seat, &body.notes).await? }))
}
