//! Registering, also by invitation, logging in and out, and opening or closing registration.

use askama::Template;
use axum::Router;
use axum::extract::State;
use axum::response::Redirect;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use strum::AsRefStr;

use super::{cookies, return_to};
use crate::base::error::{Error, ErrorKind, Result};
use crate::people::accounts::credentials::{self, CredentialKind};
use crate::people::accounts::registration::{self, Application, invitations};
use crate::people::accounts::{Account, Player};
use crate::people::calendars::Zone;
use crate::play::computer::guests;
use crate::web::App;
use crate::web::extract::{Form, Path, Query, with_parameter};
use crate::web::middleware::Client;
use crate::web::page::Page;
use crate::web::routing::{get, post};
use crate::web::visitor::Visitor;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/register", get(show_registration).merge(post(register)))
        .route("/login", get(show_login).merge(post(log_in)))
        .route("/logout", post(log_out))
        .route("/join/{code}", get(show_invitation).merge(post(join)))
        .route("/admin/registration", post(set_registration))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AccountForm {
    username: String,
    password: String,
    /// Where to go afterwards.
    next: String,
    /// The browser's time zone, if a script has filled it in.
    time_zone: String,
}

/// What the form is shown for. Its heading and button are the messages `{purpose}-title` and
/// `{purpose}-submit`.
#[derive(Clone, Copy, PartialEq, Eq, AsRefStr)]
#[strum(serialize_all = "lowercase")]
enum Purpose {
    Login,
    Registration,
    /// Registering with an invitation.
    Joining,
}

#[derive(Template)]
#[template(path = "accounts/form.html")]
struct AccountFormPage<'a> {
    page: &'a Page,
    purpose: Purpose,
    form: &'a AccountForm,
}

impl AccountForm {
    /// A script guessed the zone, so an unknown one is ignored rather than refused.
    fn zone(&self) -> Option<Zone> {
        self.time_zone.parse().ok()
    }

    /// The address of the login or the registration at `path`, keeping `next`.
    fn address(&self, path: &str) -> String {
        if self.next.is_empty() {
            path.to_owned()
        } else {
            with_parameter(path, "next", &self.next)
        }
    }
}

fn show(page: &Page, purpose: Purpose, form: &AccountForm) -> Result<Response> {
    page.render(&AccountFormPage { page, purpose, form })
}

fn show_unless_logged_in(page: &Page, purpose: Purpose, form: &AccountForm) -> Result<Response> {
    if page.account.is_some() {
        Ok(return_to(&form.next).into_response())
    } else {
        show(page, purpose, form)
    }
}

async fn show_registration(
    State(app): State<App>,
    page: Page,
    Query(form): Query<AccountForm>,
) -> Result<Response> {
    if page.account.is_none() {
        registration::require_open(app.db.pool()).await?;
    }
    show_unless_logged_in(&page, Purpose::Registration, &form)
}

async fn register(
    State(app): State<App>,
    visitor: Visitor,
    page: Page,
    client: Client,
    Form(form): Form<AccountForm>,
) -> Result<Response> {
    match sign_up(&app, &visitor, client, &form, None).await {
        Ok(secret) => Ok(logged_in(&app, &secret, &form.next)),
        Err(error) => {
            show(&page.retry(form.address("/register"), error)?, Purpose::Registration, &form)
        }
    }
}

/// Returns the secret of the new account's login.
async fn sign_up(
    app: &App,
    visitor: &Visitor,
    client: Client,
    form: &AccountForm,
    invitation: Option<&str>,
) -> Result<String> {
    app.rate_limits.registration(client, invitation.is_some())?;
    let application = Application {
        name: form.username.trim(),
        password: &form.password,
        time_zone: form.zone().map(Zone::name),
        preferences: visitor.preferences,
        invitation,
    };
    let signed_up = registration::sign_up(&app.db, application, CredentialKind::Login).await?;
    Ok(keep_guests_games(app, visitor, signed_up).await)
}

/// Returns the secret of the login, which must reach the browser even if the games cannot be moved.
async fn keep_guests_games(
    app: &App,
    visitor: &Visitor,
    (player, secret): (Player, String),
) -> String {
    if let Some(guest) = &visitor.guest
        && let Err(error) = guests::keep_games(&app.db, guest.id, player.id).await
    {
        tracing::warn!(%error, "a guest's games were not handed over");
    }
    secret
}

/// A code that no longer works is an address with nothing at it.
async fn check_invitation(app: &App, code: &str) -> Result<()> {
    invitations::check(app.db.pool(), code).await.map_err(|error| match error.kind {
        ErrorKind::Forbidden => Error { kind: ErrorKind::NotFound, ..error },
        _ => error,
    })
}

async fn show_invitation(
    State(app): State<App>,
    page: Page,
    Path(code): Path<String>,
) -> Result<Response> {
    check_invitation(&app, &code).await?;
    show(&page, Purpose::Joining, &AccountForm::default())
}

async fn join(
    State(app): State<App>,
    visitor: Visitor,
    page: Page,
    client: Client,
    Path(code): Path<String>,
    Form(form): Form<AccountForm>,
) -> Result<Response> {
    check_invitation(&app, &code).await?;
    match sign_up(&app, &visitor, client, &form, Some(&code)).await {
        Ok(secret) => Ok(logged_in(&app, &secret, "/welcome")),
        Err(error) => show(&page.retry(format!("/join/{code}"), error)?, Purpose::Joining, &form),
    }
}

async fn show_login(page: Page, Query(form): Query<AccountForm>) -> Result<Response> {
    show_unless_logged_in(&page, Purpose::Login, &form)
}

async fn log_in(
    State(app): State<App>,
    visitor: Visitor,
    page: Page,
    client: Client,
    Form(form): Form<AccountForm>,
) -> Result<Response> {
    let name = form.username.trim();
    let authenticated = async {
        app.rate_limits.login(client, name)?;
        credentials::log_in(&app.db, name, &form.password, CredentialKind::Login, "").await
    };
    match authenticated.await {
        Ok(login) => {
            Ok(logged_in(&app, &keep_guests_games(&app, &visitor, login).await, &form.next))
        }
        Err(error) => show(&page.retry(form.address("/login"), error)?, Purpose::Login, &form),
    }
}

async fn log_out(State(app): State<App>, visitor: Visitor) -> Result<Response> {
    if let Some(caller) = visitor.caller {
        credentials::revoke(&app.db, &caller.account, caller.credential_id).await?;
    }
    Ok(([cookies::set(&app, cookies::LOGIN, None)], return_to("/")).into_response())
}

pub fn logged_in(app: &App, secret: &str, next: &str) -> Response {
    ([cookies::set(app, cookies::LOGIN, Some(secret))], return_to(next)).into_response()
}

#[derive(Deserialize)]
pub struct RegistrationForm {
    open: bool,
}

async fn set_registration(
    State(app): State<App>,
    admin: Account,
    Form(form): Form<RegistrationForm>,
) -> Result<Response> {
    registration::set_open(&app.db, &admin, form.open).await?;
    app.site.reload().await?;
    Ok(Redirect::to("/admin/players").into_response())
}
