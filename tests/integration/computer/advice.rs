use serde_json::{Value, json};

use super::{await_computer, set_up, start};
use crate::support::game::Game;
use crate::support::site::Site;

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";
const MIDDLE_GAME: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O";

#[tokio::test]
async fn a_move_is_taken_back_unless_it_has_revealed_something() {
    let site = Site::new().await;
    let ada = site.user("ada").await;
    let take_back = |game: &Game, seq: &Value| game.post(&ada, "take-back", json!({"seq": seq}));
    let game = start(&ada, json!({"variant": "chess", "level": 1})).await;
    let fresh = game.state().await.json();
    take_back(&game, &json!(0)).await.is_refusal(409, "no-move-to-take-back");
    // The reply is still queued, and must find nothing to do.
    game.play("e4").await;
    take_back(&game, &json!(1)).await.holds(json!({"seq": 0, "to_act": "white"}));
    let _tasks = site.start_background();
    await_computer(&site).await;
    game.act(&ada, 0, "d4").await.is(200);
    await_computer(&site).await;
    let analysis = format!("{}/analysis", game.path);
    let mut saved = ada.read(&analysis).await;
    saved["pgn"] = json!(saved["pgn"].as_str().unwrap().replace("d4", "d4 {Solid.}"));
    ada.put(&analysis, saved).await.is(200);
    take_back(&game, &json!(1)).await.is_refusal(409, "stale-seq");
    take_back(&game, &json!(2)).await.is(200);
    let state = game.state().await;
    state.holds(json!({"fen": fresh["fen"], "actions": [], "legal": fresh["legal"]}));
    assert_eq!(state.json()["computer"]["assisted"], true);
    game.play("c4").await;
    ada.get(&analysis).await.has("1. c4 (1. d4 {Solid.}");

    for variant in ["dark", "dice", "behemoth", "screen"] {
        let game = start(&ada, json!({"variant": variant, "level": 1})).await;
        let legal = game.state().await.json()["legal"][0].clone();
        game.play(legal.as_str().unwrap_or("setup:8/8/PPPPPPPP/RNBQKBNR")).await;
        await_computer(&site).await;
        let state = game.state().await.json();
        let code = if state["status"] == "running" { "take-back-reveals" } else { "game-over" };
        take_back(&game, &state["seq"]).await.is_refusal(409, code);
    }
}

#[tokio::test]
async fn a_hint_is_good_and_a_win_with_one_is_no_record() {
    let site = Site::new().await;
    let ada = site.user("ada").await;
    let game = start(&ada, json!({"variant": "chess"})).await;
    set_up(&site, &game, BACK_RANK).await;
    game.submit(&ada, "hint", &[("seq", "0")])
        .await
        .leads_to(&format!("{}?action=a1a8", game.path));
    game.play("Ra8").await;
    assert_eq!(ada.read("/players/ada/computer-wins").await["wins"], json!([]));
}

#[tokio::test]
async fn the_engine_gives_no_advice_on_a_running_game_between_people() {
    let site = Site::new().await;
    let running = site.game(MIDDLE_GAME).await;
    let ada = &running.white;
    for (route, code) in [
        ("hint", "not-against-computer"),
        ("take-back", "not-against-computer"),
        ("review", "game-running"),
    ] {
        running.post(ada, route, json!({"seq": 12})).await.is_refusal(409, code);
    }
    let copy = running.another(json!({}), &format!("{MIDDLE_GAME} h3")).await;
    copy.command(ada, "resign").await.is(200);
    copy.command(ada, "review").await.is_refusal(409, "position-in-running-game");
    let mirror = start(ada, json!({"variant": "chess"})).await;
    set_up(&site, &mirror, running.state().await.json()["fen"].as_str().unwrap()).await;
    mirror.post(ada, "hint", json!({"seq": 0})).await.is_refusal(409, "position-in-running-game");

    let fen = running.state().await.json()["fen"].as_str().unwrap().replace("PP3PPP", "1P3PPP");
    let accomplice = site.user("eve").await;
    let disguised = Game::start(ada, &accomplice, json!({"fen": fen})).await;
    disguised.play("h3").await;
    disguised.command(ada, "resign").await.is(200);
    disguised.command(&accomplice, "review").await.is_refusal(409, "position-in-running-game");

    running.play("a4").await;
    copy.command(ada, "review").await.holds(json!({"status": "pending"}));
}

