//! The rules of the code's layout, checked on its text.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// Each of these layers is one feature. In the others, each submodule is a feature of its own.
const SINGLE_FEATURES: [&str; 8] =
    ["rules", "engine", "pgn", "games", "mail", "push", "reactions", "web"];

struct SourceFile {
    /// Its module's path below the crate's root.
    module: Vec<String>,
    /// Its text without comments, which may link to anything.
    code: String,
}

fn source_files() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let entries = WalkDir::new(&root).into_iter().map(Result::unwrap);
    let is_code = |path: &Path| path.extension().is_some_and(|it| it == "rs" || it == "sql");
    let read = |path: &Path| {
        let relative = path.strip_prefix(&root).unwrap().with_extension("");
        let parts = relative.iter().map(|part| part.to_str().unwrap().to_owned());
        let text = fs::read_to_string(path).unwrap();
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        SourceFile {
            module: parts.filter(|part| part != "mod").collect(),
            code: lines.collect::<Vec<_>>().join("\n"),
        }
    };
    let files = entries.filter(|entry| is_code(entry.path())).map(|entry| read(entry.path()));
    files.filter(|file| file.module != ["lib"] && file.module != ["main"]).collect()
}

/// The layers, in the order in which `lib.rs` declares them.
fn layers() -> Vec<&'static str> {
    let lines = include_str!("../../src/lib.rs").lines();
    let declarations = lines.filter_map(|line| line.strip_suffix(';'));
    declarations.filter_map(|declaration| declaration.rsplit(' ').next()).collect()
}

fn feature(module: &[String]) -> String {
    let depth = if SINGLE_FEATURES.contains(&module[0].as_str()) { 1 } else { 2 };
    module[..depth.min(module.len())].join("::")
}

impl SourceFile {
    /// Every path that starts with `crate::` or `super::`, made absolute.
    fn imports(&self) -> Vec<Vec<String>> {
        // These are crates of their own, so Cargo keeps them from importing any later layer.
        if ["rules", "engine"].contains(&&*self.module[0]) {
            return Vec::new();
        }
        let (code, tests) = self.code.split_once("mod tests {").unwrap_or((&self.code, ""));
        let test_module = [self.module.clone(), vec!["tests".to_owned()]].concat();
        let mut paths = Vec::new();
        for (text, module) in [(code, &self.module), (tests, &test_module)] {
            for (start, _) in text.match_indices("crate::").chain(text.match_indices("super::")) {
                if !text[..start].ends_with("::") {
                    expand(module.clone(), &text[start..], &mut paths);
                }
            }
        }
        paths.retain(|path| !path.is_empty());
        paths
    }

    /// The tables that its SQL inserts into, updates or deletes from.
    fn written_tables(&self) -> impl Iterator<Item = &str> {
        let starts = ["INSERT INTO ", "UPDATE ", "DELETE FROM ", "TRUNCATE "];
        let rests = starts.into_iter().flat_map(|start| self.code.split(start).skip(1));
        let names = rests.map(|rest| split_name(rest).0);
        names.filter(|name| name.starts_with(|letter: char| letter.is_ascii_lowercase()))
    }
}

/// Adds the paths of the `use` tree with which `text` begins, and returns the text after it.
fn expand<'a>(mut path: Vec<String>, text: &'a str, paths: &mut Vec<Vec<String>>) -> &'a str {
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = expand(path.clone(), rest.trim_start(), paths);
            let end = rest.find([',', '}']).unwrap();
            let is_last = rest[end..].starts_with('}');
            rest = &rest[end + 1..];
            if is_last {
                return rest;
            }
        }
    }
    let (name, rest) = split_name(text);
    match name {
        "" => return rest,
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" => {}
        _ => path.push(name.to_owned()),
    }
    match rest.strip_prefix("::").filter(|next| !next.starts_with(['*', '<'])) {
        Some(next) => expand(path, next, paths),
        None => {
            paths.push(path);
            rest
        }
    }
}

fn split_name(text: &str) -> (&str, &str) {
    let end = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
    text.split_at(end.unwrap_or(text.len()))
}

fn upward_imports(files: &[SourceFile]) -> Vec<String> {
    let layers = layers();
    let rank = |path: &[String]| layers.iter().position(|layer| *layer == path[0]).unwrap();
    let of_file = |file: &SourceFile| {
        let upward = file.imports().into_iter().filter(|path| rank(path) > rank(&file.module));
        let describe =
            |path: Vec<_>| format!("{} uses {}", file.module.join("::"), path.join("::"));
        upward.map(describe).collect::<Vec<_>>()
    };
    files.iter().flat_map(of_file).collect()
}

#[test]
fn a_layer_imports_only_from_those_before_it() {
    assert_eq!(upward_imports(&source_files()), [""; 0]);
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for code in [
        "use crate::records::ratings;",
        "use crate::{base::error::{self, Error as Fault}, records::ratings,};",
        "use super::super::records::ratings::*;",
        "fn rate() { run(crate::records::ratings) }",
        "mod tests { use super::super::super::records::ratings; }",
    ] {
        let file = SourceFile { module: vec!["games".into(), "change".into()], code: code.into() };
        assert_eq!(upward_imports(&[file]), ["games::change uses records::ratings"], "{code}");
    }
}

#[test]
fn no_features_import_each_other_in_a_cycle() {
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for file in source_files() {
        let own = feature(&file.module);
        let others = file.imports().into_iter().map(|path| feature(&path));
        imports.entry(own.clone()).or_default().extend(others.filter(|other| *other != own));
    }
    // Features that import none of the remaining ones are taken away, until only cycles hold any back.
    loop {
        let remaining: BTreeSet<String> = imports.keys().cloned().collect();
        imports.values_mut().for_each(|used| used.retain(|other| remaining.contains(other)));
        let imported: BTreeSet<String> = imports.values().flatten().cloned().collect();
        imports.retain(|own, used| !used.is_empty() && imported.contains(own));
        if imports.len() == remaining.len() {
            break;
        }
    }
    assert_eq!(imports, BTreeMap::new());
}

#[test]
fn each_table_is_written_by_one_feature() {
    let files = source_files();
    let mut writers: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    // Erasing an account is one statement over all tables, so that it can be checked at a glance.
    for file in files.iter().filter(|file| feature(&file.module) != "admin::personal_data") {
        for table in file.written_tables() {
            writers.entry(table).or_default().insert(feature(&file.module));
        }
    }
    assert_eq!(writers["ratings"], BTreeSet::from(["records::ratings".to_owned()]));
    writers.retain(|_, features| features.len() > 1);
    assert_eq!(writers, BTreeMap::new());
}

#[test]
fn the_pure_layers_use_no_database_http_clock_or_random_source() {
    for file in
        source_files().iter().filter(|file| ["rules", "engine", "pgn"].contains(&&*file.module[0]))
    {
        for name in ["sqlx", "axum", "tokio", "::now(", "rand::rng(", "rand::random", "SysRng"] {
            assert!(!file.code.contains(name), "{} uses {name}", file.module.join("::"));
        }
    }
}
