//! Resetting a password, by mail and through an admin.

use serde_json::json;

use super::office::{Office, propose};
use crate::support::client::{API, Call, Client};
use crate::support::process::run;
use crate::support::reply::statuses;
use crate::support::site::{ORIGIN, PASSWORD, Site};

const NEW_PASSWORD: &str = "battery staple";

fn ask(client: &Client, account: &str) -> Call {
    client.post("/password-reset", json!({"account": account}))
}

fn reset(client: &Client, link: &str) -> Call {
    client.post(link, json!({"new_password": NEW_PASSWORD}))
}

async fn mailed_link(office: &Office, account: &str) -> String {
    ask(&office.site.guest(), account).await.is(202);
    office.deliver_one().await.link("/password-reset/")
}

#[tokio::test]
async fn a_link_sets_the_password_once_and_revokes_everything_else() {
    let office = Office::new().await;
    let (guest, bob) = (office.site.guest(), office.subscriber("bob").await);
    let earlier = mailed_link(&office, "BOB").await;
    let link = mailed_link(&office, "Bob@Example.org").await;
    let secret = link.rsplit('/').next().unwrap();
    let stored = format!("SELECT count(*) FROM reset_links WHERE secret_hash = sha256('{secret}')");
    assert_eq!(office.site.select(&stored).await, 1);

    guest.page(&link).await.is(200).has("bob");
    guest.submit(&link, &[("new_password", "short")]).await.is(422).blames("new_password");
    bob.get("/me").await.is(200);
    let done = guest.submit(&link, &[("new_password", NEW_PASSWORD)]).await;
    guest.clone().with_cookie_of(&done).page(done.header("location")).await.is(200);
    bob.get("/me").await.is(401);
    bob.page("/settings").await.is(303);
    for (password, status) in [(PASSWORD, 401), (NEW_PASSWORD, 201)] {
        guest.post("/tokens", json!({"username": "bob", "password": password})).await.is(status);
    }
    for spent in [link, earlier] {
        reset(&guest, &spent).await.is_refusal(404, "reset-link-spent");
    }
}

#[tokio::test]
async fn of_two_uses_at_once_one_succeeds() {
    let office = Office::new().await;
    let bob = office.subscriber("bob").await;
    let link = mailed_link(&office, "bob").await;
    let replies = office.site.race("accounts", [reset(&bob, &link), reset(&bob, &link)]).await;
    assert_eq!(statuses(&replies), [204, 404]);
}

#[tokio::test]
async fn a_link_ends_after_an_hour_or_with_the_address_that_it_went_to() {
    let office = Office::new().await;
    let bob = office.subscriber("bob").await;
    let link = mailed_link(&office, "bob").await;
    office.site.execute("UPDATE reset_links SET expires_at = expires_at - interval '1 hour'").await;
    reset(&bob, &link).await.is(404);

    let link = mailed_link(&office, "bob").await;
    propose(&bob, "new@example.org").await.is(200);
    bob.post(&office.deliver_one().await.link("/confirm-address/"), json!({})).await.is(204);
    reset(&bob, &link).await.is(404);
}

#[tokio::test]
async fn a_request_is_answered_without_looking_at_any_account() {
    let office = Office::new().await;
    let guest = office.site.guest();
    office.subscriber("bob").await;
    office.site.user("ada").await;
    let mut barrier = office.site.pool.begin().await.unwrap();
    sqlx::raw_sql("LOCK accounts, mailboxes, mail_allowances")
        .execute(&mut *barrier)
        .await
        .unwrap();
    for account in ["bob", "ada", "nobody", "bob@example.org", "nobody@example.org"] {
        assert_eq!(ask(&guest, account).await.is(202).body, "");
        let form = guest.submit("/password-reset", &[("account", account)]).await;
        form.leads_to("/password-reset?done=asked");
    }
    barrier.rollback().await.unwrap();
    let mails = office.deliver().await;
    assert!(!mails.is_empty() && mails.iter().all(|mail| mail.to == "bob@example.org"));
}

