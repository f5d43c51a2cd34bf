//! The archive, the opening explorer and exports.

mod downloads;
mod explorer;
mod game;
mod list;

use axum::Router;
use axum::routing::get;

pub use downloads::pgn_file;
pub use explorer::ExplorerPanel;

use crate::archive::Date;
use crate::message::Message;
use crate::pgn::GameResult;
use crate::web::App;
use crate::web::page::Page;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/archive", get(list::list_games))
        .route("/archive/{id}", get(game::show_game))
        .route("/archive/{id}/pgn", get(downloads::download_game))
        .route("/players/{name}/pgn", get(downloads::download_games_of_player))
}

/// How the pages write what a file said of a game, or failed to say.
impl Page {
    fn archived_name(&self, name: &str) -> String {
        if name.is_empty() { self.t("archive-unknown-player").to_string() } else { name.to_owned() }
    }

    fn archived_date(&self, date: &Date) -> String {
        match (date.whole(), date.month) {
            (Some(day), _) => self.language.date(day),
            (None, Some(month)) => {
                let message = Message::new("archive-month").text("year", date.year);
                self.language.format(&message.text("month", month))
            }
            (None, None) => date.year.to_string(),
        }
    }

    fn archived_result(&self, result: &Option<GameResult>) -> &'static str {
        match result {
            Some(GameResult::WhiteWins) => "1–0",
            Some(GameResult::BlackWins) => "0–1",
            Some(GameResult::Draw) => "½–½",
            None => "*",
        }
    }
}
