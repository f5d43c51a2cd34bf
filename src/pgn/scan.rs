//! Gathers tokens into one game. A broken game is read to its end too, so that the next is found.

use super::flaw::{Flaw, invalid};
use super::record::{Record, Tag};
use super::tokens::{self, Token, Tokens};
use super::words::{self, Word};
use crate::error::Error;

const MOST_TAGS: usize = 100;
/// In characters, name and value together.
const LONGEST_TAG: usize = 1000;
const MOST_ACTIONS: usize = 5000;
const DEEPEST_NESTING: usize = 100;

/// Reads the game that begins at `tokens`, and leaves them after its end.
pub(super) fn game<'a>(tokens: &mut Tokens<'a>) -> Result<Record<'a>, Flaw> {
    let mut scan = Scan { record: Record::at(tokens.line), ..Scan::default() };
    let mut last = *tokens;
    let lacks_result = loop {
        let follows_gap = tokens.skip_to_token();
        let before = *tokens;
        let Some(token) = tokens.next() else { break true };
        if scan.is_next_game(&token, before.rest, follows_gap) {
            *tokens = before;
            break true;
        }
        if let (Token::Word(_, Word::Result(result)), 0) = (&token, scan.depth) {
            scan.record.closing_result = result.map(|result| (before.line, result));
            break false;
        }
        if let Err(cause) = scan.take(token, before.line) {
            scan.flaw.get_or_insert(Flaw { line: before.line, cause });
        }
        last = *tokens;
    };
    let tail = &last.rest[..last.rest.len() - tokens.rest.len()];
    let bad_end = if scan.depth > 0 {
        Some(Flaw::new(scan.opened_at, invalid("open-variation")))
    } else if lacks_result && scan.awaits_move() {
        Some(Flaw::new(last.line, invalid("cut-off")))
    } else {
        (lacks_result && hides_result(tail)).then(|| Flaw::new(last.line, invalid("semicolon")))
    };
    scan.flaw.or(bad_end).map_or(Ok(scan.record), Err)
}

/// Whether a semicolon, meant to separate moves, has made a comment of the game's end.
fn hides_result(tail: &str) -> bool {
    let last_word = tail.split_whitespace().next_back().unwrap_or_default();
    tail.trim_start().starts_with(';') && matches!(words::classify(last_word).1, Word::Result(_))
}

#[derive(Default)]
struct Scan<'a> {
    record: Record<'a>,
    /// The first one found.
    flaw: Option<Flaw>,
    is_past_tags: bool,
    has_open_comment: bool,
    depth: usize,
    /// The line of the outermost open variation.
    opened_at: usize,
    /// The main line's last move number, and how many moves stood before it.
    numbered: Option<(u32, usize)>,
}

impl<'a> Scan<'a> {
    /// Finds the end of a game that lacks its result. `text` begins with the token.
    fn is_next_game(&self, token: &Token<'_>, text: &str, follows_gap: bool) -> bool {
        match token {
            Token::Tag { .. } | Token::BrokenTag if self.is_past_tags => true,
            Token::Tag { name, .. } => {
                let is_repeated = || self.record.tags.iter().any(|tag| tag.name == *name);
                let opens_games = matches!(*name, "Event" | "White")
                    && self.record.tags.last().is_some_and(|tag| tag.name != *name);
                (follows_gap && self.has_open_comment)
                    || ((follows_gap || opens_games) && is_repeated())
            }
            _ => follows_gap && self.record.moves.len() > 1 && tokens::is_first_move(text),
        }
    }

    fn take(&mut self, token: Token<'a>, line: usize) -> Result<(), Box<Error>> {
        let tags = &mut self.record.tags;
        match token {
            Token::Tag { name, value } => {
                within(tags.len() + 1, MOST_TAGS, || invalid("too-many-tags"))?;
                let length = name.chars().chain(value.chars()).count();
                within(length, LONGEST_TAG, || invalid("long-tag"))?;
                tags.push(Tag { line, name, value });
            }
            Token::BrokenTag => return Err(invalid("tag").into()),
            Token::OpenComment => {
                self.has_open_comment = true;
                return Err(invalid("open-comment").into());
            }
            Token::Mistake(cause) => return Err(cause),
            Token::VariationStart => {
                if self.depth == 0 {
                    self.opened_at = line;
                }
                self.depth += 1;
                self.is_past_tags = true;
                within(self.depth, DEEPEST_NESTING, || invalid("too-deep"))?;
            }
            Token::VariationEnd => {
                self.depth = self.depth.checked_sub(1).ok_or_else(|| invalid("stray-bracket"))?;
            }
            Token::Word(..) if self.depth > 0 => {}
            Token::Word(number, word) => {
                self.is_past_tags = true;
                let counted = number.map_or(Ok(()), |number| self.take_number(number));
                self.take_word(word, line)?;
                counted?;
            }
        }
        Ok(())
    }

    /// The moves that follow a gap are often legal, so only their numbers give it away.
    fn take_number(&mut self, number: u32) -> Result<(), Box<Error>> {
        let moves = self.record.moves.len();
        let Some((last, moves_then)) = self.numbered.replace((number, moves)) else {
            return Ok(());
        };
        if number.saturating_sub(last) as usize > (moves - moves_then).div_ceil(2) {
            return Err(invalid("gap").with(|m| m.text("last", last).text("next", number)).into());
        }
        Ok(())
    }

    fn take_word(&mut self, word: Word<'a>, line: usize) -> Result<(), Box<Error>> {
        let text = match word {
            Word::Move(text) => text,
            Word::Remark(text) if self.awaits_move() => text,
            Word::NullMove => return Err(invalid("null-move").into()),
            Word::Result(_) | Word::Remark(_) | Word::Aside => return Ok(()),
        };
        within(self.record.moves.len() + 1, MOST_ACTIONS, || invalid("too-many-moves"))?;
        self.record.moves.push((line, text));
        Ok(())
    }

    /// Whether no move has come since the last move number.
    fn awaits_move(&self) -> bool {
        self.numbered.is_some_and(|(_, moves_then)| moves_then == self.record.moves.len())
    }
}

fn within(count: usize, most: usize, error: fn() -> Error) -> Result<(), Box<Error>> {
    if count > most { Err(error().with(|m| m.number("most", most)).into()) } else { Ok(()) }
}
