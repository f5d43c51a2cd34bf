//! Every variant is taught in both languages, with the same diagrams.

use std::fs;

use slowmate::rules::{FenError, Position, Variant, catalogue};

use super::project_path;

fn page(variant: Variant, language: &str) -> String {
    let path = format!("locales/{language}/rules/{}.md", variant.key());
    fs::read_to_string(project_path(&path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The lines of each diagram, with the words of its caption left out.
fn diagrams(page: &str) -> Vec<Vec<&str>> {
    let blocks = page.split("```diagram\n").skip(1);
    blocks
        .map(|block| {
            let lines = block.lines().take_while(|line| *line != "```");
            lines.map(|line| if line.starts_with("caption: ") { "caption" } else { line }).collect()
        })
        .collect()
}

#[test]
fn every_page_opens_with_a_name_and_a_summary_line() {
    for variant in catalogue::all() {
        for language in ["en", "cs"] {
            let page = page(variant, language);
            let opening: Vec<&str> = page.lines().take(4).collect();
            assert!(
                matches!(opening[..], [name, "", summary, ""]
                    if name.strip_prefix("# ").is_some_and(|name| !name.is_empty())
                        && summary.starts_with(char::is_alphanumeric)),
                "{language}/{}: {opening:?}",
                variant.key()
            );
        }
    }
}

#[test]
fn both_languages_show_the_same_diagrams() {
    for variant in catalogue::all() {
        let (english, czech) = (page(variant, "en"), page(variant, "cs"));
        assert!(!diagrams(&english).is_empty(), "{} has no diagram", variant.key());
        assert_eq!(diagrams(&english), diagrams(&czech), "{}", variant.key());
    }
}

#[test]
fn diagrams_show_possible_positions_apart_from_missing_kings() {
    for variant in catalogue::all() {
        for fen in page(variant, "en").lines().filter_map(|line| line.strip_prefix("fen: ")) {
            if let Err(FenError(message)) = Position::from_fen(variant, fen) {
                assert_eq!(message.key, "fen-royals", "{}: {fen}", variant.key());
            }
        }
    }
}
