//! The computer's parts of other features' pages.

use askama::Template;

use crate::base::error::Result;
use crate::base::ids::AccountId;
use crate::engine::Score;
use crate::games::GameView;
use crate::people::accounts::Account;
use crate::play::computer::advice;
use crate::play::computer::lists::{self, BestWin};
use crate::rules::Color;
use crate::web::App;
use crate::web::components::{GameCard, Notation};
use crate::web::page::Page;

const SHOWN_GAMES: i64 = 3;
/// The advantages, in centipawns, from which a side is called slightly better, better and winning.
const ADVANTAGES: [(i32, &str); 3] =
    [(300, "opinion-winning"), (120, "opinion-better"), (40, "opinion-slightly-better")];

/// The reader's latest running games against the computer.
#[derive(Template)]
#[template(path = "computer/running.html")]
pub struct RunningGames<'a> {
    page: &'a Page,
    cards: Vec<GameCard<'a>>,
}

impl<'a> RunningGames<'a> {
    pub async fn load(app: &App, page: &'a Page, reader: &Account) -> Result<Self> {
        let games = lists::running(&app.db, reader, SHOWN_GAMES).await?;
        let cards = games.iter().map(|game| GameCard::new(page, game, Some(reader.id))).collect();
        Ok(Self { page, cards })
    }

    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }
}

#[derive(Template)]
#[template(path = "computer/best_wins.html")]
pub struct BestWins<'a> {
    page: &'a Page,
    wins: Vec<BestWin>,
}

impl<'a> BestWins<'a> {
    pub async fn load(app: &App, page: &'a Page, player: AccountId) -> Result<Self> {
        Ok(Self { page, wins: lists::best_wins(&app.db, player).await? })
    }
}

/// The engine's opinion on a draw request.
#[derive(Template)]
#[template(path = "computer/opinion.html")]
pub struct OpinionPanel<'a> {
    page: &'a Page,
    verdict: String,
    best: String,
}

impl<'a> OpinionPanel<'a> {
    pub async fn load(
        app: &App,
        page: &'a Page,
        admin: &Account,
        game: &GameView,
    ) -> Result<Option<Self>> {
        let Some(opinion) = advice::opinion(&app.db, &page.site, admin, game).await? else {
            return Ok(None);
        };
        let (is_whites, phrase) = match opinion.for_white {
            Score::WinIn(moves) => (true, page.t("opinion-wins-in").arg("count", moves)),
            Score::LossIn(moves) => (false, page.t("opinion-wins-in").arg("count", moves)),
            Score::Centipawns(lead) => {
                let advantage = ADVANTAGES.into_iter().find(|&(least, _)| lead.abs() >= least);
                (lead > 0, page.t(advantage.map_or("opinion-level", |(_, key)| key)))
            }
        };
        let leader = game.names()[if is_whites { Color::White } else { Color::Black }];
        Ok(Some(Self {
            page,
            verdict: phrase.arg("name", leader).to_string(),
            best: Notation::new(game.variant(), page.language).show(&opinion.best.notation),
        }))
    }
}
