//! `slowmate check`: replays the stored games, and recomputes everything that is derived from them.

use std::io;

use clap::Args;
use sqlx::PgConnection;

use super::CommandResult;
use super::output::print_line;
use crate::base::db::Db;
use crate::base::error::Error;
use crate::base::ids::GameId;
use crate::games::analysis;
use crate::games::verify::{self, Finding};
use crate::ops::database::{self, Database, Purpose};
use crate::play::competitions;
use crate::push;
use crate::records::findings::CheckFindings;
use crate::records::statistics::{self, ResultCounts};
use crate::records::{archive, explorer, publications, ratings};
use crate::rules::{Variant, catalogue};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The most lines about one variant's ratings, since one wrong result makes all later games differ.
const MOST_LINES: usize = 10;

#[derive(Args)]
pub(super) struct CheckArgs {
    /// Rebuild wrong statistics, ratings and explorer data from the games; the server may keep
    /// running
    #[arg(long)]
    repair: bool,
}

/// The totals of the differences that have been printed, and what a repair needs to know.
#[derive(Default)]
struct CheckSummary {
    replayed: usize,
    /// The number of games that differ from their replay. Only an admin can deal with these.
    wrong_games: usize,
    /// The number of differences in the statistics, the ratings and the explorer.
    wrong_figures: usize,
    corrections: ResultCounts,
    misrated: Vec<Variant>,
    /// The number of archived games that differ.
    wrong_imports: usize,
}

pub(super) async fn run(args: CheckArgs, settings: &database::Settings) -> CommandResult {
    let database = Database::open(settings, Purpose::ExistingSite).await?;
    let checked = check(database.db(), args.repair).await;
    database.close().await;
    checked
}

async fn check(db: &Db, repairs: bool) -> CommandResult {
    let repair_tx = if repairs { Some(lock_repair(db).await?) } else { None };
    // All checks share one snapshot, so that games which end meanwhile cannot look like
    // differences.
    let mut tx = db.snapshot().await.map_err(Error::from)?;
    let mut summary = CheckSummary::default();
    let counts = summary.check_games(&mut tx).await?;
    summary.check_statistics(&mut tx, counts).await?;
    summary.check_ratings(&mut tx).await?;
    summary.wrong_imports = print_findings(archive::verify(&mut tx).await?)?;
    let wrong_moves = print_findings(explorer::verify(&mut tx).await?)?;
    summary.wrong_figures += wrong_moves;
    let wrong_competitions = competitions::verify(&mut tx).await?;
    wrong_competitions.iter().try_for_each(print_line)?;
    let unreadable =
        [analysis::verify(&mut tx).await?, publications::verify(&mut tx).await?].concat();
    unreadable.iter().try_for_each(print_line)?;
    let is_key_lost = push::verify::is_key_lost(&mut tx).await?;
    if is_key_lost {
        print_line("Push: the site's key is missing or damaged, so no push can be sent")?;
    }
    tx.rollback().await?;

    let CheckSummary { replayed, wrong_games, wrong_figures, wrong_imports, .. } = summary;
    let games = if replayed == 1 { "game" } else { "games" };
    print_line(format_args!(
        "Replayed {replayed} {games} and recounted the statistics. Differences: {}.",
        wrong_games
            + wrong_figures
            + wrong_imports
            + wrong_competitions.len()
            + unreadable.len()
            + usize::from(is_key_lost)
    ))?;
    if let Some(mut tx) = repair_tx {
        summary.corrections.write(&mut tx).await?;
        tx.commit().await?;
        for &variant in &summary.misrated {
            ratings::verify::repair(db, variant).await?;
        }
        statistics::rerate(db).await?;
        explorer::catch_up(db).await?;
        if wrong_moves > 0 {
            explorer::repair(db).await?;
        }
        print_line("The statistics, ratings and explorer have been repaired.")?;
    } else if wrong_figures > 0 {
        print_line(
            "`slowmate check --repair` rebuilds the statistics, ratings and explorer from the games.",
        )?;
    }
    if is_key_lost && repairs {
        push::verify::replace_key(db).await?;
        print_line("The site has a new push key. Players must turn notifications on again.")?;
    } else if is_key_lost {
        print_line("`slowmate check --repair` makes a new key, and ends every push subscription.")?;
    }
    if !wrong_competitions.is_empty() && repairs {
        competitions::repair(db).await?;
        print_line("Steps on ladders are recounted, and a server will take up every competition.")?;
    } else if !wrong_competitions.is_empty() {
        print_line(
            "`slowmate check --repair` mends steps, winners and competitions that stand still.",
        )?;
    }
    if wrong_games > 0 {
        print_line("A game that differs can be restored from a backup, or annulled by an admin.")?;
    }
    if wrong_imports > 0 {
        print_line("A game of the archive that differs can be removed, and imported again.")?;
    }
    if !unreadable.is_empty() {
        print_line(
            "An analysis or a publication that cannot be read can be restored from a backup.",
        )?;
    }
    let can_repair = wrong_figures > 0 || is_key_lost || !wrong_competitions.is_empty();
    if wrong_games + wrong_imports + unreadable.len() > 0 || (can_repair && !repairs) {
        return Err("the stored data differs from its replay".into());
    }
    Ok(())
}

