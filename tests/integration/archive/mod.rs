//! The archive and exports.

mod annotations;
mod dialects;
mod exports;
mod files;
mod import;
mod packed;
mod pages;
mod removal;
mod results;
mod upkeep;
mod upload_jobs;
mod upload_limits;
mod uploads;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use crate::support::process::{Finished, run};
use crate::support::scratch;
use crate::support::site::Site;
use crate::web::routes::Fixture;

/// Fills the placeholders of this area's routes.
pub async fn fill_placeholder(fixture: &Fixture<'_>, placeholder: &str) -> Option<String> {
    // The name of a scratch file would make two sites' lists of imports differ.
    let import =
        |pgn: &str| run(fixture.site.command().args(["import", "-"]), pgn).assert_success();
    if placeholder == "{import}" {
        let game = format!("[White \"{} <xss>\"] 1. d4 1-0", fixture.cast[2].name);
        import(&game);
        return Some(fixture.site.select("SELECT max(id) FROM archive_imports").await.to_string());
    }
    if placeholder == "{upload}" {
        // Only a few files may wait at once.
        fixture.site.execute("DELETE FROM archive_uploads").await;
        let upload = uploads::send(&fixture.cast[4], "%3Cxss%3E.pgn", "[White \"<xss>\"] 1. d4 *");
        return Some(upload.await.is(201).json()["id"].to_string());
    }
    if placeholder != "{archived}" {
        return None;
    }
    let newest = "SELECT max(id) FROM archive_games";
    if fixture.site.select(newest).await.is_null() {
        import("[White \"Novák <xss>\"] 1. e4 e5 1-0");
    }
    Some(fixture.site.select(newest).await.to_string())
}

fn file(content: impl AsRef<[u8]>) -> PathBuf {
    let path = scratch::folder().join("games.pgn");
    fs::write(&path, content).unwrap();
    path
}

fn import_command(site: &Site, content: impl AsRef<[u8]>) -> Command {
    let mut command = site.command();
    command.arg("import").arg(file(content));
    command
}

pub fn import(site: &Site, content: impl AsRef<[u8]>) -> Finished {
    run(&mut import_command(site, content), "")
}

pub fn check(site: &Site) -> Finished {
    run(site.command().arg("check"), "")
}

/// Asserts the numbers of imported, duplicate and failed games, and the exit code that goes with them.
#[track_caller]
pub fn assert_counts(run: &Finished, [imported, duplicate, failed]: [usize; 3]) {
    let expected = format!("{imported} imported, {duplicate} duplicate, {failed} failed\n");
    assert_eq!(run.stdout, expected, "{}", run.stderr);
    assert_eq!(run.status.code(), Some(i32::from(failed > 0)), "{}", run.stderr);
}

/// Every archived game as the API gives it, in the order of import.
async fn archived(site: &Site) -> Vec<Value> {
    let ids = site.select("SELECT coalesce(array_agg(id ORDER BY id), '{}') FROM archive_games");
    let mut games = Vec::new();
    for id in ids.await.as_array().unwrap() {
        games.push(site.guest().read(&format!("/archive/{id}")).await);
    }
    games
}

fn moves(game: &Value) -> String {
    let notation = game["notation"].as_array().unwrap().iter().map(|san| san.as_str().unwrap());
    notation.collect::<Vec<_>>().join(" ")
}
