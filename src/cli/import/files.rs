//! The reading half of an import.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::mem;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use tokio::sync::mpsc::Sender;

use super::progress::Progress;
use crate::archive::{Batch, Candidate};
use crate::pgn::Reader;

const STANDARD_INPUT: &str = "-";

/// Nothing, if a file is a pipe. A mistyped name stops the import before it has begun.
pub(super) fn total_size(paths: &[PathBuf]) -> Result<Option<u64>, String> {
    let size = |path: &PathBuf| match fs::metadata(path) {
        _ if path == STANDARD_INPUT => Ok(None),
        Ok(found) if found.is_dir() => {
            Err(format!("{} is a folder; name the files in it", path.display()))
        }
        Ok(found) => Ok(found.is_file().then_some(found.len())),
        Err(error) => Err(format!("cannot read {}: {error}", path.display())),
    };
    let sizes: Vec<Option<u64>> = paths.iter().map(size).collect::<Result<_, _>>()?;
    Ok(sizes.into_iter().sum())
}

/// Sends the files' sound games and reports the others. It gives up once nobody receives.
pub(super) fn read(
    paths: &[PathBuf],
    encoding: Option<&'static Encoding>,
    progress: &Progress,
    batches: &Sender<Batch>,
) {
    let mut batch = Batch::default();
    let mut keep = |game| {
        batch.push(game);
        !batch.is_full() || batches.blocking_send(mem::take(&mut batch)).is_ok()
    };
    for path in paths {
        match read_file(path, encoding, progress, &mut keep) {
            Ok(()) => {}
            Err(_) if batches.is_closed() => return,
            Err(error) => progress.fail(format_args!("{}: {error}", path.display())),
        }
    }
    let _ = batches.blocking_send(batch);
}

/// `keep` tells whether to go on.
fn read_file(
    path: &Path,
    encoding: Option<&'static Encoding>,
    progress: &Progress,
    keep: &mut impl FnMut(Candidate) -> bool,
) -> io::Result<()> {
    let source: Box<dyn Read> =
        if path == STANDARD_INPUT { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let (name, mut reader) = (path.display(), Reader::new(progress.watch(source), encoding)?);
    let mut has_games = false;
    while let Some(record) = reader.next_game()? {
        has_games = true;
        match record.and_then(|record| Candidate::judge(&record)).map(&mut *keep) {
            Ok(true) => {}
            Ok(false) => return Err(ErrorKind::BrokenPipe.into()),
            Err(flaw) => progress.fail(format_args!("{name}:{}: {}", flaw.line, flaw.cause)),
        }
    }
    if let Some(guessed) = reader.guessed_encoding() {
        progress.note(format_args!("{name}: read as {}, going by its letters.", guessed.name()));
    }
    if has_games { Ok(()) } else { Err(io::Error::other("No game in PGN was found.")) }
}
