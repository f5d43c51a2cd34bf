//! A PostgreSQL given by its URL.

use std::net::TcpListener;

use super::DataDir;
use crate::support::postgres::TestDatabase;
use crate::support::process::{Server, run, slowmate, wait_for};

#[tokio::test]
async fn servers_share_it_and_need_no_data_folder() {
    let database = TestDatabase::create().await;
    let data = DataDir::new();
    let first = Server::start(data.server().env("DATABASE_URL", database.url()));
    let second = Server::start(data.server().args(["serve", "--database-url", database.url()]));
    assert_eq!(first.get("/healthz").status, 200);
    assert_eq!(second.get("/healthz").status, 200);
    assert!(!data.0.exists());
}

#[tokio::test]
async fn health_fails_while_the_database_is_away() {
    let database = TestDatabase::create().await;
    let server = Server::start(slowmate().env("DATABASE_URL", database.url()));
    assert_eq!(server.get("/healthz").status, 200);
    drop(database);
    wait_for("ill health", || (server.get("/healthz").status == 503).then_some(()));
    assert_eq!(server.get("/healthz").body, "no database\n");
    server.stop();
}

#[test]
fn a_failed_connection_is_named_without_its_password() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || listener.incoming().for_each(drop));

    let url = format!("postgres://me:hunter2@{address}/chess");
    let finished = run(slowmate().env("DATABASE_URL", url), "");
    finished.assert_error(&["cannot connect", &address]);
    assert!(!finished.stderr.contains("hunter2"));
}

#[test]
fn a_malformed_url_is_refused() {
    for url in ["chess.db", "sqlite://chess.db", "postgres://[broken"] {
        run(slowmate().env("DATABASE_URL", url), "").assert_error(&["DATABASE_URL", "not valid"]);
    }
}

#[tokio::test]
async fn another_encoding_is_refused() {
    let database = TestDatabase::create_with("ENCODING LATIN1 TEMPLATE template0").await;
    run(slowmate().env("DATABASE_URL", database.url()), "").assert_error(&["LATIN1", "UTF8"]);
}

#[tokio::test]
async fn the_schema_of_a_newer_version_is_refused() {
    let database = TestDatabase::create().await;
    sqlx::query(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         VALUES (99999999999999, 'future', true, '', 0)",
    )
    .execute(database.open().await.pool())
    .await
    .unwrap();
    run(slowmate().env("DATABASE_URL", database.url()), "").assert_error(&["newer Slowmate"]);
}
