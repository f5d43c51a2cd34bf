//! Private analysis of games with secrets.

use serde_json::json;

use super::{Board, keep, kept};
use crate::support::site::Site;

#[tokio::test]
async fn games_that_differ_only_in_secrets_give_the_same_board() {
    let site = Site::new().await;
    let first = site.game("").await;
    let dark = json!({"variant": "dark", "fen": "8/P7/8/8/8/7k/8/4K3 w - - 0 1"});
    let set_ups = ["setup:8/8/PPPPPPPP/RNBQKBNR", "setup:3PP3/2N2N2/PPPBBPPP/R2Q1RK1"];
    for (terms, moves) in [(dark, ["a8=Q", "Kd1"]), (json!({"variant": "screen"}), set_ups)] {
        let one = first.another(terms.clone(), moves[0]).await;
        let other = first.another(terms, moves[1]).await;
        for (viewer, rest) in [(&one.black, ""), (&one.black, "&ply=0"), (&site.guest(), "")] {
            let boards = [
                Board::of_game(viewer, &one, rest).await,
                Board::of_game(viewer, &other, rest).await,
            ];
            let as_other = |text: &str| {
                let renamed = |text: String, before: &str| {
                    text.replace(&format!("{before}{}", one.id), &format!("{before}{}", other.id))
                };
                ["game=", "game%3D", "/games/", "name=\"game\" value=\""]
                    .into_iter()
                    .fold(text.to_owned(), renamed)
            };
            assert_eq!(as_other(&boards[0].address), boards[1].address);
            assert_eq!(as_other(&boards[0].page.body), boards[1].page.body);
            assert_eq!(as_other(&boards[0].pgn().await), boards[1].pgn().await);
            assert_eq!(boards[0].movetext().await, "*");
            let is_view = !boards[0].parameter("start").is_empty();
            assert!(!(is_view && boards[0].fen().contains(['K', 'P'])));
        }
    }
}

#[tokio::test]
async fn each_view_in_fog_keeps_its_analysis_while_the_game_goes_on_and_after_its_end() {
    let site = Site::new().await;
    let game = site.game("").await.another(json!({"variant": "dark"}), "e4 d5").await;
    let (white, path) = (&game.white, format!("{}/analysis", game.path));
    let board = Board::of_game(white, &game, "").await;
    board.page.has("White to move").has("Squares in fog count as empty");
    let board = board.play("Nf3 dxe4 Ng5 e3 fxe3").await;
    board.page.has("Black has no move that you can see");
    let first = white.read(&path).await["pgn"].as_str().unwrap().replace("Nf3", "Nf3 {Early}");

    game.play("exd5 Qxd5").await;
    assert_eq!(kept(&game, white).await, "*");
    // A program that read the earlier view saves that one, and leaves the present one alone.
    keep(&game, white, 5, &first).await.is(200).has("Early");
    assert_eq!(kept(&game, white).await, "*");
    let board = Board::of_game(white, &game, "").await;
    board.page.has("Your view at move 2, White to move").has("Your view at move 3");
    let guess = [("edit", "merge"), ("position", "4k3/8/8/3q4/8/8/PPPP1PPP/RNBQKBNR w")];
    board
        .after(white.submit(&board.address, &guess))
        .await
        .play("Nc3")
        .await
        .page
        .has("Your guess at move 3");
    assert_eq!(kept(&game, white).await, "1. Nc3 *");
    Board::of_game(white, &game, "&ply=2").await.page.has("Early");

    game.command(white, "resign").await.is(200);
    assert_eq!(kept(&game, white).await, "1. e4 d5 2. exd5 Qxd5 0-1");
    let views = white.get(&path).await;
    assert_eq!(views.has("Early").column("views", "seq"), [2, 4]);
    let board = Board::of_game(white, &game, "").await;
    Board::open(white, &board.page.attribute("data-other-board", "href")).await.page.has("Nc3");
    let all = white.page("/analyses/pgn").await;
    assert_eq!(all.has("{Early}").has("1. Nc3 *").body.matches("[Event ").count(), 2);
    assert_eq!(Board::of_game(&site.guest(), &game, "").await.parameter("at"), "4");
}

#[tokio::test]
async fn a_guess_at_a_set_up_becomes_a_variation_once_the_armies_are_revealed() {
    let site = Site::new().await;
    let own = "setup:8/8/PPPPPPPP/RNBQKBNR";
    let game = site.game("").await.another(json!({"variant": "screen"}), own).await;
    let board = Board::of_game(&game.white, &game, "").await;
    board.after(board.press("id=\"set-up-ready\"")).await.play("e4").await;
    let real = "setup:r1bqkbnr/pppppppp/2n5/8";
    game.play(real).await;
    let expected = format!("{own} {real} (setup:rnbqkbnr/pppppppp/8/8 1. e4) *");
    assert_eq!(kept(&game, &game.white).await, expected);
}
