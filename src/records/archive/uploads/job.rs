//! Imports an upload in steps. A step's games, problems and counts are stored in one transaction,
//! so each counts once, however often the job is interrupted or repeated.

use std::cell::Cell;
use std::io::Cursor;
use std::mem;
use std::ops::ControlFlow;
use std::time::Duration;

use chrono::TimeDelta;
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc::{self, Sender};
use tokio::task::spawn_blocking;

use super::{Status, Upload, already_started, report, store};
use crate::base::db::Db;
use crate::base::error::{Error, Result};
use crate::base::ids::UploadId;
use crate::base::jobs::{self, Job, on_own_thread};
use crate::base::message::Message;
use crate::people::accounts::Account;
use crate::people::audit::{self, AdminAction, Details};
use crate::records::archive::files::{self, Finding, Problem, Watched};
use crate::records::archive::import::lock_archive;
use crate::records::archive::{Batch, ImportRun, refresh_plans, reindex};

/// Steps are smaller than the command's batches, so that the admin sees the import move.
const FINDINGS_IN_STEP: i64 = 2000;

/// The job that runs [`import`].
#[derive(Deserialize, Serialize)]
pub struct Importing {
    pub upload: UploadId,
}

impl Job for Importing {
    const KIND: &'static str = "import";
    const TIME_LIMIT: Duration = Duration::from_secs(60 * 60);
    const LEASE: TimeDelta = TimeDelta::seconds(30);

    fn key(&self) -> Option<String> {
        Some(self.upload.to_string())
    }
}

/// Queues the import of a waiting upload, in the encoding that the admin has chosen.
pub async fn start(
    db: &Db,
    admin: &Account,
    id: UploadId,
    encoding: Option<&str>,
) -> Result<Upload> {
    let upload = super::load(db, admin, id).await?;
    if upload.status != Status::Waiting {
        return Err(already_started());
    }
    let encoding = super::encoding(encoding)?.name();
    let mut tx = db.begin().await?;
    let update = sqlx::query!(
        "UPDATE archive_uploads SET status = 'importing', encoding = $2
         WHERE id = $1 AND status = 'waiting'",
        id as _,
        encoding,
    );
    if update.execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(already_started());
    }
    jobs::enqueue(&mut *tx, &Importing { upload: id }).await?;
    let details =
        Details { after: Some(encoding.to_owned()), note: upload.name, ..Details::default() };
    audit::record(&mut *tx, admin.id, AdminAction::UploadArchive, details).await?;
    tx.commit().await?;
    super::load(db, admin, id).await
}

/// Imports what is left of an upload. One thread reads and validates games while another stores
/// earlier ones.
pub async fn import(db: Db, id: UploadId) -> Result<()> {
    on_own_thread(async move {
        let (Some(upload), Some(file)) =
            (super::find(&db, id).await?, store::content(&db, id).await?)
        else {
            return Ok(());
        };
        let encoding = super::encoding(upload.encoding.as_deref())?;
        // Without this, a stored game whose date can now be read would not be seen as a duplicate.
        reindex(&db).await?;
        let (sender, mut steps) = mpsc::channel(1);
        let reading = spawn_blocking(move || read(&upload, &file, encoding, &sender));
        while let Some(step) = steps.recv().await {
            if step.store(&db, id).await?.is_break() {
                return Ok(());
            }
        }
        reading.await.map_err(Error::fault)?;
        refresh_plans(&db).await?;
        let finish = sqlx::query!(
            "WITH done AS (UPDATE archive_uploads SET status = 'done' WHERE id = $1 RETURNING id)
             DELETE FROM archive_upload_parts WHERE upload_id = (SELECT id FROM done)",
            id as _,
        );
        Ok(finish.execute(db.pool()).await.map(drop)?)
    })
    .await
}

/// Sends the steps that follow the stored ones. It stops if the receiver is dropped.
fn read(upload: &Upload, file: &[u8], encoding: &'static Encoding, steps: &Sender<Step>) {
    let bytes_read = Cell::new(0);
    let advance = |bytes: u64| bytes_read.set(bytes_read.get() + bytes.cast_signed());
    let source = Watched { source: Cursor::new(file), advance };
    let (mut step, mut seen) = (Step::after(upload.findings), 0);
    files::read(&upload.name, source, Some(encoding), |finding| {
        seen += 1;
        if seen > upload.findings {
            step.add(finding, bytes_read.get());
        }
        if step.is_full() {
            _ = steps.blocking_send(mem::replace(&mut step, Step::after(seen)));
        }
        if steps.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    _ = steps.blocking_send(step);
}

/// Findings that follow each other in the file.
#[derive(Default)]
struct Step {
    /// The number of findings before this step.
    start: i64,
    findings: i64,
    bytes_read: i64,
    games: Batch,
    problems: Vec<Problem>,
    /// The number of problems that are failures. A remark or a file that is passed over is none.
    failed: i64,
}

impl Step {
    fn after(start: i64) -> Self {
        Self { start, ..Self::default() }
    }

    fn add(&mut self, finding: Finding<'_>, bytes_read: i64) {
        self.findings += 1;
        self.bytes_read = bytes_read;
        match finding {
            Finding::Game(game) => match game.validate() {
                Ok((game, remark)) => {
                    self.games.push(game);
                    self.problems.extend(remark);
                }
                Err(problem) => self.fail(*problem),
            },
            Finding::Problem(problem) => self.fail(problem),
            Finding::PassedOver(file) => {
                self.problems.push(Problem::of_file(file, Message::new("upload-passed-over")));
            }
        }
    }

    fn fail(&mut self, problem: Problem) {
        self.failed += 1;
        self.problems.push(problem);
    }

    fn is_full(&self) -> bool {
        self.findings >= FINDINGS_IN_STEP || self.games.is_full()
    }

    /// Breaks if the upload has been discarded or finished meanwhile.
    async fn store(&self, db: &Db, id: UploadId) -> Result<ControlFlow<()>> {
        let mut tx = db.begin().await?;
        lock_archive(&mut tx).await?;
        let upload = sqlx::query!(
            "SELECT name, import_id, findings FROM archive_uploads
             WHERE id = $1 AND status = 'importing' FOR UPDATE",
            id as _,
        );
        let Some(upload) = upload.fetch_optional(&mut *tx).await? else {
            return Ok(ControlFlow::Break(()));
        };
        if upload.findings >= self.start + self.findings {
            // Another server that runs this job too has stored the step.
            return Ok(ControlFlow::Continue(()));
        }
        if upload.findings != self.start {
            return Err(Error::fault("another server is importing this file in other steps"));
        }
        let mut run = ImportRun::resumed(vec![upload.name.clone()], upload.import_id);
        let stored = self.games.store_in(&mut tx, &mut run).await?;
        let failure = |reason| Problem::of_file(&upload.name, reason);
        let failures: Vec<Problem> = stored.failures.into_iter().map(failure).collect();
        report::extend(&mut tx, id, self.problems.iter().chain(&failures)).await?;
        sqlx::query!(
            "UPDATE archive_uploads
             SET import_id = $2, findings = findings + $3, bytes_read = $4, imported = imported + $5,
                 duplicate = duplicate + $6, failed = failed + $7, enriched = enriched + $8
             WHERE id = $1",
            id as _,
            run.id() as _,
            self.findings,
            self.bytes_read,
            stored.imported as i64,
            stored.duplicate as i64,
            self.failed + failures.len() as i64,
            stored.enriched as i64,
        )
        .execute(&mut *tx)
        .await?;
        tx.commit().await?;
        Ok(ControlFlow::Continue(()))
    }
}
