//! Servers that run at once, or die, and rows that are damaged.

use serde_json::json;

use super::{Tournament, assert_sound, command, finish, settle};
use crate::support::process::{Server, run};
use crate::support::site::Site;

const GAMES: &str = "SELECT count(*) FROM games";

#[tokio::test]
async fn last_games_that_end_at_once_start_the_next_stage_once() {
    let site = Site::new().await;
    let tournament = Tournament::started(&site, 4, json!({"section_size": 3})).await;
    let games = tournament.running().await;
    let _servers = [(); 2].map(|()| Server::start(&mut site.command()));
    site.race("jobs", games.iter().map(|game| game.command(&game.black, "resign"))).await;
    site.until("EXISTS (SELECT FROM pairings WHERE stage = 2) AND NOT EXISTS (SELECT FROM jobs)")
        .await;
    assert_eq!(site.select(GAMES).await, 4);
}

/// A lock on each table in turn holds the job up at another of its steps, and there it is killed.
#[tokio::test]
async fn a_server_that_is_killed_at_any_step_leaves_each_game_to_start_once() {
    let site = Site::new().await;
    let tournament =
        Tournament::open(&site, 12, json!({"section_size": 3, "vacation": true})).await;
    command(&tournament.director, &tournament.path, "start").await.is(200);
    for (stage, tables) in
        [(1, &["games", "pairings", "notices"][..]), (2, &["sections", "entries", "pairings"])]
    {
        for table in tables {
            let mut barrier = site.pool.begin().await.unwrap();
            sqlx::raw_sql(sqlx::AssertSqlSafe(format!("LOCK TABLE {table} IN SHARE MODE")))
                .execute(&mut *barrier)
                .await
                .unwrap();
            site.end_leases().await;
            let servers = [(); 2].map(|()| Server::start(&mut site.command()));
            let is_held = "EXISTS (SELECT FROM pg_locks l JOIN pg_stat_activity a USING (pid)
                 WHERE relation = 'competitions'::regclass AND mode = 'RowShareLock'
                   AND datname = current_database() AND wait_event_type = 'Lock' AND query NOT LIKE 'BEGIN%')";
            site.until(is_held).await;
            drop(servers.map(Server::kill));
            barrier.rollback().await.unwrap();
        }
        settle(&site).await;
        assert_eq!(site.select(GAMES).await, [12, 14][stage - 1]);
        for game in tournament.running().await {
            finish(&game, Some((&game.white.name).min(&game.black.name))).await;
        }
    }
    assert_sound(&site).await;
}

#[tokio::test]
async fn check_finds_a_stalled_tournament_and_wrong_winners_and_repairs_them() {
    let site = Site::new().await;
    let tournament = Tournament::open(&site, 3, json!({})).await;
    let assert_repaired = async |line: &str| {
        let checked = run(site.command().arg("check"), "");
        assert!(!checked.status.success() && checked.stdout.contains(line), "{checked:?}");
        run(site.command().args(["check", "--repair"]), "").assert_success();
        assert_sound(&site).await;
    };
    command(&tournament.director, &tournament.path, "start").await.is(200);
    site.execute("DELETE FROM jobs").await;
    assert_repaired("no job will start them").await;
    tournament.favourites_win().await;
    site.execute("UPDATE entries SET is_winner = NOT is_winner").await;
    assert_repaired("its winners do not follow").await;

    site.execute("UPDATE entries SET seed = 4 - seed").await;
    assert!(run(site.command().arg("check"), "").stdout.contains("does not follow from the seeds"));
}
