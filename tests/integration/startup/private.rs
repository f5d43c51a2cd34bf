//! The life of the private PostgreSQL.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use nix::sys::signal::{Signal, kill};

use super::{DataDir, select};
use crate::support::process::{Process, Server, run, wait_for};
use crate::support::scratch;

#[tokio::test]
async fn data_outlives_the_server_and_postgres_does_not() {
    let data = DataDir::new();
    let server = Server::start(data.server().env("DATABASE_URL", ""));
    assert_eq!(server.get("/healthz").status, 200);

    data.write_note("Příliš žluťoučký kůň ♞").await;
    assert_eq!(server.get("/healthz").status, 200);
    let postmaster = data.postmaster().unwrap();
    server.stop();
    assert_eq!(data.postmaster(), None);
    wait_for("PostgreSQL to end", || kill(postmaster, None).err());

    assert_eq!(data.read_note().await, "Příliš žluťoučký kůň ♞");
    assert_eq!(data.postmaster(), None);
}

#[tokio::test]
async fn it_is_durable_and_utf8_whatever_the_environment() {
    let data = DataDir::new();
    let _server = Server::start(data.server().envs([
        ("LC_ALL", "cs_CZ.ISO-8859-2"),
        ("PGDATA", "/nowhere"),
        ("PGHOST", "/nowhere"),
        ("PGPORT", "1"),
        ("PGSSLMODE", "require"),
        ("PGUSER", "someone"),
    ]));
    let database = data.open().await;
    assert_eq!(select(&database, "SHOW server_encoding").await, "UTF8");
    assert_eq!(select(&database, "SHOW fsync").await, "on");
    assert_eq!(select(&database, "SHOW synchronous_commit").await, "on");
}

#[tokio::test]
async fn a_server_may_start_and_stop_while_a_command_runs() {
    let data = DataDir::new();
    let command = data.open().await;
    Server::start(&mut data.server()).stop();
    assert_eq!(select(&command, "SELECT 'still here'").await, "still here");

    let server = Server::start(&mut data.server());
    command.close().await;
    assert_eq!(server.get("/healthz").status, 200);
    server.stop();
    assert_eq!(data.postmaster(), None);
}

#[tokio::test]
async fn commands_may_race_to_create_and_to_stop_it() {
    let data = DataDir::new();
    let (a, b, c) = tokio::join!(data.open(), data.open(), data.open());
    assert!(data.postmaster().is_some());
    tokio::join!(a.close(), b.close(), c.close());
    assert_eq!(data.postmaster(), None);
}

#[test]
fn a_second_server_on_the_folder_is_refused_and_harms_nothing() {
    let data = DataDir::new();
    let first = Server::start(&mut data.server());
    run(&mut data.server(), "").assert_error(&["already using", data.0.to_str().unwrap()]);
    assert_eq!(first.get("/healthz").status, 200);
}

#[test]
fn the_postgres_of_a_killed_server_is_taken_over() {
    let data = DataDir::new();
    Server::start(&mut data.server()).kill();
    let orphan = data.postmaster().unwrap();

    let server = Server::start(&mut data.server());
    assert_eq!(server.get("/healthz").status, 200);
    assert_eq!(data.postmaster(), Some(orphan));
    server.stop();
    assert_eq!(data.postmaster(), None);
}

#[tokio::test]
async fn it_recovers_from_a_crash_even_if_its_process_id_is_reused() {
    let data = DataDir::new();
    let server = Server::start(&mut data.server());
    data.write_note("committed").await;
    server.kill();
    let postmaster = data.postmaster().unwrap();
    kill(postmaster, Signal::SIGKILL).unwrap();

    let bystander = Process::spawn(Command::new("sleep").arg("600"), "");
    let pid_file = data.join("postgres/postmaster.pid");
    let text = fs::read_to_string(&pid_file).unwrap();
    let (old, new) = (postmaster.to_string(), bystander.pid().to_string());
    fs::write(&pid_file, text.replacen(&old, &new, 1)).unwrap();

    assert_eq!(data.read_note().await, "committed");
    let status = bystander.end_with(Signal::SIGKILL).status;
    assert_eq!(status.signal(), Some(9));
}

#[test]
fn a_server_restarts_a_postgres_that_dies() {
    let data = DataDir::new();
    let server = Server::start(&mut data.server());
    let first = data.postmaster().unwrap();
    kill(first, Signal::SIGKILL).unwrap();

    wait_for("a restart", || data.postmaster().filter(|&pid| pid != first));
    wait_for("health", || (server.get("/healthz").status == 200).then_some(()));
    server.stop();
    assert_eq!(data.postmaster(), None);
}

#[test]
fn a_server_does_not_replace_a_vanished_database_with_an_empty_one() {
    let data = DataDir::new();
    let server = Server::start(&mut data.server());
    let postmaster = data.postmaster().unwrap();
    fs::rename(data.join("postgres"), data.join("moved")).unwrap();
    kill(postmaster, Signal::SIGQUIT).unwrap();

    wait_for("the error", || server.process.stderr().find("could not restart"));
    assert!(!data.join("postgres").exists());
}

#[test]
fn an_interrupted_first_start_does_not_spoil_the_folder() {
    for signal in [Signal::SIGTERM, Signal::SIGKILL] {
        let data = DataDir::new();
        let first = Process::spawn(&mut data.server(), "");
        wait_for("initdb", || first.stderr().find("creating a database"));
        first.end_with(signal);

        let server = Server::start(&mut data.server());
        assert_eq!(server.get("/healthz").status, 200);
        server.stop();
    }
}

#[tokio::test]
async fn the_path_may_be_long_and_odd() {
    let name = "šachy, 'a' \"b\" $HOME ".repeat(8);
    let data = DataDir(scratch::folder().join(&name).join(&name));
    let server = Server::start(&mut data.server());
    assert_eq!(server.get("/healthz").status, 200);
    data.write_note("far away").await;
    server.stop();
    assert_eq!(data.read_note().await, "far away");
}

#[test]
fn a_folder_of_another_major_version_is_explained_and_left_alone() {
    let data = DataDir::new();
    fs::create_dir_all(data.join("postgres")).unwrap();
    fs::write(data.join("postgres/PG_VERSION"), "99\n").unwrap();
    run(&mut data.server(), "").assert_error(&["made by PostgreSQL 99", "Install PostgreSQL 99"]);
    assert_eq!(fs::read_dir(data.join("postgres")).unwrap().count(), 1);
}

#[test]
fn a_folder_with_other_contents_is_not_overwritten() {
    let data = DataDir::new();
    fs::create_dir_all(data.join("postgres")).unwrap();
    fs::write(data.join("postgres/diary"), "mine").unwrap();
    run(&mut data.server(), "").assert_error(&["holds no PostgreSQL database"]);
    assert_eq!(fs::read(data.join("postgres/diary")).unwrap(), b"mine");
}

#[test]
fn a_file_in_place_of_the_folder_is_named() {
    let data = DataDir::new();
    fs::write(&data.0, "").unwrap();
    run(&mut data.server(), "").assert_error(&["data folder", data.0.to_str().unwrap()]);
}

#[tokio::test]
async fn a_failure_to_start_is_shown_in_postgres_own_words() {
    let data = DataDir::new();
    data.open().await.close().await;
    fs::write(data.join("postgres/postgresql.conf"), "no_such = 1\n").unwrap();
    run(&mut data.server(), "").assert_error(&["did not start", "postgres.log", "no_such"]);
}
