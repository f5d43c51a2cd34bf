//! A game, an archived game or a publication, as anybody may read it.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use crate::base::error::{Error, ErrorKind, Result};
use crate::games::analysis::tree_of;
use crate::games::{self, GameView};
use crate::pgn::{GameResult, RecordedResult, START, Tree};
use crate::records::archive::{self, Date};
use crate::records::publications::{self, Publication};
use crate::rules::Color;
use crate::web::App;
use crate::web::components::{Article, LinkPreview, ReaderQuery};
use crate::web::extract::Path;
use crate::web::page::Page;

/// The most characters of an article's first comment that describe it in a preview.
const LONGEST_DESCRIPTION: usize = 200;

pub struct Shared {
    /// The address of its own page.
    pub path: String,
    pub title: String,
    /// The variant, and what is known of the players, the event and the date.
    pub facts: String,
    pub article: Article,
}

/// The thing whose page the request's path lies under.
pub enum Source {
    Game(i64),
    Archive(i64),
    Publication(i64),
}

impl FromRequestParts<App> for Source {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Path(id) = Path::from_request_parts(parts, app).await?;
        Ok(match parts.uri.path().split('/').nth(1) {
            Some("games") => Self::Game(id),
            Some("archive") => Self::Archive(id),
            _ => Self::Publication(id),
        })
    }
}

impl Shared {
    /// A game is read as a spectator, whoever is asking.
    pub async fn load(app: &App, page: &Page, source: Source) -> Result<Self> {
        match source {
            Source::Game(id) => {
                Self::of_game(page, &games::view(&app.games, id.into(), None).await?)
            }
            Source::Archive(id) => {
                Self::of_archived(page, &archive::load(&app.db, id.into()).await?)
            }
            Source::Publication(id) => {
                Ok(Self::of_publication(page, &publications::get(&app.games, id.into()).await?))
            }
        }
    }

    fn of_game(page: &Page, game: &GameView) -> Result<Self> {
        let sheet = game.sight().disclosed();
        let sheet = sheet.ok_or_else(|| ErrorKind::Conflict.error("game-has-secrets"))?;
        let (event, result) = (event_of(page, game), game.state().outcome().map(GameResult::from));
        let (tree, _) = tree_of(sheet)?;
        Ok(Self {
            path: format!("/games/{}", game.id()),
            title: page.players_of(game),
            facts: facts(page, &tree, [event, Some(page.date(&game.created_at()))]),
            article: Article {
                tree,
                ending: result.map(|result| (game.seq(), score(page, result))),
                bottom: Color::White,
                opens_at: if game.state().is_running() { game.seq() } else { 0 },
            },
        })
    }

    pub fn of_archived(page: &Page, game: &archive::Game) -> Result<Self> {
        let (headers, tree) = (&game.headers, game.tree()?);
        let date = headers.date.map(|date| page.archived_date(&date));
        let score = page.archived_score(&headers.score);
        Ok(Self {
            path: format!("/archive/{}", game.id),
            title: Color::BOTH.map(|side| page.archived_name(&headers.players[side])).join(" – "),
            facts: facts(
                page,
                &tree,
                [Some(headers.event.clone()), Some(headers.site.clone()), date],
            ),
            article: Article {
                tree,
                ending: headers.score.result.map(|_| (game.sight().seq(), score)),
                bottom: Color::White,
                opens_at: 0,
            },
        })
    }

    pub fn of_publication(page: &Page, publication: &Publication) -> Self {
        let (summary, tree) = (&publication.summary, publication.tree.clone());
        let tags = publication.tags(&page.site.name, &page.url(""));
        let tag = |name| tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1.clone());
        let date = tag("Date").and_then(|it| Date::read(&it)).map(|it| page.archived_date(&it));
        let game = publication.game.as_ref();
        let played = game.map_or(tree.line_from(START).count() - 1, GameView::seq);
        let has_black = game.is_some_and(|game| game.player(Color::Black).id == summary.author.id);
        let (players, event) = match game {
            Some(game) => (Some(page.players_of(game)), event_of(page, game)),
            None => {
                let names = tag("White").zip(tag("Black"));
                (names.map(|(white, black)| white + " – " + &black), tag("Event"))
            }
        };
        // The title that is proposed for a game names its players already.
        let players = players.filter(|players| *players != summary.title);
        Self {
            path: summary.path(),
            title: summary.title.clone(),
            facts: facts(page, &tree, [players, event, date]),
            article: Article {
                ending: publication.result().map(|result| (played, score(page, result))),
                bottom: summary.variant.orientation(if has_black {
                    Color::Black
                } else {
                    Color::White
                }),
                opens_at: 0,
                tree,
            },
        }
    }

    /// The Open Graph tags. They show the game's last position, or an analysis's first.
    pub fn preview(&self, page: &Page) -> String {
        if !page.needs_preview() {
            return String::new();
        }
        let opening = self.article.tree.annotations(START).comment.paragraphs().next();
        let description =
            opening.unwrap_or(&self.facts).chars().take(LONGEST_DESCRIPTION).collect();
        let shown = ReaderQuery::at_ply(self.article.ending.map_or(0, |(played, _)| played));
        let (path, title) = (self.path.clone(), self.title.clone());
        let picture = Some(self.article.picture(page, &shown));
        LinkPreview { page, path, title, description, picture }.to_string()
    }
}

fn event_of(page: &Page, game: &GameView) -> Option<String> {
    game.competition().map(|it| page.language.format(&it.link.title()))
}

fn facts<const N: usize>(page: &Page, tree: &Tree, known: [Option<String>; N]) -> String {
    let known = known.into_iter().flatten().filter(|fact| !fact.is_empty());
    Vec::from_iter(known.chain([page.variant_name(&tree.variant()).to_owned()])).join(" · ")
}

fn score(page: &Page, result: GameResult) -> &'static str {
    page.archived_score(&RecordedResult { result: Some(result), forfeit: None })
}
