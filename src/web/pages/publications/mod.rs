use axum::Router;

use crate::web::App;

pub(super) fn routes() -> Router<App> {
    Router::new()
}
