//! The tab of a profile that lists the player's publications.

use askama::Template;
use axum::extract::State;
use axum::response::Response;

use super::profile::{self, Tab};
use crate::base::error::Result;
use crate::base::paging::{Listing, PageNumber};
use crate::people::accounts::directory;
use crate::records::publications::{self, Summary};
use crate::web::App;
use crate::web::extract::Path;
use crate::web::page::Page;

#[derive(Template)]
#[template(path = "players/publications.html")]
struct PublicationsTab<'a> {
    page: &'a Page,
    is_own: bool,
    publications: Listing<Summary>,
}

pub async fn show_publications(
    State(app): State<App>,
    page: Page,
    Path(name): Path<String>,
    number: PageNumber,
) -> Result<Response> {
    let (page, profile) = (&page, &directory::get(&app.db, &name).await?);
    let publications =
        publications::list(&app.db, page.account.as_ref(), profile.player.id, number);
    let is_own = page.is_own(&profile.player);
    let tab = PublicationsTab { page, is_own, publications: publications.await? };
    profile::render(&app, page, profile, Tab::Publications, tab.render()).await
}
