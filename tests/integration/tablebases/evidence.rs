//! The tablebase's result as an admin's evidence.

use serde_json::{Value, json};

use super::{DRAWN, Scene, WON};
use crate::moderation::{confirm, confirmation, logged_actions, rule};
use crate::support::game::Game;

#[tokio::test]
async fn a_won_ending_is_not_drawn_without_a_warning_and_that_can_be_undone() {
    let scene = Scene::new().await;
    let (game, admin) = (scene.game(json!({"fen": WON})).await, &scene.admin);
    let request = game.ask_admin(&game.black).await;
    game.post(&game.white, "draw-request/answer", json!({"message": "I win"})).await.is(200);
    admin.page(&request).await.has("A draw is not justified").has("ada wins with best play");
    confirmation(admin, &game, "ruling=grant&request=1").await.has("gives another result");
    confirmation(admin, &game, "ruling=decline&request=1").await.lacks("id=\"warnings");
    confirmation(admin, &game, "ruling=end&result=1-0").await.lacks("id=\"warnings");
    let form = |note| [("ruling", "grant"), ("request", "1"), ("note", note)];
    confirm(admin, &game, &form("")).await.is(422).blames("note");
    confirm(admin, &game, &form("It looks drawn")).await.leads_to(&request);
    admin.page(&request).await.has("Take the ruling back");
    rule(admin, &game, "take-back", json!({"seen": 0})).await.is(200);
    admin.page(&request).await.has("A draw is not justified");
}

#[tokio::test]
async fn a_drawn_ending_and_one_that_its_winner_gives_up_may_be_drawn() {
    let scene = Scene::new().await;
    let (drawn, admin) = (scene.game(json!({"fen": DRAWN})).await, &scene.admin);
    admin.page(&drawn.ask_admin(&drawn.black).await).await.has("A draw is justified");
    confirmation(admin, &drawn, "ruling=decline&request=1").await.has("a draw is justified");
    confirmation(admin, &drawn, "ruling=end&result=1-0").await.has("gives another result");
    let won = scene.game(json!({"fen": "4k3/8/8/8/8/8/r7/4K1Q1 w - - 0 1"})).await;
    admin.page(&won.ask_admin(&won.white).await).await.has("ada would even win");
    confirmation(admin, &won, "ruling=grant&request=2").await.lacks("gives another result");
}

#[tokio::test]
async fn the_tables_are_used_exactly_where_the_rules_are_those_of_chess() {
    let scene = Scene::new().await;
    let rook = "4k3/8/8/8/8/8/8/4K2R w - - 0 9";
    for (variant, fen, result) in [
        ("chess", rook, Some("1-0")),
        ("chess", "4k2r/8/8/8/8/8/8/4K3 w - - 0 9", Some("0-1")),
        ("chess", "4k3/8/8/8/8/8/8/4K2R w K - 0 9", None),
        ("chess", "4k3/p7/p7/8/8/8/8/4K2R w - - 0 9", None),
        ("fischer-random", WON, Some("1-0")),
        ("corner", DRAWN, Some("1/2-1/2")),
        ("screen", WON, Some("1-0")),
        ("berolina", rook, Some("1-0")),
        ("berolina", WON, None),
        ("amazon", WON, None),
        ("atomic", rook, None),
        ("cylinder", rook, None),
        ("dark", rook, None),
        ("ambiguous", rook, None),
        ("loop", rook, None),
    ] {
        let found = scene.finding(json!({"variant": variant, "fen": fen})).await;
        assert_eq!(found, json!(result), "{variant} {fen}");
    }
}

#[tokio::test]
async fn the_fifty_move_rule_counts_unless_the_game_allows_claims() {
    let scene = Scene::new().await;
    let late = "8/8/8/4k3/8/8/8/R3K3 w - - 90 99";
    assert_eq!(scene.finding(json!({"fen": late})).await, "1/2-1/2");
    assert_eq!(scene.finding(json!({"fen": late.replace("90", "40")})).await, "1-0");
    assert_eq!(scene.finding(json!({"fen": late, "tablebase_claims": true})).await, "1-0");
}

#[tokio::test]
async fn each_look_is_logged_and_no_player_gets_one() {
    let scene = Scene::new().await;
    let (admin, bob) = (&scene.admin, &scene.first.black);
    let own = Game::start(admin, bob, json!({"fen": WON})).await;
    let request = own.ask_admin(bob).await;
    let found = admin.get("/admin/draw-requests").await.column("requests", "findings");
    assert_eq!([&found[0]["tablebase"], &found[0]["advice"]], [&Value::Null; 2]);
    admin.page(&request).await.has("cannot tell").lacks("best play");
    confirmation(admin, &own, "ruling=grant&request=1").await.lacks("gives another result");
    assert!(logged_actions(admin).await.is_empty());

    let other = scene.site.admin("arbiter").await;
    other.page(&request).await.has("best play");
    other.get("/admin/draw-requests").await.has("\"1-0\"");
    confirmation(&other, &own, "ruling=grant&request=1").await.has("gives another result");
    assert_eq!(logged_actions(admin).await, ["consult-tablebase"; 3]);
    for mut entry in admin.get("/admin/log").await.json()["entries"].as_array().unwrap().clone() {
        // A date in January would read as the result.
        entry["created_at"] = Value::Null;
        assert!(!entry.to_string().contains("1-0"), "{entry}");
    }
    bob.get(&format!("{}/draw-requests", own.path)).await.lacks("findings");

    scene.site.execute("ALTER TABLE audit_log ADD CHECK (false) NOT VALID").await;
    other.page(&request).await.is(500).lacks("best play");
}
