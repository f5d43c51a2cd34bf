//! Messages, notes and blocking.

use axum::Router;

use crate::web::App;

pub fn routes() -> Router<App> {
    Router::new()
}

use super::game::Draft;
use crate::error::Result;
use crate::games::GameView;
use crate::web::page::Page;
use askama::Template;

#[derive(Template)]
#[template(path = "talk/panel.html")]
pub struct TalkPanel<'a> {
    page: &'a Page,
}

impl<'a> TalkPanel<'a> {
    pub async fn load(
        _app: &App,
        page: &'a Page,
        _game: &'a GameView,
        _draft: Draft<'a>,
    ) -> Result<Self> {
        Ok(Self { page })
    }
}
