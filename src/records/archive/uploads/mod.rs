//! PGN files that admins upload. A file waits in the database while the admin [previews](preview)
//! it and chooses its encoding, and then a [job](Importing) imports it.

mod job;
mod preview;
mod report;
mod store;

use chrono::{DateTime, TimeDelta, Utc};
use encoding_rs::{Encoding, UTF_8};
use strum::{Display, EnumString, VariantArray};

pub use job::{Importing, import, start};
pub use preview::{Preview, preview};
pub use report::{MOST_REPORTED, ReportLine, report};
pub use store::{LARGEST_FILE_MIB, LARGEST_UNPACKED_MIB, MIB, add, too_large};

use super::files::find_encoding;
use crate::base::db::{Db, stored};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::{ImportId, UploadId};
use crate::base::jobs::Job;
use crate::base::paging::{Listing, PageNumber};
use crate::base::workers::Workers;
use crate::people::accounts::Account;

/// A file that nobody has begun to import is deleted after this time.
const LONGEST_WAIT: TimeDelta = TimeDelta::days(1);
const OLDEST_REPORT: TimeDelta = TimeDelta::days(30);
/// The most characters that are kept of a file's name, a player's name or a reason.
const LONGEST_TEXT: usize = 400;

/// Unpacks files for requests, one at a time.
static UNPACKING: Workers = Workers::new(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// An admin has yet to choose the encoding and start the import.
    Waiting,
    Importing,
    Done,
}

pub struct Upload {
    pub id: UploadId,
    pub name: String,
    /// The file's size in bytes, as it was uploaded.
    pub size: i64,
    pub created_at: DateTime<Utc>,
    pub status: Status,
    /// The name of the encoding, once the import has been started.
    pub encoding: Option<String>,
    /// The import that holds the games, unless none is stored or it has been removed.
    pub import: Option<ImportId>,
    pub imported: i64,
    pub duplicate: i64,
    /// How many of the duplicates added annotations or tags to their stored games.
    pub enriched: i64,
    pub failed: i64,
    /// Whether the last attempt at the import failed for a cause outside the file.
    pub is_delayed: bool,
    findings: i64,
    bytes_read: i64,
}

impl Upload {
    /// How far the import has got. The file is read ahead, so only the end counts as 100.
    pub fn percent(&self) -> i64 {
        if self.status == Status::Done { 100 } else { (100 * self.bytes_read / self.size).min(99) }
    }
}

/// Lists the uploads, latest first.
pub async fn list(db: &Db, admin: &Account, page: PageNumber) -> Result<Listing<Upload>> {
    admin.require_admin()?;
    Ok(page.listing(select(db, None, page).await?))
}

pub async fn load(db: &Db, admin: &Account, id: UploadId) -> Result<Upload> {
    let upload = find(db, id).await?.ok_or_else(|| ErrorKind::NotFound.error("unknown-upload"))?;
    admin.require_admin()?;
    Ok(upload)
}

async fn find(db: &Db, id: UploadId) -> Result<Option<Upload>> {
    Ok(select(db, Some(id), PageNumber::FIRST).await?.pop())
}

async fn select(db: &Db, id: Option<UploadId>, page: PageNumber) -> Result<Vec<Upload>> {
    let rows = sqlx::query!(
        r#"SELECT id, name, size, created_at, status, encoding, import_id, imported, duplicate,
               enriched, failed, findings, bytes_read,
               EXISTS (SELECT FROM jobs WHERE kind = $2 AND key = u.id::text
                   AND last_error IS NOT NULL AND NOT is_running) AS "is_delayed!"
           FROM archive_uploads u WHERE $1::bigint IS NULL OR id = $1
           ORDER BY id DESC LIMIT $3 OFFSET $4"#,
        id as _,
        Importing::KIND,
        page.limit(),
        page.offset(),
    );
    let uploads = rows.fetch_all(db.pool()).await?.into_iter().map(|row| {
        Ok(Upload {
            id: row.id,
            name: row.name,
            size: row.size,
            created_at: row.created_at,
            status: stored::word(&row.status)?,
            encoding: row.encoding,
            import: row.import_id,
            imported: row.imported,
            duplicate: row.duplicate,
            enriched: row.enriched,
            failed: row.failed,
            is_delayed: row.is_delayed,
            findings: row.findings,
            bytes_read: row.bytes_read,
        })
    });
    uploads.collect()
}

/// Deletes the file and its report, and stops its import. The games stored so far stay.
pub async fn discard(db: &Db, admin: &Account, id: UploadId) -> Result<()> {
    load(db, admin, id).await?;
    sqlx::query!("DELETE FROM archive_uploads WHERE id = $1", id as _).execute(db.pool()).await?;
    Ok(())
}

/// Deletes abandoned files and old reports.
pub async fn tidy(db: &Db) -> Result<()> {
    let deletion = sqlx::query!(
        "DELETE FROM archive_uploads WHERE created_at
             < now() - make_interval(secs => CASE status WHEN 'waiting' THEN $1::float8 ELSE $2 END)",
        LONGEST_WAIT.as_seconds_f64(),
        OLDEST_REPORT.as_seconds_f64(),
    );
    Ok(deletion.execute(db.pool()).await.map(drop)?)
}

/// As for the command, a file is UTF-8 unless another encoding is named.
fn encoding(name: Option<&str>) -> Result<&'static Encoding> {
    let Some(name) = name else { return Ok(UTF_8) };
    let unknown =
        || Error::invalid("encoding", "unknown-encoding").with(|m| m.excerpt("text", name));
    find_encoding(name).ok_or_else(unknown)
}

fn already_started() -> Error {
    ErrorKind::Conflict.error("upload-started")
}

/// Makes text from a file fit to be stored and shown: it has no control characters, and is short.
fn presentable(text: &str) -> String {
    let shown = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
    text.chars().take(LONGEST_TEXT).map(shown).collect()
}
