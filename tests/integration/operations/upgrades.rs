//! A site that an earlier version stored opens whole, and can be played on.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use slowmate::rules::catalogue;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, Executor, PgConnection};

use super::backup::{back_up, everything_in, on};
use crate::support::postgres::TestDatabase;
use crate::support::process::{Server, run};
use crate::support::site::PASSWORD;

/// `ada` is White and `bob` Black in a running and a finished game of every variant.
const BACKUP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/site.backup");
const VARIANTS: usize = 37;

#[tokio::test]
async fn a_stored_site_opens_and_is_played_on() {
    let database = TestDatabase::create().await;
    let command = || on(&database);
    run(command().args(["restore", BACKUP]), "").assert_success();
    let server = Server::start(&mut command());
    let call = |method, path: &str, login: &str, body: Value| {
        let answer = server.request(method, &format!("/api/v1{path}"), &[login], &body.to_string());
        assert!(answer.status < 300, "{path}: {answer:?}");
        serde_json::from_str::<Value>(&answer.body).unwrap()
    };
    let [white, black] = ["ada", "bob"].map(|name| {
        let token =
            call("POST", "/tokens", "Accept: */*", json!({"username": name, "password": PASSWORD}));
        format!("Authorization: Bearer {}", token["token"].as_str().unwrap())
    });

    let mut found = BTreeSet::new();
    for id in 1..=2 * VARIANTS {
        let path = format!("/games/{id}");
        assert_eq!(server.request("GET", &path, &[&white], "").status, 200, "{path}");
        let game = call("GET", &path, &white, Value::Null);
        let variant = catalogue::find(game["variant"].as_str().unwrap()).unwrap();
        found.insert((variant.key(), game["status"].as_str().unwrap().to_owned()));
        if game["status"] == "running" {
            let login = if game["to_act"] == "white" { &white } else { &black };
            let action = json!({"seq": game["seq"], "action": call("GET", &path, login, Value::Null)["legal"][0]});
            let played = call("POST", &format!("{path}/actions"), login, action);
            assert!(played["seq"].as_i64() > game["seq"].as_i64(), "{played}");
        }
    }
    for status in ["running", "finished"] {
        assert_eq!(found.iter().filter(|(_, found)| found == status).count(), VARIANTS, "{status}");
    }
    assert_eq!(call("GET", "/games/1/notes", &white, Value::Null)["notes"], "Watch the f-file");
    assert_eq!(
        call("GET", "/games/1/messages", &black, Value::Null)["messages"][0]["message"],
        "Hodně štěstí!"
    );
    assert_eq!(server.get("/archive/1").status, 200);
    run(command().arg("check"), "").assert_success();
}

/// A site with one account, as it was before the table `registration` was added.
async fn older_site() -> TestDatabase {
    let database = TestDatabase::create().await;
    let mut db = PgConnection::connect(database.url()).await.unwrap();
    sqlx::migrate!().run_to(7, &mut db).await.unwrap();
    db.execute("INSERT INTO accounts (name, password_hash) VALUES ('ada', '')").await.unwrap();
    database
}

#[tokio::test]
async fn an_older_site_is_backed_up_as_it_is_and_not_checked() {
    let database = older_site().await;
    let before = everything_in(&database).await;
    let file = back_up(on(&database));
    run(on(&database).arg("check"), "").assert_error(&["older Slowmate", "make a backup"]);
    run(on(&database).arg("restore").arg(&file), "").assert_error(&["--overwrite"]);
    assert_eq!(everything_in(&database).await, before);

    run(on(&database).arg("restore").arg(&file).arg("--overwrite"), "").assert_success();
    run(on(&database).arg("check"), "").assert_success();
    run(on(&database).args(["user", "admin", "ada"]), "").assert_success();
}

#[tokio::test]
async fn a_command_upgrades_a_site_only_once_its_older_server_has_stopped() {
    let database = older_site().await;
    let before = everything_in(&database).await;
    let options: PgConnectOptions = database.url().parse().unwrap();
    let older_server = options.application_name("slowmate").connect().await.unwrap();
    let command = || run(on(&database).args(["user", "admin", "ada"]), "");
    command().assert_error(&["an older Slowmate is using the database", "stop every server"]);
    assert_eq!(everything_in(&database).await, before);

    older_server.close().await.unwrap();
    command().assert_success();
    run(on(&database).arg("check"), "").assert_success();
}

#[tokio::test]
async fn a_confirmation_link_from_before_an_upgrade_works_after_it() {
    let database = older_site().await;
    let mut db = PgConnection::connect(database.url()).await.unwrap();
    let insertion = "INSERT INTO unconfirmed_addresses
         VALUES (1, 'ada@example.org', 'en', sha256('mailed'), now() + interval '1 day')";
    db.execute(insertion).await.unwrap();
    let server = Server::start(&mut on(&database));
    assert_eq!(server.request("POST", "/api/v1/confirm-address/mailed", &[], "").status, 204);
}
