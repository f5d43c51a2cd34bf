//! The tab that takes a board elsewhere, and that brings a position or a game to it.

use askama::Template;

use super::downloads::pgn_of;
use super::state::{AnalysisBoard, Home, ViewOptions};
use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::games::analysis::tree_of;
use crate::rules::Color;
use crate::web::App;
use crate::web::components::{InteractiveBoard, PositionText, Shapes};
use crate::web::extract::with_parameter;
use crate::web::page::Page;

#[derive(Template)]
#[template(path = "analysis/sharing.html")]
pub struct SharingPanel<'a> {
    page: &'a Page,
    board: &'a AnalysisBoard,
    address: &'a str,
    /// The address for others, which names no game and lets them change nothing. It is `None` for a
    /// line that is too long for an address.
    link: Option<String>,
    download: String,
    editor: String,
    picture: String,
    /// The PGN that the reader may publish, and its game.
    publication: Option<(String, Option<GameId>)>,
    position: PositionText,
    /// A FEN or a PGN that was refused.
    pasted: &'a str,
}

impl<'a> SharingPanel<'a> {
    pub async fn new(
        app: &App,
        page: &'a Page,
        board: &'a AnalysisBoard,
        shown: &InteractiveBoard<'_>,
        address: &'a str,
        pasted: &'a str,
    ) -> Result<Self> {
        let variant = board.variant();
        let of_position = |path: &str| {
            with_parameter(&format!("/{path}/{}", variant.key()), "fen", shown.view.fen())
        };
        let mut picture = of_position("pictures");
        if shown.bottom != variant.orientation(Color::White) {
            picture = with_parameter(&picture, "flip", 1);
        }
        let shapes = Shapes::of(board.tree().annotations(board.cursor.node_id)).to_string();
        if !shapes.is_empty() {
            picture = with_parameter(&picture, "shapes", shapes);
        }
        let may_publish = page.account.is_some()
            && !board.has_unknown_squares()
            && !board.game.as_ref().is_some_and(|game| game.state().is_running());
        let game = board.private().filter(|(game, _)| {
            board.analysis.present.is_some() && game.state().outcome().is_some()
        });
        let pgn = if may_publish { Some(pgn_of(app, page, board).await?) } else { None };
        Ok(Self {
            page,
            board,
            address,
            link: link(board).ok().map(|link| app.url(&link)),
            download: address.replacen('?', "/pgn?", 1),
            editor: of_position("editor"),
            picture,
            publication: pgn.map(|pgn| (pgn, game.map(|(game, _)| game.id()))),
            position: PositionText::new(page, &shown.view),
            pasted,
        })
    }

    fn link_hint(&self) -> &'static str {
        match self.board.home {
            Home::Address => "analysis-link-hint",
            Home::Free(_) => "analysis-link-hint-stored",
            Home::Game(_) => "analysis-link-hint-private",
        }
    }

    fn load_hint(&self) -> &'static str {
        if self.board.private().is_some() { "analysis-merge-hint" } else { "analysis-load-hint" }
    }

    /// The tags of the game that was loaded.
    fn tags(&self) -> &[(String, String)] {
        if let Home::Free(free) = &self.board.home { &free.tags } else { &[] }
    }
}

fn link(board: &AnalysisBoard) -> Result<String> {
    let options = ViewOptions { game: None, ..board.options };
    match &board.home {
        Home::Address => board.address_with_options(options),
        Home::Free(free) => {
            let node = board.id_of(board.cursor.node_id).to_string();
            let names = [("shared", Some(free.access.shared())), ("node", Some(node))];
            Ok(options.address(board.variant(), names))
        }
        // Of a private analysis, only the line on the board is given away.
        Home::Game(_) => {
            let (line, end) = tree_of(&board.cursor.sheet)?;
            Home::Address.address(&line, end, options)
        }
    }
}
