//! Files as people have them give the same games as clean ones.

use encoding_rs::{Encoding, ISO_8859_2, WINDOWS_1250, WINDOWS_1252};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::{archived, assert_counts, file, import, import_command, moves};
use crate::support::process::run;
use crate::support::site::Site;

const CLEAN: &str = r#"[Event "Přebor oddílu"]
[Date "2024.03.09"]
[White "Dvořák, Jiří"]
[Black "Šťastný, Luboš"]
[Result "1-0"]

1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Qe7 5. Re1 1-0

[Event "Přebor oddílu"]
[White "Černá, Věra"]
[Black "Dvořák, Jiří"]
[Result "1/2-1/2"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/p6R/4K3 b - - 0 40"]

40... a1=Q+ 41. Kf2 1/2-1/2
"#;

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, has_lost_letters) = encoding.encode(text);
    assert!(!has_lost_letters);
    bytes.into()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn with(replacements: &[(&str, &str)]) -> Vec<u8> {
    let replace = |text: String, &(from, to): &(&str, &str)| {
        assert!(text.contains(from), "{from}");
        text.replace(from, to)
    };
    replacements.iter().fold(CLEAN.to_owned(), replace).into()
}

#[tokio::test]
async fn every_form_of_a_file_gives_the_games_of_the_clean_one() {
    let marked = format!("\u{feff}{CLEAN}");
    let (first, second) = CLEAN.split_at(CLEAN.rfind("[Event").unwrap());
    let heading = "Partie z roku 2024 [výběr]\n1. kolo, Dvořák - Šťastný 1-0\n-----\n";
    let forms = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        format!("{first}\u{feff}{second}").into(),
        with(&[("Re1 1-0", "Re11-0"), ("Kf2 1/2", "Kf21/2")]),
        with(&[("e4 e5", "e4 $18. e5"), ("Nc6 3.", "Nc6 $1. 3.")]),
        with(&[("Přebor ", "Přebor\r\n"), ("[White ", "[White\n"), ("Luboš\"", "Luboš\"\n")]),
        with(&[("Nc6", "Nc6 )"), ("Bc5", "Bc5 {good} }")]),
        with(&[("b - -", "b KQkq e3")]),
        with(&[("\n", "\r\n")]),
        with(&[("\n", "\r")]),
        with(&[("\n", " ")]),
        with(&[("\n\n", "\n")]),
        with(&[("\n", "\n\n")]),
        format!("{heading}{first}{heading}{second}\nSent from my phone\u{1a}").into(),
        with(&[(" 1-0\n", "\n"), (" 1/2-1/2\n", "")]),
        with(&[("[Result \"1-0\"]\n", ""), ("1/2-1/2", "½–½"), ("Re1 1-0", "Re1 1:0")]),
        with(&[("[SetUp \"1\"]\n", "[Variant \"From Position\"]\n"), ("40... ", "40. ... ")]),
        with(&[("2024.03.09", "9. 3. 2024"), ("[Date", "[Site \"?\"][Round \"-\"][date")]),
        with(&[("e5", "e5!? $1 {a\n[Event \"b\"]\n} (1... c5 {(} (1... e6) 0-1) ; 2. d4\n")]),
        with(&[("O-O", "0-0+="), ("Nc6", "Nc6 N ±"), ("a1=Q+", "a1(Q)+"), (". ", ".")]),
        with(&[("Nf3", "♘f3"), ("Nc6", "♞c6"), ("Bc", "♗c"), ("Qe", "♕\u{fe0e}e"), ("=Q", "=♛")]),
        with(&[
            ("Nf", "Jf"),
            ("Nc", "Jc"),
            ("Bc", "Sc"),
            ("Qe", "De"),
            ("Re1", "Ve1"),
            ("=Q", "D"),
        ]),
        with(&[("e4 e5", "e2-e4 e7e5"), ("Nf3", "Ng1-f3")]),
        with(&[("Re1 1-0", "Re1² 1 - 0"), ("2. ", ""), ("2024.03.09", "20240309")]),
    ];
    let (site, mut expected) = (Site::new().await, None);
    for form in [CLEAN.into()].into_iter().chain(forms) {
        site.execute("TRUNCATE archive_games RESTART IDENTITY CASCADE").await;
        assert_counts(&import(&site, &form), [2, 0, 0]);
        let mut games = archived(&site).await;
        for game in &mut games {
            // Some forms have annotations, which are kept. They follow the tags.
            game["pgn"] = game["pgn"].as_str().unwrap().split("\n\n").next().into();
        }
        let shown = String::from_utf8_lossy(&form);
        assert_eq!(&games, expected.get_or_insert_with(|| games.clone()), "{shown}");
    }
    assert_counts(&import(&site, CLEAN), [0, 2, 0]);
    let games = expected.unwrap();
    assert_eq!(moves(&games[0]), "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Qe7 Re1");
    assert_eq!([&games[0]["black"], &games[0]["date"]], ["Šťastný, Luboš", "2024-03-09"]);
    assert_eq!([&games[1]["white"], &games[1]["result"]], ["Černá, Věra", "1/2-1/2"]);
}

