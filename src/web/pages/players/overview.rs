//! A profile's first tab: the player's ratings, their results in short, and their latest games.

use askama::Template;
use axum::extract::{RawQuery, State};
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::profile::{self, Tab};
use super::rating::RatingPanel;
use super::records::{RecordTable, score_bar};
use crate::base::error::Result;
use crate::base::input;
use crate::games::lists::{self, ListKind, SearchForm};
use crate::people::accounts::{Player, directory};
use crate::play::competitions::{self, Competition};
use crate::records::statistics::{Record, Score};
use crate::records::{ratings, statistics};
use crate::web::App;
use crate::web::components::GameCard;
use crate::web::components::charts::Bar;
use crate::web::extract::{Path, Query};
use crate::web::page::Page;
use crate::web::pages::computer::BestWins;

const LATEST_GAMES: i64 = 6;

#[derive(Deserialize)]
pub struct OverviewQuery {
    /// The variant whose rating is drawn.
    chart: Option<String>,
}

#[derive(Template)]
#[template(path = "players/overview.html")]
struct Overview<'a> {
    page: &'a Page,
    player: &'a Player,
    score: Score,
    bar: Bar,
    running: i64,
    rating: Option<RatingPanel<'a>>,
    /// The reader's results against the player.
    head_to_head: Option<RecordTable<'a>>,
    /// The tournaments that the player has won.
    wins: Vec<Competition>,
    computer_wins: BestWins<'a>,
    latest: Vec<GameCard<'a>>,
}

pub async fn show_overview(
    State(app): State<App>,
    page: Page,
    Path(name): Path<String>,
    Query(query): Query<OverviewQuery>,
    Query(search): Query<SearchForm>,
    RawQuery(parameters): RawQuery,
) -> Result<Response> {
    let (page, profile) = (&page, &directory::get(&app.db, &name).await?);
    let player = &profile.player;
    if let Some(parameters) = parameters.filter(|_| !search.is_empty()) {
        let address = format!("/players/{}/finished?{parameters}", player.name);
        return Ok(Redirect::to(&address).into_response());
    }
    let charted = query.chart.as_deref().map(input::variant).transpose()?;
    let score = Record::sum(&statistics::of_player(&app.db, player.id).await?).all;
    let standings = ratings::of_player(&app.db, player.id).await?;
    let head_to_head = match page.account.as_ref().filter(|_| !page.is_own(player)) {
        Some(reader) => {
            let records = statistics::between(&app.db, reader.id, player.id).await?;
            Some(RecordTable::new(page, player, &records, &[]).against(&reader.name))
        }
        None => None,
    };
    let latest = lists::latest_of_player(&app.db, page.account.as_ref(), player.id, LATEST_GAMES);
    let latest = latest.await?;
    let overview = Overview {
        page,
        player,
        score,
        bar: score_bar(&score),
        running: lists::count(app.db.pool(), player.id, ListKind::Running).await?,
        rating: RatingPanel::load(&app, page, player, &standings, charted).await?,
        head_to_head,
        wins: competitions::lists::won_by(&app.db, player.id).await?,
        computer_wins: BestWins::load(&app, page, player.id).await?,
        latest: latest.iter().map(|game| GameCard::new(page, game, Some(player.id))).collect(),
    };
    profile::render(&app, page, profile, Tab::Overview, overview.render()).await
}

impl Overview<'_> {
    fn results(&self) -> [(&'static str, i64); 3] {
        [("won", self.score.won), ("drawn", self.score.drawn), ("lost", self.score.lost)]
    }
}
