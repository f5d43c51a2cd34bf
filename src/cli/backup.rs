//! `slowmate backup` and `slowmate restore`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::Outcome;
use crate::db::backup::{self, BackupError, Existing, Reader};
use crate::db::{self, Database, Purpose};

#[derive(Args)]
pub(super) struct BackupArgs {
    /// Where to write it; a file that is there is replaced once the backup is whole
    file: PathBuf,
}

#[derive(Args)]
pub(super) struct RestoreArgs {
    /// A file written by `slowmate backup`
    file: PathBuf,
    /// Replace the site that the database holds
    #[arg(long)]
    overwrite: bool,
}

pub(super) async fn back_up(args: BackupArgs, settings: &db::Settings) -> Outcome {
    let file = args.file.display();
    let database = Database::open(settings, Purpose::Command).await?;
    let written = backup::write(database.pool(), &args.file).await;
    database.close().await;
    let rows = written.map_err(|error| format!("cannot write the backup {file}: {error}"))?;
    Ok(writeln!(io::stdout(), "Wrote {rows} rows to {file}.")?)
}

pub(super) async fn restore(args: RestoreArgs, settings: &db::Settings) -> Outcome {
    let file = args.file.display();
    let failure = |error: BackupError| format!("nothing was restored from {file}: {error}");
    let reader = Reader::open(&args.file).map_err(failure)?;
    let made_at = reader.header.made_at.format("%Y-%m-%d %H:%M UTC");
    let existing = if args.overwrite { Existing::Overwrite } else { Existing::Keep };
    let database = Database::open(settings, Purpose::Command).await?;
    let restored = reader.restore(database.pool(), existing).await;
    database.close().await;
    let rows = restored.map_err(failure)?;
    let clocks = "The next server to start gives the time since then back to the clocks.";
    Ok(writeln!(io::stdout(), "Restored {rows} rows, as of {made_at}. {clocks}")?)
}