#[tokio::test]
async fn an_address_gets_three_links_and_then_one_an_hour() {
    let office = Office::new().await;
    let bob = office.subscriber("bob").await;
    for _ in 0..3 {
        mailed_link(&office, "bob").await;
    }
    ask(&bob, "bob@example.org").await.is(202);
    office.deliver_none().await;
    office.site.execute("UPDATE mail_allowances SET whole_at = whole_at - interval '1 hour'").await;
    mailed_link(&office, "bob").await;
}

#[tokio::test]
async fn requests_are_limited_by_client_whomever_they_name() {
    let site = Site::with(|site| (site.has_mail, site.rate_limits) = (true, true)).await;
    let guest = site.guest();
    site.user("ada").await;
    for _ in 0..10 {
        ask(&guest, "ada").peer("192.0.2.1").await.is(202);
    }
    ask(&guest, "nobody").peer("192.0.2.1").await.is_refusal(429, "too-fast");
    ask(&guest, "ada").peer("192.0.2.2").await.is(202);
}

#[tokio::test]
async fn an_admin_issues_a_link_without_smtp_and_other_admins_see_who_did() {
    let site = Site::with(|site| site.has_mail = false).await;
    let (root, other, ada) =
        (site.admin("root").await, site.admin("other").await, site.user("ada").await);
    let issue = |username, password| {
        root.post("/admin/reset-links", json!({"username": username, "password": password}))
    };
    issue("ada", "a guess").await.is_refusal(422, "wrong-password");
    issue("nobody", PASSWORD).await.is_refusal(422, "unknown-player");
    let url = issue("ADA", PASSWORD).await.is(201).json()["url"].as_str().unwrap().to_owned();
    let link = url.strip_prefix(ORIGIN).unwrap();
    other.page("/admin/log").await.has("Admin root issued a password link for ada.").lacks(link);

    reset(&site.guest(), link).await.is(204);
    ada.get("/me").await.is(401);
}

async fn issued_link(admin: &Client, name: &str) -> String {
    let issued = admin.post("/admin/reset-links", json!({"username": name, "password": PASSWORD}));
    issued.await.is(201).json()["url"].as_str().unwrap().strip_prefix(ORIGIN).unwrap().to_owned()
}

#[tokio::test]
async fn a_thief_cannot_void_an_admins_link() {
    let office = Office::new().await;
    let (thief, admin) = (office.subscriber("bob").await, office.site.admin("root").await);
    let (link, spare) = (issued_link(&admin, "bob").await, issued_link(&admin, "bob").await);
    let change = json!({"current_password": PASSWORD, "new_password": "the thief's own"});
    thief.post("/me/password", change).await.is(204);
    let guest = office.site.guest();
    reset(&guest, &mailed_link(&office, "bob").await).await.is(204);

    reset(&guest, &link).await.is(204);
    reset(&guest, &spare).await.is_refusal(404, "reset-link-spent");
}

/// The request has verified the old password, and waits for the account behind the reset.
#[tokio::test]
async fn once_a_reset_has_committed_the_old_password_does_nothing() {
    let site = Site::new().await;
    let (root, guest) = (site.admin("root").await, site.guest());
    let old = json!({"password": PASSWORD, "address": "thief@example.org", "username": "root"});
    let change = json!({"current_password": PASSWORD, "new_password": "the thief's own"});
    for (number, (method, path, body, code)) in [
        ("POST", "/me/password", &change, "wrong-password"),
        ("POST", "/me/close", &old, "wrong-password"),
        ("POST", "/tokens", &old, "wrong-login"),
        ("PUT", "/me/mail/address", &old, "wrong-password"),
        ("POST", "/me/mail/address/remove", &old, "wrong-password"),
        ("POST", "/admin/reset-links", &old, "wrong-password"),
        ("POST", "/admin/players/accomplice/promote", &old, "wrong-password"),
    ]
    .into_iter()
    .enumerate()
    {
        let victim = site.admin(&format!("victim{number}")).await;
        let (link, mut body) = (issued_link(&root, &victim.name).await, body.clone());
        body.as_object_mut().unwrap().retain(|member, _| match member.as_str() {
            "address" => method == "PUT",
            "username" => path == "/tokens" || path == "/admin/reset-links",
            _ => true,
        });
        if path == "/tokens" {
            body["username"] = json!(victim.name);
        } else if path.ends_with("promote") {
            site.user("accomplice").await;
        }
        let theft = victim.call(method, &format!("{API}{path}")).body(body.to_string());
        // The reset then holds the account, and waits to revoke its logins.
        let replies = site.race("credentials", [reset(&guest, &link), theft]).await;
        replies[0].is(204);
        assert_eq!(replies[1].json()["error"]["code"], code, "{path}");
        let login = json!({"username": victim.name, "password": NEW_PASSWORD});
        guest.post("/tokens", login).await.is(201);
    }
}

