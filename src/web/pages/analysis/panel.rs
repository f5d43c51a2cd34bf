//! The panel on a game's page that lists the reader's conditional moves.

use askama::Template;

use super::labels::{Labeller, LineText};
use crate::base::input::Version;
use crate::games::GameView;
use crate::games::conditionals::{self, Lines};
use crate::web::page::Page;

const MOST_SHOWN: usize = 3;

#[derive(Template)]
#[template(path = "analysis/panel.html")]
pub struct AnalysisPanel<'a> {
    page: &'a Page,
    game: &'a GameView,
    /// The number of actions that the game's page shows.
    ply: usize,
    shown: Vec<LineText>,
    total: usize,
    version: Version,
}

impl<'a> AnalysisPanel<'a> {
    pub fn new(page: &'a Page, game: &'a GameView, ply: usize, lines: &Lines) -> Self {
        let shown = first_lines(page, game, lines).unwrap_or_default();
        Self { page, game, ply, shown, total: lines.as_slice().len(), version: lines.version() }
    }

    /// Returns `None` if the reader knows too little of the game to analyse it, as a spectator of
    /// a game with secrets does. A guest who plays the computer gets a spectator's board.
    pub fn board_address(&self) -> Option<String> {
        let (game, variant) = (self.game, self.game.variant());
        let is_member = game.side.is_some() && self.page.account.is_some();
        let can_analyse = !game.sight().has_secrets() || is_member;
        can_analyse
            .then(|| format!("/analysis/{}?game={}&ply={}", variant.key(), game.id(), self.ply))
    }

    /// The address of the board, if the reader could set conditional moves there and has none yet.
    pub fn address_for_first_lines(&self) -> Option<String> {
        let game = self.game;
        let can_prepare = game.side.is_some_and(|side| game.state().to_act() == Some(!side))
            && conditionals::require_foreseeable(game.variant(), game.sight().due()).is_ok();
        (can_prepare && self.total == 0).then(|| self.board_address())?
    }
}

fn first_lines(page: &Page, game: &GameView, lines: &Lines) -> Option<Vec<LineText>> {
    let owner = game.side.filter(|_| !lines.is_empty())?;
    let first = &lines.as_slice()[..lines.as_slice().len().min(MOST_SHOWN)];
    Some(Labeller::new(page, game.variant()).lines(game.sight().disclosed()?, first, owner))
}
