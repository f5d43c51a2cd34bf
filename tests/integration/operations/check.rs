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
async fn older_rules_excuse_a_game_that_differs_if_it_can_be_read() {
    let site = played_site().await;
    site.execute(
        "UPDATE games SET rules_revision = 0; UPDATE games SET actions[2] = 'e7e4' WHERE id = 2",
    )
    .await;
    // The explorer still has the move that was replaced.
    let checked = run(site.command().args(["check", "--repair"]), "");
    checked.assert_success();
    for line in ["other rules: games 2\n", "Replayed 4 games"] {
        assert!(checked.stdout.contains(line), "{checked:?}");
    }

    site.execute("UPDATE games SET rules_revision = 0, actions[2] = 'junk' WHERE id = 3").await;
    let checked = check(&site);
    assert_eq!(checked.status.code(), Some(1));
    assert!(checked.stdout.contains("Game 3: action 2, junk, is refused"), "{checked:?}");
}

#[tokio::test]
async fn an_ending_must_fit_its_reason() {
    let site = played_site().await;
    // White is to move in this game, and nothing can be claimed.
    for (result, reason) in [
        ("1-0", "timeout"),
        ("1-0", "agreement"),
        ("1/2-1/2", "resignation"),
        ("1/2-1/2", "dead-position"),
    ] {
        site.execute(&format!(
            "UPDATE games SET result = '{result}', reason = '{reason}' WHERE id = 2"
        ))
        .await;
        let line = format!("Game 2: the result is stored as {result} by {reason}");
        assert!(check(&site).stdout.contains(&line), "{line}");
    }
}

#[tokio::test]
async fn damage_to_what_follows_from_the_games_is_named_and_repaired() {
    let site = played_site().await;
    let (eve, max) = (site.user("eve").await, site.user("max").await);
    for _ in 0..3 {
        Game::start(&eve, &max, json!({"rated": true})).await.play("f3 e5 g4 Qh4").await;
    }
    let figures = || {
        site.select(
            "SELECT ARRAY(SELECT r::text FROM ratings r UNION ALL SELECT c::text FROM rating_changes c
                 UNION ALL SELECT b::text FROM variant_breakdowns b WHERE white + black + draw <> 0
                 UNION ALL SELECT (position, action, white, black, draw)::text FROM explorer_moves
                 UNION ALL SELECT p::text FROM player_results p ORDER BY 1)",
        )
    };
    let sound = figures().await;
    for (damage, line) in [
        (
            "UPDATE ratings SET rating = 1600 WHERE account_id = 1",
            "Ratings: the chess rating of player 1 is stored as 1600.000 (deviation 290.319",
        ),
        (
            "UPDATE rating_changes SET rating_before = 2500 WHERE game_id = 7",
            "Ratings: game 7 of player 3 is stored as number 2, from 2500?",
        ),
        (
            "UPDATE rating_changes SET number = 4 - number WHERE account_id = 4",
            "Ratings: game 6 of player 4 is stored as number 3",
        ),
        (
            "DELETE FROM rating_changes WHERE account_id = 3; DELETE FROM ratings WHERE account_id = 3",
            "Ratings: the chess rating of player 3 is missing",
        ),
        (
            "INSERT INTO ratings VALUES (1, 'shogi', 2000, 50, 0.06, now())",
            "Ratings: the shogi rating of player 1 rests on no game",
        ),
        ("UPDATE explorer_moves SET draw = 9 WHERE action = 'f2f3'", "Explorer (site): "),
        ("DELETE FROM player_results", "Statistics: the results of player 1 in chess as white"),
    ] {
        site.execute(damage).await;
        let checked = check(&site);
        assert_eq!(checked.status.code(), Some(1), "{damage}");
        assert!(
            checked.stdout.contains(line) && checked.stdout.contains("--repair"),
            "{checked:?}"
        );
        run(site.command().args(["check", "--repair"]), "").assert_success();
        assert_eq!(figures().await, sound, "{damage}");
    }
    check(&site).assert_success();

    site.execute("UPDATE games SET actions[1] = NULL WHERE id = 1").await;
    let repaired = run(site.command().args(["check", "--repair"]), "");
    assert_eq!(repaired.status.code(), Some(1));
    assert!(repaired.stdout.contains("annulled by an admin"), "{repaired:?}");
}

#[tokio::test]
async fn a_claim_of_a_dead_position_passes_and_a_win_on_time_in_one_is_pointed_out() {
    let site = Site::new().await;
    let (ada, bob) = site.pair().await;
    let blocked = json!({"fen": "3k4/8/8/1p2p2p/1P2P2P/8/8/3K4 w - - 0 1"});
    let game = Game::start(&ada, &bob, blocked).await;
    game.play("Kd2 Kd7").await;
    game.draw(&ada, "claim").await.is(200).holds(json!({"reason": "dead-position"}));
    check(&site).assert_success();

    site.execute("UPDATE games SET result = '0-1', reason = 'timeout'").await;
    let checked = run(site.command().args(["check", "--repair"]), "");
    checked.assert_success();
    assert!(checked.stdout.contains("an admin can make them draws: games 1"), "{checked:?}");
}
