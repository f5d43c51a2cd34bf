//! Statistics, ratings and profiles.

mod leaderboards;
mod profiles;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::web::App;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(leaderboards::list_leaderboards))
        .routes(routes!(leaderboards::show_leaderboard))
        .routes(routes!(profiles::show_rating))
        .routes(routes!(profiles::show_head_to_head))
        .routes(routes!(profiles::search_games))
}
