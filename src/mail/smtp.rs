//! The way to the SMTP server, and what its refusals mean.

use std::net::IpAddr;
use std::time::Duration;

use lettre::message::header::{HeaderName, HeaderValue};
use lettre::message::{Mailbox, SinglePart};
use lettre::transport::smtp::extension::ClientId;
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use url::{Host, Url};

use super::letters::Letter;
use crate::accounts::secret;

const TIMEOUT: Duration = Duration::from_secs(20);
/// Replies about the site's own login. The operator can mend that, so the mail is kept.
const LOGIN_REFUSALS: [u16; 4] = [530, 534, 535, 538];
const LONGEST_CAUSE: usize = 400;
/// No word of a reply is this long, but a secret that it quotes is.
const LONGEST_PLAIN_WORD: usize = 15;

/// It has no `Debug`, since it holds the SMTP password.
#[derive(Clone)]
pub struct Settings {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    /// Where the links in a mail lead.
    pub(super) origin: String,
    /// For the whole conversation about one mail.
    pub timeout: Duration,
}

pub(super) struct Failure {
    /// Trying again would get the same answer.
    pub is_permanent: bool,
    /// For admins and the log.
    pub cause: String,
}

impl Failure {
    pub fn passing(cause: impl ToString) -> Self {
        Self { is_permanent: false, cause: without_secrets(&cause.to_string()) }
    }

    pub fn permanent(cause: impl ToString) -> Self {
        Self { is_permanent: true, ..Self::passing(cause) }
    }
}

impl Settings {
    /// No error quotes `smtp_url`.
    pub fn new(smtp_url: &str, from: &str, public_url: &Url) -> Result<Self, &'static str> {
        const BAD_URL: &str = "--smtp-url must be smtp://HOST, smtp://HOST?tls=required or \
            smtps://HOST, with an optional :PORT and USER:PASSWORD@. In a password, write \
            / ? # % as %2F %3F %23 %25";
        const BAD_SENDER: &str = "--mail-from must be an address, such as chess@example.org or \
            \"Chess Club <chess@example.org>\"";
        let url = server_url(smtp_url).ok_or(BAD_URL)?;
        let builder = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.as_str());
        let transport = builder.map_err(|_| BAD_URL)?.hello_name(own_name(public_url)).build();
        let mut from: Mailbox = from.trim().parse().map_err(|_| BAD_SENDER)?;
        from.name.get_or_insert_with(|| "Slowmate".to_owned());
        Ok(Self {
            transport,
            from,
            origin: public_url.origin().ascii_serialization(),
            timeout: TIMEOUT,
        })
    }

    pub(super) async fn send(&self, address: &str, letter: Letter) -> Result<(), Failure> {
        let sending = self.transport.send(self.message(address, letter)?);
        // The library's own time-out covers only the connecting.
        let outcome = tokio::time::timeout(self.timeout, sending).await.map_err(|_| {
            Failure::passing(format!("the SMTP server did not answer within {:?}", self.timeout))
        })?;
        outcome.map(drop).map_err(|error| {
            let is_about_login =
                error.status().is_some_and(|code| LOGIN_REFUSALS.contains(&code.into()));
            if error.is_permanent() && !is_about_login {
                Failure::permanent(error)
            } else {
                Failure::passing(error)
            }
        })
    }

    fn message(&self, address: &str, letter: Letter) -> Result<Message, Failure> {
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut builder = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, address.parse().map_err(Failure::permanent)?))
            .subject(letter.subject)
            .message_id(Some(format!("<{}@{}>", secret::generate(), self.from.email.domain())))
            .raw_header(header("Content-Language", letter.language.to_string()))
            .raw_header(header("Auto-Submitted", "auto-generated".to_owned()));
        if let Some(url) = letter.unsubscribe_url {
            builder =
                builder.raw_header(header("List-Unsubscribe", format!("<{url}>"))).raw_header(
                    header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".to_owned()),
                );
        }
        builder.singlepart(SinglePart::plain(letter.body)).map_err(Failure::permanent)
    }
}

/// Refuses what an unescaped password would be misread as, and lets no password leave this
/// machine unencrypted by an oversight.
fn server_url(text: &str) -> Option<Url> {
    let mut url = Url::parse(text.trim()).ok()?;
    let is_plain = matches!(url.path(), "" | "/")
        && matches!(url.query(), None | Some("tls=required" | "tls=opportunistic"))
        && url.fragment().is_none()
        && url.username().is_empty() == url.password().is_none();
    let host = url.host_str()?;
    let is_local = host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    if url.scheme() == "smtp" && url.query().is_none() && url.password().is_some() && !is_local {
        url.set_query(Some("tls=required"));
    }
    is_plain.then_some(url)
}

fn own_name(public_url: &Url) -> ClientId {
    match public_url.host() {
        Some(Host::Domain(name)) => ClientId::Domain(name.to_owned()),
        Some(Host::Ipv4(address)) => ClientId::Ipv4(address),
        Some(Host::Ipv6(address)) => ClientId::Ipv6(address),
        None => ClientId::default(),
    }
}

/// A spam filter may quote the link that it dislikes, and a server the login that it was sent.
fn without_secrets(reply: &str) -> String {
    let is_break = |symbol: char| !symbol.is_ascii_alphanumeric();
    let mut text = String::new();
    for piece in reply.replace(char::is_control, " ").split_inclusive(is_break) {
        let word = piece.trim_end_matches(is_break);
        text += if word.len() > LONGEST_PLAIN_WORD { "…" } else { word };
        text += &piece[word.len()..];
    }
    text.chars().take(LONGEST_CAUSE).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_encrypted_unless_it_stays_on_this_machine() {
        for (given, query) in [
            ("smtp://me:word@mail.example:587", Some("tls=required")),
            ("smtp://me:word@mail.example?tls=opportunistic", Some("tls=opportunistic")),
            ("smtp://me:word@127.0.0.1:2525", None),
            ("smtps://me:word@mail.example", None),
            ("smtp://mail.example", None),
        ] {
            assert_eq!(server_url(given).unwrap().query(), query, "{given}");
        }
    }

    #[test]
    fn an_unescaped_password_is_not_taken_for_another_part() {
        for password in ["12/34", "12?34", "12#34", "ab/cd", ""] {
            assert_eq!(server_url(&format!("smtp://me:{password}@mail.example")), None);
        }
    }

    #[test]
    fn a_cause_keeps_its_words_and_loses_its_secrets() {
        let reply =
            format!("554 Authentication\0žádná http://a.test/reset/{}.", secret::generate());
        assert_eq!(without_secrets(&reply), "554 Authentication žádná http://a.test/reset/….");
    }
}
