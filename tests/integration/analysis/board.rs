//! The free analysis board.

use serde_json::json;

use super::{Board, query};
use crate::support::site::Site;

#[tokio::test]
async fn every_variant_is_linked_from_its_rules_and_plays_as_the_referee_does() {
    let site = Site::new().await;
    let guest = site.guest();
    for variant in guest.get("/variants").await.column("variants", "key") {
        let path = format!("/analysis/{}", variant.as_str().unwrap());
        guest.page(&path.replace("analysis", "rules")).await.has(&format!("href=\"{path}\""));
        let mut board = Board::open(&guest, &path).await;
        let start = Some(board.parameter("fen")).filter(|fen| !fen.is_empty());
        for round in 0..5 {
            let moves = board.parameter("moves");
            let actions: Vec<&str> = moves.split_whitespace().collect();
            assert_eq!(actions.len(), round, "{variant}");
            let question = json!({"variant": variant, "fen": start, "actions": actions});
            let verdict = guest.post("/referee", question).await.is(200).json();
            board = match verdict["legal"][0].as_str() {
                _ if verdict["to_act"].is_null() => break,
                None => board.follow("set-up-ready").await,
                Some(action) => {
                    assert_eq!(verdict["fen"], board.fen(), "{variant}");
                    board.step(&query(&[("action", action)])).await
                }
            };
        }
    }
}

#[tokio::test]
async fn variations_are_made_stepped_through_promoted_and_deleted() {
    let site = Site::new().await;
    let state = |board: &Board| format!("{} @{}", board.parameter("moves"), board.parameter("at"));
    let board = Board::open(&site.guest(), "/analysis/chess").await.play("e4 e5 Nf3").await;
    let board = board.follow("step-first").await.play("e4 c5").await.follow("flip").await;
    let board = board.step("from=b1&to=c3").await;
    assert_eq!(state(&board), "e2e4 e7e5 (c7c5 b1c3) g1f3 @4");
    let board = board.follow("step-previous").await.play("c3").await;
    assert_eq!(state(&board), "e2e4 e7e5 (c7c5 b1c3 (c2c3)) g1f3 @5");

    let board = board.follow("promote-line").await;
    assert_eq!(state(&board), "e2e4 c7c5 (e7e5 g1f3) c2c3 (b1c3) @5");
    board.page.has("edit=promote\" rel=\"nofollow\" hidden").lacks("id=\"step-next\" href");
    let board = board.follow("step-previous").await.follow("delete-line").await;
    assert_eq!(state(&board), "e2e4 e7e5 g1f3 @1");
    assert_eq!(board.follow("step-last").await.parameter("at"), "3");
    assert_eq!(board.parameter("flip"), "1");

    let refused = board.step("move=Ke2").await;
    refused.page.blames("move");
    assert_eq!(state(&refused), state(&board));
}

#[tokio::test]
async fn chance_is_chosen_or_rolled_and_then_stands_in_the_address() {
    let site = Site::new().await;
    let dice = Board::open(&site.guest(), "/analysis/dice").await;
    dice.page.has("White to roll").lacks("from=").has("\"input\":null");
    assert_eq!(dice.page.body.matches("action=roll%3A").count(), 2);
    let rolled = dice.follow("roll").await;
    assert!(["roll:1", "roll:2"].contains(&rolled.parameter("moves").as_str()));
    assert_eq!(rolled.parameter("roll"), "");

    let behemoth = Board::open(&site.guest(), "/analysis/behemoth").await.play("e3").await;
    assert_eq!(behemoth.page.body.matches("action=behemoth%3A").count(), 32);
    assert!(behemoth.follow("roll").await.parameter("moves").starts_with("e2e3 behemoth:"));
}

#[tokio::test]
async fn both_armies_are_arranged_and_fog_is_seen_from_either_side() {
    let site = Site::new().await;
    let mut screen = Board::open(&site.guest(), "/analysis/screen").await;
    for swap in ["from=g1&to=f3", "from=b8&to=c6"] {
        screen = screen.step(swap).await.follow("set-up-ready").await;
    }
    assert!(screen.fen().starts_with("r1bqkbnr/pppppppp/2n5/8/8/5N2/PPPPPPPP/RNBQKB1R w"));

    let dark = Board::open(&site.guest(), "/analysis/dark").await.play("e4").await;
    assert!(!dark.fen().contains('?'));
    let white = dark.follow("view-white").await;
    assert!(white.fen().contains('K') && !white.fen().contains('k'));
    let black = white.follow("movers-view").await.play("e5").await;
    assert!(black.fen().contains('k') && !black.fen().contains('K'));
}

