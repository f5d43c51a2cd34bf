//! The site's cookies: the login, a guest's games and preferences, and a token on its way to be shown.

use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use crate::people::accounts::Preferences;
use crate::people::accounts::credentials::LOGIN_DAYS;
use crate::web::App;

pub const LOGIN: &str = "slowmate_login";
/// Lets a guest back to their games against the computer.
pub const GUEST: &str = "slowmate_guest";
pub const LANGUAGE: &str = "slowmate_language";
pub const PLAIN_PIECES: &str = "slowmate_plain_pieces";
pub const BOARD_COLORS: &str = "slowmate_board_colors";
pub const SOUND: &str = "slowmate_sound";
/// Carries a new API token through the redirect to the page that shows it.
pub const NEW_TOKEN: &str = "slowmate_new_token";

pub fn login(headers: &HeaderMap) -> Option<String> {
    read(headers, LOGIN)
}

pub fn new_token(headers: &HeaderMap) -> Option<String> {
    read(headers, NEW_TOKEN)
}

pub fn preferences(headers: &HeaderMap) -> Preferences {
    Preferences {
        language: read(headers, LANGUAGE).and_then(|code| code.parse().ok()),
        plain_pieces: read(headers, PLAIN_PIECES).is_some(),
        board_colors: read(headers, BOARD_COLORS)
            .and_then(|name| name.parse().ok())
            .unwrap_or_default(),
        sound: read(headers, SOUND).is_some(),
    }
}

pub fn read(headers: &HeaderMap, name: &str) -> Option<String> {
    // Another program on the same host may have set cookies that are not ASCII.
    let lines = headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
}

/// The header that sets a cookie, or without a value removes it.
pub fn set(app: &App, name: &str, value: Option<&str>) -> (HeaderName, String) {
    set_below(app, "/", name, value)
}

/// As [`set`], for a cookie that is sent only to this path and those below it.
pub fn set_below(app: &App, path: &str, name: &str, value: Option<&str>) -> (HeaderName, String) {
    let lifetime = match value {
        None => Duration::ZERO,
        Some(_) if name == NEW_TOKEN => Duration::minutes(5),
        Some(_) => Duration::days(LOGIN_DAYS.into()),
    };
    let cookie = Cookie::build((name, value.unwrap_or_default()))
        .path(path)
        .http_only(true)
        // Strict would log out whoever follows a link to their game from a mail or a chat.
        .same_site(SameSite::Lax)
        .secure(app.settings.public_url.scheme() == "https")
        .max_age(lifetime);
    (SET_COOKIE, cookie.to_string())
}
