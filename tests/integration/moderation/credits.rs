//! An admin's credit makes good the games and the time that an unseen outage has cost.

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};

use super::{close, notices};
use crate::support::client::{Client, clock};
use crate::support::game::Game;
use crate::support::site::{DAY, Site};

const HOUR: i64 = 3600;

/// From and to so many hours ago.
fn outage(hours: [i64; 2]) -> [String; 2] {
    let now = Utc::now();
    hours.map(|ago| (now - TimeDelta::hours(ago)).format("%FT%TZ").to_string())
}

/// A game whose moves were all played at its start, so many hours ago.
async fn begun(
    site: &Site,
    players: &(Client, Client),
    terms: Value,
    moves: &str,
    hours: i64,
) -> Game {
    let game = Game::start(&players.0, &players.1, terms).await;
    game.play(moves).await;
    site.spend(&game, hours * HOUR).await;
    site.execute(&format!(
        "UPDATE games SET created_at = turn_started_at,
             played_at = array_fill(turn_started_at, ARRAY[cardinality(actions)]) WHERE id = {}",
        game.id
    ))
    .await;
    game
}

fn ids(games: &Value) -> Vec<i64> {
    games.as_array().unwrap().iter().map(|game| game["id"].as_i64().unwrap()).collect()
}

#[tokio::test]
async fn it_resumes_the_games_that_it_would_have_saved_and_annuls_those_with_secrets() {
    let site = Site::new().await;
    let (players, admin) = (site.pair().await, site.admin("root").await);
    // The proxy was dead from 40 to 30 hours ago, and a move has 72 hours.
    let lost = |terms, moves, ago: i64| begun(&site, &players, terms, moves, 72 + ago);
    let during = lost(json!({"rated": true}), "e4 e5", 35).await;
    let soon_after = lost(json!({}), "e4 e5", 25).await;
    let would_still_run = lost(json!({}), "e4 e5", 5).await;
    let hardly_begun = lost(json!({}), "e4", 35).await;
    let dark = lost(json!({"variant": "dark"}), "e2e4 e7e5", 35).await;
    let before = lost(json!({}), "e4 e5", 41).await;
    let long_after = lost(json!({}), "e4 e5", 15).await;
    site.sweep().await;

    let [from, to] = outage([40, 30]);
    let digest = site.digest().await;
    let plan = admin.read(&format!("/admin/outage-plan?from={from}&to={to}")).await;
    assert_eq!(site.digest().await, digest);
    let saved = [&during, &soon_after, &would_still_run, &hardly_begun];
    assert_eq!(ids(&plan["resumed"]), saved.map(|game| game.id));
    assert_eq!(ids(&plan["annulled"]), [dark.id]);

    let credit = || admin.post("/admin/outages", json!({"from": from, "to": to}));
    credit().await.is(201).holds(plan);
    credit().await.is(201).holds(json!({"resumed": [], "annulled": []}));
    for game in saved {
        let state = game.state().await.json();
        let time = state["time_left"][state["to_act"].as_str().unwrap()].as_i64().unwrap();
        assert!((time - 3 * DAY).abs() < 300, "{state}");
    }
    dark.state().await.holds(json!({"status": "cancelled"}));
    before.assert_ended("0-1", "timeout").await;
    long_after.assert_ended("0-1", "timeout").await;
    assert_eq!([site.stats("chess").await, site.stats("dark").await], [[0, 2, 0], [0, 0, 0]]);
    assert_eq!(notices(&players.1).await[..2], ["game-annulled", "game-resumed"]);
    players.1.page(&during.path).await.has("by time-out for an outage, and gave ada");
    hardly_begun.play("e5").await;
}

#[tokio::test]
async fn the_page_shows_every_game_before_it_takes_a_time_out_back() {
    let site = Site::new().await;
    let (players, admin) = (site.pair().await, site.admin("root").await);
    let first = begun(&site, &players, json!({}), "e4 e5", 75).await;
    site.sweep().await;
    let [from, to] = outage([5, 1]);
    let send = |shown: &str| {
        admin.submit("/admin/time/outages", &[("from", &from), ("to", &to), ("shown", shown)])
    };
    let list = send("").await;
    list.is(200).has("ada ran out of time").has("will be resumed");
    first.assert_ended("0-1", "timeout").await;

    let second = begun(&site, &players, json!({"variant": "dark"}), "e2e4 e7e5", 75).await;
    site.sweep().await;
    let list = send(&list.attribute("name=\"shown\"", "value")).await;
    list.is(200).has("will be annulled");
    send(&list.attribute("name=\"shown\"", "value")).await.leads_to("/admin/time?done=credited");
    first.state().await.holds(json!({"status": "running"}));
    second.state().await.holds(json!({"status": "cancelled"}));
}

#[tokio::test]
async fn a_lost_game_is_annulled_if_its_winner_has_left() {
    let site = Site::new().await;
    let (players, admin) = (site.pair().await, site.admin("root").await);
    let game = begun(&site, &players, json!({"rated": true}), "e4 e5", 75).await;
    site.sweep().await;
    close(&players.1).await.is(204);
    let [from, to] = outage([5, 1]);
    let credit = admin.post("/admin/outages", json!({"from": from, "to": to})).await.json();
    assert_eq!(ids(&credit["annulled"]), [game.id]);
    assert_eq!(players.0.score().await, [0, 0, 0]);
}

#[tokio::test]
async fn a_turn_that_has_since_been_played_is_refunded_once() {
    let site = Site::new().await;
    let (players, admin) = (site.pair().await, site.admin("root").await);
    let bank = json!({"clock": clock(10 * DAY, 0, 10 * DAY)});
    let game = begun(&site, &players, bank, "e4 e5", 48).await;
    game.play("Nf3").await;
    for hours in [[30, 20], [30, 20], [25, 15]] {
        let [from, to] = outage(hours);
        admin.post("/admin/outages", json!({"from": from, "to": to})).await.is(201);
    }
    let left = &game.state().await.json()["time_left"];
    assert!((left["white"].as_i64().unwrap() - (8 * DAY + 15 * HOUR)).abs() < 300, "{left}");
    assert!((left["black"].as_i64().unwrap() - 10 * DAY).abs() < 300, "{left}");
}