#[tokio::test]
async fn castling_with_zeros_and_a_name_that_looks_like_a_move() {
    let site = Site::new().await;
    let annotated = "\u{feff}[White \"Team e4 (A)\"]\r\n\r\n\
        {intro} 1.d4 {[%ccsnt 2025.01.02,10:00]} d5 (1...Nf6 2.c4 (2.Nf3)) 2.c4 $1 *\r\n";
    import(&site, "1.e4 e5 2.Nf3 Nf6 3.Bc4 Bc5 4.0-0 0-0 += *").assert_success();
    import(&site, annotated).assert_success();
    let games = archived(&site).await;
    assert_eq!(games[0]["actions"].as_array().unwrap().len(), 8);
    site.guest().page("/archive/1/pgn").await.has("3. Bc4 Bc5 4. O-O O-O $14 *\n");
    assert_eq!((moves(&games[1]), &games[1]["white"]), ("d4 d5 c4".into(), &json!("Team e4 (A)")));
}

#[tokio::test]
async fn games_are_told_apart_without_tags_results_or_moves() {
    let site = Site::new().await;
    let pgn = "1. e4 e5\n\n1. d4 d5 * 1. f3 e5 2. g4 Qh4#\n[Event \"a\"]\n\n[Event \"b\"]\n1. c4";
    assert_counts(&import(&site, pgn), [5, 0, 0]);
    let games = archived(&site).await;
    assert_eq!(
        Vec::from_iter(games.iter().map(moves)),
        ["e4 e5", "d4 d5", "f3 e5 g4 Qh4#", "", "c4"]
    );
    assert_eq!([&games[0]["result"], &games[2]["result"]], [&json!(null), &json!("0-1")]);
}

#[tokio::test]
async fn a_game_without_moves_or_a_blank_line_keeps_its_own_tags() {
    let site = Site::new().await;
    let pgn = "[Event \"a\"]\n[Date \"1999.01.01\"]\n[Event \"b\"]\n[Event \"b\"]\n1. e4 *";
    assert_counts(&import(&site, pgn), [2, 0, 0]);
    let dates = Vec::from_iter(archived(&site).await.iter().map(|game| game["date"].clone()));
    assert_eq!(dates, [json!("1999-01-01"), json!(null)]);
}

#[tokio::test]
async fn a_game_that_has_lost_moves_is_reported_and_not_stored() {
    let site = Site::new().await;
    for (pgn, cause) in [
        ("1. e4 e5 2. Nf3 Nc6\n5. d3 d6 1-0", ":2: Moves are missing between move 2 and move 5"),
        ("1. e4 e5 {good 2. Nf3 Nc6 {best} 3.d3 *", "missing between move 1 and move 3"),
        ("[Result \"1-0\"]\n1. e4 e5 2.\n", ":2: The game breaks off"),
        ("1. e4 e5; 2. Nf3 Nc6; 1-0\n", "A semicolon makes a comment"),
        ("1. e4 e5 2. Nf3 Nc6\n2. Nc3 Nf6) 3. Bc4 *", ":2: A bracket is closed"),
        ("[Event \"a\"]\nsee below\n[White \"b\"]\n\n1. e4 *", ":2: “see”"),
        ("[Event \"a\nround 3]\n[White \"b\"]\n\n1. e4 *", ":1: A tag must"),
        ("1.e4 e5 2.N f3 N c6 1-0", "“N”"),
        ("1. e4 e5 bily vzdal pro nemoc 0-1", "“bily”"),
    ] {
        let run = import(&site, pgn);
        assert_counts(&run, [0, 0, 1]);
        assert!(run.stderr.contains(cause), "{pgn}: {}", run.stderr);
    }
}

