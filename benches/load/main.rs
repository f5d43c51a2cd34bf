//! Measures a server under load against pgbench on the same database, with full durability.
//!
//!     cargo bench --bench load [-- --seconds 5 --finished 100000]

#[path = "../common/mod.rs"]
mod common;
mod community;
mod computer;
mod http;
mod pgbench;
mod report;
mod ruling;
mod site;
mod timings;
mod tournament;
mod workloads;

use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, ValueEnum, value_parser};
use nix::sys::resource::{Resource, getrlimit, setrlimit};

use common::{Result, Scratch, Server, peak_megabytes};
use report::{Report, Round};
use site::Site;
use workloads::Workloads;

#[derive(Parser)]
struct Options {
    /// The finished games of the larger site; the smaller has a tenth
    #[arg(long, default_value_t = 470_000, value_parser = value_parser!(u32).range(47_000..))]
    finished: u32,
    /// The length of each measurement
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u64).range(1..))]
    seconds: u64,
    /// How often everything is measured; each figure is the median
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    #[arg(long, default_value_t = 10_000)]
    streams: usize,
    /// Measure just this, on the larger site, as when profiling
    #[arg(long)]
    only: Option<Part>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Moves,
    GamePage,
    MyGames,
    Tournament,
    Ruling,
    Computer,
    /// This is measured only when it is named, since it makes the site much larger
    Community,
}

// One thread, since the load shares the machine with the server and PostgreSQL.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<ExitCode> {
    let options = Options::parse();
    let (_, most_files) = getrlimit(Resource::RLIMIT_NOFILE)?;
    setrlimit(Resource::RLIMIT_NOFILE, most_files, most_files)?;
    let (small, large) = (Scratch::start().await?, Scratch::start().await?);
    let measured = async {
        if let Some(part) = options.only {
            return measure_only(part, &options, &large).await.map(|()| true);
        }
        measure(&options, [&small, &large]).await
    };
    let meets_targets = tokio::select! {
        meets_targets = measured => meets_targets,
        _ = tokio::signal::ctrl_c() => Err("interrupted".into()),
    };
    small.remove().await;
    large.remove().await;
    Ok(if meets_targets? { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

async fn measure_only(part: Part, options: &Options, database: &Scratch) -> Result<()> {
    let site = fill(database, options.finished).await?;
    if matches!(part, Part::Community) {
        community::fill(database.pool()).await?;
    }
    let load = Workloads::new(serve(database).await?, site, Duration::from_secs(options.seconds));
    eprintln!("The server is process {}", load.server.process.id());
    let rate = match part {
        Part::Moves => load.moves().await?,
        Part::GamePage => load.game_pages().await?,
        Part::MyGames => load.my_games("/", "").await?,
        Part::Tournament => {
            println!("{}", tournament::measure(database.pool(), &load.server, &load.site).await?);
            return Ok(());
        }
        Part::Community => {
            for (path, time) in community::measure(&load.server).await? {
                println!("{path}: {time:.1?}");
            }
            return Ok(());
        }
        Part::Computer => {
            println!("{}", computer::measure(database.pool(), &load.server, &load.site).await?);
            return Ok(());
        }
        Part::Ruling => {
            println!("{}", ruling::measure(database.pool(), &load.server, &load.site).await?);
            return Ok(());
        }
    };
    println!("{rate:.0} a second");
    Ok(())
}

async fn fill(database: &Scratch, finished: u32) -> Result<Site> {
    // A site's first server stores the time-zone rules, and would then renew every deadline.
    drop(Server::start(database)?);
    Site::fill(database.pool(), finished).await
}

async fn serve(database: &Scratch) -> Result<Server> {
    // The time of filling would be credited to every clock as an outage.
    sqlx::query("UPDATE heartbeat SET beat_at = now()").execute(database.pool()).await?;
    Server::start(database)
}

/// Prints the figures, and tells whether every target is met.
async fn measure(options: &Options, databases: [&Scratch; 2]) -> Result<bool> {
    let time = Duration::from_secs(options.seconds);
    let mut report = Report::default();
    let mut sites = Vec::new();
    for (database, finished) in databases.into_iter().zip([options.finished / 10, options.finished])
    {
        eprintln!("Filling a site with {finished} finished games");
        let site = fill(database, finished).await?;
        pgbench::prepare(database.pool()).await?;
        report.sizes.push((finished, site.running));
        report.bytes_a_game = site.bytes_a_game;
        sites.push((database, site));
    }
    let mut loads = Vec::new();
    for (database, site) in sites {
        loads.push((database, Workloads::new(serve(database).await?, site, time)));
    }
    // The sites and pgbench take turns, so that whatever else the machine does slows all alike.
    for round in 1..=options.rounds {
        eprintln!("Round {round}");
        let mut measured = Vec::new();
        for (database, load) in &mut loads {
            measured.push(Round {
                pgbench_moves: pgbench::moves(database, time).await?,
                moves: load.moves().await?,
                pgbench_reads: pgbench::reads(database, time).await?,
                game_pages: load.game_pages().await?,
                my_games: load.my_games("/", "").await?,
                all_boards: load.my_games("/", "; slowmate_my_games=.deadline.boards").await?,
                finished_tab: load.my_games("/?tab=finished", "").await?,
                time_outs: load.time_outs(database.pool()).await?,
            });
            load.rewind(database.pool()).await?;
        }
        report.rounds.push(measured);
    }
    for (_, load) in &loads {
        report.megabytes = report.megabytes.max(peak_megabytes(load.server.process.id())?);
    }
    let (database, load) = &loads[0];
    let computer = computer::measure(database.pool(), &load.server, &load.site).await?;
    let (database, load) = &loads[1];
    let open = load.open_streams(options.streams).await?;
    report.streams = (options.streams, peak_megabytes(load.server.process.id())?);
    drop(open);
    let meets_targets = report.print();
    println!("{computer}");
    let tournament = tournament::measure(database.pool(), &load.server, &load.site).await?;
    println!("{tournament}");
    println!("{}", ruling::measure(database.pool(), &load.server, &load.site).await?);
    Ok(meets_targets && computer.meets_targets() && tournament.meets_targets())
}
