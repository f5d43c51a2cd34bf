use serde_json::{Value, json};
use slowmate::rules::catalogue;

use super::{await_computer, set_up, start};
use crate::support::process::run;
use crate::support::site::Site;

#[tokio::test]
async fn the_computer_takes_its_turns_in_every_variant_once_a_server_runs() {
    let site = Site::new().await;
    let (ada, mut games) = (site.user("ada").await, Vec::new());
    for variant in catalogue::all() {
        games.push(
            start(&ada, json!({"variant": variant.key(), "color": "black", "level": 1})).await,
        );
    }
    let tasks = site.start_background();
    await_computer(&site).await;
    let mut seqs = Vec::new();
    for game in &games {
        let state = game.state().await.json();
        let seq = state["seq"].as_i64().unwrap();
        assert!(seq > 0, "{state}");
        // The Behemoth can end a game at once.
        if state["status"] == "running" {
            let action = match &state["legal"][0] {
                // The set-ups are too many to list.
                Value::Null => {
                    game.post(&ada, "hint", json!({"seq": seq})).await.json()["action"].take()
                }
                first => first.clone(),
            };
            let played = game.act(&ada, seq, action.as_str().unwrap()).await.is(200).json();
            seqs.push((game, played["seq"].as_i64(), played["to_act"] == "white"));
        }
    }
    await_computer(&site).await;
    for (game, seq, was_computers_turn) in seqs {
        let state = game.state().await.json();
        assert!(state["to_act"] != "white", "{state}");
        assert_eq!(state["seq"].as_i64() > seq, was_computers_turn, "{state}");
    }
    site.stop_background(tasks).await;
    run(site.command().arg("check"), "").assert_success();
}

#[tokio::test]
async fn a_game_has_no_clock_counts_nowhere_and_stands_only_in_its_own_list() {
    let site = Site::new().await;
    let (ada, admin) = (site.user("ada").await, site.admin("root").await);
    let running = start(&ada, json!({"variant": "chess", "level": 3})).await;
    running.state().await.holds(json!({
        "white": "ada", "black": "Computer 3", "clock": null, "time_left": null, "deadline": null,
        "rated": false, "computer": {"color": "black", "level": 3, "assisted": false},
    }));
    let won = start(&ada, json!({"variant": "chess"})).await;
    set_up(&site, &won, "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1").await;
    assert_eq!(won.play("Ra8").await["result"], "1-0");
    let cancelled = start(&ada, json!({"variant": "chess"})).await;
    cancelled.command(&ada, "cancel").await.is(200);

    assert_eq!((site.stats("chess").await, ada.score().await), ([0; 3], [0; 3]));
    for list in ["/me/games", "/players/ada/games", "/games"] {
        for status in ["running", "finished", "cancelled"] {
            assert_eq!(ada.read(&format!("{list}?status={status}")).await["games"], json!([]));
        }
    }
    let rows = "(SELECT count(*) FROM notices) + (SELECT count(*) FROM explorer_moves)";
    assert_eq!(site.select(&format!("SELECT {rows}")).await, 0);
    let listed = ada.get("/computer-games").await.column("games", "id");
    assert_eq!(listed, [running.id, cancelled.id, won.id]);
    ada.page("/").await.has("<title>My games").has("Computer, level 3");
    assert_eq!(ada.get("/players?q=comp").await.column("players", "username"), [""; 0]);
    admin.page("/admin/players").await.is(200).lacks("Computer 3");

    let best = json!([{"variant": "chess", "level": 3, "game": won.id}]);
    assert_eq!(site.guest().read("/players/ada/computer-wins").await["wins"], best);
    site.guest().page("/players/ada").await.has("Level 3");
    ada.page("/settings/data/download").await.is(200).has("\"computer_level\":3");
    run(site.command().arg("check"), "").assert_success();
}

