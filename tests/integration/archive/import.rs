//! `slowmate import`: failures, duplicates, limits and interruptions.

use nix::sys::signal::Signal;
use serde_json::json;

use super::{archived, assert_counts, file, import, import_command, moves};
use crate::support::process::{Process, run};
use crate::support::site::Site;

fn sound(round: usize) -> String {
    format!("[Event \"sound\"]\n[Round \"{round}\"]\n\n1. e4 {{fine}} e5 1-0\n\n")
}

/// Puts a sound game after each broken one. The number is the line to blame, within the game.
async fn assert_reported(broken: &[(&str, usize, &str)]) {
    let (site, mut pgn, mut reports) = (Site::new().await, String::new(), Vec::new());
    for (round, (game, line, cause)) in broken.iter().enumerate() {
        reports.push(format!("games.pgn:{}: {cause}", pgn.lines().count() + line));
        pgn += &format!("{game}\n\n{}", sound(round));
    }
    let run = import(&site, pgn);
    assert_counts(&run, [broken.len(), 0, broken.len()]);
    for (found, expected) in run.stderr.lines().zip(reports) {
        assert!(found.contains(&expected), "{found}\nshould have {expected}");
    }
    for game in archived(&site).await {
        assert_eq!((moves(&game), &game["event"]), ("e4 e5".into(), &json!("sound")));
    }
}

#[tokio::test]
async fn a_broken_game_is_reported_with_file_line_and_cause_and_the_rest_go_on() {
    assert_reported(&[
        ("[Event \"a\"]\n\n1. e4 e5\n2. Ke3 Nc6 *", 4, "“Ke3”: No piece of that kind"),
        ("1. e4 e5 2. Nf3\nJc6 *", 2, "“Jc6”: This game mixes English and Czech"),
        ("1. f3 e5 2. g4 Qh4 3. a3 *", 1, "“a3”: The game is over."),
        ("1. e4\n{ never closed e5 *", 2, "A comment begins here"),
        ("1. e4\n(1. d4 e5 *", 2, "A variation begins here"),
        ("[Event \"a\"]\n[White \"cut\n[Black \"b\"]\n1. e4 *", 2, "A tag must"),
        ("[FEN \"8/8 w\"]\n*", 1, "The position needs 8 ranks"),
        ("[Result \"1-0\"]\n1. e4 0-1", 2, "The moves end with 0-1, but the Result tag says 1-0"),
        ("1. f3 e5 2. g4 Qh4 1-0", 1, "The result is given as 1-0, but by the rules"),
        ("[Event \"a\"]\n[Variant \"Atomic\"]\n1. e4 *", 2, "“Atomic” means other rules"),
        ("[Variant \"Horde\"]\n1. e5 *", 1, "“Horde” means other rules"),
        ("[Variant \"Crazyhouse\"]\n1. e4 *", 1, "“Crazyhouse” means other rules"),
        ("[Variant \"King of the Hill\"]\n1. e4 *", 1, "The variant “King of the Hill” is not"),
        ("[Event \"a\"]\n1. \u{1b}c *", 2, "“\u{fffd}c”"),
    ])
    .await;
}

#[tokio::test]
async fn a_game_beyond_a_limit_is_refused() {
    let nested = |depth: usize| format!("1. e4 {}{} *", "(".repeat(depth), ")".repeat(depth));
    assert_reported(&[
        (&nested(101), 1, "Variations are nested more than 100 deep"),
        (&format!("1. e4 {}", "(".repeat(200_000)), 1, "Variations are nested more than 100"),
        (&format!("1. e4 {{{}}} *", "long\n".repeat(700_000)), 1, "The game takes more than 1,048"),
        (&format!("1. e4 {{{}}} *", "x".repeat(3_000_000)), 1, "The game takes more than"),
        (&format!("1. e4 {} *", "(1. d4)".repeat(10_000)), 1, "The game and its variations have"),
        (&"Nf3 Nf6 Ng1 Ng8 ".repeat(1251), 1, "The main line has more than 5,000 half-moves"),
        (&format!("{}*", "[Note \"a\"]\n".repeat(101)), 101, "The game has more than 100 tags"),
        (&format!("[White \"{}\"] *", "a".repeat(996)), 1, "The tag is longer than 1,000"),
    ])
    .await;
    let longest_name = format!("[White \"{}\"] *", "ж".repeat(995));
    let at_the_limits = [nested(100), longest_name, "Nf3 Nf6 Ng1 Ng8 ".repeat(1250)].join("\n");
    assert_counts(&import(&Site::new().await, at_the_limits), [3, 0, 0]);
}

