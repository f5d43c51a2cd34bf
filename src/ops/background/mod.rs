//! Everything that a server does without being asked: periodic loops, and workers for jobs.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use sqlx::PgConnection;
use tokio::task::JoinSet;

use crate::base::db::Db;
use crate::base::error::Result;
use crate::base::jobs::{self, Attempt, Failure, Job};
use crate::base::tasks::{repeat, within};
use crate::games::analysis::free_boards;
use crate::games::clocks::stale::{self, DeadlineRenewal};
use crate::games::clocks::warnings;
use crate::games::{Games, outages, timeouts};
use crate::mail::{self, recovery};
use crate::ops::backup::daily;
use crate::people::accounts::mailbox::{self, digest};
use crate::people::accounts::reset;
use crate::people::calendars::zone;
use crate::play::competitions::{self, Advance};
use crate::play::computer::replies::{self, Reply};
use crate::play::computer::reviews::{self, Reviewing};
use crate::play::computer::{self, guests};
use crate::push;
use crate::records::archive::reindex::{Reindexing, reindex};
use crate::records::archive::uploads::{self, Importing};
use crate::records::explorer::repair::{self, Recount};
use crate::records::ratings::backlog::Rerating;
use crate::records::statistics::rerate;

const SECOND: Duration = Duration::from_secs(1);
const TIDYING_PERIOD: Duration = Duration::from_secs(10 * 60);
/// A loop's run is cut off after this time, and its work goes on in the next run.
const LONGEST_RUN: Duration = Duration::from_secs(5 * 60);
/// Several mails and pushes are sent at once, so that one slow delivery does not hold up the others.
const MAIL_WORKERS: usize = 4;
const PUSH_WORKERS: usize = 4;

/// The work that not every server does.
#[derive(Default)]
pub struct Options {
    /// Without an SMTP server, mail stays queued for a server that has one.
    pub mail: Option<mail::Settings>,
    /// Without a sender, pushes stay queued for a server that has one.
    pub push: Option<push::Sender>,
    /// The folder for daily backups, or `None` if this server makes none.
    pub backup_folder: Option<PathBuf>,
    /// Whether to follow new time-zone rules, which hold for the whole process.
    pub follows_zone_rules: bool,
}

/// Starts all background work, which runs until the returned set is dropped.
pub fn start(games: &Games, options: Options) -> JoinSet<()> {
    let mut run = Runner { games, tasks: JoinSet::new() };

    run.every(SECOND, "heartbeat", async |it| outages::beat(&it.db).await);
    run.every(SECOND, "time-out sweep", async |it| timeouts::sweep(&it).await);
    run.every(SECOND, "low-time sweep", async |it| warnings::sweep(&it.db).await);
    run.every(SECOND, "waking of competitions", async |it| competitions::wake_due(&it.db).await);
    run.every(TIDYING_PERIOD, "tidying", async |it| tidy(&it.db).await);

    run.worker(async |it, at: Attempt<Advance>| {
        competitions::advance(&it, at.job.competition).await
    });
    run.worker(async |it, _: Attempt<Rerating>| rerate(&it.db).await);
    run.worker(async |it, _: Attempt<Reindexing>| reindex(&it.db).await);
    run.worker(|it, at: Attempt<Importing>| uploads::import(it.db.clone(), at.job.upload));
    run.worker(async |it, at: Attempt<Recount>| repair::recount(&it.db, at.job.source).await);
    run.worker(async |it, _: Attempt<DeadlineRenewal>| stale::renew_all(&it.db).await);
    for _ in 0..computer::threads() {
        run.worker(async |it, at: Attempt<Reply>| replies::reply(&it, at.job.game).await);
    }
    run.worker(async |it, at: Attempt<Reviewing>| reviews::make(&it, at.job.game).await);

    if let Some(smtp) = options.mail.map(Arc::new) {
        run.every(SECOND, "queueing of digests", async |it| digest::queue_due(&it.db).await);
        run.worker(async |it, request| recovery::look_up(&it.db, request).await);
        for smtp in std::iter::repeat_n(smtp, MAIL_WORKERS) {
            run.worker(move |it, attempt| {
                let smtp = Arc::clone(&smtp);
                async move { mail::deliver(&it.db, &smtp, attempt).await }
            });
        }
    }
    if let Some(sender) = options.push.map(Arc::new) {
        for sender in std::iter::repeat_n(sender, PUSH_WORKERS) {
            run.worker(move |it, attempt| {
                let sender = Arc::clone(&sender);
                async move { push::deliver(&it.db, &sender, attempt).await }
            });
        }
    }
    if let Some(folder) = options.backup_folder {
        run.tasks.spawn(daily::run(games.db.clone(), folder));
    }
    if options.follows_zone_rules {
        run.every(SECOND, "watch on system zone rules", |_| zone::shared::watch_system());
        run.every(SECOND, "sharing of zone rules", async |it| {
            zone::shared::keep_up(&it.db, after_new_zone_rules).await
        });
    }
    run.tasks
}

/// Schedules the recomputing of all that was computed by older time-zone rules.
pub(super) fn after_new_zone_rules(tx: &mut PgConnection) -> BoxFuture<'_, Result<()>> {
    Box::pin(async {
        digest::reschedule_all(tx).await?;
        stale::mark_all(tx).await
    })
}

async fn tidy(db: &Db) -> Result<()> {
    mail::tidy(db).await?;
    push::tidy(db).await?;
    uploads::tidy(db).await?;
    guests::delete_expired(db).await?;
    free_boards::delete_expired(db).await?;
    mailbox::delete_expired(db).await?;
    reset::delete_expired(db).await
}

/// Gives each loop and each worker a task of its own, so that a slow one holds up no other.
struct Runner<'a> {
    games: &'a Games,
    tasks: JoinSet<()>,
}

impl Runner<'_> {
    fn every<F>(
        &mut self,
        period: Duration,
        name: &'static str,
        run: impl Fn(Games) -> F + Send + Sync + 'static,
    ) where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        let games = self.games.clone();
        self.tasks.spawn(repeat(name, period, move || {
            let run = run(games.clone());
            async { within(LONGEST_RUN, run).await? }
        }));
    }

    fn worker<J: Job, F, E>(&mut self, run: impl Fn(Games, Attempt<J>) -> F + Send + Sync + 'static)
    where
        F: Future<Output = Result<(), E>> + Send + 'static,
        E: Into<Failure> + 'static,
    {
        let games = self.games.clone();
        self.tasks.spawn(jobs::work(games.db.clone(), move |attempt| run(games.clone(), attempt)));
    }
}
