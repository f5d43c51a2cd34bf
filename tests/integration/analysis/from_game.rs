//! The analysis board, opened from a game.

use serde_json::json;

use super::Board;
use crate::support::site::Site;

#[tokio::test]
async fn a_game_opens_at_any_move_from_the_readers_side_and_is_shared_without_its_id() {
    let site = Site::new().await;
    let game = site.game("e4 e5 Nf3").await;
    let board = Board::of_game(&game.black, &game, "&ply=1").await;
    assert_eq!(board.movetext().await, "1. e4 e5 2. Nf3 *");
    let link = board.page.attribute("id=\"link\"", "value");
    assert_eq!(link, "http://chess.test/analysis/chess?moves=e2e4&at=1&flip=1");
    let watched = Board::of_game(&site.guest(), &game, "&ply=1").await;
    assert_eq!(["moves", "at"].map(|name| watched.parameter(name)), ["e2e4 e7e5 g1f3", "1"]);
    site.guest().page("/analysis/chess?game=999").await.is(404);
}

#[tokio::test]
async fn every_variants_game_opens_at_its_present_position_and_keeps_a_comment() {
    let site = Site::new().await;
    let first = site.game("").await;
    for variant in site.guest().get("/variants").await.column("variants", "key") {
        let game = first.another(json!({"variant": variant}), "").await;
        let legal = game.state().await.json()["legal"][0].clone();
        game.play(legal.as_str().unwrap_or("setup:8/8/PPPPPPPP/RNBQKBNR")).await;
        let board = Board::of_game(&game.white, &game, "").await;
        let fen = game.state().await.json()["fen"].as_str().unwrap().to_owned();
        assert!(legal.is_null() || board.fen().starts_with(&fen), "{variant}: {}", board.fen());
        board.after(board.annotate(&[("comment", "Hm")])).await.page.has("Hm</textarea>");
    }
}

#[tokio::test]
async fn an_address_with_a_game_and_moves_is_a_free_board_that_can_be_added_to_the_analysis() {
    let site = Site::new().await;
    let game = site.game("e4").await;
    let board = Board::of_game(&game.white, &game, "&saved=00ff&moves=d4+(e4+c5)+d5&at=3").await;
    board.page.has("Back to the game").has("not part of your saved analysis");
    let (target, pgn) = (board.page.attribute("id=\"add-to-game\"", "action"), board.pgn().await);
    let fields = [("edit", "merge"), ("position", &pgn)];
    let added = board.after(game.white.submit(&target, &fields)).await;
    assert_eq!(added.movetext().await, "1. e4 (1. d4 d5) 1... c5 *");
    site.guest().submit(&target, &fields).await.is(401);
    let elsewhere = [("edit", "merge"), ("position", "6k1/8/8/8/8/8/R7/6K1 b")];
    game.white.submit(&target, &elsewhere).await.is(422).blames("position").has("game’s start");
}
