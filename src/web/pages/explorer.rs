//! The opening explorer, as a panel beside a board.

use askama::Template;
use strum::VariantArray;

use crate::base::error::Result;
use crate::pgn::RecordedResult;
use crate::records::archive::Date;
use crate::records::explorer::{self, Example, Source};
use crate::records::statistics::Tally;
use crate::rules::{Color, Playthrough, Variant};
use crate::web::App;
use crate::web::components::Notation;
use crate::web::page::Page;

const MOST_EXAMPLES: usize = 5;
/// A narrower part of a bar has no room for its figure.
const NARROWEST_LABELLED: f64 = 16.0;

#[derive(Template)]
#[template(path = "explorer/panel.html")]
pub struct ExplorerPanel<'a> {
    page: &'a Page,
    source: Source,
    rows: Vec<Row>,
    total: Bar,
    examples: Vec<ExampleLink>,
    /// The two sides, as the variant calls them.
    sides: [&'static str; 2],
    is_past_opening: bool,
    /// Whether a move is a button that posts it, as on a stored analysis board.
    posts_moves: bool,
}

struct Row {
    notation: String,
    href: String,
    bar: Bar,
}

struct Bar {
    games: i64,
    /// The exact counts, as a tooltip.
    description: String,
    parts: Vec<Part>,
}

/// One result's part of a bar, measured in percent of the bar's width.
struct Part {
    class: &'static str,
    start: f64,
    width: f64,
}

struct ExampleLink {
    href: String,
    players: String,
    result: &'static str,
    year: Option<u16>,
    /// The action that the game played from the position.
    notation: String,
}

impl<'a> ExplorerPanel<'a> {
    /// Shows the present position of `play`. `href` gives the address that plays an action there.
    /// The switch links to the page's own address, with the parameter `source` changed.
    pub async fn load(
        app: &App,
        page: &'a Page,
        play: &Playthrough,
        source: Source,
        href: impl Fn(&str) -> String,
    ) -> Result<Self> {
        let found = explorer::explore(&app.db, play, source).await?;
        let variant = play.variant();
        let notation = Notation::new(variant, page.language);
        let (mut rows, mut examples) = (Vec::new(), Vec::new());
        for next in &found.continuations {
            let shown = notation.show(&next.played.notation);
            if let Some(game) = next.example.as_ref().filter(|_| examples.len() < MOST_EXAMPLES) {
                examples.push(ExampleLink::new(page, source, game, shown.clone()));
            }
            let bar = Bar::new(page, variant, next.tally);
            rows.push(Row { notation: shown, href: href(&next.played.action), bar });
        }
        Ok(Self {
            page,
            source,
            rows,
            total: Bar::new(page, variant, found.total),
            examples,
            sides: Color::BOTH.map(|side| page.side_name(&variant, &side)),
            is_past_opening: play.turns().count() >= explorer::PLIES,
            posts_moves: false,
        })
    }

    pub fn posting_moves(self, posts_moves: bool) -> Self {
        Self { posts_moves, ..self }
    }

    fn sources(&self) -> &'static [Source] {
        Source::VARIANTS
    }
}

impl Bar {
    fn new(page: &Page, variant: Variant, tally: Tally) -> Self {
        let counts = [
            (variant.side_word(Color::White), tally.white),
            ("draw", tally.draw),
            (variant.side_word(Color::Black), tally.black),
        ];
        let (mut parts, mut start) = (Vec::new(), 0.0);
        for (class, count) in counts.into_iter().filter(|&(_, count)| count > 0) {
            let width = 100.0 * count as f64 / tally.total() as f64;
            parts.push(Part { class, start, width });
            start += width;
        }
        let description = page
            .t("explorer-bar")
            .arg("first", page.side_name(&variant, &Color::White))
            .arg("second", page.side_name(&variant, &Color::Black))
            .arg("white", tally.white)
            .arg("draw", tally.draw)
            .arg("black", tally.black);
        Self { games: tally.total(), description: description.to_string(), parts }
    }
}

impl Part {
    /// The position of the part's percentage, or `None` if there is no room for it.
    fn label_at(&self) -> Option<f64> {
        (self.width >= NARROWEST_LABELLED).then_some(self.start + self.width / 2.0)
    }
}

impl ExampleLink {
    fn new(page: &Page, source: Source, game: &Example, notation: String) -> Self {
        let [white, black] = [&game.white, &game.black].map(|name| page.archived_name(name));
        Self {
            href: match source {
                Source::Site => format!("/games/{}", game.id),
                Source::Archive => format!("/archive/{}", game.id),
            },
            players: format!("{white} – {black}"),
            result: page.archived_score(&RecordedResult {
                result: game.result.parse().ok(),
                forfeit: None,
            }),
            year: Date::read(&game.date).map(|date| date.year),
            notation,
        }
    }
}