#[tokio::test]
async fn a_fen_or_a_pgn_is_loaded_and_a_bad_one_is_kept_with_the_board() {
    let site = Site::new().await;
    let guest = site.guest();
    let load = |text: &str| guest.submit("/analysis/chess?moves=d4", &[("position", text)]);
    for (text, address) in [
        (" 6k1/8/8/8/8/8/R7/6K1 b ", "chess?fen=6k1%2F8%2F8%2F8%2F8%2F8%2FR7%2F6K1+b+-+-+0+1&at=0"),
        ("1. e4 (1. d4) e5", "chess?moves=e2e4+%28d2d4%29+e7e5&at=3"),
        ("[Variant \"janus\"]\r\n\r\n1. e4 *", "janus?moves=e2e4&at=1"),
    ] {
        load(text).await.leads_to(&format!("/analysis/{address}"));
    }
    for (text, cause) in
        [("8/8/8 w", "8 ranks, but has 3"), ("1. e4 Ke7", "“Ke7”"), ("", "Paste a FEN")]
    {
        let refusal = load(text).await;
        refusal.is(422).blames("position").has(cause).has(&format!("{text}</textarea>")).has("d4<");
    }
}

#[tokio::test]
async fn the_explorer_plays_its_moves_on_the_board_and_keeps_its_source() {
    let site = Site::new().await;
    let game = site.game("f3 e5 g4 Qh4#").await;
    let board = Board::open(&game.white, "/analysis/chess").await.play("f3").await;
    let next = Board::open(&game.white, &board.page.attribute("action=e7e5", "href")).await;
    assert_eq!(next.parameter("moves"), "f2f3 e7e5");
    let archive = next.follow("source-archive").await.play("g4").await;
    assert_eq!(archive.parameter("source"), "archive");
    archive.page.lacks("action=d8h4");
}

#[tokio::test]
async fn a_bad_or_oversized_address_says_what_is_wrong() {
    let site = Site::new().await;
    let guest = site.guest();
    let open = |variant: &str, moves: &str| {
        guest.page(&format!("/analysis/{variant}?{}", query(&[("moves", moves)])))
    };
    // An automatic draw does not stop a line that is already written.
    let shuffle = |actions: usize| "Nf3 Nf6 Ng1 Ng8 ".repeat(actions / 4);
    let nested = |depth: usize| format!("{}e4{}", "e4 (".repeat(depth), ")".repeat(depth));
    for (variant, moves, cause) in [
        ("chess", "e4 e5 (e4)", "Action 2, “e4”"),
        ("chess", "f3 e5 g4 Qh4 a3", "Action 5"),
        ("chess", "e4 (d4", "brackets"),
        ("chess", "(e4)", "brackets"),
        ("chess", "e4)", "brackets"),
        ("chess", &shuffle(2004), "at most 2,000 actions"),
        ("chess", &nested(41), "at most 40 deep"),
        ("fischer-random", "e4", "needs a FEN"),
    ] {
        open(variant, moves).await.is(422).has(cause);
    }
    open("chess", &nested(40)).await.is(200);
    let full = format!("/analysis/chess?{}&at=0", query(&[("moves", &shuffle(2000))]));
    guest.page(&format!("{full}&move=Nf3")).await.is(303);
    guest.page(&format!("{full}&move=e4")).await.is(422).has("Delete a line").has("id=\"at-2000\"");
}

#[tokio::test]
async fn a_large_tree_draws_on_the_referees_allowance() {
    let site = Site::with(|settings| settings.rate_limits = true).await;
    let guest = site.guest();
    let large = format!("/analysis/chess?moves={}", "x".repeat(1001));
    let mut statuses = Vec::new();
    while statuses.last() != Some(&429) && statuses.len() < 5000 {
        statuses.push(guest.page(&large).await.status);
    }
    assert_eq!((statuses[0], statuses.last()), (422, Some(&429)));
    guest.page("/analysis/chess?moves=e4").await.is(200);
}

#[tokio::test]
async fn actions_that_are_written_again_count_towards_the_limit() {
    let site = Site::new().await;
    let repeated = format!("/analysis/chess?moves=e4{}", "(d4)".repeat(2000));
    site.guest().page(&repeated).await.is(422).has("2,000");
}

#[tokio::test]
async fn a_position_that_is_dead_by_proof_is_shown_as_a_claim() {
    let site = Site::new().await;
    let claim = "No series of legal moves lets either side win";
    let board = |variant, fen| {
        site.guest().page(&format!("/analysis/{variant}?{}", super::query(&[("fen", fen)])))
    };
    let locked = "3k4/8/8/1p2p2p/1P2P2P/8/8/3K4 w - - 0 1";
    board("chess", locked).await.is(200).has(claim);
    board("dark", locked).await.is(200).lacks(claim);
    board("chess", "3k4/8/8/1p2p3/1P2P3/8/8/3K4 w - - 0 1").await.is(200).lacks(claim);
}
