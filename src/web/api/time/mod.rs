//! Time zones, days off, vacations and outages.

mod calendar;
mod clock;
mod outages;
mod vacations;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::web::App;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(clock::explain_clock))
        .routes(routes!(clock::show_absence))
        .routes(routes!(calendar::show_calendar, calendar::change_calendar))
        .routes(routes!(calendar::plan_days_off))
        .routes(routes!(vacations::plan_vacation))
        .routes(routes!(vacations::book_vacation))
        .routes(routes!(vacations::end_vacation))
        .routes(routes!(outages::list_outages, outages::credit_outage))
        .routes(routes!(outages::show_allowance, outages::set_allowance))
}
