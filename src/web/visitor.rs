//! Who is asking, and in which language.

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::request::Parts;

use crate::base::error::{Error, ErrorKind, Result};
use crate::base::i18n::Language;
use crate::people::accounts::credentials::Caller;
use crate::people::accounts::{Account, Preferences};

/// The API's or the pages' middleware puts a `Visitor` into each request.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub caller: Option<Caller>,
    /// The account of a guest who has played the computer. It opens nothing but those games.
    pub guest: Option<Account>,
    pub language: Language,
    /// The account's preferences, or those that a guest has chosen.
    pub preferences: Preferences,
}

impl Visitor {
    /// A caller of the API, which speaks English to a program that asks for no language.
    pub fn new(caller: Option<Caller>, chosen: Preferences, headers: &HeaderMap) -> Self {
        Self::with_fallback(caller, chosen, headers, Language::English)
    }

    /// The account's preferences come first, then those `chosen` in this browser's cookies, then
    /// the `Accept-Language` header, and last the language `otherwise`.
    pub fn with_fallback(
        caller: Option<Caller>,
        chosen: Preferences,
        headers: &HeaderMap,
        otherwise: Language,
    ) -> Self {
        let own = caller.as_ref().map_or(chosen, |caller| caller.account.preferences);
        let of_browser = || Language::negotiate(headers.get(ACCEPT_LANGUAGE)?.to_str().ok()?);
        let language = own.language.or(chosen.language).or_else(of_browser).unwrap_or(otherwise);
        Self { caller, guest: None, language, preferences: own }
    }

    pub fn account(&self) -> Option<&Account> {
        self.caller.as_ref().map(|caller| &caller.account)
    }

    pub fn account_or_guest(&self) -> Option<&Account> {
        self.account().or(self.guest.as_ref())
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        parts.extensions.get().cloned().ok_or_else(|| Error::fault("a route lacks its middleware"))
    }
}

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let visitor = Visitor::from_request_parts(parts, state).await?;
        visitor.caller.ok_or_else(|| ErrorKind::Unauthenticated.error("login-needed"))
    }
}

/// Taking an `Account` is how a handler demands a login.
impl<S: Sync> FromRequestParts<S> for Account {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        Ok(Caller::from_request_parts(parts, state).await?.account)
    }
}

/// As an `Account`, for the routes that a guest needs to play the computer.
pub struct AccountOrGuest(pub Account);

impl<S: Sync> FromRequestParts<S> for AccountOrGuest {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        match Visitor::from_request_parts(parts, state).await?.guest {
            Some(guest) => Ok(Self(guest)),
            None => Account::from_request_parts(parts, state).await.map(Self),
        }
    }
}
