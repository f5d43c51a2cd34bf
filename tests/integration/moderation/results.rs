//! Ratings, counters and the explorer follow a result that is replaced or taken back.

use serde_json::{Value, json};

use super::{notices, rule, timed_out};
use crate::support::game::Game;
use crate::support::site::Site;

/// All that results are counted in, but for the buckets of the breakdowns.
async fn figures(site: &Site, game: &Game) -> Value {
    let counters = site.select(
        "SELECT json_build_object(
             'variants', ARRAY(SELECT r::text FROM variant_results r WHERE white + black + draw <> 0),
             'players', ARRAY(SELECT r::text FROM player_results r WHERE won + drawn + lost <> 0 ORDER BY 1),
             'pairs', ARRAY(SELECT r::text FROM pair_results r WHERE white + black + draw <> 0),
             'breakdowns', ARRAY(
                 SELECT (dimension, sum(white), sum(black), sum(draw))::text FROM variant_breakdowns
                 WHERE (white, black, draw) <> (0, 0, 0) GROUP BY dimension ORDER BY 1),
             'explorer', ARRAY(
                 SELECT (action, white, black, draw)::text FROM explorer_moves
                 WHERE (white, black, draw) <> (0, 0, 0) ORDER BY 1),
             'ratings', ARRAY(
                 SELECT (account_id, rating, deviation, volatility, games)::text FROM ratings ORDER BY 1))",
    );
    json!([counters.await, game.state().await.json()["ratings"]])
}

/// The figures of a site on which the same game simply ended so.
async fn expected(result: Option<&str>) -> Value {
    let site = Site::new().await;
    let (ada, bob) = site.pair().await;
    let game = Game::start(&ada, &bob, json!({"rated": true})).await;
    game.play("e4 e5").await;
    match result {
        None => {}
        Some("1-0") => _ = game.command(&bob, "resign").await.is(200),
        Some("0-1") => _ = game.command(&ada, "resign").await.is(200),
        Some(_) => {
            game.draw(&ada, "offer").await.is(200);
            game.draw(&bob, "accept").await.is(200);
        }
    }
    figures(&site, &game).await
}

#[tokio::test]
async fn the_figures_follow_a_resumption_a_second_ending_and_corrections() {
    let running = expected(None).await;
    let (won, lost) = (expected(Some("1-0")).await, expected(Some("0-1")).await);
    let drawn = expected(Some("1/2-1/2")).await;
    assert_eq!(won[1]["white"], json!({"rating": 1500, "provisional": true, "change": 162}));

    let site = Site::new().await;
    let ((ada, bob), admin) = (site.pair().await, site.admin("root").await);
    let game = timed_out(&site, &ada, &bob, json!({"rated": true})).await;
    assert_eq!(figures(&site, &game).await, lost);
    rule(&admin, &game, "resume", json!({"seen": 0})).await.is(200);
    assert_eq!(figures(&site, &game).await, running);
    game.command(&bob, "resign").await.is(200);
    assert_eq!(figures(&site, &game).await, won);
    for (seen, (result, due)) in (1..).zip([("0-1", lost), ("1/2-1/2", drawn), ("1-0", won)]) {
        rule(&admin, &game, "result", json!({"seen": seen, "result": result})).await.is(200);
        game.assert_ended(result, "adjudication").await;
        assert_eq!(figures(&site, &game).await, due, "{result}");
    }
}

#[tokio::test]
async fn a_corrected_win_is_told_once_and_keeps_its_date() {
    let site = Site::new().await;
    let (game, admin) = (site.game("f3 e5 g4").await, site.admin("root").await);
    let correct = |seen: i64, result: &str| {
        rule(&admin, &game, "result", json!({"seen": seen, "result": result, "note": "An engine"}))
    };
    correct(0, "1-0").await.is_refusal(409, "no-result");
    game.play("Qh4").await;
    let ended_at = site.select("SELECT ended_at FROM games").await;
    correct(0, "0-1").await.is_refusal(409, "same-result");
    correct(0, "2-0").await.is_refusal(422, "unknown-result");
    correct(0, "1-0").await.is(200);
    correct(0, "1/2-1/2").await.is_refusal(409, "stale-ruling");

    assert_eq!(site.select("SELECT ended_at FROM games").await, ended_at);
    for (player, heading) in [(&game.white, "You won"), (&game.black, "You lost")] {
        assert_eq!(notices(player).await[0], "result-corrected");
        let page = player.page(&game.path).await;
        page.has(&format!("{heading}: an admin’s decision")).has("An engine");
        page.has("Admin root corrected the result from 0-1 to 1-0.");
    }
    game.white.page(&format!("{}/pgn", game.path)).await.has("[Result \"1-0\"]");
}
