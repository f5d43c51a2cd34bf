//! A game's PGN.

use serde_json::json;

use crate::support::game::Game;
use crate::support::reply::Reply;
use crate::support::site::{ORIGIN, Site};

pub async fn download(site: &Site, game: &Game) -> Reply {
    site.guest().page(&format!("{}/pgn", game.path)).await
}

#[tokio::test]
async fn a_game_of_chess_has_the_seven_tags_in_order_and_its_moves() {
    let site = Site::new().await;
    let game = site.game("f3 e5 g4 Qh4").await;
    site.execute(
        "UPDATE games SET created_at = '2027-01-03 12:00Z', ended_at = '2027-02-01 12:00Z'",
    )
    .await;
    let pgn = download(&site, &game).await;
    let expected = format!(
        r#"[Event "Slowmate correspondence game"]
[Site "{ORIGIN}{}"]
[Date "2027.01.03"]
[Round "-"]
[White "ada"]
[Black "bob"]
[Result "0-1"]
[EndDate "2027.02.01"]
[Termination "normal"]
[TimeControl "1/259200"]

1. f3 e5 2. g4 Qh4# 0-1
"#,
        game.path
    );
    assert_eq!(pgn.body, expected);
    assert!(pgn.header("content-type").starts_with("application/x-chess-pgn"));
    assert!(pgn.header("content-disposition").ends_with(".pgn\""));
}

#[tokio::test]
async fn numbering_goes_on_from_a_start_with_black_to_move() {
    let site = Site::new().await;
    let (ada, bob) = site.pair().await;
    let fen = "6k1/8/8/8/8/8/R7/6K1 b - - 3 40";
    let game = Game::start(&ada, &bob, json!({"fen": fen})).await;
    download(&site, &game).await.has("]\n\n*\n");
    game.play("Kf8 Rb2 Ke8").await;
    let pgn = download(&site, &game).await;
    pgn.has(&format!("[FEN \"{fen}\"]\n[SetUp \"1\"]\n")).lacks("[Variant");
    pgn.has("[Result \"*\"]").has("\n\n40... Kf8 41. Rb2 Ke8 *\n");
}

#[tokio::test]
async fn a_loss_on_time_and_a_cancelled_game_say_so() {
    let site = Site::new().await;
    let late = site.game("e4 e5").await;
    let cancelled = late.another(json!({}), "e4").await;
    site.run_out(&late).await;
    site.run_out(&cancelled).await;
    site.sweep().await;
    download(&site, &late).await.has("[Termination \"time forfeit\"]").has("e5 0-1\n");
    download(&site, &cancelled).await.has("[Termination \"abandoned\"]").has("e4 *\n");
}

#[tokio::test]
async fn a_rated_game_has_the_ratings_before_it_and_times_come_on_request() {
    let site = Site::new().await;
    let (ada, bob) = site.pair().await;
    let first = Game::start(&ada, &bob, json!({"rated": true})).await;
    first.play("f3 e5 g4 Qh4").await;
    let second = first.another(json!({"rated": true}), "e4 e5").await;
    let now = &second.state().await.json()["ratings"]["black"]["rating"];
    download(&site, &first).await.has("[BlackElo \"1500\"]").has("[WhiteElo \"1500\"]");
    download(&site, &second).await.has(&format!("[BlackElo \"{now}\"]")).lacks("EndDate");

    let dark = first.another(json!({"variant": "dark"}), "e4 e5").await;
    site.execute(
        "UPDATE games SET played_at = ARRAY[created_at + '5 s', created_at + '50 h 1 min 8 s']
         WHERE status = 'running'",
    )
    .await;
    let timed = "1. e4 {[%emt 0:00:05]} 1... e5 {[%emt 50:01:03]} *";
    site.guest().page(&format!("{}/pgn?times=1", second.path)).await.has(timed);
    site.guest().page("/players/ada/pgn?times=1").await.has(timed);
    site.guest().page("/players/ada/pgn?times=0").await.is(200).lacks("%emt");
    site.guest().page("/players/ada/pgn?times=maybe").await.is(400);
    let own = ada.page(&format!("{}/pgn?times=1", dark.path)).await;
    own.has("\n1. e4 {[%emt 0:00:05]} 1... -- *").lacks("Elo");
}