#[tokio::test]
async fn a_review_is_not_refused_for_an_opening_or_for_a_game_that_came_later() {
    let site = Site::new().await;
    let earlier = site.game(&format!("{MIDDLE_GAME} h3")).await;
    let ada = &earlier.white;
    earlier.command(ada, "resign").await.is(200);
    earlier.another(json!({}), MIDDLE_GAME).await;
    earlier.command(ada, "review").await.is(200);

    let gambit = "rnbqkbnr/pppp1ppp/8/8/4Pp2/8/PPPP2PP/RNBQKBNR w KQkq - 0 3";
    let ending = "8/5k2/8/5p2/p4P2/P5K1/7P/8 w - - 0 1";
    for (fen, status) in [(gambit, 200), (ending, 409)] {
        let _return_game = earlier.another(json!({"fen": fen}), "").await;
        let thematic = earlier.another(json!({"fen": fen}), "h3").await;
        thematic.command(ada, "resign").await.is(200);
        thematic.command(ada, "review").await.is(status);
    }
}

#[tokio::test]
async fn a_review_finds_the_blunder_and_the_better_move() {
    let site = Site::new().await;
    let game = site.game("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7").await;
    let (ada, bob, path) = (&game.white, &game.black, format!("{}/review", game.path));
    assert_eq!(ada.read(&path).await["status"], "none");
    game.submit(bob, "review", &[]).await.leads_to(&path);
    bob.page(&path).await.has("going through the game");
    let dice = Game::start(ada, bob, json!({"variant": "dice"})).await;
    dice.play(dice.state().await.json()["legal"][0].as_str().unwrap()).await;
    dice.command(ada, "resign").await.is(200);
    dice.command(ada, "review").await.is(200);
    let _tasks = site.start_background();
    await_computer(&site).await;

    let review = ada.read(&path).await;
    let expectations = review["expectations"].as_array().unwrap();
    assert_eq!((expectations.len(), expectations[7].as_f64()), (8, Some(1.0)));
    assert!((0.4..0.65).contains(&expectations[0].as_f64().unwrap()), "{review}");
    let last = review["turning_points"].as_array().unwrap().last().unwrap();
    assert_eq!(
        (&last["seq"], &last["color"], &last["severity"]),
        (&json!(6), &json!("black"), &json!("blunder"))
    );
    let better = last["better"]["notation"].as_str().unwrap();
    assert!(["g6", "Qe7", "Qf6"].contains(&better), "{review}");
    bob.page(&path).await.has("3… Nf6").has(&format!("Better was {better}."));
    let review = ada.read(&format!("{}/review", dice.path)).await;
    assert_eq!(review["expectations"].as_array().unwrap().len(), 4, "{review}");
}

#[tokio::test]
async fn only_an_admin_who_does_not_play_gets_an_opinion_and_never_on_secrets() {
    let site = Site::new().await;
    let ((ada, bob), admin) = (site.pair().await, site.admin("root").await);
    let game = Game::start(&ada, &bob, json!({"fen": BACK_RANK})).await;
    let request = game.ask_admin(&bob).await;
    let opinion =
        json!({"centipawns": null, "wins_in": 1, "best": {"action": "a1a8", "notation": "Ra8#"}});
    assert_eq!(admin.read(&format!("{request}/opinion")).await["opinion"], opinion);
    admin.page(&request).await.has("ada can win in 1 move").has("no proof");
    bob.page(&game.path).await.lacks("Ra8");

    let own = Game::start(&admin, &bob, json!({})).await;
    let dark = Game::start(&ada, &bob, json!({"variant": "dark"})).await;
    for request in [own.ask_admin(&bob).await, dark.ask_admin(&bob).await] {
        assert_eq!(admin.read(&format!("{request}/opinion")).await["opinion"], Value::Null);
        admin.page(&request).await.is(200).lacks("id=\"opinion\"");
    }
}
