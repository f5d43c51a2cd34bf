//! Delivery through an SMTP server that is in trouble, and what admins see of it.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::{Value, json};

use super::office::Office;
use super::smtp::{Mood, SMTP_PASSWORD};
use crate::support::client::Client;
use crate::support::process::{PATIENCE, wait_for};

/// The only mail in the outbox.
async fn stuck(admin: &Client) -> Value {
    admin.get("/admin/mail").await.holds(json!({"total": 1})).json()["mail"][0].clone()
}

#[tokio::test]
async fn a_dead_server_loses_neither_the_move_nor_its_mail() {
    let office = Office::new().await;
    let (game, admin) = (office.game("").await, office.site.admin("root").await);
    office.smtp.set(Mood::Dead);
    let jobs = office.start();
    assert_eq!(game.play("e4").await["seq"], 1);
    office.finish(jobs).await;
    let mail = stuck(&admin).await;
    assert_eq!([&mail["kind"], &mail["username"]], ["turn", "bob"]);
    assert!(mail["last_error"].is_string() && mail["next_attempt_at"].is_string(), "{mail}");

    office.smtp.set(Mood::Willing);
    office.site.execute("UPDATE outbox SET due_at = now()").await;
    office.deliver_one().await.has("Last move: e4");
    assert_eq!(office.unsent().await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hung_server_holds_up_no_move_no_transaction_and_no_other_mail() {
    let office = Office::new().await;
    let game = office.game("e4").await;
    office.smtp.set(Mood::Hung);
    let _jobs = office.start();
    wait_for("a hung connection", || (office.smtp.hung_connections() == 1).then_some(()));
    office.site.execute("SELECT FROM outbox FOR UPDATE NOWAIT").await;

    office.smtp.set(Mood::Willing);
    game.play("e5 Nf3").await;
    wait_for("the next mail", || office.smtp.take().pop()).has("Last move: Nf3");
}

#[tokio::test]
async fn a_server_that_never_answers_is_given_up_on_after_twelve_attempts() {
    let office = Office::new().await;
    let (_game, admin) = (office.game("e4").await, office.site.admin("root").await);
    office.smtp.set(Mood::Hung);
    let impatient = || office.start_with(SMTP_PASSWORD, Duration::from_millis(50));
    office.site.execute("UPDATE outbox SET attempts = 10").await;
    office.finish(impatient()).await;
    assert_eq!(
        office.site.select("SELECT due_at > now() + interval '5 hours' FROM outbox").await,
        true
    );
    office.site.execute("UPDATE outbox SET due_at = now()").await;
    office.finish(impatient()).await;
    assert_eq!(stuck(&admin).await["next_attempt_at"], Value::Null);
    admin.page("/admin/mail").await.has("did not answer").has("12 attempts").has("Given up");

    office.smtp.set(Mood::Willing);
    office.deliver_none().await;
    admin.submit("/admin/mail/retry", &[]).await.leads_to("/admin/mail");
    office.deliver_one().await;
}

#[tokio::test]
async fn only_a_lasting_refusal_of_the_mail_itself_ends_the_attempts() {
    let office = Office::new().await;
    let (_game, admin) = (office.game("e4").await, office.site.admin("root").await);
    for (mood, password, code, goes_on) in [
        (Mood::Refusing(451), SMTP_PASSWORD, "451", true),
        (Mood::Willing, "a wrong one", "535", true),
        (Mood::Refusing(550), SMTP_PASSWORD, "550", false),
    ] {
        office.smtp.set(mood);
        office.site.execute("UPDATE outbox SET attempts = 5, due_at = now()").await;
        office.finish(office.start_with(password, PATIENCE)).await;
        let mail = stuck(&admin).await;
        assert!(mail["last_error"].as_str().unwrap().contains(code), "{mail}");
        assert_eq!(mail["next_attempt_at"].is_string(), goes_on, "{mail}");
    }
    admin.delete(&format!("/admin/mail/{}", stuck(&admin).await["id"])).await.is(204);
    assert_eq!(office.unsent().await, 0);
}

#[tokio::test]
async fn admins_see_no_link_even_if_the_server_quotes_it() {
    let office = Office::new().await;
    let (bob, admin) = (office.subscriber("bob").await, office.site.admin("root").await);
    office.smtp.set(Mood::Refusing(554));
    bob.post("/password-reset", json!({"account": "bob"})).await.is(202);
    office.deliver_none().await;
    let mail = stuck(&admin).await;
    assert!(mail["last_error"].as_str().unwrap().ends_with("/password-reset/…"), "{mail}");

    office.smtp.set(Mood::Willing);
    admin.post(&format!("/admin/mail/{}/retry", mail["id"]), json!({})).await.is(204);
    bob.page(&office.deliver_one().await.link("/password-reset/")).await.is(200);
}

#[tokio::test]
async fn several_servers_send_each_mail_once() {
    let office = Office::new().await;
    let game = office.game("e4").await;
    for _ in 1..20 {
        game.another(json!({}), "e4").await;
    }
    let _other_servers = [office.start(), office.start()];
    let mails = office.deliver().await;
    let games: BTreeSet<String> = mails.iter().map(|mail| mail.link("/games/")).collect();
    assert_eq!((mails.len(), games.len()), (20, 20));
}

#[tokio::test(flavor = "multi_thread")]
async fn another_server_takes_over_the_mail_of_one_that_stopped() {
    let office = Office::new().await;
    office.game("e4").await;
    office.smtp.set(Mood::Hung);
    let mut stopping = office.start();
    wait_for("a hung connection", || (office.smtp.hung_connections() == 1).then_some(()));
    stopping.shutdown().await;

    office.smtp.set(Mood::Willing);
    office.site.execute("UPDATE outbox SET due_at = due_at - interval '2 minutes'").await;
    office.deliver_one().await.has("Last move: e4");
}

#[tokio::test]
async fn the_outbox_stays_small_even_where_no_server_sends_mail() {
    let office = Office::new().await;
    let game = office.game("e4 e5 Nf3 Nc6 Bb5").await;
    assert_eq!(office.unsent().await, 1);
    office.site.execute("UPDATE outbox SET queued_at = now() - interval '8 days'").await;
    let recent = game.another(json!({}), "d4").await;
    let _jobs = slowmate::jobs::start(&office.site.pool);
    office.site.until(&format!("array_agg(game_id) = '{{{}}}' FROM outbox", recent.id)).await;
}
