//! Somebody who sends requests to a [`Site`](super::site::Site).

use std::net::SocketAddr;
use std::pin::Pin;

use axum::Router;
use axum::body::Body;
use axum::extract::ConnectInfo;
use axum::http::request::{Builder, Request};
use http_body_util::BodyExt;
use serde_json::{Value, json};
use tower::ServiceExt;

use super::reply::Reply;
use super::site::DAY;

pub const API: &str = "/api/v1";

/// Sends its token to the API and its cookies to the pages.
#[derive(Clone)]
pub struct Client {
    router: Router,
    pub name: String,
    pub token: Option<String>,
    pub cookies: Option<String>,
}

impl Client {
    pub(super) fn new(router: Router) -> Self {
        Self { router, name: "a guest".to_owned(), token: None, cookies: None }
    }

    pub fn with_token(self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self }
    }

    /// With the cookie that a reply sets, in place of any others.
    pub fn with_cookie_of(self, reply: &Reply) -> Self {
        let cookie = reply.header("set-cookie").split(';').next().unwrap();
        Self { cookies: Some(cookie.to_owned()), ..self }
    }

    pub fn call(&self, method: &str, path: &str) -> Call {
        let call = Call {
            router: self.router.clone(),
            request: Request::builder().method(method).uri(path).header("host", "chess.test"),
            body: Vec::new(),
            label: format!("{method} {path:.200} by {}", self.name),
        };
        match (path.starts_with(API), &self.token, &self.cookies) {
            (true, Some(token), _) => call.header("authorization", format!("Bearer {token}")),
            (false, _, Some(cookies)) => call.header("cookie", cookies),
            _ => call,
        }
    }

    pub fn page(&self, path: &str) -> Call {
        self.call("GET", path)
    }

    /// Posts a form.
    pub fn submit(&self, path: &str, fields: &[(&str, &str)]) -> Call {
        let call = self.call("POST", path).body(serde_urlencoded::to_string(fields).unwrap());
        call.header("content-type", "application/x-www-form-urlencoded")
    }

    /// `path` is under the API's root, as in the next three.
    pub fn get(&self, path: &str) -> Call {
        self.call("GET", &format!("{API}{path}"))
    }

    pub fn put(&self, path: &str, body: Value) -> Call {
        self.call("PUT", &format!("{API}{path}")).body(body.to_string())
    }

    pub fn post(&self, path: &str, body: Value) -> Call {
        let call = self.call("POST", &format!("{API}{path}")).body(body.to_string());
        call.header("content-type", "application/json")
    }

    pub fn delete(&self, path: &str) -> Call {
        self.call("DELETE", &format!("{API}{path}"))
    }

    /// What a successful `GET` gives.
    pub async fn read(&self, path: &str) -> Value {
        self.get(path).await.is(200).json()
    }

    /// Offers anybody chess as White at three days a move, but for what `terms` changes.
    pub fn propose(&self, terms: Value) -> Call {
        let clock = clock(3 * DAY, 3 * DAY, 3 * DAY);
        let mut body = json!({"variant": "chess", "color": "white", "clock": clock});
        body.as_object_mut().unwrap().extend(terms.as_object().unwrap().clone());
        self.post("/challenges", body)
    }

    /// The path of a new challenge.
    pub async fn challenge(&self, terms: Value) -> String {
        format!("/challenges/{}", self.propose(terms).await.is(201).json()["id"])
    }

    /// Accepts, declines or withdraws a challenge.
    pub fn answer(&self, challenge: &str, verb: &str) -> Call {
        self.call("POST", &format!("{API}{challenge}/{verb}"))
    }

    /// The games won, drawn and lost.
    pub async fn score(&self) -> [i64; 3] {
        let profile = self.read(&format!("/players/{}", self.name)).await;
        ["won", "drawn", "lost"].map(|count| profile[count].as_i64().unwrap())
    }
}

pub fn clock(initial: i64, increment: i64, cap: i64) -> Value {
    json!({"initial": initial, "increment": increment, "cap": cap})
}

/// A request, which is sent when it is awaited.
#[must_use]
pub struct Call {
    router: Router,
    request: Builder,
    body: Vec<u8>,
    label: String,
}

impl Call {
    pub fn header(self, name: &str, value: impl AsRef<[u8]>) -> Self {
        Self { request: self.request.header(name, value.as_ref()), ..self }
    }

    pub fn body(self, body: impl Into<Vec<u8>>) -> Self {
        Self { body: body.into(), ..self }
    }

    /// Sets the address that the router is told the request came from.
    pub fn peer(self, address: &str) -> Self {
        let peer = ConnectInfo(SocketAddr::new(address.parse().unwrap(), 1));
        Self { request: self.request.extension(peer), ..self }
    }

    /// The answer, with its body still to be read.
    pub async fn open(self) -> axum::response::Response {
        let request = self.request.body(Body::from(self.body)).unwrap();
        self.router.oneshot(request).await.unwrap()
    }

    async fn send(self) -> Reply {
        let label = format!("{} {:.200}", self.label, String::from_utf8_lossy(&self.body));
        let (head, body) = self.open().await.into_parts();
        let is_endless = head.headers.get("content-type").is_some_and(|t| t == "text/event-stream");
        let body = if is_endless { Body::empty() } else { body };
        let body = String::from_utf8_lossy(&body.collect().await.unwrap().to_bytes()).into_owned();
        Reply { label, status: head.status.as_u16(), headers: head.headers, body }
    }
}

impl IntoFuture for Call {
    type Output = Reply;
    type IntoFuture = Pin<Box<dyn Future<Output = Reply> + Send>>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(self.send())
    }
}