#[tokio::test]
async fn an_old_game_may_go_on_past_an_automatic_draw() {
    let site = Site::new().await;
    let pgn = "[FEN \"4k3/8/8/8/8/8/3r4/2B1K3 w - - 0 60\"] 60. Bxd2 Kd7 61. Ke2 1/2-1/2";
    assert_counts(&import(&site, pgn), [1, 0, 0]);
    assert_eq!(moves(&archived(&site).await[0]), "Bxd2 Kd7 Ke2");
}

#[tokio::test]
async fn a_duplicate_has_the_same_moves_and_the_same_seven_tags() {
    let site = Site::new().await;
    let game = "[White \"Novák, Jan\"] [Round \"1\"] 1. e4 e5 1-0\n";
    let changed = |from, to| game.replace(from, to);
    let copies = [changed("Novák, Jan", "NOVAK  Jan"), changed("1. e4", "[ECO \"C20\"] e2e4 {!}")];
    let others = [
        changed("Jan", "Jana"),
        changed("\"1\"", "\"2\""),
        changed("e5", "e6"),
        changed("1-0", "*"),
    ];
    assert_counts(&import(&site, format!("{game}{game}{}", copies.concat())), [1, 3, 0]);
    assert_counts(&import(&site, format!("{}{game}", others.concat())), [4, 1, 0]);
    let start = site.guest().read("/explorer/chess?source=archive").await;
    assert_eq!(start["white"], 4);
}

#[tokio::test]
async fn files_that_cannot_be_read_or_hold_no_game_are_named() {
    let site = Site::new().await;
    let missing = run(import_command(&site, sound(1)).arg("absent.pgn"), "");
    missing.assert_error(&["cannot read absent.pgn"]);
    run(site.command().args(["import", "."]), "").assert_error(&["is a folder"]);

    let notes = file("Only some notes\n");
    let mixed = run(import_command(&site, sound(1)).arg(&notes).arg("-"), &sound(2));
    assert_counts(&mixed, [2, 0, 1]);
    assert!(mixed.stderr.starts_with(&format!("{}: No game", notes.display())), "{mixed:?}");
    assert_eq!(import(&site, sound(3)).stderr, "", "a bar is for terminals");
}

#[tokio::test]
async fn an_import_can_be_cut_off_half_way_and_repeated_while_games_go_on() {
    let site = Site::new().await;
    assert_counts(&import(&site, sound(0)), [1, 0, 0]);
    let (pgn, game) = (String::from_iter((0..5).map(sound)), site.game("f3").await);
    for signal in [Signal::SIGINT, Signal::SIGKILL] {
        // The import stops here with its games written, and their openings not.
        let mut barrier = site.pool.begin().await.unwrap();
        sqlx::query("SELECT FROM explorer_moves WHERE from_archive FOR UPDATE")
            .execute(&mut *barrier)
            .await
            .unwrap();
        let process = Process::spawn(&mut import_command(&site, &pgn), "");
        site.until_waiting(1).await;
        game.another(json!({}), "e4 e5 Qh5 Ke7 Qxe5").await.assert_ended("1-0", "checkmate").await;
        let ended = process.end_with(signal);
        if signal == Signal::SIGINT {
            ended.assert_error(&["interrupted", "Repeat the command"]);
        }
        barrier.rollback().await.unwrap();
        site.until(
            "NOT EXISTS (SELECT FROM pg_locks JOIN pg_database d ON d.oid = database
                    WHERE locktype = 'advisory' AND datname = current_database())",
        )
        .await;
    }
    assert_counts(&import(&site, &pgn), [4, 1, 0]);
    assert_eq!(site.guest().read("/explorer/chess?source=archive").await["white"], 5);
    assert_eq!(site.stats("chess").await, [2, 0, 0]);
}

#[tokio::test]
async fn two_imports_of_the_same_games_in_opposite_orders_store_each_once() {
    let site = Site::new().await;
    let mut barrier = site.pool.begin().await.unwrap();
    sqlx::query("LOCK TABLE archive_games").execute(&mut *barrier).await.unwrap();
    let files = [String::from_iter((0..300).map(sound)), (0..300).rev().map(sound).collect()];
    let processes = files.map(|pgn| Process::spawn(&mut import_command(&site, pgn), ""));
    site.until_waiting(2).await;
    barrier.rollback().await.unwrap();
    let mut runs = processes.map(Process::wait);
    runs.sort_by_key(|run| run.stdout.clone());
    assert_counts(&runs[0], [0, 300, 0]);
    assert_counts(&runs[1], [300, 0, 0]);
    assert_eq!(site.guest().read("/explorer/chess?source=archive").await["white"], 300);
}
