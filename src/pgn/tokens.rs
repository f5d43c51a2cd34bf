//! Cuts PGN into tags, words and the brackets of variations, and passes over comments.

use super::error::{PgnError, invalid};
use super::words::{self, Word};

/// A bracket that opens with one of these names is meant as a tag, even if its quotes are missing.
const KNOWN_TAGS: [&str; 9] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "Variant", "FEN"];
/// The plain quotation mark, and those that word processors put in its place.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];
/// The results that would otherwise fall apart into words.
const SPACED_RESULTS: [&str; 6] = ["1 - 0", "0 - 1", "1 – 0", "0 – 1", "1 : 0", "0 : 1"];
/// The results that are found even where they touch the last move.
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];
/// The most lines that a tag may span. A mail program or an editor may have wrapped a long one.
const MOST_TAG_LINES: usize = 15;
/// This many bytes of a line are enough to tell what kind of line it is.
const LINE_START_BYTES: usize = 200;

pub(super) enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    BrokenTag,
    /// A comment that is never closed.
    OpenComment,
    /// A word, with the move number that it begins with, if any.
    Word(Option<u32>, Word<'a>),
    VariationStart,
    VariationEnd,
    /// The end of a comment that never began.
    StrayBrace,
    Mistake(PgnError),
}

/// A cursor in a text. Copy it to return to the same place later.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> Tokens<'a> {
    /// Moves up to the next token, and tells whether an empty line came directly before it.
    pub fn skip_to_token(&mut self) -> bool {
        loop {
            let line = self.line;
            self.skip_until(|symbol| !is_blank(symbol));
            if self.rest.starts_with([';', '%']) {
                self.skip_until(is_line_end);
            } else if self.rest.starts_with('{')
                && let Ok(length) = comment_length(self.rest)
            {
                self.skip(length);
            } else {
                return self.line > line + 1;
            }
        }
    }

    /// Moves up to the next game, past headings, signatures and the like.
    pub fn skip_prose(&mut self) {
        loop {
            let before = *self;
            self.skip_to_token();
            let Some(first) = self.rest.chars().next() else { return };
            let line = line_start(self.rest).split(['{', '(', '[', ';']).next().unwrap_or_default();
            if first == '{' || is_meant_as_tag(self.rest) {
                return;
            }
            if words::is_movetext(line) {
                // A game without tags may begin with a comment.
                if self.since(before).trim_start_matches(is_blank).starts_with('{') {
                    *self = before;
                    self.skip_until(|symbol| !is_blank(symbol));
                }
                return;
            }
            self.skip(first.len_utf8());
            self.skip_until(|symbol| is_line_end(symbol) || matches!(symbol, '[' | '{'));
        }
    }

    /// Moves past the comments on the line of a game's result, and tells whether there are any.
    pub fn skip_closing_comments(&mut self) -> bool {
        let before = self.rest.len();
        while let ahead = self.rest.trim_start_matches([' ', '\t'])
            && ahead.starts_with('{')
            && let Ok(length) = comment_length(ahead)
        {
            self.skip(self.rest.len() - ahead.len() + length);
        }
        self.rest.len() < before
    }

    /// The text from an earlier place up to here.
    pub fn since(self, earlier: Self) -> &'a str {
        &earlier.rest[..earlier.rest.len() - self.rest.len()]
    }

    /// Reads the token that [`skip_to_token`](Self::skip_to_token) has reached.
    pub fn next(&mut self) -> Option<Token<'a>> {
        let (length, token) = match self.rest.chars().next()? {
            '[' => match tag(self.rest) {
                Some(found) => found,
                None if is_meant_as_tag(self.rest) => (line_length(self.rest), Token::BrokenTag),
                None => (1, Token::Mistake(invalid("tag"))),
            },
            '{' => {
                let (Ok(length) | Err(length)) = comment_length(self.rest);
                (self.rest[..length].trim_end().len(), Token::OpenComment)
            }
            '(' => (1, Token::VariationStart),
            ')' => (1, Token::VariationEnd),
            '}' => (1, Token::StrayBrace),
            ']' => (1, Token::Mistake(invalid("stray-bracket"))),
            _ => {
                let (word, rest) = self.rest.split_at(word_length(self.rest));
                self.rest = rest;
                let (number, word) = words::classify(word);
                return Some(Token::Word(number, word));
            }
        };
        self.skip(length);
        Some(token)
    }

    fn skip_until(&mut self, is_end: impl Fn(char) -> bool) {
        self.skip(self.rest.find(is_end).unwrap_or(self.rest.len()));
    }

    pub fn skip(&mut self, length: usize) {
        let bytes = self.rest.as_bytes();
        let ends_line = |&index: &usize| match bytes[index] {
            b'\r' => bytes.get(index + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        self.line += (0..length).filter(ends_line).count();
        self.rest = &self.rest[length..];
    }
}

/// The texts of the comments in what [`Tokens::skip_to_token`] has passed over.
pub(super) fn comments(mut skipped: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            let (sign, rest) = skipped.trim_start_matches(is_blank).split_at_checked(1)?;
            let line = || rest.split_at(line_length(rest));
            let (text, after) = if sign == "{" { rest.split_once('}')? } else { line() };
            skipped = after;
            if sign != "%" {
                return Some(text);
            }
        }
    })
}

