//! An archived game, to step through or, if it has annotations, to read.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use crate::base::error::Result;
use crate::base::ids::ArchiveGameId;
use crate::records::archive::{self, Game};
use crate::rules::Color;
use crate::web::App;
use crate::web::components::{
    BoardArea, BoardData, BoardQuery, InteractiveBoard, Participant, PositionText, Reader,
    ReaderQuery, Toolbar, has_plain_pieces,
};
use crate::web::extract::{Path, Query, with_parameter};
use crate::web::page::Page;
use crate::web::pages::sharing::Shared;

#[derive(Template)]
#[template(path = "archive/game.html")]
struct GamePage<'a> {
    page: &'a Page,
    game: &'a Game,
    board: &'a InteractiveBoard<'a>,
    board_area: BoardArea<'a>,
    position: PositionText,
    shared: &'a Shared,
}

#[derive(Template)]
#[template(path = "archive/article.html")]
struct ArticlePage<'a> {
    page: &'a Page,
    game: &'a Game,
    shared: &'a Shared,
    reader: Reader<'a>,
    pgn: String,
}

#[derive(Deserialize)]
pub struct ViewQuery {
    /// With `moves`, an annotated game is shown like any other.
    #[serde(default)]
    view: String,
}

pub async fn show_game(
    State(app): State<App>,
    page: Page,
    Path(id): Path<ArchiveGameId>,
    Query(ViewQuery { view }): Query<ViewQuery>,
    Query(board_query): Query<BoardQuery>,
    Query(reader_query): Query<ReaderQuery>,
) -> Result<Response> {
    let (page, game) = (&page, &archive::load(&app.db, id).await?);
    let shared = &Shared::of_archived(page, game)?;
    let mut address = shared.path.clone();
    if shared.article.tree.is_annotated() {
        if view != "moves" {
            let reader = Reader::new(page, &shared.article, &reader_query, &address);
            return page.render(&ArticlePage { page, game, shared, reader, pgn: game.pgn()? });
        }
        address = with_parameter(&address, "view", view);
    }
    let board =
        &InteractiveBoard::new(page, game.spectators_sight(), &board_query, &address, Color::White);
    page.render(&GamePage {
        page,
        game,
        board,
        board_area: BoardArea::new(page, board, &BoardData::of_game(board, None), |side| {
            participant(page, game, side)
        }),
        position: PositionText::new(page, &board.view),
        shared,
    })
}

fn participant<'a>(page: &Page, game: &'a Game, side: Color) -> Participant<'a> {
    let rating_tag = if side == Color::White { "WhiteElo" } else { "BlackElo" };
    let is_rating = |text: &&String| text.parse::<u16>().is_ok_and(|rating| rating > 0);
    Participant::Archived {
        name: page.archived_name(&game.headers.players[side]),
        rating: game.headers.other_tags.get(rating_tag).filter(is_rating),
    }
}

impl GamePage<'_> {
    /// Each known fact about the game, with the key of its label.
    fn facts(&self) -> Vec<(&'static str, String)> {
        let headers = &self.game.headers;
        let date = headers.date.map(|date| self.page.archived_date(&date));
        let mut facts = vec![
            ("archive-event", headers.event.clone()),
            ("archive-round", headers.round.clone()),
            ("archive-place", headers.site.clone()),
            ("archive-date", date.unwrap_or_default()),
        ];
        facts.retain(|(_, text)| !text.is_empty());
        facts
    }

    fn toolbar(&self) -> Toolbar<'_> {
        Toolbar { analysis: Some((self.analysis(), "at")), ..self.board.toolbar() }
    }

    /// The address of the analysis board with this game on it, and the archive's openings beside
    /// it.
    fn analysis(&self) -> String {
        let (variant, sight) = (self.board.variant, self.board.sight);
        let played = sight.actions().filter_map(|entry| entry.played);
        let actions: Vec<&str> = played.map(|played| played.action.as_str()).collect();
        let mut address =
            format!("/analysis/{}?source=archive&at={}", variant.key(), self.board.ply);
        let usual = variant.fixed_start().map(|start| start.fen());
        if let Some(fen) = sight.start_fen().filter(|fen| Some(fen) != usual.as_ref()) {
            address = with_parameter(&address, "fen", fen);
        }
        with_parameter(&address, "moves", actions.join(" "))
    }

    fn has_plain_pieces(&self) -> bool {
        has_plain_pieces(self.board.variant)
    }
}
