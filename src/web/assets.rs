//! The files of `static/`, which are compiled into the binary.

use std::sync::LazyLock;

use axum::extract::{Path, RawQuery};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/static");

/// Changes whenever any file does, so an address that carries it can be cached for good.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let entries = FILES.dirs().flat_map(Dir::files).chain(FILES.files());
    let digest = entries.fold(Sha256::new(), |digest, file| digest.chain_update(file.contents()));
    hex::encode(&digest.finalize()[..4])
});

pub fn url(path: &str) -> String {
    format!("/static/{path}?{}", *VERSION)
}

pub async fn serve(
    Path(path): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    let Some(file) = FILES.get_file(&path) else { return StatusCode::NOT_FOUND.into_response() };
    let content_type = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    let is_versioned = query.as_ref() == Some(&VERSION);
    let caching =
        if is_versioned { "public, max-age=31536000, immutable" } else { "public, no-cache" };
    let tag = format!("W/\"{}\"", *VERSION);
    let is_known = headers.get(IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let headers = [(CONTENT_TYPE, content_type), (CACHE_CONTROL, caching), (ETAG, &tag)];
    if is_known {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, file.contents()).into_response()
    }
}
