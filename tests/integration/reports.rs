//! Reports, the removal of texts, and silencing.

use serde_json::{Value, json};

use crate::clubs::found;
use crate::competitions::settings;
use crate::conversations::write;
use crate::moderation::{logged_actions, notices};
use crate::support::client::{Call, Client};
use crate::support::site::Site;
use crate::web::routes::Fixture;
use crate::{discussions, publications};

fn report(reporter: &Client, kind: &str) -> Call {
    reporter.post("/reports", json!({"kind": kind, "id": 1, "player": "ada", "reason": "Why"}))
}

fn decide(admin: &Client, id: &Value, decision: &str) -> Call {
    admin.post(&format!("/admin/reports/{id}"), json!({"decision": decision}))
}

async fn queue(admin: &Client, member: &str) -> Vec<Value> {
    admin.get("/admin/reports").await.column("reports", member)
}

pub async fn fill_placeholder(fixture: &Fixture<'_>, placeholder: &str) -> Option<String> {
    if placeholder != "{report}" {
        return None;
    }
    let [_, _, white, black, _] = &fixture.cast;
    black.post("/reports", json!({"kind": "profile", "player": white.name})).await.is(204);
    Some(fixture.site.select("SELECT max(id) FROM reports").await.to_string())
}

#[tokio::test]
async fn every_kind_of_text_can_be_reported_from_its_page_and_removed() {
    let site = Site::new().await;
    let (game, admin) = (site.game("e4 e5").await, site.admin("root").await);
    let (ada, bob) = (&game.white, &game.black);
    ada.put("/me/profile", json!({"real_name": "vile-name", "about": "vile-about"})).await.is(200);
    write(ada, "bob", "vile-letter").await.is(201);
    game.post(ada, "messages", json!({"message": "vile-chat"})).await.is(201);
    game.request_draw(ada, "vile-request").await.is(201);
    game.request_draw(bob, "Please").await.is(201);
    game.post(ada, "draw-request/answer", json!({"message": "vile-answer"})).await.is(200);
    let thread = discussions::start(ada, None, "vile-title").await;
    let club = found(ada, "vile-club", "open", &[]).await;
    ada.post("/tournaments", settings(json!({"name": "vile-cup", "description": "vile-text"})))
        .await
        .is(201);
    ada.post("/competitions/1/announcements", json!({"text": "vile-news"})).await.is(204);
    let publication = publications::publish(ada, json!({"pgn": "1. e4 {vile-comment}"})).await;

    let places = [
        ("profile", "/players/ada"),
        ("private-message", "/conversations/ada"),
        ("game-message", &game.path),
        ("draw-request", &game.path),
        ("draw-answer", &game.path),
        ("post", &thread),
        ("club", &club),
        ("competition", "/tournaments/1"),
        ("announcement", "/tournaments/1"),
        ("publication", &publication),
    ];
    let document = site.guest().read("/openapi.json").await;
    let kinds = &document["components"]["schemas"]["NewReport"]["properties"]["kind"]["enum"];
    assert_eq!(*kinds, json!(places.map(|(kind, _)| kind)));
    for (kind, path) in places {
        let link = bob.page(path).await.attribute(&format!("/reports/new?kind={kind}&"), "href");
        let link = link.replace("&amp;", "&");
        bob.page(&link).await.is(200).has("vile-");
        bob.call("POST", "/reports")
            .body(link.split_once('?').unwrap().1)
            .await
            .is(200)
            .has("Thank you");
    }
    assert_eq!(queue(&admin, "author").await, ["ada"; 10]);
    for id in queue(&admin, "id").await {
        decide(&admin, &id, "remove").await.is(204);
    }
    let everything = site.select("SELECT schema_to_xml('public', false, true, '')::text").await;
    assert!(!everything.as_str().unwrap().contains("vile-"));
    assert_eq!(logged_actions(&admin).await, ["remove-text"; 10]);
    assert_eq!(notices(ada).await[0], "text-removed");
    for (_, path) in places {
        bob.page(path).await.is(if path == publication { 404 } else { 200 });
    }
}

