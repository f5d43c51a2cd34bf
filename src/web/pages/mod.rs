//! The pages. Everything on them works without scripts.

mod accounts;
mod analysis;
mod archive;
mod audit;
mod blocks;
mod calendars;
mod challenges;
mod clocks;
mod clubs;
mod competitions;
mod computer;
mod conditionals;
mod conversations;
mod cookies;
mod discussions;
mod draw_requests;
mod editor;
mod explorer;
mod games;
mod home;
mod jobs;
mod live;
mod mail;
mod messages;
mod moderation;
mod notes;
mod notices;
mod outages;
mod overview;
pub mod personal_data;
mod players;
mod publications;
mod push;
mod ratings;
mod reports;
mod rules;
mod settings;
mod sharing;
mod site;
mod statistics;
mod terms;

use askama::Template;
use axum::Router;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use futures_util::FutureExt;
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use tower_http::csrf::CsrfLayer;

use super::error::{unknown_route, unwrap_error, wrong_method};
use super::page::{Page, site_of};
use super::visitor::Visitor;
use super::{App, catch_panics, gate};
use crate::base::error::{Error, ErrorKind, Result};
use crate::people::accounts::credentials::{self, Caller, CredentialKind};

fn routes() -> Router<App> {
    Router::new()
        .merge(accounts::routes())
        .merge(analysis::routes())
        .merge(archive::routes())
        .merge(audit::routes())
        .merge(blocks::routes())
        .merge(calendars::routes())
        .merge(challenges::routes())
        .merge(clubs::routes())
        .merge(competitions::routes())
        .merge(computer::routes())
        .merge(conditionals::routes())
        .merge(conversations::routes())
        .merge(discussions::routes())
        .merge(draw_requests::routes())
        .merge(editor::routes())
        .merge(games::routes())
        .merge(home::routes())
        .merge(jobs::routes())
        .merge(live::routes())
        .merge(mail::routes())
        .merge(messages::routes())
        .merge(moderation::routes())
        .merge(notes::routes())
        .merge(notices::routes())
        .merge(outages::routes())
        .merge(overview::routes())
        .merge(personal_data::routes())
        .merge(players::routes())
        .merge(publications::routes())
        .merge(push::routes())
        .merge(ratings::routes())
        .merge(reports::routes())
        .merge(rules::routes())
        .merge(settings::routes())
        .merge(sharing::routes())
        .merge(site::routes())
        .merge(statistics::routes())
}

pub(super) fn router(app: &App) -> Router<App> {
    // Browsers say where a form comes from, so no token is needed to refuse another site's.
    let own_forms_only = CsrfLayer::new()
        .add_trusted_origin(app.url(""))
        .expect("the public address is an origin")
        // A mail program posts here from wherever it runs, and the key in the path is the proof.
        .with_insecure_bypass(|_, uri| uri.path().starts_with("/unsubscribe/"))
        .with_rejection_response(|_| ErrorKind::Forbidden.error("cross-site").into_response());
    routes()
        .fallback(unknown_route)
        .method_not_allowed_fallback(wrong_method)
        .layer(catch_panics())
        .layer((from_fn_with_state(app.clone(), identify_and_explain), own_forms_only))
}

/// Identifies the reader before the handler runs, and renders its error as a page.
async fn identify_and_explain(State(app): State<App>, request: Request, next: Next) -> Response {
    let (mut parts, body) = request.into_parts();
    let admitted = app.load_shedder.run(admit(&app, &mut parts)).await;
    let visitor = admitted.clone().unwrap_or_else(|_| visitor(None, &parts));
    let (page, is_reading) = (Page::new(&visitor, &parts), parts.method.is_safe());
    parts.extensions.insert(visitor);
    let answer = match admitted {
        Ok(_) => {
            app.load_shedder.run(next.run(Request::from_parts(parts, body)).map(unwrap_error)).await
        }
        Err(error) => Err(error),
    };
    match answer {
        Ok(response) => response,
        Err(error) if error.kind == ErrorKind::Unauthenticated && is_reading => {
            Redirect::to(&page.with_way_back("/login")).into_response()
        }
        Err(error) => explain(&app, page, error.logged()).await,
    }
}

/// Finds the reader, and brings the request's copy of the site up to date. Refuses a guest whom a
/// members' site keeps out.
async fn admit(app: &App, request: &mut Parts) -> Result<Visitor> {
    let caller = identify(app, request).await?;
    let site = if caller.is_some() { app.site.recent().await? } else { app.site.reload().await? };
    request.extensions.insert(site.clone());
    let mut visitor = visitor(caller, request);
    if visitor.caller.is_none() {
        gate::admit_guest(&site, request)?;
        if let Some(secret) = cookies::read(&request.headers, cookies::GUEST) {
            let guest = credentials::identify(&app.db, CredentialKind::Guest, &secret).await?;
            visitor.guest = guest.map(|guest| guest.account);
        }
    }
    Ok(visitor)
}

fn visitor(caller: Option<Caller>, request: &Parts) -> Visitor {
    let chosen = cookies::preferences(&request.headers);
    Visitor::with_fallback(caller, chosen, &request.headers, site_of(request).language)
}

pub(super) async fn identify(app: &App, request: &Parts) -> Result<Option<Caller>> {
    match (request.headers.typed_get::<Authorization<Bearer>>(), cookies::login(&request.headers)) {
        (Some(bearer), _) if request.method.is_safe() => {
            credentials::identify(&app.db, CredentialKind::Token, bearer.token()).await
        }
        (_, Some(login)) => credentials::identify(&app.db, CredentialKind::Login, &login).await,
        _ => Ok(None),
    }
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    page: &'a Page,
    title: &'static str,
    text: String,
    needs_login: bool,
}

async fn explain(app: &App, mut page: Page, error: Error) -> Response {
    if error.kind != ErrorKind::Unavailable {
        // The error is worth showing even if the navigation's counts cannot be had.
        page.count_waiting(app).await.ok();
    }
    error_page(&page, &error)
}

/// The error page for a request that was refused before it reached the router.
pub(super) fn refuse(request: &Parts, error: &Error) -> Response {
    error_page(&Page::new(&visitor(None, request), request), error)
}

fn error_page(page: &Page, error: &Error) -> Response {
    let title = match error.kind {
        ErrorKind::NotFound => "problem-not-found",
        ErrorKind::Unauthenticated | ErrorKind::Forbidden => "problem-not-allowed",
        ErrorKind::Unavailable => "problem-busy",
        ErrorKind::Fault => "problem-our-fault",
        _ => "problem-refused",
    };
    let (text, needs_login) =
        (page.language.format(&error.message), error.kind == ErrorKind::Unauthenticated);
    (
        error.kind.status(),
        error.kind.headers(),
        page.render(&ErrorPage { page, title, text, needs_login }),
    )
        .into_response()
}

/// Redirects to a path that the request named, or home if that would leave the site.
fn return_to(next: &str) -> Redirect {
    Redirect::to(own_path(next))
}

fn own_path(next: &str) -> &str {
    // Browsers read a backslash as a slash, and drop tabs and line breaks.
    let is_plain = next.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    if is_plain && next.starts_with('/') && !next.starts_with("//") { next } else { "/" }
}
