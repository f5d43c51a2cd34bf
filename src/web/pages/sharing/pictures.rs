//! Positions as PNG files. The address holds all that a picture shows, so it can reveal nothing.

use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::shared::{Shared, Source};
use crate::base::error::{Error, Result};
use crate::pgn::Tree;
use crate::rules::{Color, Position};
use crate::web::App;
use crate::web::components::{Picture, ReaderQuery, Shapes};
use crate::web::extract::{PathVariant, Query, flag};
use crate::web::middleware::Client;
use crate::web::page::Page;
use crate::web::pages::terms::filled;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PictureQuery {
    fen: String,
    /// Whether Black is at the bottom.
    #[serde(deserialize_with = "flag")]
    flip: bool,
    /// The squares of the last move, separated by commas.
    last: String,
    shapes: String,
    /// Whether pieces show pictures in place of Chinese characters.
    #[serde(deserialize_with = "flag")]
    plain: bool,
}

/// This request counts as costly, so the throttle runs it on a worker.
pub async fn draw_picture(
    State(app): State<App>,
    client: Client,
    mut page: Page,
    PathVariant(variant): PathVariant,
    Query(query): Query<PictureQuery>,
) -> Result<Response> {
    let board = variant.shape();
    let position = filled(&query.fen).map(|fen| Position::from_unchecked_fen(variant, fen));
    let mut view = position.transpose()?.unwrap_or_else(|| variant.sample_start()).view();
    for name in query.last.split_terminator(',') {
        let unknown = || Error::invalid("last", "picture-square").with(|m| m.excerpt("text", name));
        view.last_move |= board.parse_square(name).ok_or_else(unknown)?;
    }
    let shapes = Shapes::parse(&query.shapes, board).map_err(|item| {
        Error::invalid("shapes", "picture-shape").with(|m| m.excerpt("text", item))
    })?;
    if shapes.arrows.len() + shapes.circles.len() > Tree::MOST_COMMANDS {
        let error = Error::invalid("shapes", "picture-too-many-shapes");
        return Err(error.with(|message| message.number("most", Tree::MOST_COMMANDS)));
    }
    app.rate_limits.picture(client)?;
    page.plain_pieces = query.plain;
    let bottom = if query.flip { Color::Black } else { Color::White };
    let png = Picture::new(&page, &view, bottom, &shapes).to_png()?;
    let headers = [(CONTENT_TYPE, "image/png"), (CACHE_CONTROL, "private, max-age=86400")];
    Ok((headers, png).into_response())
}

/// Leads to the picture of a position in a game or an article.
pub async fn find_picture(
    State(app): State<App>,
    page: Page,
    source: Source,
    Query(query): Query<ReaderQuery>,
) -> Result<Redirect> {
    let shared = Shared::load(&app, &page, source).await?;
    Ok(Redirect::temporary(&shared.article.picture(&page, &query)))
}
