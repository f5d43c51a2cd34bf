//! Time zones, days off, vacations and outages.

mod admin;
mod panels;
mod planner;
mod settings;
mod week;
mod zones;

use axum::Router;
use axum::routing::{get, post};

pub use panels::{AwayNote, ClockPanel};

use crate::web::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/settings/time", get(settings::show_time_off).post(week::save_week))
        .route("/settings/time/week", get(week::show_week_plan))
        .route("/settings/time/automatic", post(settings::save_automatic))
        .route("/settings/time/plan", get(planner::show_plan).post(planner::book_vacation))
        .route("/settings/time/vacations/{id}/end", post(settings::end_vacation))
        .route("/admin/time", get(admin::show_outages))
        .route("/admin/time/outages", post(admin::credit_outage))
        .route("/admin/time/allowance", post(admin::set_allowance))
}
