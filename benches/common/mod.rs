//! What the benchmarks share: a throw-away site, and the real program serving it.

mod scratch;
mod server;

use std::fs;

pub use scratch::Scratch;
pub use server::Server;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The most resident memory that a process has had.
pub fn peak_megabytes(process: u32) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes = line.and_then(|line| line.split_whitespace().next()).ok_or("no peak memory")?;
    Ok(kibibytes.parse::<f64>()? * 1024.0 / 1e6)
}
