use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{self, Path};

use flate2::Compression;
use flate2::write::GzEncoder;
use futures_util::TryStreamExt;
use sqlx::PgPool;
use tempfile::NamedTempFile;

use super::{BackupError, END_OF_TABLE, FORMAT, Header, schema};
use crate::db::{self, MIGRATOR};

/// The file is replaced only by a whole backup, and only its owner can read it. A pipe or a device
/// is written to as it is.
pub async fn write_file(pool: &PgPool, path: &Path) -> Result<u64, BackupError> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return write(pool, File::create(path)?).await;
    }
    let path = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let file = NamedTempFile::new_in(folder)?;
    let rows = write(pool, file.as_file()).await?;
    file.as_file().sync_all()?;
    file.persist(&path).map_err(io::Error::from)?;
    File::open(folder)?.sync_all()?;
    Ok(rows)
}

/// Writes the site as it stood at one moment, and holds nobody up. Returns the number of rows.
pub async fn write(pool: &PgPool, output: impl Write) -> Result<u64, BackupError> {
    let mut output = BufWriter::new(GzEncoder::new(output, Compression::default()));
    let mut tx = db::snapshot(pool).await?;
    // Whatever the server's own settings, so that any other reads the values back exactly.
    schema::execute(&mut tx, "SET LOCAL DateStyle = ISO; SET LOCAL extra_float_digits = 3".into())
        .await?;
    let header = Header {
        slowmate_backup: FORMAT,
        made_at: sqlx::query_scalar!(r#"SELECT now() AS "now!""#).fetch_one(&mut *tx).await?,
        migration: MIGRATOR.iter().map(|migration| migration.version).max().unwrap_or_default(),
        tables: schema::tables(&mut tx).await?,
        sequences: schema::sequences(&mut tx).await?,
    };
    writeln!(output, "{}", serde_json::to_string(&header).map_err(io::Error::from)?)?;
    let mut rows = 0;
    for table in &header.tables {
        let mut lines = tx.copy_out_raw(&format!("COPY {} TO STDOUT", table.target())).await?;
        while let Some(line) = lines.try_next().await? {
            output.write_all(&line)?;
            rows += 1;
        }
        output.write_all(END_OF_TABLE)?;
    }
    tx.rollback().await?;

    output.into_inner().map_err(io::Error::from)?.finish()?.flush()?;
    Ok(rows)
}
