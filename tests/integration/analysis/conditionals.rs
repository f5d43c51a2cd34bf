//! Choosing conditional moves from the analysis.

use serde_json::json;

use super::{Board, keep};
use crate::conditionals::{lines, save, stored};
use crate::support::client::Call;
use crate::support::reply::Reply;
use crate::support::site::Site;

/// The attribute of each tag that holds `mark`.
fn each<'a>(page: &'a Reply, mark: &'a str, name: &str) -> Vec<&'a str> {
    let tags = page.body.split(['<', '>']).filter(|tag| tag.contains(mark));
    let value = |tag: &'a str| tag.split_once(&format!(" {name}=\""))?.1.split('"').next();
    tags.filter_map(value).collect()
}

/// Sends the form with these of the offered lines ticked, each up to one of its stops.
fn send(board: &Board, chosen: &[&str]) -> Call {
    let (_, form) = board.page.body.split_once("id=\"choose-lines\"").unwrap();
    let mut fields = Vec::new();
    for name in ["seq", "version", "action"] {
        let rest = form.split_once(&format!("name=\"{name}\" value=\"")).map(|(_, rest)| rest);
        fields.extend(rest.map(|rest| (name, rest.split('"').next().unwrap())));
    }
    for &actions in chosen {
        let (before, _) = form.split_once(&format!("value=\"{actions}\"")).unwrap();
        let name = before.rsplit("name=\"").next().unwrap().split('"').next().unwrap();
        fields.extend([("line", name), (name, actions)]);
    }
    board.client.submit(&board.page.attribute("id=\"choose-lines\"", "action"), &fields)
}

fn ticked(page: &Reply) -> usize {
    page.body
        .split(['<', '>'])
        .filter(|tag| tag.contains("\"line\"") && tag.ends_with(" checked"))
        .count()
}

#[tokio::test]
async fn only_ticked_lines_are_played_and_only_as_far_as_chosen() {
    let site = Site::new().await;
    let game = site.game("e4").await;
    let tree = "1. e4 (1. d4 d5) e5 (c5 c3 d5) (e6) 2. Nf3 (Bc4) Nc6 (d6 d4) 3. Bb5 a6 4. Ba4";
    keep(&game, &game.white, 0, tree).await.is(200);
    let board = Board::of_game(&game.white, &game, "").await;
    board.page.has("Nothing will be played for you").has("Only up to 3. Bb5");
    assert_eq!((each(&board.page, "name=\"line\"", "value").len(), ticked(&board.page)), (4, 0));

    let refusal = send(&board, &["e7e5 g1f3 d7d6 d2d4", "e7e5 f1c4"]).await;
    assert_eq!(ticked(refusal.is(422).has("another reply")), 2);
    send(&board, &["e7e5 g1f3 b8c6 f1b5", "c7c5 c2c3"]).await.leads_to(&game.path);
    assert_eq!(stored(&game, &game.white).await, lines("e7e5 g1f3 b8c6 f1b5, c7c5 c2c3"));

    let board = Board::of_game(&game.white, &game, "").await.play("c5").await;
    board.page.has("These lines will be played for you").has("f1b5\" selected");
    assert_eq!((ticked(&board.page), each(&board.page, "is-prepared", "id").len()), (2, 6));
    board.press("id=\"delete-line\"").await.is(409).has("Remove it from your conditional moves");
    send(&board, &[]).await.leads_to(&game.path);
    assert_eq!(stored(&game, &game.white).await, json!([]));
}

#[tokio::test]
async fn a_form_that_the_game_has_overtaken_offers_to_send_the_move() {
    let site = Site::new().await;
    let game = site.game("e4").await;
    let board = Board::of_game(&game.white, &game, "").await.play("e5 Nf3 Nc6 Bb5").await;
    game.play("e5").await;
    let refusal = send(&board, &["e7e5 g1f3 b8c6 f1b5"]).await;
    refusal.is(409).has("The game has moved on").has("Send 2. Nf3 with the ticked lines");

    send(&board.refused(refusal), &["b8c6 f1b5"]).await.leads_to(&game.path);
    assert_eq!(game.play("Nc6").await["notation"], json!(["e4", "e5", "Nf3", "Nc6", "Bb5"]));
}

#[tokio::test]
async fn a_board_does_not_replace_lines_that_were_saved_after_it_was_drawn() {
    let site = Site::new().await;
    let game = site.game("e4").await;
    let board = Board::of_game(&game.white, &game, "").await.play("e5 Nf3").await;
    save(&game, &game.white, "c5 c3").await.is(200);
    let refusal = send(&board, &["e7e5 g1f3"]).await;
    assert_eq!(ticked(refusal.is(409).has("Not saved").has("This line will be played")), 2);
    assert_eq!(stored(&game, &game.white).await, lines("c7c5 c2c3"));
    send(&board.refused(refusal), &["e7e5 g1f3"]).await.leads_to(&game.path);
    assert_eq!(stored(&game, &game.white).await, lines("e7e5 g1f3"));
}

#[tokio::test]
async fn a_games_page_removes_only_the_lines_that_it_showed() {
    let site = Site::new().await;
    let game = site.game("e4").await;
    save(&game, &game.white, "c5 c3").await.is(200);
    let remove = |page: &Reply| {
        let version = page.attribute("name=\"version\"", "value");
        game.submit(&game.white, "conditionals", &[("seq", "1"), ("version", &version)])
    };
    let page = game.white.page(&game.path).await;
    save(&game, &game.white, "a5 Ba6").await.is(200);
    let refusal = remove(&page).await;
    refusal.is(409).has("Not saved").has("Ba6");
    remove(&refusal).await.leads_to(&game.path);
    assert_eq!(stored(&game, &game.white).await, json!([]));
}
