//! Limits on what is worth guessing or costly to serve. They are counted per server.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::{Client, RequestClass};
use crate::base::error::{ErrorKind, Result};
use crate::base::ids::AccountId;
use crate::people::accounts::{Account, NAME_LENGTHS};

/// Above this many keys, idle keys are forgotten.
const MAX_KEYS: usize = 10_000;

pub struct RateLimits {
    requests: Limit<(Client, RequestClass)>,
    download_chunks: Limit<Client>,
    challenges: Limit<AccountId>,
    messages: Limit<AccountId>,
    registrations: Limit<Client>,
    invited_registrations: Limit<Client>,
    logins_by_client: Limit<Client>,
    logins_by_name: Limit<String>,
    referee: Limit<Client>,
    pictures: Limit<Client>,
    reset_requests: Limit<Client>,
    new_addresses: Limit<AccountId>,
    test_pushes: Limit<AccountId>,
    computer_games: Limit<AccountId>,
    guests_games: Limit<Client>,
    hints: Limit<AccountId>,
    reviews: Limit<AccountId>,
    free_boards: Limit<Client>,
}

impl RateLimits {
    pub fn new(enabled: bool) -> Self {
        Self {
            requests: Limit::new(enabled, 2000, Duration::from_millis(5)),
            download_chunks: Limit::new(enabled, 5000, Duration::from_millis(2)),
            challenges: Limit::new(enabled, 100, Duration::from_secs(30)),
            messages: Limit::new(enabled, 60, Duration::from_secs(5)),
            registrations: Limit::new(enabled, 20, Duration::from_secs(180)),
            // A whole club may use one invitation at a meeting, on one network.
            invited_registrations: Limit::new(enabled, 200, Duration::from_secs(20)),
            logins_by_client: Limit::new(enabled, 15, Duration::from_secs(10)),
            // This limit is looser, so that one client cannot lock an account's owner out.
            logins_by_name: Limit::new(enabled, 30, Duration::from_secs(5)),
            referee: Limit::new(enabled, 200, Duration::from_millis(50)),
            pictures: Limit::new(enabled, 120, Duration::from_millis(500)),
            reset_requests: Limit::new(enabled, 10, Duration::from_secs(180)),
            new_addresses: Limit::new(enabled, 10, Duration::from_secs(3600)),
            test_pushes: Limit::new(enabled, 10, Duration::from_secs(60)),
            computer_games: Limit::new(enabled, 100, Duration::from_secs(30)),
            guests_games: Limit::new(enabled, 60, Duration::from_secs(60)),
            hints: Limit::new(enabled, 60, Duration::from_secs(3)),
            reviews: Limit::new(enabled, 20, Duration::from_secs(120)),
            free_boards: Limit::new(enabled, 60, Duration::from_secs(120)),
        }
    }

    /// Counts any page or API call. Classes are counted separately, so that players who share an
    /// address can still move when one of them has read too much.
    pub fn request(&self, client: Client, class: RequestClass) -> Result<()> {
        self.requests.check(&(client, class))
    }

    /// Counts one game of a download. It is too late to refuse the download, so this waits instead.
    pub async fn pace_download(&self, client: Client) {
        while let Some(wait) = self.download_chunks.wait(&client) {
            tokio::time::sleep(wait).await;
        }
    }

    pub fn challenge(&self, account: &Account) -> Result<()> {
        self.challenges.check(&account.id)
    }

    pub fn message(&self, account: &Account) -> Result<()> {
        self.messages.check(&account.id)
    }

    pub fn registration(&self, client: Client, is_invited: bool) -> Result<()> {
        if is_invited { &self.invited_registrations } else { &self.registrations }.check(&client)
    }

    /// Counts any attempt at an account's password.
    pub fn login(&self, client: Client, name: &str) -> Result<()> {
        self.logins_by_client.check(&client)?;
        self.logins_by_name
            .check(&name.to_ascii_lowercase().chars().take(*NAME_LENGTHS.end()).collect())
    }

    pub fn referee(&self, client: Client) -> Result<()> {
        self.referee.check(&client)
    }

    pub fn picture(&self, client: Client) -> Result<()> {
        self.pictures.check(&client)
    }

    /// Counts by client alone: counts by name or mail address would reveal which belong together.
    pub fn reset_request(&self, client: Client) -> Result<()> {
        self.reset_requests.check(&client)
    }

    /// Counts an attempt to change a mail address, which is also an attempt at the password.
    pub fn new_address(&self, client: Client, account: &Account) -> Result<()> {
        self.login(client, &account.name)?;
        self.new_addresses.check(&account.id)
    }

    /// Guests are counted by client, since one could otherwise be a new guest each time.
    pub fn computer_game(&self, client: Client, account: Option<&Account>) -> Result<()> {
        match account {
            Some(account) => self.computer_games.check(&account.id),
            None => self.guests_games.check(&client),
        }
    }

    pub fn hint(&self, account: &Account) -> Result<()> {
        self.hints.check(&account.id)
    }

    pub fn review(&self, account: &Account) -> Result<()> {
        self.reviews.check(&account.id)
    }

    pub fn free_board(&self, client: Client) -> Result<()> {
        self.free_boards.check(&client)
    }

    pub fn test_push(&self, account: &Account) -> Result<()> {
        self.test_pushes.check(&account.id)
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
        let Some(wait) = self.wait(key) else { return Ok(()) };
        let retry_in_seconds = wait.as_secs() + 1;
        let error = ErrorKind::RateLimited { retry_in_seconds }.error("too-fast");
        Err(error.with(|message| message.span("wait", retry_in_seconds.cast_signed())))
    }

    /// Counts one more use and returns `None`, or returns the wait until one is allowed.
    fn wait(&self, key: &K) -> Option<Duration> {
        let limiter = self.0.as_ref()?;
        if limiter.len() > MAX_KEYS {
            limiter.retain_recent();
        }
        Some(limiter.check_key(key).err()?.wait_time_from(limiter.clock().now()))
    }
}
