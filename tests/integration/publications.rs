//! Publishing annotated games and free analyses.

use serde_json::{Value, json};

use crate::archive::check;
use crate::moderation::{logged_actions, notices};
use crate::support::client::Client;
use crate::support::site::Site;
use crate::web::routes::Fixture;

const ANNOTATED: &str = "[White \"Forged\"] {A short <b>game</b>.} 1. f3 $2 {Weakens the king.\n\n\
    Twice.} ({Better is} 1. e4 e5 (1... c5 {Sharper}) 2. Nf3) 1... e5 {[%cal Gd8h4] [%csl Re1]} *";

fn draft(mut fields: Value) -> Value {
    for (name, usual) in [("title", "Notes"), ("pgn", ANNOTATED)] {
        fields.as_object_mut().unwrap().entry(name).or_insert(usual.into());
    }
    fields
}

/// Returns the path of the new publication's page.
pub async fn publish(author: &Client, fields: Value) -> String {
    format!("/p/{}", author.post("/publications", draft(fields)).await.is(201).json()["id"])
}

fn in_api(page: &str) -> String {
    page.replace("/p/", "/publications/")
}

pub async fn fill_placeholder(fixture: &Fixture<'_>, placeholder: &str) -> Option<String> {
    if placeholder != "{publication}" {
        return None;
    }
    let hostile =
        json!({"title": "<xss>", "pgn": "[Event \"<xss>\"] {<xss>} 1. e4 {<xss>}", "listed": true});
    Some(publish(&fixture.cast[2], hostile).await.replace("/p/", ""))
}

#[tokio::test]
async fn a_game_is_published_once_it_has_ended_and_reads_like_an_article() {
    let site = Site::new().await;
    let (game, guest) = (site.game("f3 e5").await, site.guest());
    let (bob, id) = (&game.black, game.id.to_string());
    let from_board = [("pgn", ANNOTATED), ("game", &id)];
    let form = [from_board[0], from_board[1], ("title", "Fool's mate"), ("listed", "true")];
    bob.submit("/publications/new", &from_board).await.is(409).has("once it has a result");
    bob.submit("/publications", &form).await.is(409).has("Weakens the king");

    game.play("g4 Qh4").await;
    bob.submit("/publications/new", &from_board).await.is(200).has("value=\"ada – bob\"");
    assert_eq!(site.select("SELECT count(*) FROM publications").await, 0);
    let path = bob.submit("/publications", &form).await.is(303).header("location").to_owned();
    let page = guest.page(&path).await;
    page.is(200).has("ada – bob").has("with Black at the bottom").lacks("Forged").lacks("<b>game");
    page.has(">1. f3?</a>").has(">Twice.</span></p>").has("(<a id=\"at-4\"").has("Sharper</span>)");
    page.has("Qh4#</a> <span class=\"notation\">0–1").lacks("<g class=\"shapes\">");
    let later = guest.page(&format!("{path}?at=6")).await;
    later
        .has("aria-current=\"step\">1… e5<")
        .has("<g class=\"shapes\"><circle class=\"shape is-red\"");
    let pgn = guest.page(&format!("{path}/pgn")).await;
    pgn.has("[White \"ada\"]").has("[Annotator \"bob\"]").has("[%cal Gd8h4]").has("Qh4# 0-1");

    // Publishing the same game again proposes the same address.
    let again = bob.submit("/publications/new", &from_board).await;
    let replaced = again.attribute(" selected", "value");
    let update =
        [("pgn", "1. f3 {Anew}"), ("game", &id), ("title", "New"), ("replaces", &replaced)];
    bob.submit("/publications", &update).await.leads_to(&path);
    game.white.submit("/publications", &update).await.is(409).has("no such publication");
    guest.page(&path).await.has("Anew").has("Qh4#").lacks("Weakens").has("noindex");

    // The names come from the game, so they follow an account that is closed.
    site.execute("UPDATE accounts SET name = 'gone' WHERE name = 'ada'").await;
    guest.get(&in_api(&path)).await.has("gone").lacks("ada");
}

