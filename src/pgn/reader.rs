//! The games of a file, one after another, in constant memory.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::{LineError, invalid};
use super::tokens::{self, Tokens};
use super::{PgnGame, scan};

/// The size limit of one game, in bytes of UTF-8, with its comments and variations.
pub(super) const LARGEST_GAME: usize = 1024 * 1024;
/// Between games, a longer run of letters without any ASCII character is taken for wrongly decoded
/// text, not for a heading or a remark.
const LONGEST_FOREIGN_RUN: usize = 150;
const CHUNK: u64 = 1024 * 1024;

/// Reads a PGN file game by game. A broken game is reported, and reading goes on with the next.
pub struct Reader<R> {
    decoded: DecodeReaderBytes<R, Vec<u8>>,
    /// The start of a character that the last chunk cut.
    pending: Vec<u8>,
    has_more: bool,
    /// A window on the file that holds any game of a permitted size that begins at `start`.
    text: String,
    start: usize,
    line: usize,
    is_in_oversized_game: bool,
}

impl<R: Read> Reader<R> {
    /// A byte-order mark tells the encoding. Without one it is `encoding`, or else UTF-8.
    pub fn new(source: R, encoding: Option<&'static Encoding>) -> Self {
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(encoding.or(Some(UTF_8)))
            .bom_override(true)
            .build(source);
        Self {
            decoded,
            pending: Vec::new(),
            has_more: true,
            text: String::new(),
            start: 0,
            line: 1,
            is_in_oversized_game: false,
        }
    }

    /// Returns the next game or its error, and `None` at the end of the file.
    pub fn next_game(&mut self) -> io::Result<Option<Result<PgnGame<'_>, LineError>>> {
        if let Some(error) = self.skip_to_game()? {
            return Ok(Some(Err(error)));
        }
        let ahead = &self.text[self.start..];
        if ahead.is_empty() {
            return Ok(None);
        }
        let permitted = &ahead[..ahead.floor_char_boundary(LARGEST_GAME)];
        let mut tokens = Tokens { rest: permitted, line: self.line };
        let mut game = scan::game(&mut tokens);
        if tokens.rest.is_empty() && permitted.len() < ahead.len() {
            let error = invalid("too-large").with(|message| message.number("most", LARGEST_GAME));
            game = Err(LineError::new(self.line, error));
            self.is_in_oversized_game = true;
        }
        let length = permitted.len() - tokens.rest.len();
        game = undecoded(&permitted[..length], self.line).map_or(game, Err);
        self.start += length;
        self.line = tokens.line;
        Ok(Some(game))
    }

    /// Skips the text before the next game. Stops early with an error after text in which games may
    /// be lost.
    fn skip_to_game(&mut self) -> io::Result<Option<LineError>> {
        loop {
            while self.lacks_text() {
                self.text.drain(..self.start);
                self.start = 0;
                self.read_chunk()?;
            }
            let mut tokens = Tokens { rest: &self.text[self.start..], line: self.line };
            if self.is_in_oversized_game {
                let next = tokens::next_game(tokens.rest);
                self.is_in_oversized_game = next.is_none();
                // The last line end stays, since it may be the one before the next game.
                let last_line_end = tokens.rest.rfind(['\n', '\r']).filter(|&at| at > 0);
                let end = last_line_end.filter(|_| self.has_more).unwrap_or(tokens.rest.len());
                tokens.skip(next.unwrap_or(end));
            }
            if !self.is_in_oversized_game {
                tokens.skip_prose();
            }
            let end = self.text.len() - tokens.rest.len();
            let skipped = &self.text[self.start..end];
            let error = undecoded(skipped, self.line).or_else(|| gibberish(skipped, self.line));
            (self.start, self.line) = (end, tokens.line);
            if error.is_some() {
                return Ok(error);
            }
            let is_skipping = self.is_in_oversized_game && self.has_more;
            if !self.lacks_text() && !is_skipping {
                return Ok(None);
            }
        }
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        self.has_more = self.decoded.by_ref().take(CHUNK).read_to_end(&mut self.pending)? > 0;
        let whole = self.pending.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        self.text.push_str(whole);
        self.pending.drain(..whole.len());
        Ok(())
    }

    fn lacks_text(&self) -> bool {
        self.has_more && self.text.len() - self.start <= LARGEST_GAME
    }
}

/// Finds bytes that the decoder could not read, in a text that begins on `line`. NUL characters
/// count too, unless they only pad the text.
fn undecoded(text: &str, line: usize) -> Option<LineError> {
    let body = text.trim_start_matches(tokens::is_blank);
    let found =
        body.trim_end_matches(tokens::is_blank).find([char::REPLACEMENT_CHARACTER, '\0'])?;
    let mut place = Tokens { rest: text, line };
    place.skip(text.len() - body.len() + found);
    Some(LineError::new(place.line, invalid("encoding")))
}

/// Nearly any bytes are valid UTF-16, so games that were appended to such a file in another
/// encoding would be passed over as text between games.
fn gibberish(skipped: &str, line: usize) -> Option<LineError> {
    let mut runs = skipped.split(|symbol: char| symbol.is_ascii());
    runs.any(|run| run.chars().filter(|it| it.is_alphabetic()).count() > LONGEST_FOREIGN_RUN)
        .then(|| LineError::new(line, invalid("gibberish")))
}
