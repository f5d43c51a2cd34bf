//! Games against the computer, and what else the engine does on the site.

mod advice;
mod games;
mod guests;

use serde_json::{Value, json};

use crate::support::client::Client;
use crate::support::game::Game;
use crate::support::site::Site;
use crate::web::routes::Fixture;

/// The player stands for both sides, so that [`Game::state`] shows their view.
async fn start(player: &Client, terms: Value) -> Game {
    let id = player.post("/computer-games", terms).await.is(201).json()["id"].as_i64().unwrap();
    Game { id, path: format!("/games/{id}"), white: player.clone(), black: player.clone() }
}

/// Background work must be running.
async fn await_computer(site: &Site) {
    site.until("NOT EXISTS (SELECT FROM jobs WHERE kind IN ('computer-reply', 'review'))").await;
}

/// Puts a chess position on the board, as no route can.
async fn set_up(site: &Site, game: &Game, fen: &str) {
    let id = game.id;
    site.execute(&format!("UPDATE games SET start_fen = '{fen}', fen = '{fen}' WHERE id = {id}"))
        .await;
}

pub async fn fill_placeholder(fixture: &Fixture<'_>, placeholder: &str) -> Option<String> {
    let [_, _, white, black, _] = &fixture.cast;
    let (game, moves) = match placeholder {
        "{computer-new}" => (start(white, json!({"variant": "chess"})).await, ""),
        "{computer-due}" => (start(white, json!({"variant": "chess"})).await, "e4"),
        "{played}" => (Game::start(white, black, json!({})).await, "f3 e5 g4 Qh4"),
        _ => return None,
    };
    game.play(moves).await;
    Some(game.id.to_string())
}
