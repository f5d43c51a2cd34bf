//! The one page that other sites may frame. It is drawn as for a guest and has no form, so a site
//! that frames it can neither learn nor do anything in a player's name.

use askama::Template;
use axum::extract::State;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::shared::{Shared, Source};
use crate::base::error::{ErrorKind, Result};
use crate::base::input;
use crate::people::accounts::Preferences;
use crate::web::App;
use crate::web::components::{Reader, ReaderQuery};
use crate::web::extract::{Query, with_parameter};
use crate::web::page::{Page, site_of};
use crate::web::visitor::Visitor;

/// It names no `frame-ancestors`, as even `*` would refuse the sandboxed frames of site builders.
const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'";

#[derive(Deserialize)]
pub struct EmbedQuery {
    /// Without one, the page follows the browser's language.
    language: Option<String>,
}

#[derive(Template)]
#[template(path = "sharing/embedded.html")]
struct EmbeddedPage<'a> {
    page: &'a Page,
    /// The game, or else why it cannot be shown.
    content: Result<(&'a Shared, Reader<'a>), String>,
}

pub async fn show_embedded(
    State(app): State<App>,
    source: Source,
    Query(embedding): Query<EmbedQuery>,
    Query(query): Query<ReaderQuery>,
    request: Parts,
) -> Result<Response> {
    let language = embedding.language.map(|word| input::word("language", &word)).transpose()?;
    let (chosen, site) = (Preferences { language, ..Preferences::default() }, site_of(&request));
    let guest = Visitor::with_fallback(None, chosen, &request.headers, site.language);
    let page = &Page::new(&guest, &request);
    if !site.is_public() {
        return Err(ErrorKind::Forbidden.error("embedding-members-only"));
    }
    let shared = Shared::load(&app, page, source).await;
    let mut address = request.uri.path().to_owned();
    if let Some(language) = language {
        address = with_parameter(&address, "language", language);
    }
    let response = match &shared {
        Ok(shared) => {
            let reader = Reader::new(page, &shared.article, &query, &address);
            page.render(&EmbeddedPage { page, content: Ok((shared, reader)) })?
        }
        // A browser would leave the frame blank for the usual error page, which refuses framing.
        Err(error) if matches!(error.kind, ErrorKind::NotFound | ErrorKind::Conflict) => {
            let content = Err(page.language.format(&error.message));
            (error.kind.status(), page.render(&EmbeddedPage { page, content })?).into_response()
        }
        Err(error) => return Err(error.clone()),
    };
    Ok(([(CONTENT_SECURITY_POLICY, POLICY)], response).into_response())
}
