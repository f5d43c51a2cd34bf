//! What every page needs: its reader, its address, and texts in the reader's language.

mod layout;
mod live;
mod stand_ins;
mod times;
mod waiting;

use std::sync::Arc;

use askama::Template;
use axum::extract::FromRequestParts;
use axum::http::header::{REFERER, REFERRER_POLICY};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};
use strum::VariantArray;

use super::components::RuleText;
use super::extract::with_parameter;
use super::visitor::Visitor;
use super::{App, assets};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::i18n::{Language, Phrase};
use crate::base::ids::CredentialId;
use crate::base::message::Message;
use crate::inbox::waiting::Waiting;
use crate::people::accounts::registration::Mode;
use crate::people::accounts::{Account, BoardColors, Player};
use crate::people::site::Site;
use crate::rules::{Color, Piece, Variant};
use live::LivePage;

/// The capacity of a page's buffer. It fits a game's page, which a template's own estimate falls
/// far short of.
const USUAL_BYTES: usize = 32 * 1024;

/// The header of a request for a page that the reader is not looking at yet.
const PREFETCH: &str = "x-prefetch";

/// The beginnings of the paths that can hold a link's secret. The login and the registration hold
/// one in their way back.
const PATHS_WITH_SECRETS: [&str; 9] = [
    "/join/",
    "/first-password/",
    "/invitations/",
    "/setup/",
    "/password-reset/",
    "/confirm-address/",
    "/unsubscribe/",
    "/login",
    "/register",
];

pub struct Page {
    pub site: Arc<Site>,
    pub language: Language,
    pub account: Option<Account>,
    /// See [`Visitor::guest`].
    pub guest: Option<Account>,
    /// Whether pieces show pictures in place of Chinese characters.
    pub plain_pieces: bool,
    pub board_colors: BoardColors,
    /// Whether moves make a sound.
    pub sound: bool,
    /// The path and query that show this page again.
    pub address: String,
    pub waiting: Waiting,
    /// The beginning of the site's public addresses. It is empty on a page that no handler made.
    origin: String,
    credential_id: Option<CredentialId>,
    /// Whether the browser's address may hold a secret, which it must not send on as a `Referer`.
    has_secret_address: bool,
    /// Which of the self-updating pages this is. It is `None` on an error's page, whatever its
    /// address.
    live: Option<LivePage>,
    /// The error that a form was refused with, when the form is shown again.
    form_error: Option<Error>,
}

impl FromRequestParts<App> for Page {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let mut page = Self::new(&Visitor::from_request_parts(parts, app).await?, parts);
        page.origin = app.url("");
        page.count_waiting(app).await?;
        if parts.method.is_safe() {
            page.live = LivePage::at(page.path());
            if !parts.headers.contains_key(PREFETCH) {
                page.read_notices(app).await?;
            }
        }
        Ok(page)
    }
}

/// The site as the middleware has put it into the request.
pub fn site_of(request: &Parts) -> Arc<Site> {
    request.extensions.get().cloned().unwrap_or_default()
}

impl Page {
    pub fn new(visitor: &Visitor, request: &Parts) -> Self {
        // A form's own address cannot be visited, so the page that held it stands in.
        let form_page = || {
            let referer: Uri = request.headers.get(REFERER)?.to_str().ok()?.parse().ok()?;
            referer.path_and_query().cloned()
        };
        let address = if request.method.is_safe() {
            request.uri.path_and_query().cloned()
        } else {
            form_page()
        };
        Self {
            site: site_of(request),
            language: visitor.language,
            account: visitor.account().cloned(),
            guest: visitor.guest.clone(),
            plain_pieces: visitor.preferences.plain_pieces,
            board_colors: visitor.preferences.board_colors,
            sound: visitor.preferences.sound,
            address: address.map_or_else(|| "/".to_owned(), |address| address.to_string()),
            waiting: Waiting::default(),
            origin: String::new(),
            credential_id: visitor.caller.as_ref().map(|caller| caller.credential_id),
            has_secret_address: PATHS_WITH_SECRETS
                .iter()
                .any(|start| request.uri.path().starts_with(start)),
            live: None,
            form_error: None,
        }
    }

    /// Whether the reader is a guest, and the site takes registrations.
    pub fn offers_registration(&self) -> bool {
        self.account.is_none() && self.site.registration == Mode::Open
    }

    /// Whether the reader is a guest on a members' site, and so must learn nothing about members.
    pub fn is_kept_out(&self) -> bool {
        self.account.is_none() && !self.site.is_public()
    }

