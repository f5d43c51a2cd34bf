//! The first admin's link: their account, and the site's first settings.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use strum::{Display, VariantArray};

use crate::base::error::Result;
use crate::base::ids::AccountId;
use crate::people::accounts::credentials::{self, CredentialKind};
use crate::people::accounts::registration::{self, Mode};
use crate::people::accounts::setup::{self, FirstAdmin};
use crate::people::accounts::{Applicant, Preferences, save_preferences};
use crate::people::site::Access;
use crate::people::site::settings::{self, Changes, LONGEST_NAME};
use crate::web::App;
use crate::web::extract::{Form, Path};
use crate::web::page::Page;
use crate::web::pages::accounts::logged_in;
use crate::web::visitor::Visitor;

const FIRST_PAGE: &str = "/admin/site";

/// Who may see the site and who may join it, as one question.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Audience {
    Anybody,
    Invited,
    Members,
}

impl Audience {
    fn settings(self) -> (&'static Access, &'static Mode) {
        match self {
            Self::Anybody => (&Access::Public, &Mode::Open),
            Self::Invited => (&Access::Public, &Mode::Invitation),
            Self::Members => (&Access::Members, &Mode::Invitation),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SetupForm {
    username: String,
    password: String,
    /// The browser's time zone, if a script has filled it in.
    time_zone: String,
    /// The site keeps its name if this is empty.
    name: String,
    language: Option<String>,
    audience: Option<Audience>,
}

impl SetupForm {
    fn changes(&self) -> Changes<'_> {
        let (access, mode) = self.audience.map(Audience::settings).unzip();
        Changes {
            name: Some(self.name.trim()).filter(|name| !name.is_empty()),
            language: self.language.as_deref(),
            access: access.map(Access::as_ref),
            registration: mode.map(Mode::as_ref),
            ..Changes::default()
        }
    }
}

#[derive(Template)]
#[template(path = "site/setup.html")]
struct SetupPage<'a> {
    page: &'a Page,
    form: &'a SetupForm,
}

pub async fn show_setup(
    State(app): State<App>,
    page: Page,
    Path(secret): Path<String>,
) -> Result<Response> {
    setup::check_link(app.db.pool(), &secret).await?;
    // A site that has lost its last admin must not be opened by an unread form.
    let audience = match (page.site.access, page.site.registration) {
        (Access::Members, _) => Audience::Members,
        (Access::Public, Mode::Open) => Audience::Anybody,
        (Access::Public, _) => Audience::Invited,
    };
    let (language, audience) = (Some(page.language.to_string()), Some(audience));
    page.render(&SetupPage {
        page: &page,
        form: &SetupForm { language, audience, ..SetupForm::default() },
    })
}

pub async fn set_up(
    State(app): State<App>,
    visitor: Visitor,
    page: Page,
    Path(secret): Path<String>,
    Form(form): Form<SetupForm>,
) -> Result<Response> {
    setup::check_link(app.db.pool(), &secret).await?;
    let outcome = async {
        let admin = match &page.account {
            Some(account) => FirstAdmin::Existing(account),
            None => FirstAdmin::New(Applicant::new(form.username.trim(), &form.password).await?),
        };
        let id = settings::set_up(&app.db, &secret, admin, form.changes()).await?;
        app.site.reload().await.map(|_| id)
    };
    match outcome.await {
        Ok(_) if page.account.is_some() => Ok(Redirect::to(FIRST_PAGE).into_response()),
        Ok(id) => log_in(&app, id, &form, visitor.preferences).await,
        Err(error) => {
            let page = &page.retry(format!("/setup/{secret}"), error)?;
            page.render(&SetupPage { page, form: &form })
        }
    }
}

async fn log_in(
    app: &App,
    id: AccountId,
    form: &SetupForm,
    preferences: Preferences,
) -> Result<Response> {
    save_preferences(app.db.pool(), id, preferences).await?;
    registration::set_first_time_zone(&app.db, id, form.time_zone.parse().ok()).await?;
    let secret = credentials::issue(app.db.pool(), id, CredentialKind::Login, "").await?;
    Ok(logged_in(app, &secret, FIRST_PAGE))
}
