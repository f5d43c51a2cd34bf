//! Calling a game off is never a second throw.

use serde_json::json;

use super::{BLACK_ARMY, WHITE_ARMY, start};
use crate::support::site::Site;

/// A variant, the actions played, and the result of a time-out; without one, the game is cancelled.
fn cases() -> Vec<(&'static str, String, Option<&'static str>)> {
    let plain = [
        ("dice", "", Some("0-1")),
        ("dice-10x10", "", Some("0-1")),
        ("massacre", "", Some("0-1")),
        ("behemoth", "", None),
        ("behemoth", "e4", Some("1-0")),
        ("dark", "", None),
        ("dark", "e4", None),
        ("dark", "e4 e5", Some("0-1")),
        ("ambiguous", "mark:e4", None),
        ("ambiguous", "mark:f3", None),
        ("ambiguous", "mark:f3 g1f3", None),
        ("ambiguous", "mark:f3 g1f3 mark:e5", Some("0-1")),
        ("ambiguous", "mark:e4 mark:f6", Some("0-1")),
    ];
    let mut cases = plain.map(|(key, actions, result)| (key, actions.to_owned(), result)).to_vec();
    for key in ["screen", "crazy-screen"] {
        cases.push((key, String::new(), None));
        cases.push((key, WHITE_ARMY.to_owned(), None));
        cases.push((key, format!("{WHITE_ARMY} {BLACK_ARMY}"), Some("0-1")));
    }
    cases
}

#[tokio::test]
async fn a_game_can_be_cancelled_until_luck_has_been_seen_or_both_have_moved() {
    let site = Site::new().await;
    let first = start(&site, json!({})).await;
    for (variant, actions, result) in cases() {
        for player in [&first.white, &first.black] {
            let game = first.another(json!({"variant": variant}), &actions).await;
            let is_offered = player.page(&game.path).await.body.contains("/cancel\"");
            assert_eq!(is_offered, result.is_none(), "{variant} after {actions:?}");
            let answer = game.command(player, "cancel").await;
            match result {
                None => answer.holds(json!({"status": "cancelled", "result": null})),
                Some(_) => answer.is_refusal(409, "too-late-to-cancel"),
            };
        }
        assert_eq!(site.stats(variant).await, [0; 3]);
    }
}

#[tokio::test]
async fn a_time_out_loses_from_then_on_and_cancels_before() {
    let site = Site::new().await;
    let (first, mut games) = (start(&site, json!({})).await, Vec::new());
    for (variant, actions, result) in cases() {
        let game = first.another(json!({"variant": variant}), &actions).await;
        site.run_out(&game).await;
        games.push((game, result));
    }
    site.sweep().await;
    for (game, result) in games {
        match result {
            Some(result) => game.assert_ended(result, "timeout").await,
            None => _ = game.state().await.holds(json!({"status": "cancelled", "result": null})),
        }
        game.black.page(&game.path).await.is(200);
    }
}

#[tokio::test]
async fn a_board_that_the_players_chose_is_no_shuffle() {
    let site = Site::new().await;
    let fen = "8/8/8/3q4/8/1n6/8/NR1B4 w - - 0 1";
    let game = start(&site, json!({"variant": "massacre", "fen": fen})).await;
    game.command(&game.black, "cancel").await.holds(json!({"status": "cancelled"}));
}