/// Takes the repair lock. Corrections are added to the counters, so two repairs at once would apply
/// them twice.
async fn lock_repair(db: &Db) -> Result<sqlx::PgTransaction<'static>> {
    let mut tx = db.begin().await?;
    if !statistics::claim_repair(&mut tx).await? {
        return Err("another `slowmate check --repair` is running on this site".into());
    }
    Ok(tx)
}

impl CheckSummary {
    async fn check_games(&mut self, conn: &mut PgConnection) -> Result<ResultCounts> {
        let (mut counts, mut last_id) = (ResultCounts::default(), GameId(0));
        let (mut skipped, mut unearned) = (Vec::new(), Vec::new());
        loop {
            let verified = verify::after(conn, last_id).await?;
            let Some(last) = verified.last() else { break };
            last_id = last.id;
            let mut results = Vec::new();
            for verify::Verified { id, finding, result } in verified {
                results.extend(result);
                match finding {
                    Finding::OtherRevision => skipped.push(id.to_string()),
                    Finding::Sound => self.replayed += 1,
                    Finding::UnearnedWin => {
                        self.replayed += 1;
                        unearned.push(id.to_string());
                    }
                    Finding::Differs(how) => {
                        self.replayed += 1;
                        self.wrong_games += 1;
                        print_line(format_args!("Game {id}: {how}"))?;
                    }
                }
            }
            counts.add_stored(conn, &results).await?;
        }
        if !skipped.is_empty() {
            let ids = skipped.join(", ");
            print_line(format_args!("Not judged, as they began under other rules: games {ids}"))?;
        }
        if !unearned.is_empty() {
            let ids = unearned.join(", ");
            print_line(format_args!(
                "Won on time by a side that could not win; an admin can make them draws: games {ids}"
            ))?;
        }
        Ok(counts)
    }

    async fn check_statistics(
        &mut self,
        conn: &mut PgConnection,
        counts: ResultCounts,
    ) -> Result<()> {
        let recount = counts.compare_with_stored(conn).await?;
        for line in &recount.lines {
            print_line(format_args!("Statistics: {line}"))?;
        }
        self.wrong_figures += recount.lines.len();
        self.corrections = recount.corrections;
        Ok(())
    }

    async fn check_ratings(&mut self, conn: &mut PgConnection) -> Result<()> {
        for variant in catalogue::all() {
            let lines = ratings::verify::differences(conn, variant).await?;
            for line in lines.iter().take(MOST_LINES) {
                print_line(format_args!("Ratings: {line}"))?;
            }
            if lines.len() > MOST_LINES {
                let (more, key) = (lines.len() - MOST_LINES, variant.key());
                print_line(format_args!("Ratings: {more} more differences in {key}"))?;
            }
            self.wrong_figures += lines.len();
            self.misrated.extend((!lines.is_empty()).then_some(variant));
        }
        let pending = ratings::variants_with_backlog(conn).await?;
        if !pending.is_empty() {
            let keys: Vec<_> = pending.iter().map(|variant| variant.key()).collect();
            let keys = keys.join(", ");
            print_line(format_args!(
                "Checked in part, as a server has yet to rate games again: {keys}"
            ))?;
        }
        Ok(())
    }
}

/// Prints the findings, and returns the number of differences.
fn print_findings(findings: CheckFindings) -> io::Result<usize> {
    findings.lines.iter().try_for_each(print_line).map(|()| findings.differences)
}
