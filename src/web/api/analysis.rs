use utoipa_axum::router::OpenApiRouter;

use crate::web::App;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
}
