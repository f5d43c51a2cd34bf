//! The command line: parses the arguments, runs one command and reports its result.

mod archive;
mod backup;
mod check;
mod import;
mod json_lines;
mod logging;
mod mail;
mod output;
mod perft;
mod serve;
mod settings;
mod signals;
mod think;
mod user;

use std::env;
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::games::referee;
use settings::{DatabaseArgs, ServeArgs};

/// A command's failure is only ever printed, so its message must be complete.
type CommandResult = Result<(), Box<dyn Error>>;

/// A correspondence-chess server. With no command, it serves the site.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The log format
    #[arg(long, global = true, value_name = "text|json", env = "SLOWMATE_LOG_FORMAT")]
    #[arg(default_value = "text", hide_possible_values = true)]
    log_format: logging::Format,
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
    /// Import PGN files into the archive
    Import(import::ImportArgs),
    /// List the imports, export the archive, and remove games from it
    #[command(subcommand)]
    Archive(archive::ArchiveCommand),
    /// Verify the stored games, ratings, statistics and explorer
    Check(check::CheckArgs),
    /// Back up the whole site to one file; the server may keep running
    Backup(backup::BackupArgs),
    /// Restore a backup into a database that no server is using
    Restore(backup::RestoreArgs),
    /// Judge positions and games, reading and writing one JSON object per line
    Referee,
    /// Choose the computer's action, reading and writing one JSON object per line
    Think,
    /// Count the move sequences of a given length
    Perft(perft::PerftArgs),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::from_arg_matches(&without_empty_variables(Cli::command()).get_matches())
        .unwrap_or_else(|error| error.exit());
    let format = cli.log_format;
    logging::start(format);
    let Err(error) = dispatch(cli) else { return ExitCode::SUCCESS };
    match format {
        logging::Format::Text => _ = writeln!(io::stderr(), "error: {error}"),
        logging::Format::Json => tracing::error!("{error}"),
    }
    ExitCode::FAILURE
}

/// Compose and systemd pass a setting that was left blank as an empty variable.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |flag: &clap::Arg| {
        flag.get_env().and_then(env::var_os).is_some_and(|value| value.is_empty())
    };
    command
        .mut_args(|flag| if is_empty(&flag) { flag.env(None) } else { flag })
        .mut_subcommands(without_empty_variables)
}

fn dispatch(cli: Cli) -> CommandResult {
    let database = cli.database.into();
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => block_on(serve::run(args, &database)),
        Command::User(command) => block_on(user::run(command, &database)),
        Command::Import(args) => block_on(import::run(args, &database)),
        Command::Archive(command) => block_on(archive::run(command, &database)),
        Command::Check(args) => block_on(check::run(args, &database)),
        Command::Backup(args) => block_on(backup::back_up(args, &database)),
        Command::Restore(args) => block_on(backup::restore(args, &database)),
        Command::Referee => json_lines::answer_each(referee::judge),
        Command::Think => json_lines::answer_each(think::answer),
        Command::Perft(args) => perft::run(&args),
    }
}

fn block_on(command: impl Future<Output = CommandResult>) -> CommandResult {
    // Polling the sockets more often lets PostgreSQL run one batch while the last one is rendered.
    let runtime =
        tokio::runtime::Builder::new_multi_thread().enable_all().event_interval(4).build()?;
    let outcome = runtime.block_on(command);
    // Dropping the runtime would wait without limit for blocking work, such as a name look-up.
    runtime.shutdown_background();
    outcome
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
            let database = crate::ops::database::Settings::from(cli.database);
            let Command::Serve(args) = cli.command.unwrap_or(Command::Serve(cli.serve)) else {
                panic!("{line} does not serve");
            };
            assert_eq!(args.bind.to_string(), "[::1]:7", "{line}");
            assert_eq!(args.min_clock, 5, "{line}");
            assert_eq!(database.data_dir, Some("here".into()), "{line}");
        }
    }
}
