//! The classes of request. Each has its own limits, so that a move never waits behind pages, nor a
//! page behind large analysis boards.

use axum::body::{Body, HttpBody};
use axum::http::request::Parts;

use super::large_uploads;
use crate::base::input::LARGEST_INPUT;
use crate::base::workers::Workers;

/// Up to this many bytes of query, an analysis board costs no more than a game's page.
const MAX_CHEAP_QUERY_BYTES: usize = 1000;
/// The beginnings of the paths that draw a picture, or replay a whole publication.
const DRAWN_PATHS: [&str; 4] = ["/pictures/", "/p/", "/publications", "/api/v1/publications"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RequestClass {
    Read,
    Change,
    /// A request whose query, body or answer is expensive to process or to keep in memory.
    Costly,
    /// The chunks of a response that is generated while it is sent.
    Download,
}

impl RequestClass {
    pub(super) fn of(request: &Parts, body: &Body) -> Self {
        if carries_tree(request) {
            return Self::Costly;
        }
        let (path, is_reading) = (request.uri.path(), request.method.is_safe());
        let is_long = request.uri.query().is_some_and(|query| query.len() > MAX_CHEAP_QUERY_BYTES);
        // The API refuses large bodies, but a form may be large, even without stating its length.
        let may_be_large = !path.starts_with("/api/")
            && body.size_hint().upper().is_none_or(|size| size > LARGEST_INPUT as u64);
        let brings_game = path == "/api/v1/referee" || path.starts_with("/analysis/");
        let brings_file = large_uploads::is_route(request);
        let is_drawn = DRAWN_PATHS.iter().any(|start| path.starts_with(start));
        if is_long || brings_file || is_drawn || (!is_reading && (brings_game || may_be_large)) {
            Self::Costly
        } else if is_reading {
            Self::Read
        } else {
            Self::Change
        }
    }

    /// How many requests of one address may be in progress. All classes together must leave some
    /// of the database's connections to others.
    pub(super) fn max_concurrent(self) -> usize {
        match self {
            Self::Change => 4,
            Self::Read => 3,
            Self::Costly | Self::Download => 2,
        }
    }

    /// The workers that run this class's requests when they are too heavy for the async threads.
    pub fn workers(self) -> &'static Workers {
        static READS: Workers = Workers::new(1);
        static CHANGES: Workers = Workers::new(1);
        static COSTLY: Workers = Workers::new(1);
        match self {
            Self::Read | Self::Download => &READS,
            Self::Change => &CHANGES,
            Self::Costly => &COSTLY,
        }
    }
}

/// Whether the request brings or names an annotated tree, which may be large however short its
/// address is.
pub(super) fn carries_tree(request: &Parts) -> bool {
    let (path, query) = (request.uri.path(), request.uri.query().unwrap_or_default());
    let names_tree = || {
        let mut parameters = url::form_urlencoded::parse(query.as_bytes());
        parameters.any(|(name, _)| matches!(&*name, "game" | "board" | "shared"))
    };
    (path.starts_with("/api/v1/games/") && path.ends_with("/analysis"))
        || (path.starts_with("/api/v1/publications") && !request.method.is_safe())
        || (path.starts_with("/analysis/") && names_tree())
}