#[tokio::test]
async fn a_profile_lists_what_its_player_chooses_until_it_is_taken_down() {
    let site = Site::new().await;
    let ((ada, bob), admin) = (site.pair().await, site.admin("root").await);
    let shogi = "[Variant \"Shogi\"] [White \"Habu\"] [Black \"Sato\"] 1. c3c4 {Opens} 1-0";
    let listed = publish(&ada, json!({"title": "Listed", "pgn": shogi, "listed": true})).await;
    let unlisted = publish(&ada, json!({"title": "Unlisted"})).await;
    let titles = async |reader: &Client| {
        reader.get("/players/ada/publications").await.column("publications", "title")
    };
    assert_eq!(titles(&ada).await, ["Unlisted", "Listed"]);
    assert_eq!(titles(&admin).await, ["Listed"]);
    bob.page("/players/ada/publications").await.has(&listed).lacks(&unlisted);
    bob.page(&listed).await.has("Habu – Sato · Japanese Chess").has("P-7f").has("1–0");
    bob.get(&in_api(&unlisted))
        .await
        .holds(json!({"author": "ada", "game": null, "listed": false}));

    admin.submit("/admin/players/ada/silence", &[("silenced", "true")]).await.is(303);
    ada.post("/publications", draft(json!({}))).await.is_refusal(409, "silenced");
    ada.put(&in_api(&listed), draft(json!({}))).await.is_refusal(409, "silenced");
    ada.delete(&in_api(&unlisted)).await.is(204);
    admin.delete(&in_api(&listed)).await.is(204);
    assert_eq!(logged_actions(&admin).await, ["remove-text", "silence"]);
    assert_eq!(notices(&ada).await[0], "text-removed");
    for path in [listed, unlisted] {
        bob.page(&path).await.is(404).has("taken down");
    }
}

#[tokio::test]
async fn what_cannot_be_published_is_refused_with_its_cause() {
    let site = Site::new().await;
    let game = site.game("f3 e5 g4 Qh4").await;
    let ada = &game.white;
    let elsewhere = "[FEN \"6k1/8/8/8/8/8/R7/6K1 w - - 0 1\"] 1. Ra8+";
    for (fields, field, cause) in [
        (json!({"title": " "}), "title", "text-empty"),
        (json!({"pgn": "1. e4 e4"}), "pgn", "illegal-move"),
        (json!({"pgn": elsewhere, "game": game.id}), "game", "publishing-other-game"),
    ] {
        let refusal = ada.post("/publications", draft(fields)).await;
        assert_eq!(refusal.is_refusal(422, cause).json()["error"]["field"], field);
    }
    let long = "{Long} ".repeat(36_000);
    ada.submit("/publications", &[("title", "Kept"), ("pgn", &long)]).await.is(422).has("250,000");

    let hidden = game.another(json!({"variant": "screen"}), "").await;
    let refusal = ada.post("/publications", draft(json!({"game": hidden.id}))).await;
    refusal.is_refusal(409, "publishing-unfinished");

    site.execute(
        "INSERT INTO publications (id, author_id, variant, title, pgn, is_listed)
         SELECT number, id, 'chess', 'Old', '*', true FROM accounts, generate_series(1, 500) number
         WHERE name = 'ada'",
    )
    .await;
    ada.post("/publications", draft(json!({}))).await.is_refusal(409, "too-many-publications");
}

#[tokio::test]
async fn moves_analysed_beyond_a_games_end_stay_out_of_its_main_line() {
    let site = Site::new().await;
    let game = site.game("f3 e5").await;
    let (ada, path) = (&game.white, format!("{}/analysis", game.path));
    ada.put(&path, json!({"pgn": "1. f3 e5 2. g4 Qh4#", "version": 0})).await.is(200);
    game.command(&game.black, "resign").await.is(200);
    let moves = "1. f3 e5 (1... e5 2. g4 Qh4#) 1-0";
    let kept = ada.get(&path).await.has(moves).json();
    ada.put(&path, kept.clone()).await.is(200).has(moves);
    ada.put(&path, json!({"pgn": "1. f3 e5 2. g4 Qh4#", "version": 2})).await.is(200);
    let board = format!("/analysis/chess?game={}", game.id);
    let pasted = [("position", kept["pgn"].as_str().unwrap()), ("edit", "merge")];
    ada.submit(&board, &pasted).await.is(303);
    ada.get(&path).await.has(moves);
    for pgn in [&kept["pgn"], &json!("1. f3 e5 2. g4 Qh4#")] {
        let article = json!({"title": "Luck", "pgn": pgn, "game": game.id});
        let id = ada.post("/publications", article).await.is(201).json()["id"].take();
        site.guest().page(&format!("/p/{id}/pgn")).await.has(moves);
    }
}

#[tokio::test]
async fn check_finds_a_damaged_publication_or_analysis() {
    let site = Site::new().await;
    let game = site.game("e4").await;
    let (ada, analysis) = (&game.white, json!({"pgn": "1. e4 {Secret} e5", "version": 0}));
    ada.put(&format!("{}/analysis", game.path), analysis).await.is(200);
    site.guest().submit("/analysis/chess", &[("position", "1. d4 {Secret}")]).await.is(303);
    publish(ada, json!({})).await;
    check(&site).assert_success();

    site.execute(
        "UPDATE analyses SET movetext = '1. e4 {Secret'; UPDATE free_boards SET start_fen = '';
         UPDATE publications SET pgn = '1. e5'",
    )
    .await;
    let found = check(&site);
    assert_eq!(found.status.code(), Some(1));
    for line in ["analysis of it cannot", "free analysis board", "Publication ", "Differences: 3."]
    {
        assert!(found.stdout.contains(line), "{}", found.stdout);
    }
    assert!(!found.stdout.contains("Secret"));
}
