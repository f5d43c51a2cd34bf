//! Times the real `slowmate import`.

use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use tokio::process::Command;

use crate::common::{Result, Scratch, peak_megabytes};

pub struct Import {
    pub games: u32,
    /// From the program's start to its end.
    pub time: Duration,
    /// The program's resident memory, without PostgreSQL's.
    pub peak_megabytes: f64,
    /// On disk, with indexes.
    pub archive_bytes: i64,
    pub explorer_bytes: i64,
}

/// Fails unless all of the file's `games` are imported.
pub async fn run(site: &Scratch, pgn: &Path, games: u32) -> Result<Import> {
    let start = Instant::now();
    let mut command = Command::from(site.command());
    let mut child =
        command.arg("import").arg(pgn).stdout(Stdio::piped()).kill_on_drop(true).spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        peak = child.id().and_then(|id| peak_megabytes(id).ok()).or(peak);
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    let time = start.elapsed();
    let counts = String::from_utf8(child.wait_with_output().await?.stdout)?;
    if counts.trim() != format!("{games} imported, 0 duplicate, 0 failed") {
        return Err(format!("of {games} games: {counts}").into());
    }
    let sizes = sqlx::query_as(
        "SELECT pg_total_relation_size('archive_games'), pg_total_relation_size('explorer_moves')",
    );
    let (archive_bytes, explorer_bytes) = sizes.fetch_one(site.pool()).await?;
    let peak_megabytes = peak.ok_or("measuring memory needs the /proc of Linux")?;
    Ok(Import { games, time, peak_megabytes, archive_bytes, explorer_bytes })
}
