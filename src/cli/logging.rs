//! The log, on standard error. `RUST_LOG` sets how much it tells.

use std::io::{self, IsTerminal};

use clap::ValueEnum;
use tracing_subscriber::EnvFilter;

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Format {
    Text,
    /// One object a line
    Json,
}

pub(super) fn start(format: Format) {
    let filter = EnvFilter::try_from_default_env();
    let logger = tracing_subscriber::fmt()
        .with_env_filter(filter.unwrap_or_else(|_| EnvFilter::new("warn,slowmate=info")))
        .with_writer(io::stderr)
        .with_target(false)
        // Reporting a failed write would panic once the terminal is gone.
        .log_internal_errors(false);
    match format {
        Format::Text => logger.with_ansi(io::stderr().is_terminal()).init(),
        Format::Json => logger.json().flatten_event(true).with_span_list(false).init(),
    }
}
