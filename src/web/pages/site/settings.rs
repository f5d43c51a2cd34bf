//! The admins' page of the site's settings.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use strum::VariantArray;

use crate::base::error::Result;
use crate::engine::Level;
use crate::people::accounts::Account;
use crate::people::accounts::registration::Mode;
use crate::people::site::logo::{MOST_KILOBYTES, MOST_PIXELS_A_SIDE};
use crate::people::site::pages::PageName;
use crate::people::site::settings::{self, Changes, LONGEST_NAME};
use crate::people::site::{Access, ComputerAccess, Site};
use crate::web::App;
use crate::web::extract::{Form, Query};
use crate::web::page::Page;

pub const PATH: &str = "/admin/site";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SettingsForm {
    name: String,
    language: String,
    access: String,
    registration: String,
    computer: Option<String>,
    computer_top_level: Option<i64>,
}

impl SettingsForm {
    fn of(site: &Site) -> Self {
        Self {
            name: site.name.clone(),
            language: site.language.to_string(),
            access: site.access.to_string(),
            registration: site.registration.to_string(),
            computer: Some(site.computer.to_string()),
            computer_top_level: Some(site.computer_top_level.number().into()),
        }
    }

    fn changes(&self) -> Changes<'_> {
        // Whoever closes the site to guests need not close its registration as well.
        let is_overruled =
            self.access == Access::Members.as_ref() && self.registration == Mode::Open.as_ref();
        Changes {
            name: Some(&self.name),
            language: Some(&self.language),
            access: Some(&self.access),
            computer: self.computer.as_deref(),
            computer_top_level: self.computer_top_level,
            registration: Some(if is_overruled {
                Mode::Invitation.as_ref()
            } else {
                &self.registration
            }),
        }
    }
}

#[derive(Template)]
#[template(path = "site/settings.html")]
struct SettingsPage<'a> {
    page: &'a Page,
    form: &'a SettingsForm,
    is_saved: bool,
}

#[derive(Deserialize)]
pub struct Done {
    done: Option<String>,
}

pub async fn show_settings(
    State(app): State<App>,
    admin: Account,
    page: Page,
    Query(query): Query<Done>,
) -> Result<Response> {
    admin.require_admin()?;
    show(&app, page, query.done.is_some()).await
}

/// Shows the settings as they stand, since saving a stale form would undo another server's change.
pub async fn show(app: &App, mut page: Page, is_saved: bool) -> Result<Response> {
    page.site = app.site.reload().await?;
    page.render(&SettingsPage { page: &page, form: &SettingsForm::of(&page.site), is_saved })
}

pub async fn saved(app: &App) -> Result<Response> {
    app.site.reload().await?;
    Ok(Redirect::to(&format!("{PATH}?done=saved")).into_response())
}

pub async fn save_settings(
    State(app): State<App>,
    admin: Account,
    page: Page,
    Form(form): Form<SettingsForm>,
) -> Result<Response> {
    let Err(error) = settings::change(&app.db, &admin, form.changes()).await else {
        return saved(&app).await;
    };
    let page = &page.retry(PATH, error)?;
    page.render(&SettingsPage { page, form: &form, is_saved: false })
}
