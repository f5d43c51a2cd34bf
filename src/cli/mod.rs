//! The command line: parses it, calls one thing and reports the outcome.

mod import;
mod mail;
mod perft;
mod referee;
mod serve;
mod settings;
mod signals;
mod user;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tracing_subscriber::EnvFilter;

use settings::{DatabaseArgs, ServeArgs};

/// A command's failure is only ever printed, so its message must be complete.
type Outcome = Result<(), Box<dyn Error>>;

/// A correspondence-chess server. With no command, it serves the site.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: ServeArgs,
    #[command(flatten)]
    database: DatabaseArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Apply the migrations and serve the site
    // As global flags, these also count when they stand before the word `serve`.
    #[command(mut_args = |flag: clap::Arg| flag.global(true))]
    Serve(ServeArgs),
    /// Manage accounts
    #[command(subcommand)]
    User(user::UserCommand),
    /// Read PGN files into the archive
    Import(import::ImportArgs),
    /// Judge positions: one JSON object a line in, one out
    Referee,
    /// Count the move sequences of a given length
    Perft(perft::PerftArgs),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    start_logging();
    match dispatch(cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(cli: Cli) -> Outcome {
    let database = cli.database.into();
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => block_on(serve::run(args, &database)),
        Command::User(command) => block_on(user::run(command, &database)),
        Command::Import(args) => block_on(import::run(args, &database)),
        Command::Referee => referee::run(),
        Command::Perft(args) => perft::run(&args),
    }
}

fn block_on(command: impl Future<Output = Outcome>) -> Outcome {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(command);
    // Dropping the runtime would wait without limit for blocking work, such as a name look-up.
    runtime.shutdown_background();
    outcome
}

fn start_logging() {
    let filter = EnvFilter::try_from_default_env();
    tracing_subscriber::fmt()
        .with_env_filter(filter.unwrap_or_else(|_| EnvFilter::new("warn,slowmate=info")))
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        // Reporting a failed write would panic once the terminal is gone.
        .log_internal_errors(false)
        .init();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_count_on_either_side_of_the_word_serve_and_without_it() {
        for line in [
            "slowmate --bind [::1]:7 --min-clock 5 --data-dir here",
            "slowmate serve --bind [::1]:7 --min-clock 5 --data-dir here",
            "slowmate --bind [::1]:7 --data-dir here serve --min-clock 5",
        ] {
            let cli = Cli::parse_from(line.split(' '));
            let database = crate::db::Settings::from(cli.database);
            let Command::Serve(args) = cli.command.unwrap_or(Command::Serve(cli.serve)) else {
                panic!("{line} does not serve");
            };
            assert_eq!(args.bind.to_string(), "[::1]:7", "{line}");
            assert_eq!(args.min_clock, 5, "{line}");
            assert_eq!(database.data_dir, Some("here".into()), "{line}");
        }
    }
}