    /// Prepares to show the page at `address` again, with what was wrong with its form. An error
    /// that trying again cannot mend is passed on, and gets a page of its own.
    pub fn retry(self, address: impl Into<String>, error: Error) -> Result<Self> {
        match error.kind {
            ErrorKind::Invalid | ErrorKind::Conflict | ErrorKind::RateLimited { .. } => {}
            ErrorKind::Unauthenticated if error.field.is_some() => {}
            _ => return Err(error),
        }
        let page = Self { address: address.into(), form_error: Some(error), ..self };
        Ok(Self { live: LivePage::at(page.path()), ..page })
    }

    pub fn render(&self, template: &impl Template) -> Result<Response> {
        let mut html = Html(String::with_capacity(USUAL_BYTES));
        template.render_into(&mut html.0).map_err(Error::fault)?;
        let mut response = match &self.form_error {
            Some(error) => (error.kind.status(), error.kind.headers(), html).into_response(),
            None => (StatusCode::OK, html).into_response(),
        };
        if self.has_secret_address {
            // With `no-referrer`, the page's forms would lose the `Origin` that shows them as ours.
            let policy = HeaderValue::from_static("strict-origin");
            response.headers_mut().insert(REFERRER_POLICY, policy);
        }
        Ok(response)
    }

    /// The text of the form's error, if it concerns this field.
    pub fn error_at(&self, field: &str) -> Option<String> {
        self.error_text(Some(field))
    }

    /// The text of the form's error, if it concerns no single field.
    pub fn general_error(&self) -> Option<String> {
        self.error_text(None)
    }

    pub fn is_refused_as(&self, code: &str) -> bool {
        self.form_error.as_ref().is_some_and(|error| error.code == code)
    }

    fn error_text(&self, field: Option<&str>) -> Option<String> {
        let error = self.form_error.as_ref().filter(|error| error.field == field)?;
        Some(self.language.format(&error.message))
    }

    pub fn is_admin(&self) -> bool {
        self.account.as_ref().is_some_and(|account| account.is_admin)
    }

    pub fn account_or_guest(&self) -> Option<&Account> {
        self.account.as_ref().or(self.guest.as_ref())
    }

    pub fn offers_computer(&self) -> bool {
        self.site.offers_computer(self.account.is_some())
    }

    /// Whether the player is the reader.
    pub fn is_own(&self, player: &Player) -> bool {
        self.account_or_guest().is_some_and(|account| account.id == player.id)
    }

    fn path(&self) -> &str {
        self.address.split('?').next().unwrap_or_default()
    }

    pub fn is_at(&self, path: &str) -> bool {
        self.path() == path
    }

    /// Whether the page lies under a link of the navigation.
    pub fn is_in(&self, section: &str) -> bool {
        let rest = self.path().strip_prefix(section);
        rest.is_some_and(|rest| rest.is_empty() || (section != "/games" && rest.starts_with('/')))
    }

    pub fn is_in_community(&self) -> bool {
        let sections =
            ["/discussions", "/threads", "/clubs", "/players", "/following", "/conversations"];
        sections.iter().any(|section| self.is_in(section))
    }

    /// This page's address with one parameter changed.
    pub fn with(&self, name: &str, value: impl ToString) -> String {
        with_parameter(&self.address, name, value)
    }

    /// The address of the login or the registration, which then leads back here.
    pub fn with_way_back(&self, path: &str) -> String {
        let is_worth_returning =
            !["/", "/login", "/register"].iter().any(|entrance| self.is_in(entrance));
        if is_worth_returning {
            with_parameter(path, "next", &self.address)
        } else {
            path.to_owned()
        }
    }

    /// The public, absolute URL of a path.
    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.origin)
    }

    pub fn asset(&self, path: &str) -> &'static str {
        assets::url(path)
    }

    pub fn languages(&self) -> &'static [Language] {
        Language::VARIANTS
    }

    pub fn t(&self, key: &'static str) -> Phrase {
        self.say(Message::new(key))
    }

    /// The message for one of an enum's words: `{family}-{word}`.
    pub fn word(&self, family: &str, word: impl std::fmt::Display) -> Phrase {
        self.say(Message::new(format!("{family}-{word}")))
    }

    pub fn say(&self, message: Message) -> Phrase {
        Phrase { language: self.language, message }
    }

    pub fn number(&self, number: &i64) -> String {
        self.language.number(*number)
    }

    pub fn variant_name(&self, variant: &Variant) -> &'static str {
        RuleText::of(*variant, self.language).name
    }

    pub fn side_name(&self, variant: &Variant, side: &Color) -> &'static str {
        &self.language.vocabulary(*variant).sides[*side]
    }

    pub fn piece_name(&self, variant: Variant, piece: Piece) -> &'static str {
        self.language.vocabulary(variant).piece(piece.role)
    }
}
