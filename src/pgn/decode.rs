//! Turns a file's bytes into text, whatever its encoding.
//!
//! UTF-16 and UTF-8 show themselves. The rest is decided line by line, since collections are glued
//! together from files of all kinds.

use std::io::{self, Chain, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// Stands for a byte that could be either of two letters. No real text holds this noncharacter.
pub(super) const UNDECIDED: char = '\u{ffff}';

const CHUNK: usize = 1024 * 1024;

/// Takes the usual spellings: `windows-1250`, `cp1250`, `latin-1`, `utf8`, `UTF-16LE`.
pub fn encoding_named(name: &str) -> Option<&'static Encoding> {
    let find = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    let name = name.to_ascii_lowercase().replace('_', "-");
    let other = name.replace("latin-", "latin").replace("utf16", "utf-16").replace("16-", "16");
    find(&name).or_else(|| find(&other))
}

pub(super) struct Decoder<R> {
    /// UTF-16 comes out as UTF-8, and all else as it is.
    bytes: DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>,
    /// The start of a line that the last chunk cut.
    pending: Vec<u8>,
    /// That of the lines that are not UTF-8.
    legacy: Option<&'static Encoding>,
    pub guessed: Option<&'static Encoding>,
}

impl<R: Read> Decoder<R> {
    pub fn new(mut source: R, given: Option<&'static Encoding>) -> io::Result<Self> {
        let mut head = Vec::new();
        source.by_ref().take(1024).read_to_end(&mut head)?;
        let is_wide = |encoding: &&Encoding| [UTF_16LE, UTF_16BE].contains(encoding);
        let bytes = DecodeReaderBytesBuilder::new()
            .encoding(unmarked_utf16(&head).or(given.filter(is_wide)))
            .bom_override(true)
            .utf8_passthru(true)
            .build(Cursor::new(head).chain(source));
        let legacy = given.filter(|given| !is_wide(given));
        Ok(Self { bytes, pending: Vec::new(), legacy, guessed: None })
    }

    /// Appends more text, and tells whether any may follow it.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let mut chunk = std::mem::take(&mut self.pending);
        let has_more = self.bytes.by_ref().take(CHUNK as u64).read_to_end(&mut chunk)? == CHUNK;
        if has_more {
            let last = |bytes: &[u8]| chunk.iter().rposition(|byte| bytes.contains(byte));
            let cut = last(b"\n").or_else(|| last(b"\r ")).map_or(chunk.len(), |index| index + 1);
            self.pending = chunk.split_off(cut);
        }
        let lines = || chunk.split_inclusive(|byte| b"\r\n".contains(byte));
        if self.legacy.is_none() {
            self.guessed = guess(lines().filter(|line| str::from_utf8(line).is_err()));
            self.legacy = self.guessed;
        }
        for line in lines() {
            match (str::from_utf8(line), self.legacy.filter(|&legacy| legacy != UTF_8)) {
                (Ok(line), _) => text.push_str(line),
                (_, Some(legacy)) => text.push_str(&legacy.decode_without_bom_handling(line).0),
                (_, None) => push_common_letters(line, text),
            }
        }
        Ok(has_more)
    }
}

/// PGN is mostly ASCII, so in UTF-16 every other byte is zero.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let are_zero = |first: usize| {
        head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() * 4 > head.len()
    };
    match (are_zero(0), are_zero(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

/// Whether text that seems to hold no game has tags of another width, as when a file in UTF-16 was
/// joined to one in UTF-8.
pub(super) fn hides_tags(text: &str) -> bool {
    let has_tag =
        |bytes: &[u8]| bytes.windows(8).any(|it| it == b"[Event \"" || it == b"[White \"");
    let has_tag_as = |bytes: fn(u16) -> [u8; 2]| {
        has_tag(&Vec::from_iter(text.encode_utf16().flat_map(bytes).filter(|&byte| byte != 0)))
    };
    !has_tag(text.as_bytes()) && (has_tag_as(u16::to_le_bytes) || has_tag_as(u16::to_be_bytes))
}

/// Decodes what Windows-1250 and Latin-1 agree on, such as á and ü.
fn push_common_letters(line: &[u8], text: &mut String) {
    let [central, western] =
        [WINDOWS_1250, WINDOWS_1252].map(|it| it.decode_without_bom_handling(line).0);
    let pairs = central.chars().zip(western.chars());
    text.extend(pairs.map(|(one, other)| if one == other { one } else { UNDECIDED }));
}

/// Only where some word makes sense in one of the two encodings alone, and none in the other alone.
fn guess<'a>(lines: impl Iterator<Item = &'a [u8]>) -> Option<&'static Encoding> {
    let (mut is_central, mut is_western) = (false, false);
    let words = lines.flat_map(|line| line.split(|b| b.is_ascii() && !b.is_ascii_alphabetic()));
    for word in words.filter(|word| !word.is_ascii()) {
        // So many strange letters in a row are another alphabet.
        if word.windows(6).any(|run| run.iter().all(|byte| !byte.is_ascii())) {
            return None;
        }
        let text = WINDOWS_1250.decode_without_bom_handling(word).0.to_lowercase();
        let has = |letters: &str| text.contains(|letter| letters.contains(letter));
        let is_latin = word.iter().filter(|byte| byte.is_ascii()).count() > 1;
        // Western files have no letter for the first group, and the rest would be like “Dvoøák”.
        is_central |= is_latin && (has("ťł") || (has("čěřůňď") && has("áíýšž")));
        // The sign of a draw, ½.
        is_western |= word == [0xbd];
    }
    match (is_central, is_western) {
        (true, false) => Some(WINDOWS_1250),
        (false, true) => Some(WINDOWS_1252),
        _ => None,
    }
}
