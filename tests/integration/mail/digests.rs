//! The daily digest. Its hours across daylight saving are tested beside the code.

use serde_json::json;

use super::office::{Office, choose};

/// Puts the only subscriber in a zone where it is about noon, so that no test meets a midnight.
async fn make_it_noon(office: &Office) {
    let zone =
        "format('Etc/GMT%s', to_char(extract(hour FROM now() AT TIME ZONE 'UTC') - 12, 'FMS99'))";
    office
        .site
        .execute(&format!("UPDATE accounts SET time_zone = {zone} WHERE name = 'bob'"))
        .await;
}

async fn begin_next_day(office: &Office) {
    let change = "UPDATE mailboxes SET digest_day = digest_day - 1, digest_look_at = now()";
    office.site.execute(change).await;
}

#[tokio::test]
async fn two_servers_send_one_digest_a_day_which_tells_a_result_once() {
    let office = Office::new().await;
    let game = office.game("Nf3").await;
    make_it_noon(&office).await;
    choose(&game.black, json!({"moves": "daily", "digest_hour": 11})).await;
    let (second, theirs) = (game.another(json!({}), "d4").await, game.another(json!({}), "").await);
    let ended = game.another(json!({}), "f3 e5 g4 Qh4").await;
    game.white.challenge(json!({"opponent": "bob"})).await;

    let mut other_server = office.start();
    let mail = office.deliver_one().await;
    other_server.shutdown().await;
    assert_eq!(mail.subject, "2 games await your move");
    mail.has("Last move: Nf3").has(&second.path).has("A challenge awaits your answer");
    mail.has("You won: checkmate").has(&ended.path);
    assert!(!mail.text.contains(&theirs.path), "{mail:?}");

    choose(&game.black, json!({"digest_hour": 12})).await;
    office.deliver_none().await;
    begin_next_day(&office).await;
    let mail = office.deliver_one().await;
    assert!(!mail.has(&second.path).text.contains(&ended.path), "{mail:?}");
}

#[tokio::test]
async fn a_digest_waits_for_its_local_hour_and_for_something_to_tell() {
    let office = Office::new().await;
    let game = office.game("").await;
    make_it_noon(&office).await;
    choose(&game.black, json!({"moves": "daily", "digest_hour": 11})).await;
    office.deliver_none().await;

    game.play("e4").await;
    choose(&game.black, json!({"digest_hour": 15})).await;
    begin_next_day(&office).await;
    office.deliver_none().await;
    let local_hour = "SELECT to_char(digest_look_at AT TIME ZONE time_zone, 'HH24:MI')
        FROM mailboxes JOIN accounts ON id = account_id";
    assert_eq!(office.site.select(local_hour).await, "15:00");

    choose(&game.black, json!({"digest_hour": 12})).await;
    assert_eq!(office.deliver_one().await.subject, "A game awaits your move");
}
