//! Times pages over HTTP, one request at a time.

use std::time::{Duration, Instant};

use reqwest::Client;

use crate::common::{Result, Server};
use crate::load::TOKEN;

/// `player1` has the most games. An address after `player2: ` is fetched with that login.
const ADDRESSES: &str = include_str!("addresses.txt");
const WARM_UP_ROUNDS: u32 = 10;

/// Until the whole answer has arrived.
async fn fetch(server: &Server, client: &Client, address: &str) -> Result<Duration> {
    let request = match address.strip_prefix("player2: ") {
        Some(path) => client.get(format!("{}{path}", server.origin)).bearer_auth(TOKEN),
        None => client.get(format!("{}{address}", server.origin)),
    };
    let start = Instant::now();
    request.send().await?.error_for_status()?.bytes().await?;
    Ok(start.elapsed())
}

pub struct Timing {
    pub label: String,
    /// One for each server.
    pub medians: [Duration; 2],
}

/// The servers take turns, so that whatever else the machine does slows both alike.
pub async fn time(servers: &[Server; 2], rounds: u32) -> Result<Vec<Timing>> {
    #[allow(deprecated, reason = "the client wants a provider, though nothing here is encrypted")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let client = Client::builder().no_proxy().build()?;
    let mut timings = Vec::new();
    for address in ADDRESSES.lines().filter(|line| !line.is_empty()) {
        let mut times = [Vec::new(), Vec::new()];
        for round in 0..WARM_UP_ROUNDS + rounds {
            for (server, times) in servers.iter().zip(&mut times) {
                let time = fetch(server, &client, address).await?;
                times.extend((round >= WARM_UP_ROUNDS).then_some(time));
            }
        }
        let medians = times.map(|mut times| {
            times.sort();
            times[times.len() / 2]
        });
        timings.push(Timing { label: format!("`{address}`"), medians });
    }
    Ok(timings)
}
