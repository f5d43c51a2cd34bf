//! A vacation is looked at before it is booked.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use crate::accounts::Account;
use crate::calendar::Wish;
use crate::error::Result;
use crate::games::clock::planner::{self, Plan};
use crate::games::clock::time_off;
use crate::web::App;
use crate::web::extract::{Form, Query, with_parameter};
use crate::web::page::Page;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PlanForm {
    pub from: String,
    pub to: String,
    covers_days_off: Option<bool>,
}

impl PlanForm {
    fn wish(&self) -> Wish {
        Wish { from: self.from.clone(), to: self.to.clone(), covers_days_off: self.covers_days_off }
    }

    fn address(&self) -> String {
        with_parameter(&with_parameter("/settings/time/plan", "from", &self.from), "to", &self.to)
    }
}

#[derive(Template)]
#[template(path = "time/plan.html")]
struct PlanPage<'a> {
    page: &'a Page,
    wish: &'a PlanForm,
    plan: Option<Plan>,
}

impl PlanPage<'_> {
    /// The same plan with the opposite choice about days off.
    fn alternative(&self, plan: &Plan) -> String {
        with_parameter(&self.wish.address(), "covers_days_off", !plan.covers_days_off)
    }
}

pub async fn show_plan(
    State(app): State<App>,
    account: Account,
    page: Page,
    Query(wish): Query<PlanForm>,
) -> Result<Response> {
    let (page, plan) = match planner::plan(&app.pool, &account, &wish.wish()).await {
        Ok(plan) => (page, Some(plan)),
        Err(_) if wish.from.is_empty() && wish.to.is_empty() => (page, None),
        Err(error) => (page.retry(wish.address(), error)?, None),
    };
    page.render(&PlanPage { page: &page, wish: &wish, plan })
}

pub async fn book_vacation(
    State(app): State<App>,
    account: Account,
    page: Page,
    Form(wish): Form<PlanForm>,
) -> Result<Response> {
    match time_off::book(&app.pool, &account, &wish.wish()).await {
        Ok(_) => Ok(Redirect::to("/settings/time?done=booked").into_response()),
        Err(error) => {
            let page = page.retry(wish.address(), error)?;
            page.render(&PlanPage { page: &page, wish: &wish, plan: None })
        }
    }
}
