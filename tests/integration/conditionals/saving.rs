//! What can be stored as conditional moves, and who can tell.

use serde_json::json;

use super::{lines, put, save, stored};
use crate::analysis::Board;
use crate::support::site::Site;

#[tokio::test]
async fn lines_are_read_back_in_canonical_form_and_replaced_as_a_whole() {
    let site = Site::new().await;
    let game = site.game("e4").await;
    let saved = save(&game, &game.white, "e5 Nf3, e7-e5 g1f3, c5").await;
    saved.is(200).holds(json!({"seq": 1, "lines": lines("e7e5 g1f3, c7c5")}));
    for text in ["e7e6 d2d4", ""] {
        save(&game, &game.white, text).await.is(200);
        assert_eq!(stored(&game, &game.white).await, lines(text));
    }
}

#[tokio::test]
async fn bad_lines_are_refused_by_name_and_the_stored_ones_stay() {
    let site = Site::new().await;
    let game = site.game("f3").await;
    save(&game, &game.white, "e5 e4").await.is(200);
    for (text, code, phrase) in [
        ("e4 e5", "illegal-move", "Line 1: Action 1, “e4”"),
        ("d5 d4, e5 Ke3", "illegal-move", "Line 2: Action 2, “Ke3”"),
        ("e5 g4 Qh4# a3", "illegal-move", "Action 4"),
        ("e5 e4 d5 d4, e7e5 e2e4 d5 d3", "two-replies", "Line 2: Action 4, “d3”"),
        ("e5 e4,,", "empty-line", "Line 2"),
        (&"e5 e4,".repeat(31), "too-many-lines", "30"),
    ] {
        save(&game, &game.white, text).await.is_refusal(422, code).has(phrase);
    }
    put(&game, &game.white, json!({"seq": 0, "lines": [["x"]]})).await.is_refusal(409, "stale-seq");
    save(&game, &game.black, "e4 e5").await.is_refusal(409, "conditionals-on-own-turn");
    assert_eq!(stored(&game, &game.white).await, lines("e7e5 e2e4"));
}

#[tokio::test]
async fn thirty_lines_of_thirty_plies_fit_on_the_board_and_no_longer_line_is_taken() {
    let site = Site::new().await;
    let game = site.game("").await;
    let pushes = |from, to| "abcdefg".chars().map(move |file| format!("{file}{from}{file}{to} "));
    let pairs = |white, black| pushes(white, white + 1).zip(pushes(black, black - 1));
    let pawns: String =
        pairs(2, 7).chain(pairs(3, 6)).map(|(white, black)| white + &black).collect();
    let endings = "h3 h4 Nf3 Nh3 Ne2 Na3 Nc3 Nd2 Ra2 Ra3 Bb2 Ba3 Bd2 Be3 Bg2 Bh3 Be2 Bd3 Qc2 Qb3 \
                   Qd2 Qd3 Qe2 Qf3 Kd2 Ke2 Kf2 axb5 bxa5 bxc5";
    let endings = endings.split_whitespace();
    let all: Vec<String> = endings.map(|ending| format!("{pawns} {ending} h6")).collect();
    assert_eq!(all.len(), 30);
    save(&game, &game.black, &all.join(",")).await.is(200);
    let board = Board::open(&game.black, &format!("/analysis/chess?game={}", game.id)).await;
    assert_eq!(
        board.page.has("These lines will be played").body.matches("\" checked><span>").count(),
        30
    );
    save(&game, &game.black, &format!("{} Kf2", all[0])).await.is_refusal(422, "line-too-long");
}

#[tokio::test]
async fn chance_fog_set_ups_and_ended_games_take_no_lines() {
    let site = Site::new().await;
    let first = site.game("").await;
    for (variant, code) in [
        ("dice", "no-conditionals"),
        ("dice-10x10", "no-conditionals"),
        ("behemoth", "no-conditionals"),
        ("dark", "no-conditionals"),
        ("screen", "conditionals-in-set-up"),
    ] {
        let game = first.another(json!({"variant": variant}), "").await;
        save(&game, &game.black, "e4 e5").await.is_refusal(409, code);
        assert_eq!(stored(&game, &game.black).await, json!([]));
    }
    let set_ups = "setup:8/8/PPPPPPPP/RNBQKBNR setup:rnbqkbnr/pppppppp/8/8";
    let revealed = first.another(json!({"variant": "screen"}), set_ups).await;
    save(&revealed, &revealed.black, "e3 e6").await.is(200);
    revealed.command(&revealed.white, "resign").await.is(200);
    assert_eq!(stored(&revealed, &revealed.black).await, json!([]));
    save(&revealed, &revealed.black, "e3 e6").await.is_refusal(409, "game-over");
}

#[tokio::test]
async fn nobody_else_can_tell_that_lines_exist() {
    let site = Site::new().await;
    let (game, admin) = (site.game("e4").await, site.admin("root").await);
    let row = "SELECT to_jsonb(games) FROM games";
    let before = site.select(row).await;
    save(&game, &game.white, "a5 Ba6").await.is(200);
    assert_eq!(site.select(row).await, before);

    game.white.page(&game.path).await.has("Conditional moves").has("Ba6");
    assert_eq!(stored(&game, &game.black).await, json!([]));
    for other in [&game.black, &admin, &site.guest()] {
        other.page(&game.path).await.lacks("Conditional moves").lacks("Ba6");
        let board = Board::open(other, &format!("/analysis/chess?game={}", game.id)).await;
        assert_eq!(board.movetext().await, "1. e4 *");
        board.page.lacks("will be played");
    }
}

#[tokio::test]
async fn a_save_that_names_an_old_version_is_refused_unless_it_changes_nothing() {
    let site = Site::new().await;
    let game = site.game("e4").await;
    let none = game.white.read(&format!("{}/conditionals", game.path)).await["version"].clone();
    let replace = |version, text| {
        put(&game, &game.white, json!({"seq": 1, "lines": lines(text), "version": version}))
    };
    let first = replace(&none, "c5 c3").await.is(200).json()["version"].clone();
    for text in ["e5 Nf3", ""] {
        replace(&none, text).await.is_refusal(409, "stale-lines");
    }
    replace(&none, "c7c5 c3").await.is(200).holds(json!({"version": first}));
    replace(&first, "e5 Nf3").await.is(200).holds(json!({"lines": lines("e7e5 g1f3")}));
}
