//! Limits on what is worth guessing or costly to serve. Each server counts for itself.

use std::convert::Infallible;
use std::hash::Hash;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::time::Duration;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::App;
use crate::accounts::{Account, NAME_LENGTHS};
use crate::error::{Kind, Result};

/// Above this many keys, those that have gone quiet are forgotten.
const MOST_KEYS: usize = 10_000;

pub struct RateLimits {
    requests: Limit<Client>,
    challenges: Limit<i64>,
    messages: Limit<i64>,
    registrations: Limit<Client>,
    logins_by_client: Limit<Client>,
    logins_by_name: Limit<String>,
    referee: Limit<Client>,
    reset_requests: Limit<Client>,
    new_addresses: Limit<i64>,
}

impl RateLimits {
    pub fn new(enabled: bool) -> Self {
        Self {
            requests: Limit::new(enabled, 2000, Duration::from_millis(5)),
            challenges: Limit::new(enabled, 100, Duration::from_secs(30)),
            messages: Limit::new(enabled, 60, Duration::from_secs(5)),
            registrations: Limit::new(enabled, 20, Duration::from_secs(180)),
            logins_by_client: Limit::new(enabled, 15, Duration::from_secs(10)),
            // Looser, so that one client cannot lock an account's owner out.
            logins_by_name: Limit::new(enabled, 30, Duration::from_secs(5)),
            referee: Limit::new(enabled, 200, Duration::from_millis(50)),
            reset_requests: Limit::new(enabled, 10, Duration::from_secs(180)),
            new_addresses: Limit::new(enabled, 10, Duration::from_secs(3600)),
        }
    }

    /// Any page or call of the API.
    pub fn request(&self, client: Client) -> Result<()> {
        self.requests.check(&client)
    }

    pub fn challenge(&self, account: &Account) -> Result<()> {
        self.challenges.check(&account.id)
    }

    pub fn message(&self, account: &Account) -> Result<()> {
        self.messages.check(&account.id)
    }

    pub fn registration(&self, client: Client) -> Result<()> {
        self.registrations.check(&client)
    }

    /// Any attempt at an account's password.
    pub fn login(&self, client: Client, name: &str) -> Result<()> {
        self.logins_by_client.check(&client)?;
        self.logins_by_name
            .check(&name.to_ascii_lowercase().chars().take(*NAME_LENGTHS.end()).collect())
    }

    pub fn referee(&self, client: Client) -> Result<()> {
        self.referee.check(&client)
    }

    /// By client alone: a count for each name or address would tell which belong together.
    pub fn reset_request(&self, client: Client) -> Result<()> {
        self.reset_requests.check(&client)
    }

    /// An attempt to change an address, which also tries the password.
    pub fn new_address(&self, client: Client, account: &Account) -> Result<()> {
        self.login(client, &account.name)?;
        self.new_addresses.check(&account.id)
    }
}

struct Limit<K: Hash + Eq + Clone>(Option<DefaultKeyedRateLimiter<K>>);

impl<K: Hash + Eq + Clone> Limit<K> {
    /// Allows a burst, and then one more each period.
    fn new(enabled: bool, burst: u32, period: Duration) -> Self {
        let quota = Quota::with_period(period).zip(NonZeroU32::new(burst)).filter(|_| enabled);
        Self(quota.map(|(quota, burst)| RateLimiter::keyed(quota.allow_burst(burst))))
    }

    fn check(&self, key: &K) -> Result<()> {
        let Some(limiter) = &self.0 else { return Ok(()) };
        if limiter.len() > MOST_KEYS {
            limiter.retain_recent();
        }
        limiter.check_key(key).map_err(|until| {
            let retry_in_seconds = until.wait_time_from(limiter.clock().now()).as_secs() + 1;
            let error = Kind::TooFast { retry_in_seconds }.error("too-fast");
            error.with(|message| message.span("wait", retry_in_seconds.cast_signed()))
        })
    }
}

/// A client's address; for IPv6 its network, since one host may use all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    pub fn at(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }

    pub(super) fn of(request: &Parts, app: &App) -> Self {
        // Only the last entry is the proxy's own word; the client can send any before it.
        let forwarded = || {
            let header = request.headers.get_all("x-forwarded-for").iter().next_back()?;
            let last = header.as_bytes().rsplit(|&byte| byte == b',').next()?;
            str::from_utf8(last).ok()?.trim().parse::<IpAddr>().ok()
        };
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>().map(|info| info.ip());
        let address = app.settings.behind_proxy.then(forwarded).flatten().or(peer);
        Self::at(address.unwrap_or(Ipv4Addr::UNSPECIFIED.into()))
    }
}

impl FromRequestParts<App> for Client {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Infallible> {
        Ok(Self::of(parts, app))
    }
}
