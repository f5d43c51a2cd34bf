//! Reads the games of a file, for `slowmate import` and for uploads alike.

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::ControlFlow;

use encoding_rs::Encoding;

use super::ValidGame;
use super::unpack::{Entry, unpack};
use crate::base::message::Message;
use crate::pgn::{LineError, PgnGame, Reader};

/// What the reading of a file comes upon.
pub enum Finding<'a> {
    Game(WrittenGame<'a>),
    Problem(Problem),
    /// The name of a file in a zip file that is not read, since it does not end in `.pgn`.
    PassedOver(&'a str),
}

/// A game as its file has it. Its moves have not been checked.
pub struct WrittenGame<'a> {
    file: &'a str,
    number: i64,
    record: PgnGame<'a>,
}

/// Why a game, a part of one or a whole file cannot be imported.
pub struct Problem {
    pub file: String,
    /// The game's place in its file, counted from 1.
    pub game: Option<i64>,
    pub players: Option<String>,
    pub line: Option<i64>,
    pub reason: Message,
}

impl WrittenGame<'_> {
    /// Beside a valid game there may be a remark: a move that is kept only as a comment.
    pub fn validate(&self) -> Result<(ValidGame, Option<Problem>), Box<Problem>> {
        let (game, unplayed) = ValidGame::new(&self.record).map_err(|error| self.problem(error))?;
        let remark = unplayed.map(|error| self.problem(error)).map(|problem| Problem {
            reason: Message::new("import-kept-as-comment").nested("cause", problem.reason),
            ..problem
        });
        Ok((game, remark))
    }

    fn problem(&self, error: LineError) -> Problem {
        let players = self.players().map(str::to_owned).reduce(|all, name| all + " – " + &name);
        Problem { players, ..Problem::of_game(self.file, self.number, error) }
    }

    /// The names of the players, as far as the game gives them.
    pub(super) fn players(&self) -> impl Iterator<Item = &str> {
        let name = |side| self.record.tags().find(|(tag, _)| tag.eq_ignore_ascii_case(side));
        ["White", "Black"].into_iter().filter_map(name).map(|(_, name)| name)
    }
}

impl Problem {
    pub(super) fn of_file(file: &str, reason: Message) -> Self {
        Self { file: file.to_owned(), game: None, players: None, line: None, reason }
    }

    fn of_game(file: &str, number: i64, LineError { line, cause }: LineError) -> Self {
        Self {
            game: Some(number),
            line: line.try_into().ok(),
            ..Self::of_file(file, cause.message)
        }
    }
}

/// Accepts the usual spellings: `windows-1250`, `cp1250`, `latin-1`, `utf8`, `UTF-16LE`.
pub fn find_encoding(name: &str) -> Option<&'static Encoding> {
    let find = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    let name = name.to_ascii_lowercase().replace('_', "-");
    let other = name.replace("latin-", "latin").replace("utf16", "utf-16").replace("16-", "16");
    find(&name).or_else(|| find(&other))
}

/// Passes each finding to `take`, until that breaks. The same file in the same encoding always gives
/// the same findings. Only a zip file needs a source that can really seek.
pub fn read(
    name: &str,
    source: impl Read + Seek,
    encoding: Option<&'static Encoding>,
    mut take: impl FnMut(Finding<'_>) -> ControlFlow<()>,
) {
    let unpacked = unpack(name, source, |file, entry| match entry {
        Entry::Text(text) => read_games(file, Reader::new(text, encoding), &mut take),
        Entry::Unreadable(reason) => take(Finding::Problem(Problem::of_file(file, reason))),
        Entry::Other => take(Finding::PassedOver(file)),
    });
    if let Err(reason) = unpacked {
        _ = take(Finding::Problem(Problem::of_file(name, reason)));
    }
}

fn read_games(
    file: &str,
    mut reader: Reader<&mut dyn Read>,
    take: &mut dyn FnMut(Finding<'_>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut number = 0;
    let reason = loop {
        number += 1;
        take(match reader.next_game() {
            Ok(Some(Ok(record))) => Finding::Game(WrittenGame { file, number, record }),
            Ok(Some(Err(error))) => Finding::Problem(Problem::of_game(file, number, error)),
            Ok(None) if number > 1 => return ControlFlow::Continue(()),
            Ok(None) => break Message::new("file-without-games"),
            Err(error) => break Message::new("file-cut-short").text("cause", error),
        })?;
    };
    take(Finding::Problem(Problem::of_file(file, reason)))
}

/// A source that tells how many bytes each read has taken from it, for showing progress.
pub struct Watched<R, F> {
    pub source: R,
    pub advance: F,
}

impl<R: Read, F: FnMut(u64)> Read for Watched<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&count| (self.advance)(count as u64))
    }
}

impl<R: Seek, F> Seek for Watched<R, F> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.source.seek(position)
    }
}
