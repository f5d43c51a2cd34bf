//! The form that publishes an analysis, or updates a publication.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use crate::base::error::{ErrorKind, Result};
use crate::base::ids::{GameId, PublicationId};
use crate::base::paging::PageNumber;
use crate::games;
use crate::people::accounts::Account;
use crate::records::publications::{self, Draft, Summary};
use crate::web::App;
use crate::web::extract::{Form, Path};
use crate::web::page::Page;
use crate::web::pages::terms::filled;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PublicationForm {
    title: String,
    pgn: String,
    game: Option<GameId>,
    listed: bool,
    /// The id of an earlier publication whose address this one takes, or else empty.
    replaces: String,
}

impl PublicationForm {
    fn draft(&self) -> Draft<'_> {
        Draft { title: &self.title, pgn: &self.pgn, game: self.game, is_listed: self.listed }
    }
}

#[derive(Template)]
#[template(path = "publications/form.html")]
struct FormPage<'a> {
    page: &'a Page,
    form: &'a PublicationForm,
    /// The publication that is edited, or `None` for a new one.
    edited: Option<&'a Summary>,
    /// The author's latest publications, which a new one may replace.
    earlier: Vec<Summary>,
}

async fn own_publications(app: &App, author: &Account) -> Result<Vec<Summary>> {
    Ok(publications::list(&app.db, Some(author), author.id, PageNumber::FIRST).await?.items)
}

pub async fn show_empty_form(
    State(app): State<App>,
    author: Account,
    page: Page,
) -> Result<Response> {
    let form = &PublicationForm { listed: true, ..PublicationForm::default() };
    let earlier = own_publications(&app, &author).await?;
    page.render(&FormPage { page: &page, form, edited: None, earlier })
}

/// The analysis board posts its `pgn` here, and its `game` if it has one. Nothing is stored yet.
pub async fn show_filled_form(
    State(app): State<App>,
    author: Account,
    mut page: Page,
    Form(mut form): Form<PublicationForm>,
) -> Result<Response> {
    let earlier = own_publications(&app, &author).await?;
    form.listed = true;
    if let Some(id) = form.game {
        let game = games::view(&app.games, id, None).await?;
        form.title = page.players_of(&game);
        if let Some(same) = earlier.iter().find(|earlier| earlier.game_id == form.game) {
            (form.title, form.listed) = (same.title.clone(), same.is_listed);
            form.replaces = same.id.to_string();
        }
        if let Err(error) = publications::require_publishable(&game) {
            page = page.retry("/publications/new", error)?;
        }
    }
    page.render(&FormPage { page: &page, form: &form, edited: None, earlier })
}

pub async fn publish(
    State(app): State<App>,
    author: Account,
    page: Page,
    Form(form): Form<PublicationForm>,
) -> Result<Response> {
    let earlier = own_publications(&app, &author).await?;
    let published = async {
        app.rate_limits.message(&author)?;
        let Some(replaced) = filled(&form.replaces) else {
            return publications::create(&app.games, &author, &form.draft()).await;
        };
        let old = earlier.iter().find(|earlier| earlier.id.to_string() == replaced);
        let old =
            old.ok_or_else(|| ErrorKind::Conflict.error("unknown-publication").at("replaces"))?;
        publications::update(&app.games, &author, old, &form.draft()).await.map(|()| old.id)
    };
    match published.await {
        Ok(id) => Ok(Redirect::to(&publications::path(id)).into_response()),
        Err(error) => {
            let page = &page.retry("/publications/new", error)?;
            page.render(&FormPage { page, form: &form, edited: None, earlier })
        }
    }
}

pub async fn show_edit_form(
    State(app): State<App>,
    author: Account,
    page: Page,
    Path(id): Path<PublicationId>,
) -> Result<Response> {
    let publication = publications::get(&app.games, id).await?;
    let summary = &publication.summary;
    summary.require_author(&author)?;
    let form = &PublicationForm {
        title: summary.title.clone(),
        pgn: publication.pgn(&page.site.name, &app.url(""))?,
        game: summary.game_id,
        listed: summary.is_listed,
        replaces: String::new(),
    };
    page.render(&FormPage { page: &page, form, edited: Some(summary), earlier: Vec::new() })
}

pub async fn edit(
    State(app): State<App>,
    author: Account,
    page: Page,
    Path(id): Path<PublicationId>,
    Form(form): Form<PublicationForm>,
) -> Result<Response> {
    let old = &publications::summary(&app.db, id).await?;
    let updated = async {
        app.rate_limits.message(&author)?;
        publications::update(&app.games, &author, old, &form.draft()).await
    };
    match updated.await {
        Ok(()) => Ok(Redirect::to(&old.path()).into_response()),
        Err(error) => {
            let page = &page.retry(format!("{}/edit", old.path()), error)?;
            page.render(&FormPage { page, form: &form, edited: Some(old), earlier: Vec::new() })
        }
    }
}
