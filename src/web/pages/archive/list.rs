use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use strum::VariantArray;

use crate::archive::{self, Filter, Hit};
use crate::error::Result;
use crate::paging::{Listing, PageNumber};
use crate::pgn::GameResult;
use crate::rules::{Variant, catalogue};
use crate::web::App;
use crate::web::extract::Query;
use crate::web::page::Page;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Search {
    q: String,
    variant: String,
    result: String,
}

#[derive(Template)]
#[template(path = "archive/list.html")]
struct ListPage<'a> {
    page: &'a Page,
    search: Search,
    variants: Vec<Variant>,
    games: Listing<Hit>,
    /// Nothing has been imported yet.
    is_archive_empty: bool,
}

pub async fn list_games(
    State(app): State<App>,
    mut page: Page,
    number: PageNumber,
    Query(search): Query<Search>,
) -> Result<Response> {
    let (games, is_archive_empty) = match Filter::new(&search.q, &search.variant, &search.result) {
        Ok(filter) => {
            let games = archive::search(&app.pool, &filter, number).await?;
            let is_empty = games.items.is_empty() && filter.is_empty() && games.previous.is_none();
            (games, is_empty)
        }
        Err(error) => {
            page = page.retry("/archive", error)?;
            (PageNumber::FIRST.cut(Vec::new()), false)
        }
    };
    let variants = catalogue::all().collect();
    page.render(&ListPage { page: &page, search, variants, games, is_archive_empty })
}

impl ListPage<'_> {
    /// Each result's word, and its label.
    fn results(&self) -> Vec<(String, &'static str)> {
        let option = |&it: &GameResult| (it.to_string(), self.page.archived_result(&Some(it)));
        GameResult::VARIANTS.iter().map(option).collect()
    }

    /// What is known of a game besides its players and result. Chess goes without saying.
    fn details(&self, game: &Hit) -> String {
        let page = self.page;
        let details = [
            (game.variant != catalogue::standard())
                .then(|| page.variant_name(&game.variant).into()),
            (!game.event.is_empty()).then(|| game.event.clone()),
            game.date.map(|date| page.archived_date(&date)),
            Some(page.t("archive-moves").arg("count", i64::from(game.moves)).to_string()),
        ];
        details.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