#[tokio::test]
async fn forms_that_other_readers_take_give_the_same_moves() {
    let site = Site::new().await;
    let shuffled =
        "[FEN \"nbbrqkrn/pppppppp/8/8/8/8/PPPPPPPP/NBBRQKRN w GDgd - 0 1\"] 1. O-O O-O *";
    let cases = [
        ("1. e4 e5 2. Nf3 Nc61-0", "chess", "e4 e5 Nf3 Nc6"),
        ("1. e4 a6 2. e5 d5 3. exd6ep*", "chess", "e4 a6 e5 d5 exd6"),
        ("[FEN \"6k1/5ppp/8/8/8/8/8/R5K1 w KQkq - 0 1\"] 1. Ra8# 1-0", "chess", "Ra8#"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1\"] 1. O-O *", "chess", "O-O"),
        ("[FEN \"6k1/8/8/8/8/8/8/R5K1 w Q - 0 1\"] 1. Ra2 *", "chess", "Ra2"),
        (shuffled, "fischer-random", "O-O O-O"),
        (&shuffled.replace("GDgd", "KQkq").replace(" O-O *", " *"), "fischer-random", "O-O"),
    ];
    assert_counts(&import(&site, cases.map(|case| case.0).join("\n\n")), [cases.len(), 0, 0]);
    let games = archived(&site).await;
    for (game, (pgn, variant, expected)) in games.iter().zip(cases) {
        assert_eq!((&game["variant"], moves(game)), (&json!(variant), expected.into()), "{pgn}");
    }
    assert_eq!(games[0]["result"], "1-0");
}

#[tokio::test]
async fn the_same_moves_at_another_time_are_another_game() {
    let site = Site::new().await;
    let tags =
        ["UTCTime \"11:00:00\"", "UTCTime \"12:00:00\"", "Date \"3.4.98\"", "Date \"5.6.99\""];
    let pgn = tags.map(|tag| format!("[{tag}] 1. e4 e5 1-0\n")).concat();
    assert_counts(&import(&site, pgn), [4, 0, 0]);
    let exported = archived(&site).await[2]["pgn"].as_str().unwrap().to_owned();
    assert!(exported.contains("[DateAsWritten \"3.4.98\"]"), "{exported}");
    assert_counts(&import(&site, exported), [0, 1, 0]);
}

#[tokio::test]
async fn an_encoding_is_never_guessed() {
    let site = Site::new().await;
    let pgn = "[White \"Smith\"] 1. d4 *\n[Round \"1\"]\n[White \"Šťastný, Tomáš\"] [Black \"Dvořák\"] 1. e4 *";
    let unnamed = import(&site, encoded(pgn, ISO_8859_2));
    assert_counts(&unnamed, [1, 0, 1]);
    assert!(unnamed.stderr.contains("games.pgn:3: This line has bytes"), "{}", unnamed.stderr);
    assert!(unnamed.stderr.contains("--encoding"));

    let marked = format!("\u{feff}{pgn}");
    for (content, name, counts) in [
        (encoded(pgn, ISO_8859_2), "utf8", [0, 1, 1]),
        (encoded(pgn, ISO_8859_2), "iso-8859-2", [1, 1, 0]),
        (encoded(pgn, WINDOWS_1250), "CP1250", [0, 2, 0]),
        (utf16(pgn, u16::to_le_bytes), "utf-16le", [0, 2, 0]),
        (marked.into(), "latin-1", [0, 2, 0]),
        (encoded("[White \"Søren\"] 1. c4 *", WINDOWS_1252), "latin-1", [1, 0, 0]),
    ] {
        assert_counts(&run(import_command(&site, content).args(["--encoding", name]), ""), counts);
    }
    let names = Vec::from_iter(archived(&site).await.iter().map(|game| game["white"].clone()));
    assert_eq!(names, ["Smith", "Šťastný, Tomáš", "Søren"]);
    let unknown = run(import_command(&site, pgn).args(["--encoding", "klingon"]), "");
    unknown.assert_error(&["klingon", "windows-1250"]);
}

#[tokio::test]
async fn games_that_were_appended_to_a_file_in_utf16_are_reported() {
    let (site, marked) = (Site::new().await, format!("\u{feff}{CLEAN}"));
    for (bytes, counts) in
        [(u16::to_le_bytes as fn(u16) -> _, [2, 0, 1]), (u16::to_be_bytes, [0, 2, 1])]
    {
        let run = import(&site, [utf16(&marked, bytes), CLEAN.repeat(2).into()].concat());
        assert_counts(&run, counts);
        assert!(run.stderr.contains("Import the files one by one"), "{}", run.stderr);
    }
}

