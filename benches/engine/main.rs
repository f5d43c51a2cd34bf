//! Measures the engine's strength and speed, and tunes its weights. See `docs/engine.md`.

mod fit;
mod game;
mod rival;
mod strength;
mod tally;
mod tune;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use slowmate_rules::{Variant, catalogue};

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The variants, with commas between them. Each command has its own default
    #[arg(long, global = true, value_delimiter = ',', value_parser = find_variant)]
    variants: Vec<Variant>,
    /// Cargo passes this to every benchmark
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play against Fairy-Stockfish
    Rival(strength::RivalArgs),
    /// Play against random actions
    Random(strength::RandomArgs),
    /// Play each level against the one below
    Levels(strength::LevelsArgs),
    /// Time each level
    Speed,
    /// Fit a variant's weights to games against itself, and write them to the catalogue
    Tune(tune::TuneArgs),
}

fn find_variant(key: &str) -> Result<Variant, String> {
    catalogue::find(key).ok_or_else(|| format!("there is no variant “{key}”"))
}

/// Exits with 1 if a figure misses its target.
fn main() -> ExitCode {
    let cli = Cli::parse();
    let chosen =
        |usual: Vec<Variant>| if cli.variants.is_empty() { usual } else { cli.variants.clone() };
    let all = chosen(catalogue::all().collect());
    let main = chosen(
        ["chess", "janus", "xiangqi", "shogi"].into_iter().filter_map(catalogue::find).collect(),
    );
    let is_met = match cli.command {
        Command::Rival(args) => strength::against_rival(&main, &args),
        Command::Random(args) => strength::against_random(&all, &args),
        Command::Levels(args) => strength::between_levels(&main, &args),
        Command::Speed => strength::speed(&all),
        Command::Tune(args) => {
            main.iter().for_each(|&variant| tune::run(variant, &args));
            true
        }
    };
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
