use serde_json::json;

use crate::support::game::Game;
use crate::support::process::{Finished, run};
use crate::support::site::Site;

fn check(site: &Site) -> Finished {
    run(site.command().arg("check"), "")
}

/// A mate, a resignation, a claimed draw, a cancelled game, and a running one with dice.
async fn played_site() -> Site {
    let site = Site::new().await;
    let (ada, bob) = site.pair().await;
    let start = |terms| Game::start(&ada, &bob, terms);
    start(json!({"rated": true})).await.play("f3 e5 g4 Qh4").await;
    let resigned = start(json!({})).await;
    resigned.play("e4 e5").await;
    resigned.command(&bob, "resign").await.is(200);
    let repeated = start(json!({})).await;
    repeated.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").await;
    ada.post(&format!("{}/draw", repeated.path), json!({"answer": "claim"})).await.is(200);
    start(json!({})).await.command(&ada, "cancel").await.is(200);
    start(json!({"variant": "dice"})).await;
    site
}

#[tokio::test]
async fn a_sound_site_passes() {
    let checked = check(&played_site().await);
    checked.assert_success();
    assert_eq!(checked.stdout, "Replayed 5 games and recounted the statistics. Differences: 0.\n");
}

#[tokio::test]
async fn each_kind_of_damage_is_named() {
    let site = played_site().await;
    site.execute(
        "UPDATE games SET reason = 'stalemate' WHERE id = 1;
         UPDATE games SET actions[2] = 'e7e4' WHERE id = 2;
         UPDATE games SET notation[1] = 'Nh3' WHERE id = 3;
         UPDATE games SET fen = '8/8/8/8/8/8/8/8 w - - 0 1' WHERE id = 4;
         UPDATE games SET to_act = 'black' WHERE id = 5;
         UPDATE variant_results SET white = 7",
    )
    .await;
    let checked = check(&site);
    assert_eq!(checked.status.code(), Some(1));
    for line in [
        "Game 1: the result is stored as 0-1 by stalemate, but replays as 0-1 by checkmate",
        "Game 2: action 2, e7e4, is refused",
        "Game 3: the notation of action 1 is stored as Nh3, but replays as Nf3",
        "Game 4: the position is stored as 8/8/",
        "Game 5: the side to act is stored as black, but replays as white",
        "Statistics: the results of chess are stored as [7, 1, 1], but count up to [1, 1, 1]",
        "the results of chess by ending, stalemate are stored as [0, 0, 0], but count up to [0, 1, 0]",
    ] {
        assert!(checked.stdout.contains(line), "no {line:?} in {}", checked.stdout);
    }
}

#[tokio::test]
async fn games_of_an_older_revision_are_listed_apart_and_are_no_failure() {
    let site = played_site().await;
    site.execute("UPDATE games SET rules_revision = 0, actions[2] = 'e7e4' WHERE id = 2").await;
    let checked = check(&site);
    checked.assert_success();
    assert!(checked.stdout.contains("other rules: games 2\nReplayed 4 games"), "{checked:?}");
}
