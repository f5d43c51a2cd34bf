//! Cuts PGN into the tags, moves and results of the main line, and passes over everything else.

use crate::error::{Error, Result};
use crate::message::Message;

const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "½-½", "1/2", "*"];
/// Judgements such as `!?` and `+=` consist of these.
const JUDGEMENT_SIGNS: &str = "!?+-=/±∓⩲⩱∞";
/// Analysis programs let a side pass, which no variant does.
const NULL_MOVES: [&str; 4] = ["--", "Z0", "0000", "@@@@"];

pub(super) enum Token<'a> {
    Tag { name: &'a str, value: String },
    Move(&'a str),
    NullMove,
    Result,
}

pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

/// An error whose text is the message `pgn-{problem}`.
pub(super) fn invalid(problem: &str) -> Error {
    Error::invalid("pgn", "invalid-pgn").with(|_| Message::new(format!("pgn-{problem}")))
}

pub(super) fn on_line(line: usize, error: Error) -> Error {
    let located = Message::new("pgn-on-line").number("line", line);
    error.at("pgn").with(|cause| located.nested("cause", cause))
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The next token, with the number of its line.
    pub fn next(&mut self) -> Result<Option<(usize, Token<'a>)>> {
        let mut open_variations = Vec::new();
        loop {
            self.take_until(|symbol| !is_blank(symbol));
            let line = self.line;
            let fail = |problem| on_line(line, invalid(problem));
            let first = self.rest.chars().next();
            if let (None | Some('['), Some(&opened)) = (first, open_variations.last()) {
                return Err(on_line(opened, invalid("open-variation")));
            }
            match first {
                None => return Ok(None),
                Some('[') => return Ok(Some((line, self.tag().ok_or_else(|| fail("tag"))?))),
                Some(';' | '%') => _ = self.take_until(is_line_end),
                Some('{') => {
                    self.take(self.rest.find('}').ok_or_else(|| fail("open-comment"))? + 1);
                }
                Some('(') => {
                    open_variations.push(line);
                    self.take(1);
                }
                Some(')') => {
                    open_variations.pop().ok_or_else(|| fail("stray-bracket"))?;
                    self.take(1);
                }
                Some('}' | ']') => return Err(fail("stray-bracket")),
                Some(first) => {
                    let token = classify(self.word(first));
                    if let Some(token) = token.filter(|_| open_variations.is_empty()) {
                        return Ok(Some((line, token)));
                    }
                }
            }
        }
    }

    /// Many programs do not escape quotation marks, so a value ends only at one before a `]`.
    fn tag(&mut self) -> Option<Token<'a>> {
        self.take(1);
        let name = self.take_until(|symbol| "\"]".contains(symbol) || is_line_end(symbol)).trim();
        if name.is_empty() || name.contains(is_blank) {
            return None;
        }
        let mut symbols = self.rest.strip_prefix('"')?.chars();
        let mut value = String::new();
        loop {
            let symbol = symbols.next().filter(|&symbol| !is_line_end(symbol))?;
            let after = symbols.as_str();
            if symbol == '\\' && after.starts_with(['"', '\\']) {
                value.extend(symbols.next());
            } else if symbol == '"'
                && let Some(rest) = after.trim_start_matches([' ', '\t']).strip_prefix(']')
            {
                self.rest = rest;
                return Some(Token::Tag { name, value });
            } else {
                value.push(symbol);
            }
        }
    }

    fn word(&mut self, first: char) -> &'a str {
        let is_end = |symbol| is_blank(symbol) || "{}()[];$".contains(symbol);
        let mut ends = self.rest.match_indices(is_end).map(|(index, _)| index);
        self.take(ends.find(|&index| index >= first.len_utf8()).unwrap_or(self.rest.len()))
    }

    fn take_until(&mut self, is_end: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(is_end).unwrap_or(self.rest.len()))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches(is_line_end).count() - taken.matches("\r\n").count();
        self.rest = rest;
        taken
    }
}

/// `None` for a move number or an annotation.
fn classify(word: &str) -> Option<Token<'_>> {
    if RESULTS.contains(&word.replace('–', "-").as_str()) {
        return Some(Token::Result);
    }
    let after_digits = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let text = match after_digits.strip_prefix(['.', '…']) {
        Some(after_number) => after_number.trim_start_matches('.'),
        // A number needs no dot, but one that begins with a zero is castling.
        None if after_digits.is_empty() && !word.starts_with('0') => "",
        None => word,
    };
    if NULL_MOVES.contains(&text) {
        return Some(Token::NullMove);
    }
    let is_judgement = text.chars().all(|symbol| JUDGEMENT_SIGNS.contains(symbol));
    let is_glyph = text.strip_prefix('$').is_some_and(|number| number.parse::<u16>().is_ok());
    (!is_judgement && !is_glyph && text != "e.p.").then_some(Token::Move(text))
}

/// Includes the byte-order mark and the end-of-file mark of DOS.
fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{1a}')
}

fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r')
}
