//! The list of players, and each one's profile.

mod finished;
mod following;
mod overview;
mod own_profile;
mod profile;
mod publications;
mod rating;
mod records;
mod running;
mod search;

use axum::Router;

use crate::web::App;
use crate::web::routing::{get, post};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/players", get(search::search_players))
        .route("/players/{name}", get(overview::show_overview))
        .route("/players/{name}/running", get(running::show_running))
        .route("/players/{name}/finished", get(finished::show_finished))
        .route("/players/{name}/records", get(records::show_records))
        .route("/players/{name}/publications", get(publications::show_publications))
        .route("/players/{name}/follow", post(following::follow))
        .route("/players/{name}/unfollow", post(following::unfollow))
        .route("/following", get(following::list_followed))
        .route("/settings/profile", get(own_profile::show_form).merge(post(own_profile::save)))
}
