//! The files of `static/`, which are compiled into the binary. Each one's address holds a hash of
//! its content, so that it can be cached for good.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{LazyLock, OnceLock};

use axum::extract::Path;
use axum::http::HeaderMap;
use axum::http::StatusCode;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use include_dir::{Dir, File, include_dir};
use sha2::{Digest, Sha256};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/static");

struct Asset {
    version: String,
    url: String,
    contents: Vec<u8>,
    compressed: OnceLock<Option<Vec<u8>>>,
}

static ASSETS: LazyLock<HashMap<&'static str, Asset>> = LazyLock::new(|| {
    let asset = |path: &'static str, contents: &[u8], hashed: &[u8]| {
        let version = hex::encode(&Sha256::digest(hashed)[..4]);
        let url = format!("/static/{version}/{path}");
        (path, Asset { version, url, contents: contents.to_vec(), compressed: OnceLock::new() })
    };
    let name = |file: &'static File<'_>| file.path().to_str().expect("a plain name");
    // Scripts import each other by relative addresses, so they share one hash.
    let (style, all_scripts) = (joined("styles"), joined("scripts"));
    let scripts =
        folder("scripts").into_iter().map(|file| asset(name(file), file.contents(), &all_scripts));
    let others = FILES.files().map(|file| asset(name(file), file.contents(), file.contents()));
    others.chain(scripts).chain([asset("style.css", &style, &style)]).collect()
});

/// In the order of their names.
fn folder(name: &str) -> Vec<&'static File<'static>> {
    let mut files: Vec<_> = FILES.get_dir(name).into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    files
}

fn joined(name: &str) -> Vec<u8> {
    folder(name).into_iter().flat_map(File::contents).copied().collect()
}

/// `style.css` is the files of `styles/` in one.
pub fn url(path: &str) -> &'static str {
    &ASSETS[path].url
}

pub async fn serve(Path((version, path)): Path<(String, String)>, headers: HeaderMap) -> Response {
    let Some(asset) = ASSETS.get(path.as_str()) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let content_type = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    // During an upgrade, a page from one server may ask another for its version of a file.
    let caching =
        if version == asset.version { "public, max-age=31536000, immutable" } else { "no-store" };
    let head = [(CONTENT_TYPE, content_type), (CACHE_CONTROL, caching), (VARY, "accept-encoding")];
    let compressed =
        takes_gzip(&headers).then(|| asset.compressed.get_or_init(|| gzip(&asset.contents)));
    match compressed {
        Some(Some(bytes)) => (head, [(CONTENT_ENCODING, "gzip")], bytes.as_slice()).into_response(),
        _ => (head, asset.contents.as_slice()).into_response(),
    }
}

/// Any weight but zero counts, or the layer that compresses pages would do the work for each request.
fn takes_gzip(headers: &HeaderMap) -> bool {
    let accepted = headers.get_all(ACCEPT_ENCODING).iter().filter_map(|value| value.to_str().ok());
    accepted.flat_map(|list| list.split(',')).any(|entry| {
        let entry = entry.to_ascii_lowercase().replace([' ', '\t'], "");
        let (name, weight) = entry.split_once(";q=").unwrap_or((&entry, "1"));
        matches!(name, "gzip" | "x-gzip") && weight.parse().is_ok_and(|q: f32| q > 0.0)
    })
}

fn gzip(contents: &[u8]) -> Option<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(contents).ok()?;
    encoder.finish().ok()
}
