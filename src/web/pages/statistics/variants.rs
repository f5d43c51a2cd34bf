use askama::Template;
use axum::extract::State;
use axum::response::Response;

use crate::error::Result;
use crate::games::lists::{self, Progress};
use crate::paging::{Listing, PageNumber};
use crate::rules::Variant;
use crate::stats;
use crate::web::App;
use crate::web::page::Page;
use crate::web::parts::{GameCard, TallyChart};

#[derive(Template)]
#[template(path = "stats.html")]
struct StatsPage<'a> {
    page: &'a Page,
    charts: Vec<TallyChart<'a>>,
}

pub async fn list_stats(State(app): State<App>, page: Page) -> Result<Response> {
    let tallies = stats::of_all_variants(&app.pool).await?.into_iter();
    let charts = tallies.map(|(variant, tally)| TallyChart::new(&page, variant, tally)).collect();
    page.render(&StatsPage { page: &page, charts })
}

#[derive(Template)]
#[template(path = "variant_stats.html")]
struct VariantStatsPage<'a> {
    page: &'a Page,
    variant: Variant,
    chart: TallyChart<'a>,
    games: Listing<GameCard<'a>>,
}

pub async fn show_stats(
    State(app): State<App>,
    page: Page,
    variant: Variant,
    number: PageNumber,
) -> Result<Response> {
    let chart = TallyChart::new(&page, variant, stats::of_variant(&app.pool, variant).await?);
    let games =
        lists::of_site(&app.pool, page.account.as_ref(), Progress::Finished, Some(variant), number)
            .await?;
    let games = games.map(|game| GameCard::new(&page, &game, None));
    page.render(&VariantStatsPage { page: &page, variant, chart, games })
}
