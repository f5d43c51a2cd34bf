use askama::Template;
use axum::extract::State;
use axum::response::Response;

use crate::accounts::Account;
use crate::audit::{self, Entry};
use crate::error::Result;
use crate::i18n::Phrase;
use crate::message::Message;
use crate::paging::{Listing, PageNumber};
use crate::web::App;
use crate::web::page::Page;

#[derive(Template)]
#[template(path = "admin_log.html")]
struct LogPage<'a> {
    page: &'a Page,
    log: Listing<Entry>,
}

impl LogPage<'_> {
    fn sentence(&self, entry: &Entry) -> Phrase {
        let or_none = |value: &Option<String>| value.clone().unwrap_or_else(|| "none".to_owned());
        let message = Message::new(format!("deed-{}", entry.deed))
            .text("admin", &entry.admin)
            .text("player", or_none(&entry.player_name))
            .text("before", or_none(&entry.details.before))
            .text("after", or_none(&entry.details.after));
        self.page.say(message.span("span", entry.details.seconds.unwrap_or_default()))
    }
}

pub async fn show_log(
    State(app): State<App>,
    admin: Account,
    page: Page,
    number: PageNumber,
) -> Result<Response> {
    page.render(&LogPage { page: &page, log: audit::list(&app.pool, &admin, number).await? })
}