/// The length of the comment that `text` begins with. For a comment that is never closed, `Err`
/// holds the length up to the next game: a closing brace there belongs to a comment of that game.
fn comment_length(text: &str) -> Result<usize, usize> {
    let Some(close) = text.find('}') else { return Err(next_game(text).unwrap_or(text.len())) };
    match next_game(&text[..close]) {
        Some(game) if text[game..close].contains('{') => Err(game),
        _ => Ok(close + 1),
    }
}

/// The offset of the first later line that begins with a tag, or with move 1 after an empty line.
pub(super) fn next_game(text: &str) -> Option<usize> {
    let mut starts = text.match_indices(is_line_end).map(|(end, _)| end + 1);
    starts.find(|&start| {
        let line = line_start(&text[start..]).trim_start_matches(is_blank);
        let follows_gap = ["\n\n", "\r\r", "\n\r\n"].iter().any(|gap| text[..start].ends_with(gap));
        is_meant_as_tag(line) || (follows_gap && is_first_move(line))
    })
}

pub(super) fn is_first_move(text: &str) -> bool {
    text.strip_prefix("1.")
        .is_some_and(|rest| !line_start(rest).trim_start().starts_with(['.', '…']))
}

fn is_meant_as_tag(text: &str) -> bool {
    tag_name(text).is_some_and(|(name, rest)| {
        let rest = past_line_end(rest).unwrap_or(rest);
        let is_known = KNOWN_TAGS.contains(&name) && !rest.starts_with(']');
        is_known || rest.starts_with(QUOTES)
    })
}

/// The name in the bracket that `text` begins with, and what follows it.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches([' ', '\t']);
    let is_end = |symbol: char| !symbol.is_alphanumeric() && !"_-+#=:./".contains(symbol);
    let (name, rest) = inside.split_at(inside.find(is_end).filter(|&length| length > 0)?);
    Some((name, rest.trim_start_matches([' ', '\t', '\u{a0}'])))
}

/// Reads the tag that `text` begins with, and returns its length too. Many programs do not escape
/// quotes, so a value ends only at a quote before a `]`.
fn tag(text: &str) -> Option<(usize, Token<'_>)> {
    let (name, rest) = tag_name(text)?;
    let mut symbols = past_line_end(rest).unwrap_or(rest).strip_prefix(QUOTES)?.chars();
    let (mut value, mut lines) = (String::new(), 1);
    loop {
        if symbols.as_str().starts_with(is_line_end) {
            symbols = past_line_end(symbols.as_str()).filter(|_| lines < MOST_TAG_LINES)?.chars();
            value.push(' ');
            lines += 1;
        }
        // On a later line, a bracket is the next tag, and this one was never closed.
        let symbol = symbols.next().filter(|&symbol| lines == 1 || symbol != '[')?;
        let after = symbols.as_str();
        let ends_line =
            || after.strip_prefix("\"]").is_some_and(|rest| line_start(rest).is_empty());
        if symbol == '\\' && after.starts_with(['"', '\\']) && !ends_line() {
            value.extend(symbols.next());
        } else if QUOTES.contains(&symbol)
            && let Some(rest) = closing_bracket(after)
        {
            return Some((text.len() - rest.len(), Token::Tag { name, value }));
        } else {
            value.push(if symbol.is_control() { ' ' } else { symbol });
        }
    }
}

/// What follows the bracket that `text` begins with, on this line or the next.
fn closing_bracket(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '\t']);
    past_line_end(text).unwrap_or(text).strip_prefix(']')
}

/// The text of the next line, if `text` begins with a line end and no empty line follows it.
fn past_line_end(text: &str) -> Option<&str> {
    let next = text.strip_prefix("\r\n").or_else(|| text.strip_prefix(is_line_end))?;
    Some(next.trim_start_matches([' ', '\t'])).filter(|next| !next.starts_with(is_line_end))
}

fn word_length(text: &str) -> usize {
    if let Some(rest) = text.strip_prefix('$') {
        return text.len() - rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit()).len();
    }
    if let Some(result) = SPACED_RESULTS.iter().find(|&result| text.starts_with(result)) {
        return result.len();
    }
    let is_end = |symbol| {
        is_blank(symbol) || matches!(symbol, '{' | '}' | '(' | ')' | '[' | ']' | ';' | '$')
    };
    let mut ends = text.char_indices().skip(1).filter(|&(_, symbol)| is_end(symbol));
    let length = ends.next().map_or(text.len(), |(index, _)| index);
    // `e8(Q)` is a promotion, not a variation.
    let is_promotion = matches!(text.as_bytes()[length..], [b'(', b'A'..=b'Z', b')', ..]);
    if is_promotion {
        return length + "(Q)".len();
    }
    let before_result = RESULTS.iter().find_map(|result| text[..length].strip_suffix(result));
    before_result.filter(|before| !before.is_empty()).map_or(length, str::len)
}

fn line_start(text: &str) -> &str {
    let start = &text[..text.floor_char_boundary(LINE_START_BYTES)];
    &start[..line_length(start)]
}

fn line_length(text: &str) -> usize {
    text.find(is_line_end).unwrap_or(text.len())
}

/// Whether the character is white space, a byte-order mark, a zero-width space, NUL padding or the
/// end-of-file mark of DOS.
pub(super) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}' | '\0' | '\u{1a}')
}

fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r')
}
