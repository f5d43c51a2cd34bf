use serde_json::json;

use super::await_computer;
use crate::support::client::Client;
use crate::support::site::{PASSWORD, Site};

/// A guest who has played 1. e4 on the welcome page, and the path of their game.
async fn guest_with_game(site: &Site) -> (Client, String) {
    let reply = site.guest().submit("/computer-games/first-move", &[("action", "e2e4")]).await;
    (site.guest().with_cookie_of(reply.is(303)), reply.header("location").to_owned())
}

#[tokio::test]
async fn a_guest_plays_their_own_games_and_nothing_else() {
    let site = Site::new().await;
    let ((guest, path), (other, _)) = (guest_with_game(&site).await, guest_with_game(&site).await);
    let tasks = site.start_background();
    await_computer(&site).await;
    site.stop_background(tasks).await;
    guest.page(&path).await.has("Your move").has("Register to keep them");
    guest.page("/").await.has(&path);
    other.page(&path).await.is(200).lacks("move-form").lacks("/players/");

    let (actions, form) = (format!("{path}/actions"), [("seq", "2"), ("action", "a3")]);
    site.guest().submit(&actions, &form).await.is(401);
    other.submit(&actions, &form).await.is(403);
    guest.submit(&actions, &form).await.leads_to(&path);

    let secret = guest.cookies.as_ref().unwrap().split_once('=').unwrap().1;
    let mut as_login = site.guest();
    as_login.cookies = Some(format!("slowmate_login={secret}"));
    for client in [&guest, &as_login] {
        client.submit("/challenges", &[("variant", "chess")]).await.is(401);
    }
    site.guest().with_token(secret).get("/me").await.is(401);

    site.admin("root").await.put("/admin/site", json!({"access": "members"})).await.is(200);
    guest.page(&path).await.is(303);
    guest.submit("/computer-games", &[]).await.is(401);
    guest.page("/").await.lacks(&path).lacks("/computer-games");
}

#[tokio::test]
async fn games_are_kept_by_registering_or_logging_in_and_otherwise_expire() {
    let site = Site::new().await;
    site.user("ada").await;
    for (way_in, name) in [("/register", "bob"), ("/login", "ada")] {
        let (guest, path) = guest_with_game(&site).await;
        guest.submit(way_in, &[("username", name), ("password", PASSWORD)]).await.is(303);
        assert_eq!(site.guest().read(&path).await["white"], name);
        guest.submit(&format!("{path}/resign"), &[]).await.is(401);
    }

    let (gone, gone_path) = guest_with_game(&site).await;
    gone.submit(&format!("{gone_path}/resign"), &[]).await.is(303);
    gone.submit(&format!("{gone_path}/review"), &[]).await.is(303);
    let id = site.guest().read(&gone_path).await["id"].take();
    let article = json!({"title": "Short", "pgn": "1. e4", "game": id});
    site.user("eve")
        .await
        .post("/publications", article)
        .await
        .is_refusal(409, "publishing-guests-game");
    site.execute("UPDATE accounts SET seen_at = now() - interval '8 days'").await;
    let (_, recent_path) = guest_with_game(&site).await;
    site.run_jobs_until(
        "count(*) = 1 AND NOT EXISTS (SELECT FROM jobs) FROM accounts WHERE status = 'guest'",
    )
    .await;
    site.guest().get(&gone_path).await.is(404);
    site.guest().get(&recent_path).await.is(200);
    assert_eq!(site.select("SELECT count(*) FROM games").await, 3);
    gone.submit("/computer-games", &[]).await.is(303).header("set-cookie");
}

#[tokio::test]
async fn one_client_can_start_only_so_many_games_as_guests() {
    let site = Site::with(|settings| settings.rate_limits = true).await;
    let start = |address| site.guest().submit("/computer-games", &[]).peer(address);
    let mut started = 0;
    while start("192.0.2.1").await.status == 303 && started < 100 {
        started += 1;
    }
    assert!((60..63).contains(&started), "{started}");
    start("192.0.2.1").await.is(429);
    start("192.0.2.2").await.is(303);
}
