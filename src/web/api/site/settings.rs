//! The site's name, language and logo, and who may see and join it.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::error::Result;
use crate::base::i18n::Language;
use crate::people::accounts::Account;
use crate::people::accounts::registration::Mode;
use crate::people::site::pages::PageName;
use crate::people::site::settings::{self, Changes};
use crate::people::site::{Access, ComputerAccess, logo};
use crate::web::App;
use crate::web::api::words;
use crate::web::extract::{JsonBody, RawBody};

#[derive(Serialize, ToSchema)]
pub struct SiteSettings {
    name: String,
    #[schema(schema_with = words::<Language>)]
    language: String,
    #[schema(schema_with = words::<Access>)]
    access: String,
    #[schema(schema_with = words::<Mode>)]
    registration: String,
    #[schema(schema_with = words::<ComputerAccess>)]
    computer: String,
    computer_top_level: u8,
    /// The address of the logo. Null if none has been uploaded.
    logo: Option<String>,
    /// The names of the site's own pages that have been written.
    pages: Vec<String>,
}

async fn current(app: &App) -> Result<Json<SiteSettings>> {
    let site = app.site.reload().await?;
    Ok(Json(SiteSettings {
        name: site.name.clone(),
        language: site.language.to_string(),
        access: site.access.to_string(),
        registration: site.registration.to_string(),
        computer: site.computer.to_string(),
        computer_top_level: site.computer_top_level.number(),
        logo: site.logo_path().map(|path| app.url(&path)),
        pages: site.pages.iter().map(PageName::to_string).collect(),
    }))
}

/// The site's settings.
#[utoipa::path(get, path = "/site", responses((status = 200, body = SiteSettings)))]
pub async fn show_site(State(app): State<App>) -> Result<Json<SiteSettings>> {
    current(&app).await
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
pub struct SiteChanges {
    /// One line of up to 60 characters.
    name: Option<String>,
    /// `en` or `cs`: the language of pages for a browser that asks for neither.
    language: Option<String>,
    /// `public`, or `members` to keep guests out. Registration is then never open.
    access: Option<String>,
    /// `open`, `invitation`, or `closed`, which also revokes every invitation.
    registration: Option<String>,
    /// Who may play the computer and have it review a game: `everyone`, `players`, or `off`.
    computer: Option<String>,
    /// The strongest level of a new game against it, from 1 to 8.
    computer_top_level: Option<i64>,
}

/// Change the site's settings. For admins.
#[utoipa::path(
    put,
    path = "/admin/site",
    request_body = SiteChanges,
    responses((status = 200, body = SiteSettings)),
    security(("token" = [])),
)]
pub async fn change_site(
    State(app): State<App>,
    admin: Account,
    JsonBody(body): JsonBody<SiteChanges>,
) -> Result<Json<SiteSettings>> {
    let changes = Changes {
        name: body.name.as_deref(),
        language: body.language.as_deref(),
        access: body.access.as_deref(),
        registration: body.registration.as_deref(),
        computer: body.computer.as_deref(),
        computer_top_level: body.computer_top_level,
    };
    settings::change(&app.db, &admin, changes).await?;
    current(&app).await
}

/// Replace the logo. For admins.
///
/// The body is a PNG, JPEG, GIF or WebP image of up to 64 KiB and 2,000 pixels a side.
#[utoipa::path(
    put,
    path = "/admin/site/logo",
    request_body(content_type = "application/octet-stream"),
    responses((status = 200, body = SiteSettings)),
    security(("token" = [])),
)]
pub async fn replace_logo(
    State(app): State<App>,
    admin: Account,
    RawBody(image): RawBody,
) -> Result<Json<SiteSettings>> {
    logo::replace(&app.db, &admin, &image).await?;
    current(&app).await
}

/// Go back to the built-in logo. For admins.
#[utoipa::path(
    delete,
    path = "/admin/site/logo",
    responses((status = 200, body = SiteSettings)),
    security(("token" = [])),
)]
pub async fn remove_logo(State(app): State<App>, admin: Account) -> Result<Json<SiteSettings>> {
    logo::remove(&app.db, &admin).await?;
    current(&app).await
}
