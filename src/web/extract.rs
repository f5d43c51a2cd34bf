//! Extractors that refuse bad input with the site's own errors.

use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, FromRequestParts, Multipart, Request};
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use utoipa::IntoParams;

use super::middleware::uploads;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::input;
use crate::base::paging::PageNumber;
use crate::rules::Variant;

/// The parameters in the path. A parameter that cannot be parsed gives a 404.
pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send, S: Sync + Send> FromRequestParts<S> for Path<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| ErrorKind::NotFound.error("unknown-page"))
    }
}

/// The variant that the path names.
pub struct PathVariant(pub Variant);

impl<S: Sync + Send> FromRequestParts<S> for PathVariant {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Path(key) = Path::<String>::from_request_parts(parts, state).await?;
        let variant = input::variant(&key).map(Self);
        variant.map_err(|error| Error { kind: ErrorKind::NotFound, field: None, ..error })
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        url_encoded(parts.uri.query().unwrap_or_default().as_bytes()).map(Self)
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// Counted from 1.
    #[param(value_type = Option<i64>, minimum = 0, maximum = 4_294_967_295_u32)]
    page: Option<u32>,
}

impl<S: Sync> FromRequestParts<S> for PageNumber {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Query(Paging { page }) = Query::from_request_parts(parts, state).await?;
        Ok(Self::new(page))
    }
}

pub struct Form<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Form<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        url_encoded(&uploads::body_of(request)?).map(Self)
    }
}

/// A form whose fields are read into two types. Serde's `flatten` would take every field for a text.
pub struct Forms<A, B>(pub A, pub B);

impl<A: DeserializeOwned, B: DeserializeOwned, S: Sync> FromRequest<S> for Forms<A, B> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let body = uploads::body_of(request)?;
        Ok(Self(url_encoded(&body)?, url_encoded(&body)?))
    }
}

/// A JSON body, whatever its content type says. Cookies never authorise the API, so the type is
/// not needed as a guard.
pub struct JsonBody<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for JsonBody<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        input::json(&uploads::body_of(request)?).map(Self)
    }
}

/// A body as it was sent.
pub struct RawBody(pub Bytes);

impl<S: Sync> FromRequest<S> for RawBody {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        uploads::body_of(request).map(Self)
    }
}

/// The content of a form whose only field is a file. It is empty if no file was chosen.
pub struct FormFile(pub Bytes);

impl<S: Sync + Send> FromRequest<S> for FormFile {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        // The body has been received already, and Axum's reader wants it back in a request.
        let headers = request.headers().clone();
        let mut request = Request::new(Body::from(uploads::body_of(request)?));
        *request.headers_mut() = headers;
        let mut form = Multipart::from_request(request, state).await.map_err(unreadable_form)?;
        match form.next_field().await.map_err(unreadable_form)? {
            Some(field) => field.bytes().await.map(Self).map_err(unreadable_form),
            None => Ok(Self(Bytes::new())),
        }
    }
}

/// Reads a number that was typed into a form, or `None` from an empty field. A text that is no
/// number counts as one below every limit, so that its error states the limits.
pub fn typed_number(text: &str) -> Option<i64> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(|text| text.parse().unwrap_or(i64::MIN))
}

/// Reads a switch in an address that people write by hand, where `1` means `true`.
pub fn flag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Ok(matches!(String::deserialize(deserializer)?.as_str(), "1" | "true"))
}

fn url_encoded<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    serde_urlencoded::from_bytes(bytes).map_err(unreadable_form)
}

pub fn unreadable_form(cause: impl ToString) -> Error {
    ErrorKind::Unreadable.error("unreadable-form").with(|m| m.excerpt("cause", &cause.to_string()))
}

/// Returns `address` with one query parameter added or replaced.
pub fn with_parameter(address: &str, name: &str, value: impl ToString) -> String {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let others = url::form_urlencoded::parse(query.as_bytes()).filter(|(other, _)| other != name);
    let start = String::with_capacity(address.len() + 24) + path + "?";
    let mut query = url::form_urlencoded::Serializer::for_suffix(start, path.len() + 1);
    query.extend_pairs(others).append_pair(name, &value.to_string()).finish()
}
