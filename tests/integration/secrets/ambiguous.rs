//! A turn of Ambiguous Chess: a pick for the opponent if one is due, then a mark.

use serde_json::json;

use super::start;
use crate::support::client::clock;
use crate::support::game::Game;
use crate::support::site::Site;

const HOUR: i64 = 3600;

/// Ten hours and one more a turn. White has marked f3, and Black is to pick.
async fn pick_due(site: &Site) -> Game {
    let terms = json!({"variant": "ambiguous", "clock": clock(10 * HOUR, HOUR, 99 * HOUR)});
    let game = start(site, terms).await;
    game.play("mark:f3").await;
    game
}

/// White's and Black's time, to the nearest hour.
async fn hours_left(game: &Game) -> [i64; 2] {
    let state = game.state().await.json();
    ["white", "black"].map(|side| (state["time_left"][side].as_i64().unwrap() + HOUR / 2) / HOUR)
}

#[tokio::test]
async fn the_opponent_picks_and_then_marks() {
    let site = Site::new().await;
    let game = pick_due(&site).await;
    let picking = json!({"seq": 1, "to_act": "black", "legal": ["f2f3", "g1f3"]});
    game.black.get(&game.path).await.holds(picking);
    game.state().await.holds(json!({"legal": []}));
    game.black.page(&game.path).await.has("Pick your opponent’s move");
    game.white.page(&game.path).await.has("bob to pick");
    assert_eq!(game.black.get("/me/games?turn=mine").await.column("games", "id"), [game.id]);
    game.act(&game.white, 1, "g1f3").await.is_refusal(409, "not-your-turn");
    for action in ["mark:e5", "e2e4", "e7e5"] {
        game.act(&game.black, 1, action).await.is(422);
    }

    game.act(&game.black, 1, "Nf3").await.holds(json!({"seq": 2, "to_act": "black"}));
    game.act(&game.black, 1, "g1f3").await.is(409);
    game.black.page(&game.path).await.has("Your move: mark a square");
    game.act(&game.black, 2, "g8f6").await.is(422);
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5N2/PPPPPPPP/RNBQKB1R w - - 0 2";
    let played = json!({"actions": ["mark:f3", "g1f3", "mark:e5"], "to_act": "white", "fen": fen});
    game.act(&game.black, 2, "mark:e5").await.holds(played);
}

#[tokio::test]
async fn both_steps_run_on_one_clock_and_earn_one_increment() {
    let site = Site::new().await;
    let game = pick_due(&site).await;
    assert_eq!(hours_left(&game).await, [11, 10]);
    site.spend(&game, 3 * HOUR).await;
    let deadline = game.state().await.json()["deadline"].clone();
    assert_eq!(game.play("g1f3").await["deadline"], deadline);
    assert_eq!(hours_left(&game).await, [11, 7]);
    site.spend(&game, 2 * HOUR).await;
    game.play("mark:f6").await;
    assert_eq!(hours_left(&game).await, [11, 6]);
    game.play("f7f6 mark:e4").await;
    assert_eq!(hours_left(&game).await, [12, 6]);
}

#[tokio::test]
async fn an_offer_outlasts_the_pick_and_lapses_with_the_mark() {
    let site = Site::new().await;
    let game = pick_due(&site).await;
    game.draw(&game.white, "offer").await.is(200);
    assert_eq!(game.play("g1f3").await["draw_offer"], "white");
    assert_eq!(game.play("mark:f6").await["draw_offer"], json!(null));

    let pick = json!({"seq": 3, "action": "g8f6", "offer_draw": true});
    game.post(&game.white, "actions", pick).await.is(200);
    assert_eq!(game.play("mark:c3").await["draw_offer"], "white");
    game.draw(&game.black, "accept").await.is(200);
    game.assert_ended("1/2-1/2", "agreement").await;
}

#[tokio::test]
async fn either_player_may_resign_during_a_pick() {
    let site = Site::new().await;
    let first = pick_due(&site).await;
    for (player, result) in [(&first.white, "0-1"), (&first.black, "1-0")] {
        let game = first.another(json!({"variant": "ambiguous"}), "mark:f3").await;
        game.command(player, "resign").await.is(200);
        game.assert_ended(result, "resignation").await;
        game.act(&game.black, 1, "g1f3").await.is_refusal(409, "game-over");
        game.black.page(&game.path).await.is(200).lacks("Pick what goes there");
        game.black.page(&format!("{}/pgn", game.path)).await.has(&format!("mark:f3 {result}"));
    }
}
