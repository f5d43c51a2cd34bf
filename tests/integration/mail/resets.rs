//! Resetting a password, by mail and through an admin.

use serde_json::json;

use super::office::{Office, propose};
use crate::support::client::{Call, Client};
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
