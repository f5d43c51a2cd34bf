//! The welcome page: what the site is, and what is going on in it.

use askama::Template;
use axum::response::Response;
use pulldown_cmark::HeadingLevel;

use crate::base::error::Result;
use crate::base::paging::PageNumber;
use crate::games::lists::{self, Progress};
use crate::people::site::pages::{self, PageName};
use crate::people::site::{markdown, news};
use crate::play::challenges::{self, Challenge, ChallengeFolder};
use crate::play::competitions::lists::{Family, Filter};
use crate::play::competitions::{self, Competition, Status};
use crate::rules::{Color, Playthrough, catalogue};
use crate::web::App;
use crate::web::components::{Board, BoardQuery, GameCard};
use crate::web::page::Page;
use crate::web::pages::computer::{RunningGames, draw_first_move};
use crate::web::pages::rules::gallery::VariantCard;
use crate::web::pages::rules::picture::VariantPicture;
use crate::web::pages::site::news::Article;

const SHOWN_NEWS: i64 = 3;
const SHOWN_CARDS: usize = 4;
const SHOWN_VARIANTS: usize = 6;

#[derive(Template)]
#[template(path = "home/welcome.html")]
struct WelcomePage<'a> {
    page: &'a Page,
    /// The admins' welcome text, which is empty if they have written none.
    html: String,
    /// The HTML of a board, which can be played if the reader may play the computer.
    board: String,
    /// `None` unless the reader is a guest who has played the computer.
    computer_games: Option<RunningGames<'a>>,
    /// `None` for a guest on a members' site.
    activity: Option<Activity<'a>>,
    variant_count: usize,
    variants: Vec<VariantCard>,
}

#[derive(Template)]
#[template(path = "home/activity.html")]
struct Activity<'a> {
    page: &'a Page,
    news: Vec<Article<'a>>,
    competitions: Vec<Competition>,
    waiting: Vec<(VariantPicture, Challenge)>,
    games: Vec<(Progress, Vec<GameCard<'a>>)>,
}

pub async fn show(
    app: &App,
    page: &Page,
    path: &str,
    board_query: &BoardQuery,
) -> Result<Response> {
    let text = pages::text(app.db.pool(), PageName::Welcome).await?;
    let activity = if page.is_kept_out() { None } else { Some(Activity::load(app, page).await?) };
    let computer_games = match page.guest.as_ref().filter(|_| !page.is_kept_out()) {
        Some(guest) => Some(RunningGames::load(app, page, guest).await?),
        None => None,
    };
    let board = if page.offers_computer() {
        draw_first_move(page, path, board_query)?
    } else {
        sample_board(page)?.to_string()
    };
    let variant_count = catalogue::all().count() - 1;
    let spread = catalogue::all().skip(1).step_by(variant_count.div_ceil(SHOWN_VARIANTS));
    page.render(&WelcomePage {
        page,
        html: markdown::to_html(&text, HeadingLevel::H2),
        board,
        computer_games,
        activity,
        variant_count,
        variants: spread.map(|variant| VariantCard::for_rules(page, variant)).collect(),
    })
}

fn sample_board(page: &Page) -> Result<Board> {
    const OPENING: [&str; 7] = ["e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5", "b4"];
    let mut game = Playthrough::new(catalogue::standard().sample_start());
    for action in OPENING {
        game.play(action)?;
    }
    Ok(Board::thumbnail(page, &game.view(), Color::White))
}

impl<'a> Activity<'a> {
    async fn load(app: &App, page: &'a Page) -> Result<Self> {
        let (db, reader) = (&app.db, page.account.as_ref());
        let news = news::latest(db, SHOWN_NEWS).await?.into_iter();
        let waiting = challenges::list(db, reader, ChallengeFolder::Waiting, PageNumber::FIRST);
        let waiting = waiting.await?.items.into_iter().take(SHOWN_CARDS);
        let mut games = Vec::new();
        for progress in [Progress::Running, Progress::Finished] {
            let latest = lists::latest_of_site(db, reader, progress, SHOWN_CARDS as i64).await?;
            games.push((progress, latest.iter().map(|it| GameCard::new(page, it, None)).collect()));
        }
        Ok(Self {
            page,
            competitions: competitions_to_show(app).await?,
            news: news.map(|news| Article::new(page, news, HeadingLevel::H3)).collect(),
            waiting: waiting.map(|it| (VariantPicture::new(page, it.terms.variant), it)).collect(),
            games,
        })
    }
}

/// Those that can be entered come first. A small site fills the rest with running tournaments.
async fn competitions_to_show(app: &App) -> Result<Vec<Competition>> {
    let mut shown = Vec::new();
    for (family, status) in [
        (Family::Tournaments, Status::Open),
        (Family::Ladders, Status::Running),
        (Family::Tournaments, Status::Running),
    ] {
        if shown.len() < SHOWN_CARDS {
            let filter = Filter { family: Some(family), statuses: &[status], ..Filter::default() };
            shown
                .extend(competitions::lists::list(&app.db, filter, PageNumber::FIRST).await?.items);
        }
    }
    shown.truncate(SHOWN_CARDS);
    Ok(shown)
}
