//! What admins do to accounts and games, and what players do with their data.

pub(super) mod credits;
mod own_data;
mod players;
mod registration;
mod rulings;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::web::App;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(players::search_accounts))
        .routes(routes!(players::show_account))
        .routes(routes!(players::suspend_player))
        .routes(routes!(players::reinstate_player))
        .routes(routes!(players::promote_player))
        .routes(routes!(players::demote_player))
        .routes(routes!(registration::show_registration))
        .routes(routes!(registration::set_registration))
        .routes(routes!(rulings::list_rulings))
        .routes(routes!(rulings::give_time))
        .routes(routes!(rulings::correct_result))
        .routes(routes!(rulings::resume_game))
        .routes(routes!(rulings::annul_game))
        .routes(routes!(credits::plan_credit))
        .routes(routes!(own_data::download_data))
        .routes(routes!(own_data::close_account))
}
