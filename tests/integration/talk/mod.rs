//! Messages, notes and blocking.

mod blocks;
mod stale_notes;
mod writing;

use serde_json::{Value, json};

use crate::site::routes::Stage;
use crate::support::client::{API, Call, Client};
use crate::support::game::Game;

/// Fills the placeholders of this area's routes.
pub async fn prop(_stage: &Stage<'_>, _placeholder: &str) -> Option<String> {
    None
}

fn put(client: &Client, path: &str, body: Value) -> Call {
    client.call("PUT", &format!("{API}{path}")).body(body.to_string())
}

fn say(game: &Game, player: &Client, text: &str) -> Call {
    game.post(player, "messages", json!({"message": text}))
}

/// One member of each message that the player sees, newest first.
async fn seen(game: &Game, player: &Client, member: &str) -> Vec<Value> {
    player.get(&format!("{}/messages", game.path)).await.column("messages", member)
}
