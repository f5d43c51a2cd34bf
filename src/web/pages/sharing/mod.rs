//! Games outside their own pages: as pictures, and in frames on other sites.

mod embedding;
mod pictures;
mod shared;

use axum::Router;

pub use shared::Shared;

use crate::web::App;
use crate::web::routing::get;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/pictures/{variant}", get(pictures::draw_picture))
        .route("/games/{id}/picture", get(pictures::find_picture))
        .route("/archive/{id}/picture", get(pictures::find_picture))
        .route("/p/{id}/picture", get(pictures::find_picture))
        .route("/games/{id}/embed", get(embedding::show_embedded))
        .route("/archive/{id}/embed", get(embedding::show_embedded))
        .route("/p/{id}/embed", get(embedding::show_embedded))
}
