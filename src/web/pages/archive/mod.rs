//! The archive of imported games, and PGN downloads.

mod downloads;
mod game;
mod list;
mod removals;
mod uploads;

use axum::Router;

pub use downloads::{PgnOptions, download_games, pgn_file};

use crate::base::message::Message;
use crate::pgn::{Forfeit, GameResult, RecordedResult};
use crate::records::archive::{Date, ListedGame};
use crate::rules::catalogue;
use crate::web::App;
use crate::web::page::Page;
use crate::web::routing::{get, post};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/archive", get(list::list_games))
        .route("/archive/{id}", get(game::show_game))
        .route("/archive/{id}/pgn", get(downloads::download_game))
        .route("/players/{name}/pgn", get(downloads::download_games_of_player))
        .route("/admin/uploads", get(uploads::list_uploads).merge(post(uploads::upload_file)))
        .route("/admin/uploads/{id}", get(uploads::show_upload))
        .route("/admin/uploads/{id}/import", post(uploads::import_upload))
        .route("/admin/uploads/{id}/discard", post(uploads::discard_upload))
        .route("/admin/imports", get(removals::list_imports))
        .route("/admin/imports/{id}", get(removals::show_import))
        .route("/admin/imports/{id}/remove", post(removals::remove_import))
        .route(
            "/admin/archive/removal",
            get(removals::show_found).merge(post(removals::remove_found)),
        )
}

/// How the pages write what a file said of a game, or failed to say.
impl Page {
    pub(super) fn archived_name(&self, name: &str) -> String {
        if name.is_empty() { self.t("archive-unknown-player").to_string() } else { name.to_owned() }
    }

    pub(super) fn archived_date(&self, date: &Date) -> String {
        match (date.whole(), date.month) {
            (Some(day), _) => self.language.date(day),
            (None, Some(month)) => {
                let message = Message::new("archive-month").text("year", date.year);
                self.language.format(&message.text("month", month))
            }
            (None, None) => date.year.to_string(),
        }
    }

    pub(super) fn archived_score(&self, score: &RecordedResult) -> &'static str {
        match (score.forfeit, score.result) {
            (Some(Forfeit::Black), _) => "+/−",
            (Some(Forfeit::White), _) => "−/+",
            (Some(Forfeit::Both), _) => "−/−",
            (None, Some(GameResult::WhiteWins)) => "1–0",
            (None, Some(GameResult::BlackWins)) => "0–1",
            (None, Some(GameResult::Draw)) => "½–½",
            (None, None) => "*",
        }
    }

    fn archived_forfeit(&self, score: &RecordedResult) -> Option<String> {
        let key = match score.forfeit? {
            Forfeit::Both => "archive-double-forfeit",
            Forfeit::White | Forfeit::Black => "archive-forfeit",
        };
        Some(self.t(key).to_string())
    }

    /// What is known of a game besides its players and result. The variant is named unless it is
    /// chess.
    fn archived_details(&self, game: &ListedGame) -> String {
        let details = [
            (game.variant != catalogue::standard())
                .then(|| self.variant_name(&game.variant).into()),
            (!game.event.is_empty()).then(|| game.event.clone()),
            game.date.map(|date| self.archived_date(&date)),
            Some(self.t("archive-moves").arg("count", i64::from(game.moves)).to_string()),
            self.archived_forfeit(&game.score),
        ];
        details.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