#[tokio::test]
async fn an_admin_reads_the_one_message_that_its_recipient_has_reported() {
    let site = Site::new().await;
    let (game, admin, eve) =
        (site.game("").await, site.admin("root").await, site.user("eve").await);
    for text in ["Reported", "Private"] {
        write(&game.white, "bob", text).await.is(201);
        game.post(&game.white, "messages", json!({"message": text})).await.is(201);
    }
    for kind in ["private-message", "game-message"] {
        for outsider in [&eve, &admin] {
            report(outsider, kind).await.is_refusal(404, "nothing-to-report");
            outsider.page(&format!("/reports/new?kind={kind}&id=1")).await.is(404);
        }
        report(&game.white, kind).await.is_refusal(409, "own-report");
        report(&game.black, kind).await.is(204);
    }
    assert_eq!(notices(&admin).await, ["reported"]);
    admin.page("/admin").await.has("2 reports await an admin.");
    assert_eq!(queue(&admin, "text").await, ["Reported"; 2]);
    admin.page("/admin/reports").await.has("<blockquote dir=\"auto\">Reported<").lacks(">Private<");

    decide(&admin, &queue(&admin, "id").await[0], "dismiss").await.is(204);
    game.black.page("/conversations/ada").await.has(">Reported<");
    admin.page("/admin/log").await.has("left a reported text of ada").lacks(">Reported<");
}

#[tokio::test]
async fn a_report_keeps_its_copy_and_shows_no_hidden_profile() {
    let site = Site::new().await;
    let ((ada, bob), admin) = (site.pair().await, site.admin("root").await);
    ada.put("/me/profile", json!({"about": "Insult"})).await.is(200);
    report(&bob, "profile").await.is(204);
    ada.put("/me/profile", json!({"about": "Secret", "details_audience": "nobody"})).await.is(200);
    assert_eq!(queue(&admin, "text").await, ["ada\nInsult"]);
    bob.page("/reports/new?kind=profile&player=ada").await.is(200).lacks("Secret");
}

#[tokio::test]
async fn a_report_of_an_admin_goes_to_another_admin() {
    let site = Site::new().await;
    let (ada, bob, admin) =
        (site.admin("ada").await, site.user("bob").await, site.admin("root").await);
    report(&bob, "profile").await.is(204);
    assert!(queue(&ada, "id").await.is_empty() && notices(&ada).await.is_empty());
    decide(&ada, &json!(1), "dismiss").await.is(404);
    decide(&admin, &json!(1), "dismiss").await.is(204);
}

#[tokio::test]
async fn a_silenced_player_plays_on_and_reaches_only_the_admins() {
    let site = Site::new().await;
    let (game, admin) = (site.game("").await, site.admin("root").await);
    let (ada, bob) = (&game.white, &game.black);
    let (thread, club) =
        (discussions::start(ada, None, "Hi").await, found(ada, "Knights", "open", &[]).await);
    ada.post("/tournaments", settings(json!({}))).await.is(201);
    report(bob, "profile").await.is(204);
    decide(&admin, &json!(1), "remove-and-silence").await.is(204);

    for call in [
        write(ada, "bob", "Noise"),
        game.post(ada, "messages", json!({"message": "Noise"})),
        ada.put("/me/profile", json!({"about": "Noise"})),
        ada.post("/threads", json!({"title": "Noise", "text": "Noise"})),
        ada.post(&format!("{thread}/posts"), json!({"text": "Noise"})),
        ada.put("/posts/1", json!({"text": "Noise"})),
        ada.post("/clubs", json!({"name": "Noise", "admission": "open"})),
        ada.put(&club, json!({"name": "Noise", "admission": "open"})),
        ada.post("/tournaments", settings(json!({"name": "Noise"}))),
        ada.put("/tournaments/1", settings(json!({"name": "Noise"}))),
        ada.post("/competitions/1/announcements", json!({"text": "Noise"})),
    ] {
        call.await.is_refusal(409, "silenced");
    }
    game.post(ada, "actions", json!({"seq": 0, "action": "e4", "message": "Noise"})).await.is(200);
    game.request_draw(ada, "Noise").await.is(201);
    bob.page(&game.path).await.lacks("Noise");
    write(ada, "root", "Sorry").await.is(201);

    admin.post("/admin/players/ada/unsilence", json!({})).await.is(204);
    write(ada, "bob", "Sorry").await.is(201);
    assert_eq!(logged_actions(&admin).await, ["unsilence", "silence", "remove-text"]);
}
