//! Games as BrainKing and pychess.org export them.

use serde_json::{Value, json};

use super::{archived, assert_counts, import};
use crate::support::site::Site;

const BRAINKING: &str = r#"[Site "BrainKing.com (Prague, Czech Republic)"]"#;
const EMBASSY: &str =
    r#"[FEN "rnbqkmcbnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKMCBNR w KQkq - 0 1"]"#;
const PYCHESS: &str = r#"[Site "https://www.pychess.org/a1b2c3d4"]"#;
const SHOGI: &str = r#"[FEN "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[-] w 0 1"]"#;

fn last_action(game: &Value) -> &str {
    game["actions"].as_array().unwrap().last().unwrap().as_str().unwrap()
}

/// Each case has tags, moves, the variant and the last action. What the archive then writes must
/// be read as the same game, though it still names the other site.
async fn assert_read(cases: &[(String, &str, &str, &str)]) {
    let site = Site::new().await;
    let game = |(round, (tags, moves, ..)): (usize, &(String, &str, &str, &str))| {
        format!("[Round \"{round}\"] {tags}\n{moves} *\n\n")
    };
    let pgn: String = cases.iter().enumerate().map(game).collect();
    assert_counts(&import(&site, pgn), [cases.len(), 0, 0]);
    let games = archived(&site).await;
    for (game, (tags, moves, variant, action)) in games.iter().zip(cases) {
        assert_eq!(
            (&game["variant"], last_action(game)),
            (&json!(variant), *action),
            "{tags} {moves}"
        );
    }
    let written: String = games.iter().map(|game| game["pgn"].as_str().unwrap()).collect();
    assert_counts(&import(&site, written), [0, cases.len(), 0]);
}

#[tokio::test]
async fn brainkings_embassy_has_other_letters_and_castles_the_other_way() {
    let mut cases = Vec::new();
    for variant in ["", "[Variant \"Embassy\"]", "[Variant \"BrainKing Embassy\"]"] {
        for (moves, action) in [
            ("1. Ah3", "g1h3"),
            ("1. f4 f5 2. Cf2", "f1f2"),
            ("1. b3 b6 2. Bb2 Bb7 3. Nc3 Nc6 4. e3 e6 5. Qe2 Qe7 6. O-O", "e1b1"),
            ("1. Ce3 a6 2. Af3 a5 3. g3 a4 4. Bg2 a3 5. Nj3 b6 6. O-O-O", "e1h1"),
            ("1. a4 b5 2. axb5 a6 3. bxa6 Bb7 4. axb7 c6 5. bxa8=C", "b7a8m"),
        ] {
            cases.push((format!("{BRAINKING} {variant} {EMBASSY}"), moves, "embassy", action));
        }
    }
    cases.push((format!("{BRAINKING} [Variant \"Atomic\"]"), "1. e4", "atomic", "e2e4"));
    assert_read(&cases).await;
}

#[tokio::test]
async fn pychess_marks_checks_in_shogi_and_names_promoted_pieces_by_their_moves() {
    let shogi = || format!("{PYCHESS} [Variant \"Shogi\"] {SHOGI}");
    let from = |fen: &str| format!("{PYCHESS} [Variant \"Shogi\"] [FEN \"{fen} w 0 1\"]");
    let mini = format!("{PYCHESS} [Variant \"Minishogi\"] [FEN \"rbsgk/4p/5/P4/KGSBR[-] w 0 1\"]");
    let array = "r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1";
    let grand = || format!("{PYCHESS} [Variant \"Grand\"] [FEN \"{array}\"]");
    assert_read(&[
        (shogi(), "1. Pc4 Pg6 2. Bg7+", "shogi", "b2g7"),
        (shogi(), "1. Pc4 Pg6 2. Bg7=H+", "shogi", "b2g7+"),
        (shogi(), "1. Pc4 Pg6 2. Bxh8=H Pa6 3. Hxi9 Pa5 4. B@e5", "shogi", "B@e5"),
        (from("4k4/9/9/9/2G1+P4/9/9/+R8/4K4[-]"), "1. Ged5", "shogi", "e5d5"),
        (from("4k4/9/9/9/2G1+P4/9/9/+R8/4K4[-]"), "1. Da9+", "shogi", "a2a9"),
        (from("4k4/9/9/9/4+P4/9/9/9/4K4[G]"), "1. G@e4", "shogi", "G@e4"),
        (mini, "1. Rxe4+ Kxe4 2. Ba4 Ke5 3. Bb5=H", "minishogi", "a4b5+"),
        (grand(), "1. Ah4", "grand", "g2h4"),
        (grand(), "1. Cf1", "grand", "f2f1"),
    ])
    .await;
}

#[tokio::test]
async fn without_an_origin_the_tag_the_fen_or_the_moves_tell_the_dialect() {
    let shogi = |tag: &str| format!("[Variant \"Shogi\"] {tag}");
    let check = "1. Pc4 Pg6 2. Bg7+";
    assert_read(&[
        (shogi("[Dialect \"pychess\"]"), check, "shogi", "b2g7"),
        (shogi("[Dialect \"Slowmate\"]"), check, "shogi", "b2g7+"),
        (shogi("[Event \"Slowmate correspondence game\"]"), check, "shogi", "b2g7+"),
        (shogi(SHOGI), check, "shogi", "b2g7"),
        (shogi(""), "1. Pc4 Pg6 2. Bxh8=H", "shogi", "b2h8+"),
        (shogi(""), "1. Pc4 Pg6 2. Bxh8+", "shogi", "b2h8+"),
        (shogi(""), "1. P-7f P-3d 2. B-3c+", "shogi", "b2g7+"),
        ("[Variant \"BrainKing Embassy\"]".into(), "1. f4 f5 2. Cf2", "embassy", "g1f2"),
        ("[Variant \"Grand\"]".into(), "1. Ce4", "grand", "f2e4"),
        ("[Variant \"Grand\"]".into(), "1. Me4", "grand", "f2e4"),
    ])
    .await;
}

#[tokio::test]
async fn a_game_that_two_dialects_read_differently_is_refused_with_the_tag_that_settles_it() {
    let site = Site::new().await;
    let castling = "[FEN \"4k5/10/10/10/10/10/10/R3K4R w KQ\"] 1. O-O";
    for (pgn, cause) in [
        ("[Variant \"Shogi\"] 1. Pc4 Pg6\n2. Bg7+".into(), ":2: “Bg7+”: The game is legal both"),
        ("[Variant \"Embassy\"] 1. f4 f5 2. Cf2".into(), "[Dialect \"pychess\"]"),
        (format!("{BRAINKING} [Variant \"Janus\"] {castling}"), "[Dialect \"BrainKing\"]"),
        ("[Variant \"Grand\"] [FEN \"4k5/10/10/10/10/10/10/10/10/C3K5 w\"]".into(), "[Dialect"),
        (format!("{BRAINKING} {EMBASSY} 1. Mg3"), "read as BrainKing writes them"),
        (format!("{PYCHESS} [Variant \"Shogi\"] 1. Pc4=G"), "read as pychess writes them"),
        ("[Variant \"Shogi\"] [Dialect \"Kansai\"] 1. Pc4".into(), "“Kansai” is unknown"),
    ] {
        let run = import(&site, format!("{pgn} *"));
        assert_counts(&run, [0, 0, 1]);
        assert!(run.stderr.contains(cause), "{pgn}: {}", run.stderr);
    }
}
