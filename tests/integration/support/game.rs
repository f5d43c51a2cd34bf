//! A game, played through the API.

use serde_json::{Value, json};

use super::client::{Call, Client};
use super::reply::Reply;

pub struct Game {
    pub id: i64,
    /// That of its page, and of its JSON under the API's root.
    pub path: String,
    pub white: Client,
    pub black: Client,
}

impl Game {
    /// `terms` are as for [`Client::propose`].
    pub async fn start(white: &Client, black: &Client, mut terms: Value) -> Self {
        terms["opponent"] = json!(black.name);
        let challenge = white.challenge(terms).await;
        let id = black.answer(&challenge, "accept").await.is(201).json()["id"].as_i64().unwrap();
        Self { id, path: format!("/games/{id}"), white: white.clone(), black: black.clone() }
    }

    /// Another game between the same players.
    pub async fn another(&self, terms: Value, moves: &str) -> Self {
        let game = Self::start(&self.white, &self.black, terms).await;
        game.play(moves).await;
        game
    }

    /// The game as White sees it.
    pub async fn state(&self) -> Reply {
        let reply = self.white.get(&self.path).await;
        reply.is(200);
        reply
    }

    /// Plays moves, each by the side to act, and returns the game as it then stands.
    pub async fn play(&self, moves: &str) -> Value {
        let mut state = self.state().await.json();
        for action in moves.split_whitespace() {
            let player = if state["to_act"] == "white" { &self.white } else { &self.black };
            state = self.act(player, state["seq"].as_i64().unwrap(), action).await.is(200).json();
        }
        state
    }

    pub fn act(&self, player: &Client, seq: i64, action: &str) -> Call {
        self.post(player, "actions", json!({"seq": seq, "action": action}))
    }

    pub fn draw(&self, player: &Client, answer: &str) -> Call {
        self.post(player, "draw", json!({"answer": answer}))
    }

    pub fn request_draw(&self, player: &Client, message: &str) -> Call {
        self.post(player, "draw-request", json!({"ground": "other", "message": message}))
    }

    /// The path at which admins decide the player's new request.
    pub async fn ask_admin(&self, player: &Client) -> String {
        let request = self.request_draw(player, "Nobody can win").await.is(201).json();
        format!("/admin/draw-requests/{}", request["id"])
    }

    /// Posts to one of the game's routes that take no body.
    pub fn command(&self, player: &Client, route: &str) -> Call {
        self.post(player, route, Value::Null).body("")
    }

    pub fn post(&self, player: &Client, route: &str, body: Value) -> Call {
        player.post(&format!("{}/{route}", self.path), body)
    }

    /// Posts one of the game page's forms.
    pub fn submit(&self, player: &Client, route: &str, fields: &[(&str, &str)]) -> Call {
        player.submit(&format!("{}/{route}", self.path), fields)
    }

    pub async fn assert_ended(&self, result: &str, reason: &str) {
        self.state().await.holds(json!({
            "status": "finished", "result": result, "reason": reason,
            "to_act": null, "deadline": null, "draw_offer": null, "legal": [], "claims": [],
        }));
    }
}