#[tokio::test]
async fn what_needs_a_person_or_a_clock_is_refused() {
    let site = Site::new().await;
    let (ada, admin) = (site.user("ada").await, site.admin("root").await);
    let game = start(&ada, json!({"variant": "chess"})).await;
    let on_game = |route: &str| format!("/admin{}/{route}", game.path);
    for call in [
        game.request_draw(&ada, ""),
        game.post(&ada, "messages", json!({"message": "Hello"})),
        game.post(&ada, "actions", json!({"seq": 0, "action": "e4", "message": "Hello"})),
        game.command(&ada, "rematch"),
        admin.post(&on_game("annul"), json!({"seen": 0})),
        admin.post(&on_game("draw"), json!({"seq": 0, "note": "Enough"})),
    ] {
        call.await.is_refusal(409, "against-computer");
    }
    admin.page(&format!("/admin{}", game.path)).await.is(409);
    let from_position = json!({"variant": "chess", "fen": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"});
    ada.post("/computer-games", from_position).await.is_refusal(422, "computer-own-start");
    for level in [0, 9] {
        let terms = json!({"variant": "chess", "level": level});
        ada.post("/computer-games", terms).await.is_refusal(422, "unknown-level");
    }
}

#[tokio::test]
async fn the_computer_answers_offers_and_resigns() {
    let site = Site::new().await;
    let (ada, terms) = (site.user("ada").await, json!({"variant": "chess", "level": 4}));
    let game = start(&ada, terms.clone()).await;
    game.draw(&ada, "offer").await.is(200);
    ada.page(&game.path).await.has(r#"http-equiv="refresh""#);
    let _tasks = site.start_background();
    await_computer(&site).await;
    game.state().await.holds(json!({"status": "running", "draw_offer": null}));
    ada.page(&game.path).await.has("declines the draw").lacks("http-equiv");

    set_up(&site, &game, "6k1/5pp1/7p/8/8/8/5PPP/1R4K1 w - - 0 30").await;
    game.post(&ada, "actions", json!({"seq": 0, "action": "h3", "offer_draw": true})).await.is(200);
    await_computer(&site).await;
    game.assert_ended("1/2-1/2", "agreement").await;

    let game = start(&ada, terms).await;
    set_up(&site, &game, "6k1/5ppp/4b3/8/8/8/1Q3PPP/1N2N1K1 w - - 0 20").await;
    game.play("h3").await;
    await_computer(&site).await;
    game.assert_ended("1-0", "resignation").await;
    ada.page(&game.path).await.has("Try level 5");
}

#[tokio::test]
async fn admins_limit_the_computer_or_switch_it_off() {
    let site = Site::new().await;
    let (ada, admin, guest) = (site.user("ada").await, site.admin("root").await, site.guest());
    let game = start(&ada, json!({"variant": "chess", "level": 8})).await;
    let limits = json!({"computer": "players", "computer_top_level": 3});
    admin.put("/admin/site", limits.clone()).await.holds(limits);
    guest.submit("/computer-games", &[]).await.is(401);
    guest.page("/").await.lacks("/computer-games");
    let too_high = json!({"variant": "chess", "level": 4});
    ada.post("/computer-games", too_high).await.is_refusal(422, "level-too-high");
    assert_eq!(
        start(&ada, json!({"variant": "chess"})).await.state().await.json()["computer"]["level"],
        3
    );

    admin.put("/admin/site", json!({"computer": "off"})).await.is(200);
    ada.post("/computer-games", json!({"variant": "chess"})).await.is_refusal(403, "computer-off");
    game.post(&ada, "hint", json!({"seq": 0})).await.is_refusal(403, "computer-off");
    ada.page("/rules/chess").await.lacks("/computer");
    game.play("e4").await;
    site.run_jobs_until(&format!("to_act = 'white' FROM games WHERE id = {}", game.id)).await;
}

#[tokio::test]
async fn publishing_a_game_proposes_the_computers_shown_name() {
    let site = Site::new().await;
    let ada = site.user("ada").await;
    let game = start(&ada, json!({"variant": "chess", "level": 3})).await;
    set_up(&site, &game, "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1").await;
    game.play("Ra8").await;
    let form = ada.submit("/publications/new", &[("game", &game.id.to_string())]).await;
    form.is(200).has("value=\"ada – Computer, level 3\"");
}
