//! The prose of a comment.

use std::collections::HashSet;
use std::fmt;

/// Plain text, in a form that comes back unchanged from PGN, which has no way to escape anything.
///
/// Braces become round brackets, and `[%` becomes `[ %`, so that it starts no command. Line breaks
/// stay, with at most one empty line in a row. Other white space becomes single spaces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comment(String);

impl Comment {
    pub fn new(typed: &str) -> Self {
        let mut text = String::with_capacity(typed.len());
        let (mut breaks, mut has_gap, mut previous) = (0, false, ' ');
        for symbol in typed.chars() {
            match symbol {
                '\n' if previous == '\r' => {}
                '\n' | '\r' => breaks += 1,
                _ if symbol == ' ' || symbol.is_control() => has_gap = true,
                // A no-break space stays, but only between words.
                _ if symbol.is_whitespace() && (has_gap || breaks > 0 || text.is_empty()) => {}
                _ => {
                    if breaks > 0 && !text.is_empty() {
                        text.truncate(text.trim_end().len());
                        text.push_str(if breaks > 1 { "\n\n" } else { "\n" });
                    } else if (has_gap && !text.is_empty()) || (symbol == '%' && previous == '[') {
                        text.push(' ');
                    }
                    text.push(harmless(symbol));
                    (breaks, has_gap) = (0, false);
                }
            }
            previous = symbol;
        }
        text.truncate(text.trim_end().len());
        Self(text)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The parts that empty lines separate.
    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.0.split_terminator("\n\n")
    }

    /// The text without its line breaks.
    pub(super) fn into_line(self) -> String {
        if self.0.contains('\n') { self.0.replace("\n\n", " ").replace('\n', " ") } else { self.0 }
    }

    /// Continues the last paragraph.
    pub(super) fn append(&mut self, more: &Self) {
        self.join(" ", &more.0);
    }

    /// Adds the paragraphs of `other` that are neither here nor `elsewhere`. Programs wrap lines in
    /// different places, so only the words are compared.
    pub(super) fn merge(&mut self, other: &Self, elsewhere: &Self) {
        let words = |paragraph: &str| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
        let known: HashSet<_> =
            self.paragraphs().chain(elsewhere.paragraphs()).map(words).collect();
        for paragraph in other.paragraphs().filter(|it| !known.contains(&words(it))) {
            self.join("\n\n", paragraph);
        }
    }

    fn join(&mut self, separator: &str, more: &str) {
        if !self.is_empty() && !more.is_empty() {
            self.0.push_str(separator);
        }
        self.0.push_str(more);
    }
}

fn harmless(symbol: char) -> char {
    match symbol {
        '{' => '(',
        '}' => ')',
        // The reader of files takes this character for a sign of the wrong encoding.
        char::REPLACEMENT_CHARACTER => '?',
        other => other,
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