#[tokio::test]
async fn a_reset_stops_a_closing_that_is_under_way() {
    let site = Site::new().await;
    let (game, root) = (site.game("e4 e5").await, site.admin("root").await);
    let link = issued_link(&root, "ada").await;
    let mut barrier = site.pool.begin().await.unwrap();
    sqlx::raw_sql("SELECT FROM games FOR NO KEY UPDATE").execute(&mut *barrier).await.unwrap();
    let closing = game.white.post("/me/close", json!({"password": PASSWORD}));
    let closing = tokio::spawn(closing.into_future());
    site.until_waiting(1).await;
    reset(&site.guest(), &link).await.is(204);
    barrier.rollback().await.unwrap();
    closing.await.unwrap().is_refusal(422, "wrong-password");
    game.black.get(&game.path).await.holds(json!({"white": "ada", "status": "running"}));
}

#[tokio::test]
async fn an_admins_links_end_with_their_password_or_their_role() {
    let site = Site::new().await;
    let (root, victim, other) =
        (site.admin("root").await, site.admin("victim").await, site.admin("other").await);
    let guest = site.guest();
    site.user("ada").await;
    let links = [issued_link(&victim, "ada").await, issued_link(&other, "ada").await];
    reset(&guest, &issued_link(&root, "victim").await).await.is(204);
    reset(&guest, &links[0]).await.is_refusal(404, "reset-link-spent");
    guest.page(&links[1]).await.is(200);
    root.post("/admin/players/other/demote", json!({})).await.is(200);
    reset(&guest, &links[1]).await.is_refusal(404, "reset-link-spent");
}

#[tokio::test]
async fn an_address_outlasts_only_a_reset_that_went_through_it() {
    let office = Office::new().await;
    let (site, guest) = (&office.site, office.site.guest());
    let root = site.admin("root").await;
    for name in ["ada", "bob", "eve"] {
        office.subscriber(name).await;
    }
    reset(&guest, &mailed_link(&office, "ada").await).await.is(204);
    let link = issued_link(&root, "bob").await;
    let done = guest.submit(&link, &[("new_password", NEW_PASSWORD)]).await;
    let page = guest.clone().with_cookie_of(&done).page(done.header("location")).await;
    page.has("Your mail address was removed");
    let set = run(site.command().args(["user", "password", "eve"]), NEW_PASSWORD);
    assert_eq!(set.stdout, "Set the password of eve, and removed their mail address.\n");

    for name in ["ada", "bob", "eve"] {
        ask(&guest, name).await.is(202);
    }
    assert_eq!(office.deliver_one().await.to, "ada@example.org");
}

#[tokio::test]
async fn no_link_is_made_for_an_address_that_is_being_removed() {
    let office = Office::new().await;
    let site = &office.site;
    ask(&office.subscriber("bob").await, "bob").await.is(202);
    let mut removal = site.pool.begin().await.unwrap();
    sqlx::raw_sql("UPDATE mailboxes SET address = NULL, language = NULL, unsubscribe_key = NULL")
        .execute(&mut *removal)
        .await
        .unwrap();
    tokio::join!(office.deliver_none(), async {
        site.until_waiting(1).await;
        removal.commit().await.unwrap();
    });
    assert_eq!(site.select("SELECT count(*) FROM reset_links").await, 0);
}
