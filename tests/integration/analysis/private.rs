//! A player's private analysis of a game.

use serde_json::json;

use super::{Board, keep, kept};
use crate::support::reply::statuses;
use crate::support::site::Site;

#[tokio::test]
async fn it_is_saved_by_posts_alone_follows_the_game_and_is_seen_by_nobody_else() {
    let site = Site::new().await;
    let (game, admin) = (site.game("e4").await, site.admin("root").await);
    let board = Board::of_game(&game.white, &game, "").await;
    let (before, base) = (site.digest().await, &board.address);
    for link in ["move=c5", "from=c7&to=c5", "action=c7c5", "edit=delete"] {
        game.white.page(&format!("{base}&{link}")).await.leads_to(base);
    }
    assert_eq!(site.digest().await, before);

    let selected = Board::open(&game.white, &format!("{base}&from=c7")).await;
    let board = selected.after(selected.press("to=c5")).await.play("Nf3").await;
    let notes = [("comment", "<b>Open</b> {it}"), ("glyph-move", "1"), ("shapes", "d2d4, Rd5")];
    let board = board.after(board.annotate(&notes)).await;
    board.page.has("&#60;b&#62;Open").lacks("<b>Open").has("shape is-red").has("Good move");

    game.play("e5 Bc4").await;
    let line = "(1... c5 2. Nf3 $1 {[%csl Rd5] [%cal Gd2d4] <b>Open</b> (it)})";
    assert_eq!(kept(&game, &game.white).await, format!("1. e4 e5 {line} 2. Bc4 *"));
    assert_eq!(Board::open(&game.white, &board.address).await.fen(), board.fen());
    let present = Board::of_game(&game.white, &game, "").await;
    present.press("id=\"delete-line\"").await.is(409).has("cannot be deleted");
    present.page.lacks("/publications/new");

    for other in [&game.black, &admin, &site.guest()] {
        let theirs = Board::open(other, &board.address).await;
        theirs.page.lacks("c7c5\",\"status").lacks("62;Open");
        assert_eq!(theirs.movetext().await, "1. e4 e5 2. Bc4 *");
    }
    admin.get(&format!("{}/analysis", game.path)).await.is(403);
    admin.submit(&board.address, &[("move", "d6")]).await.is(403);
    admin.page("/analyses/pgn").await.is(200).lacks("Open");

    // A game against the computer shrinks like this when moves are taken back.
    let shorter = game.another(json!({}), "e4").await;
    site.execute(&format!("UPDATE analyses SET game_id = {}", shorter.id)).await;
    shorter.play("d5").await;
    assert_eq!(kept(&shorter, &game.white).await, format!("1. e4 d5 {line} *"));
    shorter.command(&game.black, "resign").await.is(200);
    Board::of_game(&game.white, &shorter, "").await.page.has("/publications/new").has("Nf3 $1");
}

#[tokio::test]
async fn two_devices_add_up_and_neither_replaces_what_it_has_not_seen() {
    let site = Site::new().await;
    let game = site.game("e4").await;
    let phone = Board::of_game(&game.white, &game, "").await.play("c5").await;
    let desk = Board::open(&game.white, &phone.address).await;
    phone.step("move=Nf3").await;
    desk.step("move=c3").await;
    phone.annotate(&[("comment", "Sharp")]).await.is(303);
    phone.annotate(&[("comment", "Sharp")]).await.is(303);
    desk.annotate(&[("glyph-move", "5")]).await.is(303);
    assert_eq!(kept(&game, &game.white).await, "1. e4 c5 $5 {Sharp} 2. Nf3 (2. c3) *");

    let refusal = desk.annotate(&[("comment", "Dull"), ("glyph-move", "5")]).await;
    refusal.is(409).has("another device").has("Sharp\n!?</blockquote>").has("Dull</textarea>");
    let again = desk.refused(refusal);
    let mistyped = again.annotate(&[("comment", "Dull"), ("shapes", "e2e9")]).await;
    mistyped.is(422).has("“e2e9”").has("Dull</textarea>").has("value=\"e2e9\"");
    desk.refused(mistyped).annotate(&[("comment", "Dull")]).await.is(303);

    let refusal = phone.press("id=\"delete-line\"").await;
    refusal.is(409).has("Nothing was changed").has("Dull");
    let phone = phone.refused(refusal);
    for _ in 0..2 {
        phone.press("id=\"delete-line\"").await.is(303);
    }
    assert_eq!(kept(&game, &game.white).await, "1. e4 *");
    desk.annotate(&[("comment", "Late")]).await.is(409).has("no longer").has("Late</blockquote>");
    game.white.submit(&desk.address, &[("move", "d4")]).await.is(409);
    assert_eq!(kept(&game, &game.white).await, "1. e4 *");
}

