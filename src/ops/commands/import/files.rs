//! Reads an import's files into batches of valid games.

use std::fs::{self, File};
use std::io;
use std::mem;
use std::ops::ControlFlow;
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use tokio::sync::mpsc::Sender;

use super::progress::Progress;
use crate::base::i18n::Language;
use crate::records::archive::Batch;
use crate::records::archive::files::{self, Finding, Problem, Watched};

const STANDARD_INPUT: &str = "-";

/// Returns `None` if one of the files is a pipe. A missing file is an error, so that a mistyped
/// name stops the import before it begins.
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

/// Sends the valid games in batches, and reports the others. It stops if the receiver is dropped.
pub(super) fn read(
    paths: &[PathBuf],
    encoding: Option<&'static Encoding>,
    progress: &Progress,
    batches: &Sender<Batch>,
) {
    let mut batch = Batch::default();
    let mut take = |finding: Finding<'_>| {
        match finding {
            Finding::Game(game) => match game.validate() {
                Ok((game, remark)) => {
                    batch.push(game);
                    if let Some(remark) = remark {
                        progress.note(describe(&remark));
                    }
                }
                Err(problem) => progress.fail(describe(&problem)),
            },
            Finding::Problem(problem) => progress.fail(describe(&problem)),
            Finding::PassedOver(name) => {
                progress.note(format_args!("{name}: passed over, as it is not a .pgn file."));
            }
        }
        if batch.is_full() && batches.blocking_send(mem::take(&mut batch)).is_err() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    };
    for path in paths.iter().take_while(|_| !batches.is_closed()) {
        let name = path.display().to_string();
        match open(path) {
            Ok(source) => {
                let source = Watched { source, advance: |bytes| progress.advance(bytes) };
                files::read(&name, source, encoding, &mut take);
            }
            Err(error) => progress.fail(format_args!("{name}: {error}")),
        }
    }
    let _ = batches.blocking_send(batch);
}

fn open(path: &Path) -> io::Result<File> {
    if path == STANDARD_INPUT {
        io::stdin().as_fd().try_clone_to_owned().map(File::from)
    } else {
        File::open(path)
    }
}

fn describe(Problem { file, line, reason, .. }: &Problem) -> String {
    let line = line.map(|line| format!(":{line}")).unwrap_or_default();
    format!("{file}{line}: {}", Language::English.format(reason))
}
