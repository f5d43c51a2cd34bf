//! A members' site tells a guest nothing about its members.

use serde_json::json;

use super::change;
use crate::live::reader::Reader;
use crate::support::site::Site;
use crate::web::routes::{self, Fixture, Route};

/// The routes that a guest can use without any secret.
const OPEN: [&str; 20] = [
    "/",
    "/welcome",
    "/logo",
    "/site/{site-page}",
    "/rules",
    "/rules/{variant}",
    "/settings/preferences",
    "/login",
    "/logout",
    "/farewell",
    "/register",
    "/password-reset",
    "/setup/{secret}",
    "/api/v1/site",
    "/api/v1/site/pages/{site-page}",
    "/api/v1/registration",
    "/api/v1/variants",
    "/api/v1/accounts",
    "/api/v1/tokens",
    "/api/v1/password-reset",
];
/// Whoever holds one of these links may use it.
const LINKS: [&str; 5] =
    ["{join-code}", "{member-link}", "{reset-link}", "{address-link}", "{unsubscribe-link}"];

fn is_link(route: &Route) -> bool {
    route.placeholder().is_some_and(|placeholder| LINKS.contains(&placeholder))
}

/// Makes whatever any route acts on, and then closes the site.
async fn closed_fixture(site: &Site) -> Fixture<'_> {
    let mut fixture = Fixture::new(site).await;
    for route in routes::all() {
        fixture.path(&route).await;
    }
    change(&fixture.cast[4], json!({"access": "members"})).await;
    fixture
}

#[tokio::test]
async fn every_other_route_sends_a_guest_to_the_login_whether_or_not_its_subject_exists() {
    let site = Site::new().await;
    let mut fixture = closed_fixture(&site).await;
    let digest = site.digest().await;
    for route in routes::all().filter(|route| !OPEN.contains(&route.path) && !is_link(route)) {
        let known = fixture.call(&route, 0).await.await;
        let unknown = route.call(&site.guest(), &route.path_with("999999")).await;
        for reply in [&known, &unknown] {
            if reply.is(route.login_demand()).status == 303 {
                assert!(reply.header("location").starts_with("/login"), "{reply}");
            }
            assert!(reply.header("cache-control").contains("private"), "{reply}");
        }
        assert_eq!(known.body, unknown.body, "{}", route.path);
    }
    assert_eq!(site.digest().await, digest);
    site.guest().call("HEAD", "/players").await.is(303);
    site.guest().get("/no-such-route").await.is(401);
    site.guest().with_token("made-up").post("/referee", json!({})).await.is(401);
}

#[tokio::test]
async fn what_stays_open_is_the_same_whatever_the_members_do() {
    let site = Site::new().await;
    let admin = site.admin("root").await;
    change(&admin, json!({"access": "members"})).await;
    admin.put("/admin/site/pages/about", json!({"text": "A club."})).await.is(200);
    let in_table = routes::all().filter(|route| route.is_reading() && OPEN.contains(&route.path));
    let filled = |route: Route| match route.placeholder() {
        Some("{variant}") => route.path_with("chess"),
        _ => route.path_with("about"),
    };
    let beside_table = [
        "/healthz",
        "/robots.txt",
        "/offline",
        "/service-worker.js",
        "/manifest.webmanifest",
        "/api/v1/openapi.json",
    ];
    let mut before = Vec::new();
    for path in in_table.map(filled).chain(beside_table.map(str::to_owned)) {
        let reply = site.guest().page(&path).await;
        assert!(![303, 401].contains(&reply.status), "{reply}");
        before.push((path, reply.lacks("root").body.clone()));
    }

    let game = site.game("f3 e5 g4 Qh4").await;
    game.another(json!({}), "e4").await;
    game.white.challenge(json!({})).await;
    admin.post("/admin/news", json!({"title": "Bob has won"})).await.is(201);
    for (path, body) in before {
        assert_eq!(site.guest().page(&path).await.body, body, "{path}");
    }
}

#[tokio::test]
async fn members_read_everything_as_before_and_links_work_for_guests() {
    let site = Site::new().await;
    let mut fixture = Fixture::new(&site).await;
    for route in routes::all().filter(|route| route.is_reading() || is_link(route)) {
        site.execute("UPDATE site SET access = 'public'").await;
        let actor = if is_link(&route) { 0 } else { route.entitled() };
        let call = fixture.call(&route, actor).await;
        site.execute("UPDATE site SET access = 'members'").await;
        if route.path.ends_with("/embed") {
            call.await.is(403);
        } else if route.path != "/register" && route.path != "/login" {
            call.await.is(route.statuses[actor]);
        }
        if !route.is_reading() {
            fixture = Fixture::new(&site).await;
        }
    }
}

#[tokio::test]
async fn the_ways_in_do_not_tell_which_names_exist() {
    let site = Site::new().await;
    change(&site.admin("root").await, json!({"access": "members"})).await;
    for (path, status) in [("/accounts", 403), ("/tokens", 401), ("/password-reset", 202)] {
        for invitation in [json!(null), json!("made-up")] {
            let ask = |name| {
                let body = json!({
                    "username": name, "account": name, "password": "not the password",
                    "invitation": invitation,
                });
                site.guest().post(path, body)
            };
            assert_eq!(ask("root").await.is(status).body, ask("nobody").await.is(status).body);
        }
    }
}

#[tokio::test]
async fn closing_on_another_server_holds_at_once_and_ends_the_streams_of_guests() {
    let site = Site::new().await;
    let (game, guest) = (site.game("").await, site.guest());
    let topic = format!("game:{}", game.id);
    let mut watching = Reader::follow(&guest, &topic).await;
    let mut quiet = Reader::follow(&guest, "challenges").await;
    let mut member = Reader::follow(&game.black, &topic).await;
    guest.page(&game.path).await.is(200);

    site.execute("UPDATE site SET access = 'members'").await;
    game.play("e4").await;
    assert_eq!(watching.next().await, None);
    member.change().await;
    quiet.end().await;

    site.execute("UPDATE site SET access = 'public'").await;
    guest.page(&game.path).await.is(200);
    site.execute("UPDATE site SET access = 'members'").await;
    guest.page(&game.path).await.is(303);
    guest.get(&game.path).await.is(401);
}
