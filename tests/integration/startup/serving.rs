//! The port, the printed address and the stop signals.

use std::io::Write;
use std::net::{TcpListener, TcpStream};

use nix::sys::signal::Signal;
use tokio::signal::unix::{SignalKind, signal};

use super::DataDir;
use crate::support::postgres::TestDatabase;
use crate::support::process::{Server, run, slowmate};

#[test]
fn a_taken_port_is_reported_before_anything_is_created() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let data = DataDir::new();
    let finished = run(data.server().args(["--bind", &address]), "");
    finished.assert_error(&[&address, "already in use", "--bind"]);
    assert!(!data.0.exists());
}

#[test]
fn a_bad_setting_is_named() {
    for (flag, value) in [
        ("--bind", "8080"),
        ("--public-url", "example.org"),
        ("--min-clock", "0"),
        ("--rate-limits", "maybe"),
    ] {
        run(slowmate().args([flag, value]), "").assert_error(&[flag, value]);
    }
}

#[tokio::test]
async fn both_addresses_go_to_standard_output() {
    let database = TestDatabase::create().await;
    let server = Server::start(slowmate().envs([
        ("DATABASE_URL", database.url()),
        ("SLOWMATE_PUBLIC_URL", "https://chess.example.org/"),
    ]));
    let expected = format!(
        "Slowmate is listening on http://{}\nIts public address is https://chess.example.org\n",
        server.address
    );
    let finished = server.stop();
    assert!(finished.stdout.contains(&expected), "{finished:#?}");
    assert!(!finished.stdout.contains("stopping"), "{finished:#?}");
    assert!(finished.stderr.contains("stopping"), "{finished:#?}");
}

#[tokio::test]
async fn each_stop_signal_stops_postgres_too() {
    // If the tests run under nohup, this keeps the servers from inheriting that.
    let _handler = signal(SignalKind::hangup()).unwrap();
    let data = DataDir::new();
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let server = Server::start(&mut data.server());
        server.process.end_with(signal).assert_success();
        assert_eq!(data.postmaster(), None, "{signal}");
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn under_nohup_a_hangup_is_ignored() {
    use crate::support::process::{BINARY, isolate};

    let database = TestDatabase::create().await;
    let mut nohup = isolate(std::process::Command::new("nohup"));
    let server = Server::start(nohup.args([BINARY, "--database-url", database.url()]));
    nix::sys::signal::kill(server.process.pid(), Signal::SIGHUP).unwrap();
    assert_eq!(server.get("/healthz").status, 200);
    assert!(!server.process.stderr().contains("stopping"));
}

#[tokio::test]
async fn a_stalled_request_does_not_keep_the_server_up() {
    let database = TestDatabase::create().await;
    let server = Server::start(slowmate().env("DATABASE_URL", database.url()));
    let mut stalled = TcpStream::connect(&server.address).unwrap();
    stalled.write_all(b"GET /healthz HTTP/1.1\r\nHo").unwrap();
    // By the time of this answer the server has taken up the earlier connection.
    assert_eq!(server.get("/healthz").status, 200);
    assert!(server.stop().stderr.contains("cutting off"));
}
