//! Whatever the site says, it can say in both languages, and it keeps no text that it never says.

mod messages;
mod rule_pages;
mod sources;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use slowmate::games::analysis::{MOVE_GLYPHS, OTHER_GLYPHS, POSITION_GLYPHS};
use slowmate::rules::{Color, Family, Reason, Refusal, catalogue};
use strum::{IntoEnumIterator, VariantArray};

use sources::Sources;

/// The families whose members [`engine_keys`] lists in full.
const ENGINE_FAMILIES: [&str; 6] =
    ["reason-", "refusal-", "family-", "side-", "piece-", "analysis-glyph-"];

fn project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
fn assert_none(fault: &str, found: impl IntoIterator<Item = impl ToString>) {
    let found: Vec<String> = found.into_iter().map(|item| item.to_string()).collect();
    assert!(found.is_empty(), "{fault}: {found:?}");
}

fn keys(language: &str) -> BTreeSet<String> {
    messages::of(language).into_keys().collect()
}

fn piece_keys() -> BTreeSet<String> {
    let pieces =
        catalogue::all().flat_map(|variant| variant.roles().map(move |r| variant.piece_type(r)));
    pieces.map(|piece| format!("piece-{}", piece.name)).collect()
}

fn engine_keys() -> BTreeSet<String> {
    let mut keys = piece_keys();
    keys.extend(Reason::VARIANTS.iter().map(|reason| format!("reason-{reason}")));
    keys.extend(Family::VARIANTS.iter().map(|family| format!("family-{family}")));
    keys.extend(Refusal::iter().map(|refusal| refusal.message().key.into()));
    let glyphs = MOVE_GLYPHS.iter().chain(&POSITION_GLYPHS).chain(&OTHER_GLYPHS);
    keys.extend(glyphs.map(|number| format!("analysis-glyph-{number}")));
    for variant in catalogue::all() {
        keys.extend([Color::White, Color::Black].map(|side| variant.side_name(side).key.into()));
    }
    keys
}

#[test]
fn both_languages_have_the_same_keys() {
    let (english, czech) = (keys("en"), keys("cs"));
    assert_none("missing in Czech", &english - &czech);
    assert_none("missing in English", &czech - &english);
}

#[test]
fn czech_messages_keep_the_english_variables() {
    let czech = messages::of("cs");
    for (key, english) in messages::of("en") {
        let Some(czech) = czech.get(&key) else { continue };
        assert_none(&format!("{key} invents"), &czech.variables() - &english.variables());
        assert_none(&format!("{key} drops"), &english.printed - &czech.printed);
    }
}

#[test]
fn czech_plurals_have_all_three_forms() {
    let czech = messages::of("cs");
    let incomplete = czech.iter().filter(|(_, message)| {
        let mut plurals = message.selectors.iter().filter(|selector| selector.is_plural());
        plurals.any(|plural| !["one", "few", "other"].iter().all(|form| plural.has(form)))
    });
    assert_none("without one, few and other", incomplete.map(|(key, _)| key));
}

#[test]
fn every_key_that_the_code_names_has_a_message() {
    assert_none("named, but missing in English", &Sources::read().named_keys() - &keys("en"));
}

#[test]
fn every_word_of_the_engine_has_a_message() {
    assert_none("missing in English", &engine_keys() - &keys("en"));
}

#[test]
fn every_message_is_used() {
    let (sources, engine_keys) = (Sources::read(), engine_keys());
    let is_used = |key: &String| {
        if ENGINE_FAMILIES.iter().any(|family| key.starts_with(family)) {
            engine_keys.contains(key) || sources.quotes(key)
        } else {
            sources.quotes(key) || sources.can_compose(key)
        }
    };
    assert_none("unused", keys("en").into_iter().filter(|key| !is_used(key)));
}
