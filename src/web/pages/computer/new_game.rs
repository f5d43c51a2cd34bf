//! The form for a game against the computer, above the reader's games against it.

use askama::Template;
use axum::extract::State;
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use serde::Deserialize;

use crate::base::error::Result;
use crate::base::input;
use crate::base::paging::{Listing, PageNumber};
use crate::engine::Level;
use crate::people::accounts::stand_ins::GUEST_DAYS;
use crate::play::challenges::ColorChoice;
use crate::play::computer::{self, NewComputerGame, Started, lists};
use crate::rules::catalogue;
use crate::web::App;
use crate::web::components::{GameCard, VariantField};
use crate::web::extract::{Form, Query};
use crate::web::middleware::Client;
use crate::web::page::Page;
use crate::web::pages::cookies;

#[derive(Default, Deserialize)]
pub struct GameForm {
    variant: Option<String>,
    color: Option<String>,
    level: Option<i64>,
}

impl GameForm {
    fn variant(&self) -> &str {
        self.variant.as_deref().unwrap_or(catalogue::standard().key())
    }
}

#[derive(Template)]
#[template(path = "computer/page.html")]
struct ComputerPage<'a> {
    page: &'a Page,
    variant_field: VariantField<'a>,
    chosen_level: Level,
    chosen_color: &'a str,
    games: Listing<GameCard<'a>>,
}

pub async fn show_computer(
    State(app): State<App>,
    page: Page,
    number: PageNumber,
    Query(form): Query<GameForm>,
) -> Result<Response> {
    show(&app, &page, &form, number).await
}

async fn show(app: &App, page: &Page, form: &GameForm, number: PageNumber) -> Result<Response> {
    let reader = page.account_or_guest();
    let games = match reader {
        Some(reader) => lists::of_player(&app.db, reader, number).await?,
        None => number.listing(Vec::new()),
    };
    let chosen_level = match form.level.and_then(|number| input::level("level", number).ok()) {
        Some(level) => level.min(page.site.computer_top_level),
        None => lists::usual_level(&app.db, &page.site, reader).await?,
    };
    page.render(&ComputerPage {
        page,
        variant_field: VariantField { page, chosen: form.variant() },
        chosen_level,
        chosen_color: form.color.as_deref().unwrap_or("white"),
        games: games.map(|game| GameCard::new(page, &game, reader.map(|it| it.id))),
    })
}

pub async fn start_game(
    State(app): State<App>,
    page: Page,
    client: Client,
    Form(form): Form<GameForm>,
) -> Result<Response> {
    match start(&app, &page, client, &form).await {
        Ok(started) => Ok(lead_to(&app, &started)),
        Err(error) => show(&app, &page.retry("/computer", error)?, &form, PageNumber::FIRST).await,
    }
}

pub(super) async fn start(
    app: &App,
    page: &Page,
    client: Client,
    form: &GameForm,
) -> Result<Started> {
    app.rate_limits.computer_game(client, page.account.as_ref())?;
    let asked = NewComputerGame {
        variant: form.variant(),
        color: form.color.as_deref(),
        level: form.level,
    };
    computer::start(&app.games, &page.site, app.limits(), page.account_or_guest(), asked).await
}

pub(super) fn lead_to(app: &App, started: &Started) -> Response {
    let secret = started.guest_secret.as_deref();
    let cookie = secret.map(|secret| cookies::set(app, cookies::GUEST, Some(secret)));
    (AppendHeaders(cookie), Redirect::to(&format!("/games/{}", started.game))).into_response()
}
