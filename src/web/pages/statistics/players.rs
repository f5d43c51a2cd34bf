use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use crate::accounts::directory::{self, Profile};
use crate::error::Result;
use crate::games::lists::Shelf;
use crate::paging::{Listing, PageNumber};
use crate::rules::Variant;
use crate::stats::{self, Record};
use crate::web::App;
use crate::web::extract::{Path, Query};
use crate::web::page::Page;
use crate::web::pages::game_shelf::{GameShelf, ShelfPages};

#[derive(Deserialize)]
pub struct Search {
    #[serde(default)]
    q: String,
}

#[derive(Template)]
#[template(path = "players.html")]
struct PlayersPage<'a> {
    page: &'a Page,
    typed: &'a str,
    players: Listing<Profile>,
}

pub async fn search_players(
    State(app): State<App>,
    page: Page,
    number: PageNumber,
    Query(search): Query<Search>,
) -> Result<Response> {
    let players = directory::search(&app.pool, &search.q, number).await?;
    page.render(&PlayersPage { page: &page, typed: &search.q, players })
}

#[derive(Template)]
#[template(path = "player.html")]
struct PlayerPage<'a> {
    page: &'a Page,
    profile: Profile,
    total: Record,
    scores: Vec<(Variant, Record)>,
    shelves: [GameShelf<'a>; 2],
}

pub async fn show_player(
    State(app): State<App>,
    page: Page,
    Path(name): Path<String>,
    Query(pages): Query<ShelfPages>,
) -> Result<Response> {
    let profile = directory::get(&app.pool, &name).await?;
    let id = profile.player.id;
    let scores = stats::of_player(&app.pool, id).await?;
    let load = |shelf| GameShelf::load(&app, &page, id, shelf, &pages);
    let shelves = [load(Shelf::Running).await?, load(Shelf::Finished).await?];
    page.render(&PlayerPage { page: &page, profile, total: Record::sum(&scores), scores, shelves })
}
