//! `slowmate import`: one thread reads and validates games while the database stores earlier ones.

mod files;
mod progress;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use clap::Args;
use encoding_rs::Encoding;
use tokio::sync::mpsc;
use tracing::instrument::WithSubscriber;
use tracing::subscriber::NoSubscriber;

use super::CommandResult;
use super::signals::StopSignals;
use crate::base::db::Db;
use crate::ops::database::{self, Database, Purpose};
use crate::records::archive::files::find_encoding;
use crate::records::archive::{self, ImportRun};
use progress::Progress;

const HOW_TO_RESUME: &str = "Repeat the command to resume; games already imported are skipped.";

#[derive(Args)]
pub(super) struct ImportArgs {
    /// PGN files, also as .gz or .zip; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The encoding of files that are not UTF-8, such as windows-1250 or latin-1
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
}

fn parse_encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    find_encoding(name).ok_or("expected a name like windows-1250, latin-1, utf-8 or utf-16")
}

pub(super) async fn run(args: ImportArgs, settings: &database::Settings) -> CommandResult {
    let progress = Arc::new(Progress::new(files::total_size(&args.files)?));
    let mut signals = StopSignals::listen()?;
    let interrupted = || Err(format!("interrupted. {HOW_TO_RESUME}").into());
    let database = tokio::select! {
        database = Database::open(settings, Purpose::Command) => database?,
        () = signals.next() => return interrupted(),
    };
    // An import's statements are slow because they are large, and sqlx would warn about each.
    let importing = import(args, database.db(), &progress).with_subscriber(NoSubscriber::new());
    let outcome = tokio::select! {
        outcome = importing => outcome,
        () = signals.next() => interrupted(),
    };
    let totals = progress.finish();
    database.close().await;
    writeln!(io::stdout(), "{totals}")?;
    outcome?;
    if totals.failed > 0 {
        return Err("not everything could be imported; the causes are above".into());
    }
    Ok(())
}

async fn import(args: ImportArgs, db: &Db, progress: &Arc<Progress>) -> CommandResult {
    let stopped = |error| format!("{error}. {HOW_TO_RESUME}");
    // Without this, a stored game whose date can now be read would not be seen as a duplicate.
    archive::reindex(db).await.map_err(stopped)?;
    let mut run =
        ImportRun::new(args.files.iter().map(|path| path.display().to_string()).collect());
    let (sender, mut batches) = mpsc::channel(1);
    let reading = thread::spawn({
        let progress = Arc::clone(progress);
        move || files::read(&args.files, args.encoding, &progress, &sender)
    });
    while let Some(batch) = batches.recv().await {
        progress.stored(&batch.store(db, &mut run).await.map_err(stopped)?);
    }
    reading.join().map_err(|_| "reading the files failed")?;
    if let Some(id) = run.id() {
        progress.hint(format_args!("To undo this: slowmate archive remove --import {id}"));
    }
    Ok(archive::refresh_plans(db).await.map_err(stopped)?)
}
