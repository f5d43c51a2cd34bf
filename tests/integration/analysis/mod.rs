//! The analysis board.

mod board;
mod conditionals;
mod free_boards;
mod from_game;
mod private;
mod secrets;

use serde_json::json;

use crate::support::client::{Call, Client};
use crate::support::game::Game;
use crate::support::reply::Reply;

/// An analysis board, as a browser without scripts shows it.
pub struct Board {
    pub client: Client,
    pub address: String,
    pub page: Reply,
}

impl Board {
    pub async fn open(client: &Client, address: &str) -> Self {
        let (mut address, mut page) = (address.to_owned(), client.page(address).await);
        if page.status == 303 {
            address = page.header("location").to_owned();
            page = client.page(&address).await;
        }
        page.is(200);
        Self { client: client.clone(), address, page }
    }

    pub async fn of_game(client: &Client, game: &Game, rest: &str) -> Self {
        Self::open(client, &format!("/analysis/chess?game={}{rest}", game.id)).await
    }

    /// Follows the link with this id.
    pub async fn follow(&self, id: &str) -> Self {
        Self::open(&self.client, &self.page.attribute(&format!("id=\"{id}\""), "href")).await
    }

    /// Presses a button that changes a stored board. `mark` is a part of its tag.
    pub fn press(&self, mark: &str) -> Call {
        let version = self.page.attribute("name=\"version\"", "value");
        self.client.submit(&self.page.attribute(mark, "formaction"), &[("version", &version)])
    }

    /// Sends the form of the annotation, with these fields filled in and the others empty.
    pub fn annotate(&self, fields: &[(&str, &str)]) -> Call {
        let was = self.page.attribute("name=\"was\"", "value").replace("&#34;", "\"");
        let fields = [&[("edit", "annotate"), ("was", &was)], fields].concat();
        self.client.submit(&self.page.attribute("id=\"annotation\"", "action"), &fields)
    }

    /// The board that an accepted form leads to.
    pub async fn after(&self, form: Call) -> Self {
        Self::open(&self.client, form.await.is(303).header("location")).await
    }

    /// The board that a refused form has brought back.
    pub fn refused(&self, page: Reply) -> Self {
        Self { client: self.client.clone(), address: self.address.clone(), page }
    }

    pub async fn step(&self, query: &str) -> Self {
        let address = format!("{}&{query}", self.page.attribute("id=\"game\"", "data-base"));
        if self.parameter("node").is_empty() {
            Self::open(&self.client, &address).await
        } else {
            self.after(self.client.submit(&address, &[])).await
        }
    }

    pub async fn pgn(&self) -> String {
        self.client.page(&self.page.attribute("id=\"download\"", "href")).await.is(200).body.clone()
    }

    pub async fn movetext(&self) -> String {
        movetext(&self.pgn().await)
    }

    /// Types each of the moves.
    pub async fn play(mut self, moves: &str) -> Self {
        for typed in moves.split_whitespace() {
            self = self.step(&query(&[("move", typed)])).await;
            self.page.lacks("id=\"refusal\"");
        }
        self
    }

    pub fn parameter(&self, name: &str) -> String {
        let query = self.address.split_once('?').unwrap_or_default().1;
        let pairs: Vec<(String, String)> = serde_urlencoded::from_str(query).unwrap();
        pairs.into_iter().find(|(key, _)| key == name).unwrap_or_default().1
    }

    /// The position that is shown.
    pub fn fen(&self) -> &str {
        let (_, rest) = self.page.body.split_once("<dt>FEN</dt><dd><code>").unwrap();
        rest.split('<').next().unwrap()
    }
}

fn query(pairs: &[(&str, &str)]) -> String {
    serde_urlencoded::to_string(pairs).unwrap()
}

/// What follows the tags of a game, on one line.
fn movetext(pgn: &str) -> String {
    Vec::from_iter(pgn.split_once("\n\n").unwrap().1.split_whitespace()).join(" ")
}

/// The player's analysis as the API gives it.
async fn kept(game: &Game, player: &Client) -> String {
    movetext(player.read(&format!("{}/analysis", game.path)).await["pgn"].as_str().unwrap())
}

fn keep(game: &Game, player: &Client, version: i64, pgn: &str) -> Call {
    player.put(&format!("{}/analysis", game.path), json!({"pgn": pgn, "version": version}))
}
