//! Gathers tokens into one game. A broken game is read to its end too, so that the next is found.

use super::flaw::{Flaw, invalid};
use super::record::{Record, Tag};
use super::tokens::{self, Token, Tokens};
use super::words::Word;
use crate::error::Error;

const MOST_TAGS: usize = 100;
/// In characters, name and value together.
const LONGEST_TAG: usize = 1000;
const MOST_ACTIONS: usize = 5000;
const DEEPEST_NESTING: usize = 100;

/// Reads the game that begins at `tokens`, and leaves them after its end.
pub(super) fn game<'a>(tokens: &mut Tokens<'a>) -> Result<Record<'a>, Flaw> {
    let mut scan = Scan { record: Record::at(tokens.line), ..Scan::default() };
    loop {
        let follows_gap = tokens.skip_to_token();
        let before = *tokens;
        let Some(token) = tokens.next() else { break };
        if scan.is_next_game(&token, before.rest, follows_gap) {
            *tokens = before;
            break;
        }
        if let (Token::Word(Word::Result(result)), 0) = (&token, scan.depth) {
            scan.record.closing_result = result.map(|result| (before.line, result));
            break;
        }
        if let Err(cause) = scan.take(token, before.line) {
            scan.flaw.get_or_insert(Flaw { line: before.line, cause });
        }
    }
    let unclosed = (scan.depth > 0).then(|| Flaw::new(scan.opened_at, invalid("open-variation")));
    scan.flaw.or(unclosed).map_or(Ok(scan.record), Err)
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
}

impl<'a> Scan<'a> {
    /// Finds the end of a game that lacks its result. `text` begins with the token.
    fn is_next_game(&self, token: &Token<'_>, text: &str, follows_gap: bool) -> bool {
        match token {
            Token::Tag { .. } | Token::BrokenTag if self.is_past_tags => true,
            Token::Tag { name, .. } => {
                let is_repeated = || self.record.tags.iter().any(|tag| tag.name == *name);
                follows_gap && (self.has_open_comment || is_repeated())
            }
            _ => follows_gap && self.record.moves.len() > 1 && tokens::is_first_move(text),
        }
    }

    fn take(&mut self, token: Token<'a>, line: usize) -> Result<(), Box<Error>> {
        let Record { tags, moves, .. } = &mut self.record;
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
            Token::Word(_) if self.depth > 0 => {}
            Token::Word(word) => {
                self.is_past_tags = true;
                match word {
                    Word::Move(text) => {
                        within(moves.len() + 1, MOST_ACTIONS, || invalid("too-many-moves"))?;
                        moves.push((line, text));
                    }
                    Word::NullMove => return Err(invalid("null-move").into()),
                    Word::Result(_) | Word::Aside => {}
                }
            }
        }
        Ok(())
    }
}

fn within(count: usize, most: usize, error: fn() -> Error) -> Result<(), Box<Error>> {
    if count > most { Err(error().with(|m| m.number("most", most)).into()) } else { Ok(()) }
}
