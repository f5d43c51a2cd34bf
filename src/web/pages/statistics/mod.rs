//! Statistics, ratings and profiles.

mod players;
mod variants;

use axum::Router;
use axum::routing::get;

use crate::web::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/players", get(players::search_players))
        .route("/players/{name}", get(players::show_player))
        .route("/stats", get(variants::list_stats))
        .route("/stats/{variant}", get(variants::show_stats))
}
