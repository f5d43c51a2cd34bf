//! Times pages over HTTP, one request at a time.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use reqwest::Client;

use crate::Result;
use crate::load::TOKEN;
use crate::scratch::Scratch;

/// `player1` has the most games. An address after `player2: ` is fetched with that login.
const ADDRESSES: &str = include_str!("addresses.txt");
const WARM_UP_ROUNDS: u32 = 10;

pub struct Server {
    process: Child,
    origin: String,
}

impl Server {
    pub fn start(site: &Scratch) -> Result<Self> {
        let mut command = site.command();
        command.args(["serve", "--bind", "127.0.0.1:0", "--rate-limits", "off"]);
        let mut server =
            Self { process: command.stdout(Stdio::piped()).spawn()?, origin: String::new() };
        let mut greeting = String::new();
        BufReader::new(server.process.stdout.as_mut().ok_or("no output")?)
            .read_line(&mut greeting)?;
        let origin = greeting.split_whitespace().find(|word| word.starts_with("http://"));
        server.origin = origin.ok_or("the server did not start")?.to_owned();
        Ok(server)
    }

    /// Until the whole answer has arrived.
    async fn fetch(&self, client: &Client, address: &str) -> Result<Duration> {
        let request = match address.strip_prefix("player2: ") {
            Some(path) => client.get(format!("{}{path}", self.origin)).bearer_auth(TOKEN),
            None => client.get(format!("{}{address}", self.origin)),
        };
        let start = Instant::now();
        request.send().await?.error_for_status()?.bytes().await?;
        Ok(start.elapsed())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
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
                let time = server.fetch(&client, address).await?;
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
