//! Time zones and days off.

use serde_json::json;

use super::{assert_near, clock_of, date, have_days_off, moment, put, seconds_between, weekday};
use crate::support::client::clock;
use crate::support::game::Game;
use crate::support::site::{DAY, PASSWORD, Site};

#[tokio::test]
async fn five_days_a_move_with_two_days_off_is_a_week() {
    let site = Site::new().await;
    let (ada, bob) = site.pair().await;
    have_days_off(&site, &ada, [2, 3]).await;
    have_days_off(&site, &bob, [3, 4]).await;
    let five_days = clock(5 * DAY, 5 * DAY, 5 * DAY);
    let game = Game::start(&ada, &bob, json!({"clock": five_days, "days_off": true})).await;
    let without = game.another(json!({"clock": five_days}), "").await;
    for (game, moves, off) in [(&game, "", 2 * DAY), (&game, "e4", 2 * DAY), (&without, "", 0)] {
        let state = game.play(moves).await;
        let clock = clock_of(game).await;
        assert_eq!([&clock["clock"], &clock["days_off"]], [5 * DAY, off]);
        assert_eq!(seconds_between(&clock["turn_started_at"], &state["deadline"]), 5 * DAY + off);
        assert_near(&state["time_left"][state["to_act"].as_str().unwrap()], 5 * DAY);
    }
    let page = site.guest().page(&game.path).await;
    page.has("<dt>Days off</dt><dd>+&nbsp;2 days</dd>").lacks("data-paused-for");
}

#[tokio::test]
async fn on_a_day_off_the_clock_stands_still_and_says_so() {
    let site = Site::new().await;
    let (ada, bob) = site.pair().await;
    have_days_off(&site, &ada, [0, 1]).await;
    let terms = json!({"clock": clock(DAY, 0, DAY), "days_off": true});
    let game = Game::start(&ada, &bob, terms).await;
    let clock = clock_of(&game).await;
    assert_eq!(clock["time_left"], DAY);
    assert_eq!(seconds_between(&clock["paused_until"], &clock["deadline"]), DAY);
    ada.page(&game.path).await.has("Today is your day off").has("data-paused-for");
    bob.page(&game.path).await.has("ada has a day off");
    ada.page("/").await.has("data-countdown=\"86400\"").has("data-paused-for");
    assert_eq!(game.play("e4").await["time_left"]["white"], DAY);
}

#[tokio::test]
async fn a_change_waits_a_week_and_moves_only_the_deadlines_beyond_it() {
    let site = Site::new().await;
    let (ada, bob) = site.pair().await;
    have_days_off(&site, &ada, [-3, -2]).await;
    let terms = |days| json!({"clock": clock(days * DAY, 0, days * DAY), "days_off": true});
    let near = Game::start(&ada, &bob, terms(3)).await;
    let far = Game::start(&ada, &bob, terms(8)).await;
    assert_eq!(clock_of(&far).await["days_off"], 2 * DAY);

    let change = json!({"days_off": [weekday(2), weekday(-1)]});
    let calendar = put(&ada, "/me/calendar", change).await.is(200).json();
    assert!(calendar["days_off"].as_array().unwrap().contains(&json!(weekday(-3))));
    let started = clock_of(&far).await["turn_started_at"].clone();
    assert_near(&json!(seconds_between(&started, &calendar["pending"]["starts_at"])), 7 * DAY);
    assert_eq!(clock_of(&near).await["days_off"], 0);
    // The first new day off would be the third in seven days.
    assert_eq!(clock_of(&far).await["days_off"], 2 * DAY);

    let change = json!({"days_off": [weekday(-2), weekday(-1)]});
    let longer = Game::start(&ada, &bob, terms(10)).await;
    put(&ada, "/me/calendar", change).await.is(200);
    let clock = clock_of(&longer).await;
    assert_eq!(seconds_between(&clock["turn_started_at"], &clock["deadline"]), 14 * DAY);
    assert!(moment(&clock["pauses"][1]["starts_at"]).to_string().starts_with(&date(12)));
    ada.page("/settings/time").await.has("Your days off are still");
}

#[tokio::test]
async fn a_zone_given_at_registration_holds_at_once() {
    let site = Site::new().await;
    let account = |zone| json!({"username": "ada", "password": PASSWORD, "time_zone": zone});
    let refused = site.guest().post("/accounts", account("Mars/Olympus")).await;
    refused.is_refusal(422, "unknown-time-zone");
    let created = site.guest().post("/accounts", account("Asia/Tokyo")).await.is(201).json();
    let ada = site.guest().with_token(created["token"].as_str().unwrap());
    ada.get("/me/calendar").await.holds(
        json!({"time_zone": "Asia/Tokyo", "days_off": ["saturday", "sunday"], "pending": null}),
    );

    for (name, guess, shown) in [("bob", "Asia/Tokyo", "JST"), ("eve", "Etc/Unknown", "UTC")] {
        let form = [("username", name), ("password", PASSWORD), ("time_zone", guess)];
        let player = site.guest().with_cookie_of(&site.guest().submit("/register", &form).await);
        player.page("/settings").await.has(&format!("{shown}</time>"));
    }
}

#[tokio::test]
async fn moments_are_shown_in_a_new_zone_at_once() {
    let site = Site::new().await;
    let game = site.game("").await;
    put(&game.white, "/me/calendar", json!({"time_zone": "Europe/Prague"})).await.is(200);
    site.execute("UPDATE games SET deadline = '2026-10-24 10:00Z'::timestamptz + '72 hours'").await;
    game.white.page(&game.path).await.has("2026, 11:00").has("CET</time>").lacks("\"moment\"");
    site.guest().page(&game.path).await.has("2026, 10:00").has("UTC</time>").has("\"moment\"");
}

#[tokio::test]
async fn days_off_are_two_different_days() {
    let site = Site::new().await;
    let ada = site.user("ada").await;
    for days in [json!([]), json!(["monday", "monday"]), json!(["monday", "friday", "sunday"])] {
        put(&ada, "/me/calendar", json!({"days_off": days})).await.is_refusal(422, "two-days-off");
    }
    let form = [("time_zone", "Asia/Tokyo"), ("days_off", "friday"), ("second_day_off", "friday")];
    let page = ada.submit("/settings/time", &form).await;
    page.is(422).blames("days_off").has("value=\"Asia/Tokyo\" selected");
}
