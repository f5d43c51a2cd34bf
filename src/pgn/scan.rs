//! Gathers tokens into one game. A broken game is read to its end too, so that the next is found.

use super::RecordedResult;
use super::error::{LineError, PgnError, invalid};
use super::record::{PgnGame, Tag};
use super::tokens::{self, Token, Tokens};
use super::words::{self, Word};

const MOST_TAGS: usize = 100;
/// The length limit of a tag, in characters, for its name and value together.
const LONGEST_TAG: usize = 1000;
pub(super) const MOST_ACTIONS: usize = 5000;
pub(super) const DEEPEST_NESTING: usize = 100;

/// Reads the game that begins at `tokens`, and leaves them after its end.
pub(super) fn game<'a>(tokens: &mut Tokens<'a>) -> Result<PgnGame<'a>, LineError> {
    let mut scan = Scan { record: PgnGame::at(tokens.line), ..Scan::default() };
    let (first, mut last, mut last_word) = (*tokens, *tokens, None);
    let lacks_result = loop {
        let follows_gap = tokens.skip_to_token();
        let before = *tokens;
        scan.record.has_extras |= !before.since(last).trim_ascii().is_empty();
        let Some(token) = tokens.next() else { break true };
        if scan.is_next_game(&token, before.rest, follows_gap) {
            *tokens = before;
            break true;
        }
        if let (Token::Word(_, Word::Result(score)), 0) = (&token, scan.depth) {
            scan.record.closing_score = Some((before.line, *score));
            scan.record.result_place = Some(before.since(first).len());
            scan.record.has_extras |= tokens.skip_closing_comments();
            break false;
        }
        let is_bare_word = matches!(token, Token::Word(None, _)) && !scan.awaits_move();
        let text = tokens.since(before);
        last_word = is_bare_word.then_some((before, text));
        scan.record.has_extras |= is_extra(&token, text);
        if let Err(cause) = scan.take(token, before.line) {
            scan.error.get_or_insert(LineError { line: before.line, cause });
        }
        last = *tokens;
    };
    scan.record.text = tokens.since(first);
    if let Some((place, text)) = last_word.filter(|_| lacks_result)
        && scan.take_as_forfeit(text, place.line)
    {
        scan.record.result_place = Some(place.since(first).len());
    }
    let tail = tokens.since(last);
    let bad_end = if scan.depth > 0 {
        Some(LineError::new(scan.opened_at, invalid("open-variation")))
    } else if let Some(line) = scan.stray_at.filter(|_| scan.has_gone_back) {
        Some(LineError::new(line, invalid("stray-bracket")))
    } else if lacks_result && scan.awaits_move() {
        Some(LineError::new(last.line, invalid("cut-off")))
    } else {
        (lacks_result && hides_result(tail))
            .then(|| LineError::new(last.line, invalid("semicolon")))
    };
    scan.error.or(bad_end).map_or(Ok(scan.record), Err)
}

/// Whether a token, which is written as `text`, is more than a tag, a move or its number.
fn is_extra(token: &Token<'_>, text: &str) -> bool {
    match token {
        Token::Word(_, Word::Move(bare)) => !text.ends_with(bare),
        Token::Word(_, Word::Annotation) => !words::without_number(text).is_empty(),
        Token::Word(_, Word::Remark(_)) | Token::VariationStart => true,
        _ => false,
    }
}

/// Whether a semicolon, meant to separate moves, has made a comment of the game's end.
fn hides_result(tail: &str) -> bool {
    let last_word = tail.split_whitespace().next_back().unwrap_or_default();
    tail.trim_start().starts_with(';') && matches!(words::classify(last_word).1, Word::Result(_))
}

#[derive(Default)]
struct Scan<'a> {
    record: PgnGame<'a>,
    /// The first error found in the game.
    error: Option<LineError>,
    is_past_tags: bool,
    has_open_comment: bool,
    has_broken_tag: bool,
    /// The line of the first closing bracket that has no opening one.
    stray_at: Option<usize>,
    /// Whether a move number came too late for its move, as in a variation that has lost its
    /// opening bracket.
    has_gone_back: bool,
    depth: usize,
    /// The line of the outermost open variation.
    opened_at: usize,
    /// The main line's last move number, and how many moves stood before it.
    numbered: Option<(u32, usize)>,
}

impl<'a> Scan<'a> {
    /// Whether the token begins the next game, and so ends one that lacks its result. `text` begins
    /// with the token.
    fn is_next_game(&self, token: &Token<'_>, text: &str, follows_gap: bool) -> bool {
        match token {
            Token::BrokenTag if self.is_past_tags => follows_gap || !self.is_amid_tags(),
            Token::Tag { name, .. } => {
                let is_repeated = || self.record.tags.iter().any(|tag| tag.name == *name);
                if self.is_past_tags {
                    return follows_gap
                        || *name == "Event"
                        || is_repeated()
                        || !self.is_amid_tags();
                }
                let opens_games = matches!(*name, "Event" | "White")
                    && self.record.tags.last().is_some_and(|tag| tag.name != *name);
                (follows_gap && self.has_open_comment)
                    || ((follows_gap || opens_games) && is_repeated())
            }
            _ => {
                follows_gap
                    && self.record.moves.len() > 1
                    && tokens::is_first_move(text)
                    && !self.is_amid_tags()
            }
        }
    }

