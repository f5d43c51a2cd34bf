//! The archive and the opening explorer.

mod explorer;
mod games;
mod removals;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::web::App;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(games::search_archive))
        .routes(routes!(games::show_archived_game))
        .routes(routes!(explorer::explore_position))
        .routes(routes!(removals::list_imports))
        .routes(routes!(removals::show_import))
        .routes(routes!(removals::remove_import))
        .routes(routes!(removals::preview_removal, removals::remove_found_games))
}

/// What a file did not say is null.
fn known(text: String) -> Option<String> {
    (!text.is_empty()).then_some(text)
}
