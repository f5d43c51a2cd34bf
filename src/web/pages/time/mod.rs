//! Time zones, days off, vacations and outages.

use axum::Router;

use crate::web::App;

pub fn routes() -> Router<App> {
    Router::new()
}

use crate::error::Result;
use crate::games::GameView;
use crate::web::page::Page;
use askama::Template;

#[derive(Template)]
#[template(path = "time/clock_panel.html")]
pub struct ClockPanel<'a> {
    page: &'a Page,
}

impl<'a> ClockPanel<'a> {
    pub async fn load(_app: &App, page: &'a Page, _game: &'a GameView) -> Result<Self> {
        Ok(Self { page })
    }
}
