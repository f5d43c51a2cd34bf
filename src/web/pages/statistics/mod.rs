//! Statistics, ratings and profiles.

mod charts;
mod leaderboards;
mod overview;
mod players;
mod profile;
mod results;
mod spreadsheet;
mod variant;

use axum::Router;
use axum::routing::get;

use crate::web::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/players", get(players::search_players))
        .route("/players/{name}", get(profile::show_player))
        .route("/stats", get(overview::list_stats))
        .route("/stats/{variant}", get(variant::show_stats))
        .route("/stats/{variant}/csv", get(spreadsheet::download_stats))
        .route("/leaderboards", get(leaderboards::list_leaderboards))
        .route("/leaderboards/{variant}", get(leaderboards::show_leaderboard))
}
