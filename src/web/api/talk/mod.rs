//! Messages, notes and blocking.

mod blocks;
mod messages;
mod notes;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::web::App;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(messages::list_messages, messages::send_message))
        .routes(routes!(notes::show_notes, notes::save_notes))
        .routes(routes!(blocks::list_blocks))
        .routes(routes!(blocks::block_player, blocks::unblock_player))
}
