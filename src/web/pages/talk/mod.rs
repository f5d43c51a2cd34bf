//! Messages, notes and blocking.

mod blocks;
mod writing;

use axum::Router;
use axum::routing::{get, post};

pub use blocks::BlockButton;
pub use writing::TalkPanel;

use crate::web::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/games/{id}/messages", get(writing::list_messages).post(writing::send_message))
        .route("/games/{id}/notes", post(writing::save_notes))
        .route("/settings/blocked", get(blocks::list_blocks).post(blocks::block_by_name))
        .route("/players/{name}/block", post(blocks::block_player))
        .route("/players/{name}/unblock", post(blocks::unblock_player))
}
