//! Games against the computer, and the engine's reviews.

mod aids;
mod first_move;
mod new_game;
mod panels;
mod review;

use axum::Router;

pub use first_move::draw_first_move;
pub use panels::{BestWins, OpinionPanel, RunningGames};

use crate::web::App;
use crate::web::routing::{get, post};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/computer", get(new_game::show_computer))
        .route("/computer-games", post(new_game::start_game))
        .route("/computer-games/first-move", post(first_move::start_with_move))
        .route("/games/{id}/hint", post(aids::show_hint))
        .route("/games/{id}/take-back", post(aids::take_back))
        .route("/games/{id}/review", get(review::show_review).merge(post(review::request_review)))
}
