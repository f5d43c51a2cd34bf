use std::io::{self, BufRead, BufReader, Read};
use std::time::Duration;

use flate2::read::GzDecoder;
use sqlx::{Connection, PgConnection, PgPool};

use super::{BackupError, END_OF_TABLE, FORMAT, Header, Table, schema};
use crate::db::{APPLICATION, MIGRATOR, holds_site};

const LONGEST_HEADER: u64 = 1 << 20;
const BATCH_BYTES: usize = 1 << 18;

/// What to do with a site that the database already holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Overwrite,
}

/// A backup whose header this version understands.
pub struct Reader {
    pub header: Header,
    input: BufReader<GzDecoder<Box<dyn Read>>>,
}

impl Reader {
    pub fn new(input: Box<dyn Read>) -> Result<Self, BackupError> {
        let mut input = BufReader::new(GzDecoder::new(input));
        let mut line = String::new();
        (&mut input)
            .take(LONGEST_HEADER)
            .read_line(&mut line)
            .map_err(|_| BackupError::NotABackup)?;
        let fields: serde_json::Value =
            serde_json::from_str(&line).map_err(|_| BackupError::NotABackup)?;
        if fields["slowmate_backup"].as_u64().is_some_and(|format| format > FORMAT.into()) {
            return Err(BackupError::Newer);
        }
        let header: Header = serde_json::from_value(fields).map_err(|_| BackupError::NotABackup)?;
        if !MIGRATOR.version_exists(header.migration) {
            return Err(BackupError::Newer);
        }
        Ok(Self { header, input })
    }

    /// Rebuilds the schema that the backup was made with, fills it and migrates it to the present
    /// one, all in one transaction: a failure changes nothing. Returns the number of rows.
    pub async fn restore(mut self, pool: &PgPool, existing: Existing) -> Result<u64, BackupError> {
        let mut db = pool.acquire().await?;
        require_replaceable(&mut db, existing).await?;
        let mut tx = db.begin().await?;
        schema::drop_all(&mut tx).await?;
        MIGRATOR.run_direct(Some(self.header.migration), &mut *tx, false).await?;
        let foreign_keys = schema::lift_foreign_keys(&mut tx).await?;
        let filled = self.fill_tables(&mut tx).await;
        // Only at its end does gzip compare its checksum, and damage can look like a bad row.
        io::copy(&mut self.input, &mut io::sink()).map_err(BackupError::Damaged)?;
        let rows = filled?;
        for statement in foreign_keys {
            schema::execute(&mut tx, statement).await?;
        }
        for (name, value) in &self.header.sequences {
            let setting = sqlx::query!("SELECT setval(quote_ident($1), $2)", name, value);
            setting.fetch_one(&mut *tx).await?;
        }
        MIGRATOR.run_direct(None, &mut *tx, false).await?;
        tx.commit().await?;
        Ok(rows)
    }

    async fn fill_tables(&mut self, db: &mut PgConnection) -> Result<u64, BackupError> {
        let mut rows = 0;
        for table in &self.header.tables {
            rows += fill(db, table, &mut self.input).await?;
        }
        Ok(rows)
    }
}

async fn require_replaceable(db: &mut PgConnection, existing: Existing) -> Result<(), BackupError> {
    if existing == Existing::Keep && holds_site(db).await? {
        return Err(BackupError::NotEmpty);
    }
    // The connections of a program that has just ended linger for a moment.
    for _ in 0..20 {
        let is_in_use = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database()
                   AND application_name = $1 AND pid <> pg_backend_pid()) AS "is_in_use!""#,
            APPLICATION,
        );
        if !is_in_use.fetch_one(&mut *db).await? {
            return Ok(());
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    Err(BackupError::InUse)
}

/// Replaces a table's rows, which a migration may have seeded, by the next section of the file.
async fn fill(
    db: &mut PgConnection,
    table: &Table,
    input: &mut impl BufRead,
) -> Result<u64, BackupError> {
    schema::execute(db, format!("TRUNCATE {}", schema::quoted(&table.name))).await?;
    let mut copy = db.copy_in_raw(&format!("COPY {} FROM STDIN", table.target())).await?;
    let mut batch = Vec::new();
    loop {
        let start = batch.len();
        match input.read_until(b'\n', &mut batch) {
            Ok(0) => return Err(BackupError::Damaged(io::ErrorKind::UnexpectedEof.into())),
            Err(error) => return Err(BackupError::Damaged(error)),
            Ok(_) if &batch[start..] == END_OF_TABLE => {
                copy.send(&batch[..start]).await?;
                let rows = copy.finish().await?;
                schema::execute(db, format!("ANALYZE {}", schema::quoted(&table.name))).await?;
                return Ok(rows);
            }
            Ok(_) if batch.len() >= BATCH_BYTES => {
                _ = copy.send(std::mem::take(&mut batch)).await?
            }
            Ok(_) => {}
        }
    }
}
