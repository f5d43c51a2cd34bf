use axum::Json;
use axum::extract::State;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::vacations::{Vacation, VacationYear};
use crate::accounts::Account;
use crate::calendar::{self, Weekday};
use crate::error::Result;
use crate::games::clock::time_off::{self, Choices};
use crate::web::App;
use crate::web::extract::JsonBody;

#[derive(Serialize, ToSchema)]
pub struct Calendar {
    /// With `days_off`, what is in force now.
    time_zone: &'static str,
    days_off: Vec<Weekday>,
    /// A change that is yet to come into force.
    pending: Option<PendingSchedule>,
    automatic_vacation: bool,
    /// The days of vacation in each calendar year.
    allowance_days: i64,
    /// This year and the next.
    years: Vec<VacationYear>,
    /// Those that end this year or later.
    vacations: Vec<Vacation>,
    /// The games that automatic vacation is saving.
    saving: Vec<i64>,
}

#[derive(Serialize, ToSchema)]
struct PendingSchedule {
    time_zone: &'static str,
    days_off: Vec<Weekday>,
    starts_at: DateTime<Utc>,
}

impl From<calendar::Schedule> for PendingSchedule {
    fn from(schedule: calendar::Schedule) -> Self {
        let (time_zone, days_off) = (schedule.zone.name(), schedule.days_off.into());
        Self { time_zone, days_off, starts_at: schedule.start }
    }
}

/// My time zone, days off and vacations.
#[utoipa::path(
    get,
    path = "/me/calendar",
    responses((status = 200, body = Calendar)),
    security(("token" = [])),
)]
pub async fn show_calendar(State(app): State<App>, account: Account) -> Result<Json<Calendar>> {
    let overview = time_off::overview(&app.pool, &account).await?;
    Ok(Json(Calendar {
        time_zone: overview.schedule.zone.name(),
        days_off: overview.schedule.days_off.into(),
        pending: overview.pending.map(PendingSchedule::from),
        automatic_vacation: overview.automatic_vacation,
        allowance_days: overview.allowance,
        years: overview.balances.map(VacationYear::from).into(),
        vacations: overview.vacations.into_iter().map(Vacation::from).collect(),
        saving: overview.saving.iter().map(|game| game.id).collect(),
    }))
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
pub struct CalendarChange {
    /// An IANA name, such as `Europe/Prague`.
    time_zone: Option<String>,
    /// Two different days.
    #[schema(value_type = Option<Vec<Weekday>>)]
    days_off: Option<Vec<String>>,
    automatic_vacation: Option<bool>,
}

/// Change them. New days off, or a new zone for them, come into force after 7 days.
#[utoipa::path(
    put,
    path = "/me/calendar",
    request_body = CalendarChange,
    responses((status = 200, body = Calendar)),
    security(("token" = [])),
)]
pub async fn change_calendar(
    State(app): State<App>,
    account: Account,
    JsonBody(body): JsonBody<CalendarChange>,
) -> Result<Json<Calendar>> {
    let CalendarChange { time_zone, days_off, automatic_vacation } = body;
    time_off::choose(&app.pool, &account, &Choices { time_zone, days_off, automatic_vacation })
        .await?;
    show_calendar(State(app), account).await
}
