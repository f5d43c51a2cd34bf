//! Publications: reading one, and taking it down.

mod form;

use askama::Template;
use axum::Router;
use axum::extract::State;
use axum::response::{Redirect, Response};

use super::archive::pgn_file;
use super::sharing::Shared;
use crate::base::error::Result;
use crate::base::ids::PublicationId;
use crate::people::accounts::Account;
use crate::records::publications::{self, Summary};
use crate::web::App;
use crate::web::components::{Reader, ReaderQuery, has_plain_pieces};
use crate::web::extract::{Path, Query};
use crate::web::page::Page;
use crate::web::routing::{get, post};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/publications", post(form::publish))
        .route("/publications/new", get(form::show_empty_form).merge(post(form::show_filled_form)))
        .route("/p/{id}", get(show_publication))
        .route("/p/{id}/pgn", get(download_publication))
        .route("/p/{id}/edit", get(form::show_edit_form).merge(post(form::edit)))
        .route("/p/{id}/remove", post(take_down))
}

#[derive(Template)]
#[template(path = "publications/page.html")]
struct PublicationPage<'a> {
    page: &'a Page,
    summary: &'a Summary,
    shared: &'a Shared,
    reader: Reader<'a>,
    pgn: String,
    has_plain_pieces: bool,
}

async fn show_publication(
    State(app): State<App>,
    page: Page,
    Path(id): Path<PublicationId>,
    Query(query): Query<ReaderQuery>,
) -> Result<Response> {
    let (page, publication) = (&page, &publications::get(&app.games, id).await?);
    let shared = &Shared::of_publication(page, publication);
    page.render(&PublicationPage {
        page,
        summary: &publication.summary,
        shared,
        reader: Reader::new(page, &shared.article, &query, &shared.path),
        pgn: publication.pgn(&page.site.name, &app.url(""))?,
        has_plain_pieces: has_plain_pieces(publication.summary.variant),
    })
}

async fn download_publication(
    State(app): State<App>,
    page: Page,
    Path(id): Path<PublicationId>,
) -> Result<Response> {
    let pgn = publications::get(&app.games, id).await?.pgn(&page.site.name, &app.url(""))?;
    Ok(pgn_file(&format!("publication-{id}"), pgn))
}

async fn take_down(
    State(app): State<App>,
    account: Account,
    Path(id): Path<PublicationId>,
) -> Result<Redirect> {
    let publication = publications::summary(&app.db, id).await?;
    publications::take_down(&app.db, &account, &publication).await?;
    Ok(Redirect::to(&format!("/players/{}/publications", publication.author.name)))
}