#[tokio::test]
async fn deletions_are_undone_in_turn_without_undoing_later_work() {
    let site = Site::new().await;
    let game = site.game("e4 e5").await;
    let tree = "1. e4 e5 (1... c5 {A} 2. Nf3 (2. c3 $2) 2... d6) ({Or} 1... e6 2. d4) *";
    keep(&game, &game.white, 0, tree).await.is(200);
    let after = async |moves| Board::of_game(&game.white, &game, "&ply=1").await.play(moves).await;
    for moves in ["e6 d4", "c5"] {
        after(moves).await.press("id=\"delete-line\"").await.is(303);
    }
    let mut board = after("d5").await;
    assert_eq!(board.movetext().await, "1. e4 e5 ({Or} 1... e6) (1... d5) *");
    for _ in 0..2 {
        board = board.after(board.press("id=\"restore-line\"")).await;
    }
    board.page.lacks("restore-line");
    assert_eq!(board.movetext().await, tree.replace(" *", " (1... d5) *"));

    let board = after("d5").await;
    let board = board.after(board.press("id=\"promote-line\"")).await;
    assert!(board.movetext().await.starts_with("1. e4 e5 (1... d5) (1... c5"));
}

#[tokio::test]
async fn the_api_replaces_only_the_version_that_it_names() {
    let site = Site::new().await;
    let game = site.game("e4").await;
    let (white, path) = (&game.white, format!("{}/analysis", game.path));
    white.get(&path).await.holds(json!({"version": 0, "views": []})).has("[White \\\"ada\\\"]");
    keep(&game, white, 0, "1. d4 {Mine} d5").await.is(200).holds(json!({"version": 1}));
    assert_eq!(kept(&game, white).await, "1. e4 (1. d4 {Mine} 1... d5) *");
    for version in [0, 2] {
        keep(&game, white, version, "1. e4").await.is_refusal(409, "stale-analysis");
    }
    let deep = format!("1. e4 {}{}", "(1. d4 ".repeat(101), ")".repeat(101));
    for (pgn, code) in [
        ("1. e5", "illegal-move"),
        (&deep, "invalid-pgn"),
        (&format!("1. e4 {}", "(1. d4)".repeat(10_000)), "invalid-pgn"),
        ("[FEN \"6k1/8/8/8/8/8/R7/6K1 b - - 0 1\"] *", "analysis-other-start"),
        ("[Variant \"janus\"] 1. e4", "analysis-other-start"),
    ] {
        keep(&game, white, 1, pgn).await.is_refusal(422, code);
    }
    let long = format!("{{{}}}", "word ".repeat(3900));
    let rivals = ["e5", "c5"].map(|it| format!("1. e4 {long} {it} {long} 2. a3 {long} a6 {long}"));
    let replies = site.race("analyses", rivals.map(|pgn| keep(&game, white, 1, &pgn))).await;
    assert_eq!(statuses(&replies), [200, 409]);
    keep(&game, white, 2, "{A plan} *").await.is(200).has("{A plan} 1. e4");
    keep(&game, white, 3, "").await.is(200);
    game.play("e5").await;
    white.get(&path).await.holds(json!({"version": 4})).has("1. e4 e5 *");
}
