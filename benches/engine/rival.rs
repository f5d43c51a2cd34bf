//! Fairy-Stockfish, run as a program and spoken to in UCI.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use slowmate_engine::Score;
use slowmate_rules::{Sight, Variant};

use crate::game::{Answer, Player};

struct Rival {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
    /// The number of actions in the last position that it was given.
    seq: usize,
}

/// `limit` is what follows `go`. The variant must have the same key and start in both programs.
pub fn player(program: &Path, variant: Variant, limit: String) -> Player<'static> {
    let started = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut process = started.unwrap_or_else(|error| panic!("{}: {error}", program.display()));
    let answers = BufReader::new(process.stdout.take().unwrap()).lines();
    let mut rival = Rival { process, answers, seq: usize::MAX };
    rival.say(&format!("uci\nsetoption name UCI_Variant value {}", variant.key()));
    Box::new(move |sight, _| rival.ask(sight, &limit))
}

impl Rival {
    fn say(&mut self, lines: &str) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{lines}").unwrap();
    }

    fn hear(&mut self) -> String {
        self.answers.next().expect("the rival has stopped").unwrap()
    }

    fn ask(&mut self, sight: Sight<'_>, limit: &str) -> Answer {
        if std::mem::replace(&mut self.seq, sight.seq()) >= sight.seq() {
            self.say("ucinewgame\nisready");
            while self.hear() != "readyok" {}
        }
        let moves: Vec<String> = sight.texts().0.into_iter().flatten().collect();
        self.say(&format!("position startpos moves {}\ngo {limit}", moves.join(" ")));
        let mut score = Score::Centipawns(0);
        loop {
            let line = self.hear();
            let mut words =
                line.split(' ').skip_while(|word| !["bestmove", "cp", "mate"].contains(word));
            match (words.next(), words.next()) {
                (Some("bestmove"), Some(action)) => return (action.to_owned(), Some(score)),
                (Some("cp"), Some(lead)) => score = Score::Centipawns(lead.parse().unwrap()),
                (Some("mate"), Some(moves)) => {
                    score = match moves.strip_prefix('-') {
                        Some(moves) => Score::LossIn(moves.parse().unwrap()),
                        None => Score::WinIn(moves.parse().unwrap()),
                    }
                }
                _ => {}
            }
        }
    }
}

impl Drop for Rival {
    /// Waiting closes its input, upon which it quits.
    fn drop(&mut self) {
        _ = self.process.wait();
    }
}