#[tokio::test]
async fn bytes_that_are_no_text_are_reported_wherever_they_stand() {
    let site = Site::new().await;
    let wide = utf16("\u{feff}[White \"Smith\"] 1. d4 *", u16::to_le_bytes);
    for (content, imported) in [
        (encoded("1. e4 {très bien} *", WINDOWS_1252), 0),
        (wide[2..].to_vec(), 0),
        ([CLEAN.into(), wide].concat(), 2),
    ] {
        let run = import(&site, content);
        assert_counts(&run, [imported, 0, 1]);
        assert!(run.stderr.contains("name its encoding"), "{}", run.stderr);
    }
}

#[tokio::test]
async fn a_game_that_is_legal_in_both_languages_needs_a_tag() {
    let site = Site::new().await;
    let janus = |tag: &str, moves: &str| format!("[Variant \"Janus\"] {tag} {moves} *\n");
    let doubtful = "1. c3 c6 2. Jd3";
    let pgn = [
        janus("", doubtful),
        janus("[PieceLetters \"en\"]", doubtful),
        janus("[PieceLetters \"cs\"]", doubtful),
        janus("", "1. Jc3"),
        janus("", "1. Jb3"),
        janus("", "1. c3 c6 2. Jd3 Ad6"),
    ];
    let run = import(&site, pgn.concat());
    assert_counts(&run, [5, 0, 1]);
    assert!(run.stderr.contains("games.pgn:1: “Jd3”: The game is legal with both"), "{run:?}");
    let games = archived(&site).await;
    let read = Vec::from_iter(games.iter().map(moves));
    assert_eq!(read, ["c3 c6 Jd3", "c3 c6 Nd3", "Jc3", "Nb3", "c3 c6 Nd3 Jd6"]);
    assert_counts(&import(&site, games[0]["pgn"].as_str().unwrap()), [0, 1, 0]);
}

#[tokio::test]
async fn games_that_straddle_the_readers_window_are_whole() {
    let site = Site::new().await;
    let remark = "ž ".repeat(50_000);
    // One comment cannot be as long, so a command fills the game.
    let game =
        |round| format!("[Round \"{round}\"]\r\n\r\n1. e4 {{[%x {remark}]}} e5 *\r\n{remark}\r\n");
    let pgn: String = (0..12).map(game).chain(["1. e5".to_owned()]).collect();
    let run = import(&site, pgn);
    assert_counts(&run, [12, 0, 1]);
    assert!(run.stderr.contains("games.pgn:49: “e5”"), "{}", run.stderr);
    assert!(archived(&site).await.iter().all(|game| moves(game) == "e4 e5"));
}

/// Overwrites, inserts or removes a few bytes, and may cut off the end.
fn damaged(pgn: &[u8], rng: &mut StdRng) -> Vec<u8> {
    let mut bytes = pgn.to_vec();
    for _ in 0..rng.random_range(1..=4) {
        let place = rng.random_range(0..bytes.len());
        match rng.random_range(0..3) {
            0 => bytes[place] = rng.random(),
            1 => bytes.insert(place, *b"{}()[]\"\\;%$*.-=0\n\r\0".choose(rng).unwrap()),
            _ => _ = bytes.remove(place),
        }
    }
    bytes.truncate(rng.random_range(0..4 * pgn.len()));
    bytes
}

#[tokio::test]
async fn damage_never_spreads_to_the_next_game() {
    const ROUNDS: usize = 400;
    let (site, mut rng) = (Site::new().await, StdRng::seed_from_u64(1));
    let annotated = CLEAN.replace("Nc6", "Nc6 {good} (2... d6 $2 (2... f5))");
    let mut pgn = Vec::new();
    for round in 0..ROUNDS {
        pgn.extend(damaged(annotated.as_bytes(), &mut rng));
        let sound = format!("[Event \"sound\"]\n[Round \"{round}\"]\n\n1. d4 {{fine}} d5 0-1");
        pgn.extend(format!("\n*\n\n{sound}\n\n").bytes());
    }
    let path = file(pgn);
    let run = run(site.command().arg("import").arg(&path), "");
    let reports = run.stderr.lines().filter(|line| line.starts_with(path.to_str().unwrap()));
    assert!(reports.count() > ROUNDS / 4 && !run.stderr.contains("panic"), "{}", run.stderr);
    let intact = "SELECT count(*) FROM archive_games
                  WHERE event = 'sound' AND actions = 'd2d4 d7d5' AND white = '' AND result = '0-1'";
    assert_eq!(site.select(intact).await, ROUNDS);
    assert!(archived(&site).await.len() > ROUNDS);
}
