//! The analysis board and conditional moves.

mod board;
mod from_game;
mod replies;
mod saving;

use serde_json::{Value, json};

use crate::site::routes::Stage;
use crate::support::client::{API, Call, Client};
use crate::support::game::Game;
use crate::support::reply::Reply;

/// Fills the placeholders of this area's routes.
pub async fn prop(_stage: &Stage<'_>, _placeholder: &str) -> Option<String> {
    None
}

/// Lines as JSON. Commas part the lines, and spaces their actions.
fn lines(text: &str) -> Value {
    text.split_terminator(',')
        .map(|line| json!(line.split_whitespace().collect::<Vec<_>>()))
        .collect()
}

fn put(game: &Game, player: &Client, body: Value) -> Call {
    player.call("PUT", &format!("{API}{}/conditionals", game.path)).body(body.to_string())
}

/// Saves lines for the game as it stands.
async fn save(game: &Game, player: &Client, text: &str) -> Reply {
    let seq = game.state().await.json()["seq"].clone();
    put(game, player, json!({"seq": seq, "lines": lines(text)})).await
}

async fn stored(game: &Game, player: &Client) -> Value {
    player.read(&format!("{}/conditionals", game.path)).await["lines"].clone()
}

/// An analysis board, as a browser without scripts shows it.
struct Board {
    client: Client,
    address: String,
    page: Reply,
}

impl Board {
    async fn open(client: &Client, address: &str) -> Self {
        let (mut address, mut page) = (address.to_owned(), client.page(address).await);
        if page.status == 303 {
            address = page.header("location").to_owned();
            page = client.page(&address).await;
        }
        page.is(200);
        Self { client: client.clone(), address, page }
    }

    /// Follows the link with this id.
    async fn follow(&self, id: &str) -> Self {
        Self::open(&self.client, &self.page.attribute(&format!("id=\"{id}\""), "href")).await
    }

    async fn step(&self, query: &str) -> Self {
        let base = self.page.attribute("id=\"game\"", "data-base");
        Self::open(&self.client, &format!("{base}&{query}")).await
    }

    /// Types each of the moves.
    async fn play(mut self, moves: &str) -> Self {
        for typed in moves.split_whitespace() {
            self = self.step(&query(&[("move", typed)])).await;
            self.page.lacks("id=\"refusal\"");
        }
        self
    }

    fn parameter(&self, name: &str) -> String {
        let query = self.address.split_once('?').unwrap_or_default().1;
        let pairs: Vec<(String, String)> = serde_urlencoded::from_str(query).unwrap();
        pairs.into_iter().find(|(key, _)| key == name).unwrap_or_default().1
    }

    /// The position that is shown.
    fn fen(&self) -> &str {
        let (_, rest) = self.page.body.split_once("<dt>FEN</dt><dd><code>").unwrap();
        rest.split('<').next().unwrap()
    }
}

fn query(pairs: &[(&str, &str)]) -> String {
    serde_urlencoded::to_string(pairs).unwrap()
}
