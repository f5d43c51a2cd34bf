use askama::Template;
use axum::extract::State;
use axum::response::Response;

use crate::accounts::Account;
use crate::audit::{self, Entry};
use crate::error::Result;
use crate::paging::{Listing, PageNumber};
use crate::web::App;
use crate::web::page::Page;

#[derive(Template)]
#[template(path = "admin_log.html")]
struct LogPage<'a> {
    page: &'a Page,
    log: Listing<Entry>,
}

pub async fn show_log(
    State(app): State<App>,
    admin: Account,
    page: Page,
    number: PageNumber,
) -> Result<Response> {
    page.render(&LogPage { page: &page, log: audit::list(&app.pool, &admin, None, number).await? })
}
