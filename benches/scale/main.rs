//! Measures the import, and the pages that must not slow down as games pile up.
//!
//!     cargo bench --bench scale [-- --games 50000]
//!
//! The games are made up. They go into a PostgreSQL that this program starts in a temporary folder,
//! and there is no way to name another.

#[path = "../common/mod.rs"]
mod common;
mod import;
mod invent;
mod load;
mod pages;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Parser, value_parser};

use common::{Result, Scratch, Server};
use import::Import;
use pages::Timing;

const SLOWEST_PAGE: Duration = Duration::from_millis(20);
/// A page that followed the number of games would take ten times as long.
const MOST_GROWTH: f64 = 2.0;
const FEWEST_GAMES_A_SECOND: f64 = 2000.0;
const MOST_MEGABYTES: f64 = 200.0;

#[derive(Parser)]
struct Options {
    /// The number of chess games in the larger site; the smaller has a tenth
    #[arg(long, default_value_t = 469_552, value_parser = value_parser!(u32).range(1000..))]
    games: u32,
    /// How often each page is fetched
    #[arg(long, default_value_t = 101, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main]
async fn main() -> Result<ExitCode> {
    let options = Options::parse();
    let (small, large) = (Scratch::start().await?, Scratch::start().await?);
    let misses = tokio::select! {
        misses = measure(&options, [&small, &large]) => misses,
        _ = tokio::signal::ctrl_c() => Err("interrupted".into()),
    };
    small.remove().await;
    large.remove().await;
    let misses = misses?;
    misses.iter().for_each(|miss| println!("Missed: {miss}"));
    Ok(if misses.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints the figures, and returns the targets that they miss.
async fn measure(options: &Options, sites: [&Scratch; 2]) -> Result<Vec<String>> {
    let sizes = [options.games / 10, options.games];
    let imports = [fill(sites[0], sizes[0]).await?, fill(sites[1], sizes[1]).await?];
    let mut misses = report_imports(&imports);
    eprintln!("Fetching pages");
    let servers = [Server::start(sites[0])?, Server::start(sites[1])?];
    misses.extend(report_pages(sizes, &pages::time(&servers, options.rounds).await?));
    Ok(misses)
}

/// Puts the same games into the archive, by `slowmate import`, and into the site's own tables.
async fn fill(site: &Scratch, chess_games: u32) -> Result<Import> {
    let start = Instant::now();
    let tell = |step| eprintln!("{chess_games} games, {:.0?}: {step}", start.elapsed());
    let pgn = site.folder().join("games.pgn");
    tell("inventing");
    let games = load::games(site.pool(), chess_games, &pgn).await?;
    tell("importing");
    let import = import::run(site, &pgn, games).await?;
    tell("counting");
    load::counters(site.pool()).await?;
    tell("ready");
    Ok(import)
}

fn report_imports(imports: &[Import]) -> Vec<String> {
    println!("\n| Games imported | Games a second | Peak memory | Archive | Explorer |");
    println!("|--:|--:|--:|--:|--:|");
    let mut misses = Vec::new();
    for import in imports {
        let Import { games, peak_megabytes, archive_bytes, explorer_bytes, .. } = *import;
        let speed = f64::from(games) / import.time.as_secs_f64();
        let [archive, explorer] = [archive_bytes, explorer_bytes].map(|it| it / i64::from(games));
        println!(
            "| {games} | {speed:.0} | {peak_megabytes:.0} MB | {archive} B a game \
             | {explorer} B a game |"
        );
        if speed < FEWEST_GAMES_A_SECOND {
            misses.push(format!("{games} games were imported at {speed:.0} a second"));
        }
        if peak_megabytes >= MOST_MEGABYTES {
            misses.push(format!("importing {games} games took {peak_megabytes:.0} MB"));
        }
    }
    misses
}

fn report_pages([few, many]: [u32; 2], timings: &[Timing]) -> Vec<String> {
    println!("\n| Median, in ms | {few} games | {many} games | Ratio |\n|---|--:|--:|--:|");
    let mut misses = Vec::new();
    for Timing { label, medians } in timings {
        let [small, large] = medians.map(|median| median.as_secs_f64() * 1000.0);
        let growth = large / small;
        println!("| {label} | {small:.2} | {large:.2} | {growth:.2} |");
        if medians[1] >= SLOWEST_PAGE {
            misses.push(format!("{label} takes {large:.1} ms"));
        }
        if growth > MOST_GROWTH {
            misses.push(format!("{label} takes {growth:.1} times as long in the larger site"));
        }
    }
    misses
}
