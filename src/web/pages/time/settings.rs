//! A player's time off.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use strum::VariantArray;

use super::planner::PlanForm;
use super::zones::{self, Region};
use crate::accounts::Account;
use crate::calendar::{Schedule, Weekday};
use crate::error::Result;
use crate::games::clock::time_off::{self, Choices, Entry, Overview, Phase};
use crate::i18n::Phrase;
use crate::web::App;
use crate::web::extract::{Form, Path, Query};
use crate::web::page::Page;

const ADDRESS: &str = "/settings/time";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ChoicesForm {
    time_zone: String,
    days_off: String,
    second_day_off: String,
    automatic_vacation: bool,
}

#[derive(Template)]
#[template(path = "time/settings.html")]
struct TimeOffPage<'a> {
    page: &'a Page,
    overview: Overview,
    choices: ChoicesForm,
    wish: PlanForm,
    done: &'a str,
}

impl TimeOffPage<'_> {
    fn regions(&self) -> [Region; 10] {
        zones::by_region()
    }

    fn other_zones(&self) -> Vec<&'static str> {
        zones::outside_regions(self.page.zone())
    }

    fn is_chosen(&self, zone: &str) -> bool {
        self.choices.time_zone == zone
    }

    fn weekdays(&self) -> Vec<String> {
        Weekday::VARIANTS.iter().map(Weekday::to_string).collect()
    }

    fn describe(&self, key: &'static str, schedule: &Schedule) -> Phrase {
        let [first, second] =
            schedule.days_off.map(|day| self.page.word("weekday", day).to_string());
        self.page.t(key).arg("first", first).arg("second", second).arg("zone", schedule.zone.name())
    }

    fn current(&self) -> Vec<&Entry> {
        self.overview.vacations.iter().filter(|entry| entry.phase != Phase::Over).collect()
    }

    /// The latest first.
    fn past(&self) -> Vec<&Entry> {
        self.overview.vacations.iter().rev().filter(|entry| entry.phase == Phase::Over).collect()
    }
}

async fn show(
    app: &App,
    page: &Page,
    account: &Account,
    typed: Option<ChoicesForm>,
    done: &str,
) -> Result<Response> {
    let overview = time_off::overview(&app.pool, account).await?;
    let latest = overview.pending.unwrap_or(overview.schedule);
    let choices = typed.unwrap_or_else(|| ChoicesForm {
        time_zone: latest.zone.name().to_owned(),
        days_off: latest.days_off[0].to_string(),
        second_day_off: latest.days_off[1].to_string(),
        automatic_vacation: overview.automatic_vacation,
    });
    page.render(&TimeOffPage { page, overview, choices, wish: PlanForm::default(), done })
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Done {
    done: String,
}

pub async fn show_time_off(
    State(app): State<App>,
    account: Account,
    page: Page,
    Query(query): Query<Done>,
) -> Result<Response> {
    show(&app, &page, &account, None, &query.done).await
}

pub async fn save_choices(
    State(app): State<App>,
    account: Account,
    page: Page,
    Form(form): Form<ChoicesForm>,
) -> Result<Response> {
    let choices = Choices {
        time_zone: Some(form.time_zone.clone()),
        days_off: Some(vec![form.days_off.clone(), form.second_day_off.clone()]),
        automatic_vacation: Some(form.automatic_vacation),
    };
    match time_off::choose(&app.pool, &account, &choices).await {
        Ok(()) => Ok(Redirect::to("/settings/time?done=saved").into_response()),
        Err(error) => show(&app, &page.retry(ADDRESS, error)?, &account, Some(form), "").await,
    }
}

pub async fn end_vacation(
    State(app): State<App>,
    account: Account,
    page: Page,
    Path(id): Path<i64>,
) -> Result<Response> {
    match time_off::end(&app.pool, &account, id).await {
        Ok(()) => Ok(Redirect::to("/settings/time?done=ended").into_response()),
        Err(error) => show(&app, &page.retry(ADDRESS, error)?, &account, None, "").await,
    }
}