    /// Whether the words since the last tag are the remains of a broken tag rather than moves.
    /// Ending the game there would store its second half as a game with half the tags.
    fn is_amid_tags(&self) -> bool {
        let moves = &self.record.moves;
        let has_remains = self.has_broken_tag || !(moves.is_empty() || self.record.tags.is_empty());
        has_remains && !moves.iter().any(|(_, text)| words::looks_like_move(text))
    }

    /// `0-0` is also castling and `+/-` an annotation. As a game's last word they are its result if
    /// the `Result` tag says the same, or if there is no move that they could follow.
    fn take_as_forfeit(&mut self, text: &str, line: usize) -> bool {
        let Some(score) = RecordedResult::read(text).filter(|score| score.forfeit.is_some()) else {
            return false;
        };
        let tagged = self.record.tag("Result").ok().flatten();
        let tagged = tagged.and_then(|tag| RecordedResult::read(&tag.value));
        let is_taken_as_move = usize::from(matches!(words::classify(text).1, Word::Move(_)));
        let moves = self.record.moves.len().saturating_sub(is_taken_as_move);
        let has_start = !matches!(self.record.tag("FEN"), Ok(None));
        let is_result = tagged == Some(score) || (moves == 0 && !has_start);
        if is_result {
            self.record.moves.truncate(moves);
            self.record.closing_score = Some((line, score));
        }
        is_result
    }

    fn take(&mut self, token: Token<'a>, line: usize) -> Result<(), PgnError> {
        let tags = &mut self.record.tags;
        match token {
            Token::Tag { name, value } => {
                check_limit(tags.len() + 1, MOST_TAGS, || invalid("too-many-tags"))?;
                let length = name.chars().chain(value.chars()).count();
                check_limit(length, LONGEST_TAG, || invalid("long-tag"))?;
                tags.push(Tag { line, name, value });
            }
            Token::BrokenTag => {
                self.has_broken_tag = true;
                return Err(invalid("tag"));
            }
            Token::OpenComment => {
                self.has_open_comment = true;
                return Err(invalid("open-comment"));
            }
            Token::Mistake(cause) => return Err(cause),
            Token::VariationStart => {
                if self.depth == 0 {
                    self.opened_at = line;
                }
                self.depth += 1;
                self.is_past_tags = true;
                check_limit(self.depth, DEEPEST_NESTING, || invalid("too-deep"))?;
            }
            Token::VariationEnd if self.depth > 0 => self.depth -= 1,
            Token::VariationEnd | Token::StrayBrace => _ = self.stray_at.get_or_insert(line),
            Token::Word(..) if self.depth > 0 || self.record.null_move.is_some() => {}
            Token::Word(number, word) => {
                self.is_past_tags = true;
                let counted = number.map_or(Ok(()), |number| self.take_number(number));
                self.take_word(word, line)?;
                counted?;
            }
        }
        Ok(())
    }

    /// Checks that no moves are missing before this move number. The moves that follow a gap are
    /// often legal, so only their numbers reveal it.
    fn take_number(&mut self, number: u32) -> Result<(), PgnError> {
        let moves = self.record.moves.len();
        let Some((last, moves_then)) = self.numbered.replace((number, moves)) else {
            return Ok(());
        };
        self.has_gone_back |= (number as usize) < last as usize + (moves - moves_then) / 2;
        if number.saturating_sub(last) as usize > (moves - moves_then).div_ceil(2) {
            return Err(invalid("gap").with(|m| m.text("last", last).text("next", number)));
        }
        Ok(())
    }

    fn take_word(&mut self, word: Word<'a>, line: usize) -> Result<(), PgnError> {
        let text = match word {
            Word::Move(text) => text,
            Word::Remark(text) if self.awaits_move() => text,
            Word::NullMove => {
                self.record.null_move = Some(line);
                return Ok(());
            }
            Word::Result(_) | Word::Remark(_) | Word::Annotation => return Ok(()),
        };
        check_limit(self.record.moves.len() + 1, MOST_ACTIONS, || invalid("too-many-moves"))?;
        self.record.moves.push((line, text));
        Ok(())
    }

    /// Whether no move has come since the last move number.
    fn awaits_move(&self) -> bool {
        let is_last = |(_, moves_then)| moves_then == self.record.moves.len();
        self.record.null_move.is_none() && self.numbered.is_some_and(is_last)
    }
}

fn check_limit(count: usize, most: usize, error: fn() -> PgnError) -> Result<(), PgnError> {
    if count > most { Err(error().with(|m| m.number("most", most))) } else { Ok(()) }
}
