//! The files of `static/`, which are compiled into the binary. Each one's address holds a hash of
//! its content, so that it can be cached for good.
//!
//! `rust-embed` and `memory-serve` hash each file alone, and so could neither join the style sheets
//! nor give the scripts one hash.

use std::collections::HashMap;
use std::convert::Infallible;
use std::future::ready;
use std::sync::LazyLock;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Path, Request};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, File, include_dir};
use mime_guess::mime;
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;
use tower::{ServiceExt, service_fn};
use tower_http::CompressionLevel;
use tower_http::compression::Compression;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/static");

struct Asset {
    version: String,
    url: String,
    contents: Vec<u8>,
    gzipped: OnceCell<Bytes>,
}

impl Asset {
    /// Returns the contents, gzipped if the request accepts that. The compressed body is lazy, so
    /// only the first such request pays for compression.
    async fn encoded_for(&'static self, request: Request) -> Response {
        let plain = |_| ready(Ok::<_, Infallible>(Response::new(Body::from(&self.contents[..]))));
        let compression = Compression::new(service_fn(plain)).quality(CompressionLevel::Best);
        let Ok(response) = compression.oneshot(request).await;
        let (head, mut body) = response.map(Body::new).into_parts();
        if head.headers.contains_key(CONTENT_ENCODING) {
            let compress = async || to_bytes(body, usize::MAX).await.expect("a body in memory");
            body = self.gzipped.get_or_init(compress).await.clone().into();
        }
        Response::from_parts(head, body)
    }
}

static ASSETS: LazyLock<HashMap<&'static str, Asset>> = LazyLock::new(|| {
    let asset = |path: &'static str, contents: &[u8], hashed: &[u8]| {
        let version = hex::encode(&Sha256::digest(hashed)[..4]);
        let url = format!("/static/{version}/{path}");
        (path, Asset { version, url, contents: contents.to_vec(), gzipped: OnceCell::new() })
    };
    let name = |file: &'static File<'_>| file.path().to_str().expect("a plain name");
    // Scripts import each other by relative addresses, so they share one hash.
    let all_scripts = joined("scripts").into_bytes();
    let scripts = folder("scripts")
        .into_iter()
        .map(|file| asset(name(file), without_comments(source(file)).as_bytes(), &all_scripts));
    let style = bare_style(&joined("styles")).into_bytes();
    let others = FILES.files().map(|file| asset(name(file), file.contents(), file.contents()));
    others.chain(scripts).chain([asset("style.css", &style, &style)]).collect()
});

/// Returns the files of a folder in the order of their names.
fn folder(name: &str) -> Vec<&'static File<'static>> {
    let mut files: Vec<_> = FILES.get_dir(name).into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    files
}

/// Empties the lines that hold only a comment, which are a third of a script's weight. Prettier
/// begins no line of code as it begins these. The lines keep their numbers, for the sake of errors.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| {
        let is_whole_block =
            line.starts_with("/**") && line.find("*/").is_none_or(|at| at + 2 == line.len());
        is_whole_block || line.starts_with("//") || line.starts_with('*')
    };
    let lines = script.lines().map(str::trim_start);
    Vec::from_iter(lines.map(|line| if is_comment(line) { "" } else { line })).join("\n")
}

/// Leaves out a style sheet's comments, indentation and empty lines: an eighth of its weight.
fn bare_style(style: &str) -> String {
    let pieces = style.split("/*");
    let rules: String = pieces.map(|it| it.split_once("*/").map_or(it, |(_, rest)| rest)).collect();
    Vec::from_iter(rules.lines().map(str::trim).filter(|line| !line.is_empty())).join("\n")
}

fn source(file: &'static File<'_>) -> &'static str {
    file.contents_utf8().expect("scripts and style sheets are text")
}

fn joined(name: &str) -> String {
    folder(name).into_iter().map(source).collect()
}

/// Returns the versioned URL of a file. `style.css` is all the files of `styles/`, joined.
pub fn url(path: &str) -> &'static str {
    &ASSETS[path].url
}

pub async fn serve(Path((version, path)): Path<(String, String)>, request: Request) -> Response {
    let Some(asset) = ASSETS.get(path.as_str()) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let mime = mime_guess::from_path(&path).first_or_text_plain();
    let charset = if mime.type_() == mime::TEXT { "; charset=utf-8" } else { "" };
    // During an upgrade, a page from one server may ask another for its version of a file.
    let caching =
        if version == asset.version { "public, max-age=31536000, immutable" } else { "no-store" };
    let headers = [(CACHE_CONTROL, caching), (VARY, "accept-encoding")];
    (headers, [(CONTENT_TYPE, format!("{mime}{charset}"))], asset.encoded_for(request).await)
        .into_response()
}

#[cfg(test)]
mod tests {
    use super::{bare_style, without_comments};

    #[test]
    fn a_style_sheet_keeps_only_its_rules() {
        let style = "/* Two\n   lines. */\n\n* {\n  margin: 0; /* Why. */\n}\n";
        assert_eq!(bare_style(style), "* {\nmargin: 0;\n}");
    }

    #[test]
    fn comments_go_and_a_line_that_begins_with_a_cast_stays() {
        let script = "// Why\n/**\n * @param a\n */\n  /** One. */\n  /** @type {A} */ (a).b();";
        assert_eq!(without_comments(script), "\n\n\n\n\n/** @type {A} */ (a).b();");
    }
}
