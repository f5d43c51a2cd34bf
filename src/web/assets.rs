//! The files of `static/`, which are compiled into the binary.

use std::sync::LazyLock;

use axum::extract::{Path, RawQuery};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, File, include_dir};
use sha2::{Digest, Sha256};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/static");

/// Changes whenever any file does, so an address that carries it can be cached for good.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let entries = FILES.dirs().flat_map(Dir::files).chain(FILES.files());
    let digest = entries.fold(Sha256::new(), |digest, file| digest.chain_update(file.contents()));
    hex::encode(&digest.finalize()[..4])
});

/// The one style sheet: the files of `styles/`, in the order of their names.
static STYLE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut parts: Vec<_> = FILES.get_dir("styles").into_iter().flat_map(Dir::files).collect();
    parts.sort_by_key(|part| part.path());
    parts.into_iter().flat_map(File::contents).copied().collect()
});

pub fn url(path: &str) -> String {
    format!("/static/{path}?{}", *VERSION)
}

pub async fn serve(
    Path(path): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    let contents = match FILES.get_file(&path) {
        Some(file) => file.contents(),
        None if path == "style.css" => STYLE.as_slice(),
        None => return StatusCode::NOT_FOUND.into_response(),
    };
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
        (headers, contents).into_response()
    }
}
