//! `slowmate check`: replays the stored games and recounts the statistics.

use std::io::{self, Write};

use sqlx::PgPool;

use super::Outcome;
use crate::db::{self, Database, Purpose};
use crate::error::Error;
use crate::games::verify::{self, Finding};
use crate::stats::Counts;

pub(super) async fn run(settings: &db::Settings) -> Outcome {
    let database = Database::open(settings, Purpose::ExistingSite).await?;
    let checked = check(database.pool()).await;
    database.close().await;
    checked
}

async fn check(pool: &PgPool) -> Outcome {
    let mut out = io::stdout();
    // One snapshot, so that games which end meanwhile cannot look like differences.
    let mut tx = db::snapshot(pool).await.map_err(Error::from)?;
    let (mut replayed, mut differences, mut older, mut last_id) = (0, 0, Vec::new(), 0);
    let mut counts = Counts::default();
    loop {
        let findings = verify::after(&mut tx, last_id, &mut counts).await?;
        let Some(&(id, _)) = findings.last() else { break };
        last_id = id;
        for (id, finding) in findings {
            match finding {
                Finding::OtherRevision => older.push(id.to_string()),
                Finding::Sound => replayed += 1,
                Finding::Differs(how) => {
                    (replayed, differences) = (replayed + 1, differences + 1);
                    writeln!(out, "Game {id}: {how}")?;
                }
            }
        }
    }
    for difference in counts.differences(&mut tx).await? {
        differences += 1;
        writeln!(out, "Statistics: {difference}")?;
    }
    if !older.is_empty() {
        writeln!(out, "Not judged, as they began under other rules: games {}", older.join(", "))?;
    }
    let games = if replayed == 1 { "game" } else { "games" };
    writeln!(
        out,
        "Replayed {replayed} {games} and recounted the statistics. Differences: {differences}."
    )?;
    if differences == 0 { Ok(()) } else { Err("the stored data differs from its replay".into()) }
}
