//! My games: the running ones with the player's open challenges, and the finished ones.

use askama::Template;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use strum::{Display, VariantArray};

use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::base::input;
use crate::base::paging::{Listing, PageNumber};
use crate::games::Summary;
use crate::games::lists::{self, Filter, List, ListKind, RunningGame, Sort};
use crate::people::accounts::{Account, Player};
use crate::play::challenges::{self, Challenge, ChallengeFolder};
use crate::rules::{Variant, catalogue};
use crate::web::App;
use crate::web::page::Page;
use crate::web::pages::calendars::VacationBanner;
use crate::web::pages::computer::RunningGames;
use crate::web::pages::games::{CardList, ListFilter, ListLayout, RunningSections};

/// The page of challenges has the others.
const SHOWN_CHALLENGES: usize = 3;

#[derive(Deserialize)]
pub struct MyGamesQuery {
    tab: Option<String>,
    page: Option<u32>,
}

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Tab {
    Running,
    Finished,
}

#[derive(Template)]
#[template(path = "home/my_games.html")]
struct MyGamesPage<'a> {
    page: &'a Page,
    away: VacationBanner<'a>,
    content: Content<'a>,
}

enum Content<'a> {
    Running(Box<RunningTab<'a>>),
    Finished(FinishedTab<'a>),
}

#[derive(Template)]
#[template(path = "home/running.html")]
struct RunningTab<'a> {
    page: &'a Page,
    filter: Filter,
    layout: ListLayout<'a>,
    /// The variants that the player has running games of.
    variants: Vec<(Variant, GameCounts)>,
    all: GameCounts,
    sections: RunningSections<'a>,
    challenges: Vec<Challenge>,
    challenge_count: i64,
    computer_games: RunningGames<'a>,
    /// The number of finished games with an unread message.
    unread_finished: usize,
}

#[derive(Clone, Copy)]
struct GameCounts {
    running: i64,
    my_turn: i64,
}

#[derive(Template)]
#[template(path = "home/finished.html")]
struct FinishedTab<'a> {
    page: &'a Page,
    player: &'a Player,
    layout: ListLayout<'a>,
    total: i64,
    games: Listing<Summary>,
    cards: CardList<'a>,
}

pub async fn show(
    app: &App,
    page: &Page,
    account: &Account,
    filter: ListFilter,
    query: MyGamesQuery,
) -> Result<Response> {
    let tab = query.tab.map_or(Ok(Tab::Running), |word| input::word("tab", &word))?;
    let player = &Player { id: account.id, name: account.name.clone() };
    // An unread message has an unread notice, so most visits need not look for one.
    let unread = match page.waiting.notices {
        0 => Vec::new(),
        _ => lists::with_unread_message(&app.db, account).await?,
    };
    let content = match tab {
        Tab::Running => {
            let games = lists::running(app.db.pool(), player.id).await?;
            let layout = ListLayout::new(page, filter.layout, games.len());
            let (variants, all) = (count_by_variant(&games), GameCounts::of(games.iter()));
            let is_finished = |id: &&GameId| games.iter().all(|game| game.id != **id);
            let unread_finished = unread.iter().filter(is_finished).count();
            let (filter, number) = (filter.games, query.page);
            let games = filter.apply(games);
            let sections =
                RunningSections::load(app, layout, player, &games, filter.sort, number, &unread);
            let sections = sections.await?;
            let (challenge_count, challenges) = open_challenges(app, account).await?;
            Content::Running(Box::new(RunningTab {
                page,
                filter,
                layout,
                variants,
                all,
                sections,
                challenges,
                challenge_count,
                computer_games: RunningGames::load(app, page, account).await?,
                unread_finished,
            }))
        }
        Tab::Finished => {
            let asked = [(ListKind::Ended, PageNumber::new(query.page))];
            let [List { total, games }] =
                lists::of_player(&app.db, Some(account), player.id, asked).await?;
            if games.items.is_empty() && games.previous.is_some() {
                return Ok(Redirect::to("/?tab=finished").into_response());
            }
            let layout = ListLayout::new(page, filter.layout, total as usize);
            let cards = CardList::of_ended(layout, player, &games.items, &unread);
            Content::Finished(FinishedTab { page, player, layout, total, games, cards })
        }
    };
    page.render(&MyGamesPage {
        page,
        away: VacationBanner::load(app, page, player).await?,
        content,
    })
}

/// Returns the number of the player's open challenges, and the newest of them.
async fn open_challenges(app: &App, account: &Account) -> Result<(i64, Vec<Challenge>)> {
    let count = challenges::count_sent(app.db.pool(), account).await?;
    if count == 0 {
        return Ok((0, Vec::new()));
    }
    let sent = challenges::list(&app.db, Some(account), ChallengeFolder::Sent, PageNumber::FIRST);
    Ok((count, sent.await?.items.into_iter().take(SHOWN_CHALLENGES).collect()))
}

fn count_by_variant(games: &[RunningGame]) -> Vec<(Variant, GameCounts)> {
    let count = |variant| GameCounts::of(games.iter().filter(|game| game.variant == variant));
    let counts = catalogue::all().map(|variant| (variant, count(variant)));
    counts.filter(|(_, counts)| counts.running > 0).collect()
}

impl GameCounts {
    fn of<'a>(games: impl Iterator<Item = &'a RunningGame>) -> Self {
        games.fold(Self { running: 0, my_turn: 0 }, |counts, game| Self {
            running: counts.running + 1,
            my_turn: counts.my_turn + i64::from(game.is_my_turn),
        })
    }
}

impl RunningTab<'_> {
    /// The number of games that await the player, but that the filter leaves out.
    fn waiting_elsewhere(&self) -> i64 {
        self.all.my_turn - self.sections.my_turn.total
    }

    fn is_chosen(&self, variant: &Variant) -> bool {
        self.filter.variant == Some(*variant)
    }

    /// Each order, and whether it is the chosen one.
    fn sorts(&self) -> impl Iterator<Item = (Sort, bool)> {
        Sort::VARIANTS.iter().map(|&sort| (sort, sort == self.filter.sort))
    }
}
