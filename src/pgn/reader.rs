//! The games of a file, one after another, in constant memory.

use std::io::{self, Read};

use encoding_rs::Encoding;

use super::decode::{self, Decoder};
use super::flaw::{Flaw, invalid};
use super::tokens::{self, Tokens};
use super::{Record, scan};

/// In bytes of UTF-8, with comments and variations.
const LARGEST_GAME: usize = 1024 * 1024;

pub struct Reader<R> {
    decoder: Decoder<R>,
    has_more: bool,
    /// A window on the file that holds any game of a permitted size that begins at `start`.
    text: String,
    start: usize,
    line: usize,
    is_in_oversized_game: bool,
}

impl<R: Read> Reader<R> {
    /// `encoding` counts only where the bytes leave a doubt.
    pub fn new(source: R, encoding: Option<&'static Encoding>) -> io::Result<Self> {
        Ok(Self {
            decoder: Decoder::new(source, encoding)?,
            has_more: true,
            text: String::new(),
            start: 0,
            line: 1,
            is_in_oversized_game: false,
        })
    }

    /// The encoding that the file's letters were taken to be in, if it took a guess.
    pub fn guessed_encoding(&self) -> Option<&'static Encoding> {
        self.decoder.guessed
    }

    /// Nothing at the end of the file.
    pub fn next_game(&mut self) -> io::Result<Option<Result<Record<'_>, Flaw>>> {
        if let Some(flaw) = self.skip_to_game()? {
            return Ok(Some(Err(flaw)));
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
            game = Err(Flaw::new(self.line, error));
            self.is_in_oversized_game = true;
        }
        self.start += permitted.len() - tokens.rest.len();
        self.line = tokens.line;
        Ok(Some(game))
    }

    /// Stops early, with a flaw, after text in which games may be lost.
    fn skip_to_game(&mut self) -> io::Result<Option<Flaw>> {
        loop {
            while self.lacks_text() {
                self.text.drain(..self.start);
                self.start = 0;
                self.has_more = self.decoder.read_into(&mut self.text)?;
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
            let flaw = decode::hides_tags(&self.text[self.start..end])
                .then(|| Flaw::new(self.line, invalid("mixed-widths")));
            (self.start, self.line) = (end, tokens.line);
            if flaw.is_some() {
                return Ok(flaw);
            }
            let is_skipping = self.is_in_oversized_game && self.has_more;
            if !self.lacks_text() && !is_skipping {
                return Ok(None);
            }
        }
    }

    fn lacks_text(&self) -> bool {
        self.has_more && self.text.len() - self.start <= LARGEST_GAME
    }
}
