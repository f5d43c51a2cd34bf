//! The JSON API. Its OpenAPI document is generated from these routes and their types.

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
mod discussions;
mod draw_requests;
mod explorer;
mod games;
mod jobs;
mod live;
mod mail;
mod messages;
mod moderation;
mod notes;
mod notices;
mod openapi;
mod outages;
mod overview;
mod personal_data;
mod players;
mod publications;
mod push;
mod ratings;
mod reports;
mod rules;
mod site;
mod statistics;
mod terms;

use std::fmt::Display;

use axum::extract::{OriginalUri, Request, State};
use axum::http::header::{AUTHORIZATION, WWW_AUTHENTICATE};
use axum::http::request::Parts;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use futures_util::FutureExt;
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use strum::VariantArray;
use utoipa::openapi::{Object, ObjectBuilder, Type};
use utoipa_axum::router::OpenApiRouter;

use super::error::{unknown_route, unwrap_error, wrong_method};
use super::extract::with_parameter;
use super::visitor::Visitor;
use super::{App, catch_panics, gate};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::paging::Listing;
use crate::people::accounts::Preferences;
use crate::people::accounts::credentials::{self, Caller, CredentialKind};

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::with_openapi(openapi::outline())
        .merge(accounts::routes())
        .merge(analysis::routes())
        .merge(archive::routes())
        .merge(audit::routes())
        .merge(blocks::routes())
        .merge(calendars::routes())
        .merge(challenges::routes())
        .merge(clocks::routes())
        .merge(clubs::routes())
        .merge(competitions::routes())
        .merge(computer::routes())
        .merge(conditionals::routes())
        .merge(conversations::routes())
        .merge(discussions::routes())
        .merge(draw_requests::routes())
        .merge(explorer::routes())
        .merge(games::routes())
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
        .merge(site::routes())
        .merge(statistics::routes())
}

pub(super) fn router(app: &App) -> Router<App> {
    let (routes, mut document) = routes().split_for_parts();
    openapi::complete(&mut document);
    Router::new()
        .nest("/v1", routes.route("/openapi.json", get(Json(document))))
        .fallback(unknown_route)
        .method_not_allowed_fallback(wrong_method)
        .layer((from_fn_with_state(app.clone(), identify_and_explain), catch_panics()))
}

/// Identifies the caller before the handler runs, and renders its error as JSON.
async fn identify_and_explain(State(app): State<App>, request: Request, next: Next) -> Response {
    let (mut parts, body) = request.into_parts();
    let caller = app.load_shedder.run(identify(&app, &parts)).await;
    let visitor =
        Visitor::new(caller.clone().ok().flatten(), Preferences::default(), &parts.headers);
    let language = visitor.language;
    parts.extensions.insert(visitor);
    let answer = match caller {
        Ok(_) => {
            app.load_shedder.run(next.run(Request::from_parts(parts, body)).map(unwrap_error)).await
        }
        Err(error) => Err(error),
    };
    answer.map_err(Error::logged).unwrap_or_else(|error| {
        let challenge =
            (error.kind == ErrorKind::Unauthenticated).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        (error.kind.status(), error.kind.headers(), challenge, Json(error.to_json(language)))
            .into_response()
    })
}

/// Refuses a guest whom a members' site keeps out.
pub(super) async fn identify(app: &App, request: &Parts) -> Result<Option<Caller>> {
    let caller = match request.headers.typed_get::<Authorization<Bearer>>() {
        Some(bearer) => {
            credentials::identify(&app.db, CredentialKind::Token, bearer.token()).await?
        }
        None => None,
    };
    // A bad token is refused even where none is needed. Served as a spectator, its owner would
    // wonder why they have no legal moves.
    if caller.is_none() && request.headers.contains_key(AUTHORIZATION) && request.method.is_safe() {
        return Err(ErrorKind::Unauthenticated.error("login-needed"));
    }
    if caller.is_none() && !gate::is_open(request) {
        gate::admit_guest(&*app.site.reload().await?, request)?;
    }
    Ok(caller)
}

/// The schema of a field that holds one of an enum's words.
fn words<T: VariantArray + Display>() -> Object {
    let words = T::VARIANTS.iter().map(T::to_string);
    ObjectBuilder::new().schema_type(Type::String).enum_values(Some(words)).build()
}

/// The path of the page after this one.
fn next_path<T>(OriginalUri(uri): &OriginalUri, listing: &Listing<T>) -> Option<String> {
    Some(with_parameter(uri.path_and_query()?.as_str(), "page", listing.next?))
}
