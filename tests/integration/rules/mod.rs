//! The rules, and the commands that offer them to other programs. No database is needed.

mod classified;
mod commands;
mod examples;
mod observations;
mod pgn;
mod proofs;
mod properties;
#[path = "../../../src/rules/property.rs"]
mod property;
mod random_play;
mod script;
mod steps;
mod strategies;
mod think;

use std::fs::{self, File};

use serde_json::Value;

use crate::support::process::slowmate;
use crate::support::scratch;

/// Puts the questions to one `slowmate referee`.
fn ask_referee(questions: &[Value]) -> Vec<Value> {
    ask("referee", questions)
}

/// Puts the questions to one run of a command that answers lines of JSON.
fn ask(command: &str, questions: &[Value]) -> Vec<Value> {
    let lines: String = questions.iter().map(|question| format!("{question}\n")).collect();
    let answers = answers_to(command, lines.as_bytes());
    assert_eq!(answers.len(), questions.len());
    answers
}

fn answers_to(command: &str, input: &[u8]) -> Vec<Value> {
    let file = scratch::folder().join("questions");
    fs::write(&file, input).unwrap();
    let output = slowmate().arg(command).stdin(File::open(file).unwrap()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let answers = String::from_utf8(output.stdout).unwrap();
    answers.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
