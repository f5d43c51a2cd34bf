//! Listing imports, and taking games out of the archive again.

use std::time::Duration;

use chrono::{DateTime, Utc};
use sqlx::PgConnection;
use tokio::time::timeout;

use super::import::lock_archive;
use super::search::{self, Filter, ListedGame};
use crate::base::db::Db;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::{ArchiveGameId, ImportId};
use crate::base::paging::{Listing, PageNumber};
use crate::people::accounts::Account;
use crate::people::audit::{self, AdminAction, Details};
use crate::records::explorer::{self, Source};

const GAMES_AT_ONCE: usize = 10_000;
/// How long an admin waits for the explorer's recount. A longer one finishes in the background.
const RECOUNT_TIMEOUT: Duration = Duration::from_secs(3);
/// How many of an import's files are listed, since a shell's `*.pgn` can name thousands.
const FILES_NAMED: usize = 5;

/// One run of `slowmate import`, or the games of one upload.
pub struct Import {
    pub id: ImportId,
    /// The list is empty for the games that were imported before imports were recorded.
    pub files: Vec<String>,
    pub created_at: DateTime<Utc>,
    /// The number of games, including the ones that other imports have too.
    pub games: i64,
}

impl Import {
    /// The names of the first few files, and the number of the others.
    pub fn file_names(&self) -> String {
        let (named, others) = self.files.split_at(self.files.len().min(FILES_NAMED));
        let others = (!others.is_empty()).then(|| format!("+{}", others.len()));
        named.iter().cloned().chain(others).collect::<Vec<_>>().join(", ")
    }
}

/// Lists the imports, latest first.
pub async fn imports(db: &Db, page: PageNumber) -> Result<Listing<Import>> {
    let imports = sqlx::query_as!(
        Import,
        r#"SELECT id, files, created_at,
               (SELECT count(*) FROM archive_import_games WHERE import_id = i.id) AS "games!"
           FROM (SELECT * FROM archive_imports ORDER BY id DESC LIMIT $1 OFFSET $2) i
           ORDER BY id DESC"#,
        page.limit(),
        page.offset(),
    );
    Ok(page.listing(imports.fetch_all(db.pool()).await?))
}

pub async fn import(db: &Db, id: ImportId) -> Result<Import> {
    let import = sqlx::query_as!(
        Import,
        r#"SELECT id, files, created_at,
               (SELECT count(*) FROM archive_import_games WHERE import_id = i.id) AS "games!"
           FROM archive_imports i WHERE id = $1"#,
        id as _,
    );
    import.fetch_optional(db.pool()).await?.ok_or_else(unknown_import)
}

fn unknown_import() -> Error {
    ErrorKind::NotFound.error("unknown-import")
}

/// What is to be removed.
pub enum Selection {
    /// The import, with the games and the annotations that no other import has.
    Import(Import),
    /// The games that a search finds, whichever imports have them.
    Search(Filter),
}

/// What a removal would do.
pub struct Preview {
    pub count: usize,
    pub games: Listing<ListedGame>,
    /// The other imports that share games with the selected one. Those games would stay.
    pub shared_with: Vec<ImportId>,
    /// How many of those games would lose annotations or tags that only the selected import has.
    pub reverted: i64,
}

impl Selection {
    /// An empty form must not select the whole archive.
    pub fn search(filter: Filter) -> Result<Self> {
        if filter.is_empty() {
            return Err(Error::invalid("q", "removal-needs-search"));
        }
        Ok(Self::Search(filter))
    }

    pub async fn preview(&self, db: &Db, page: PageNumber) -> Result<Preview> {
        let mut conn = db.acquire().await?;
        let ids = self.ids(&mut conn).await?;
        let count = ids.len();
        let Listing { items, previous, next } = page.slice(ids);
        let games = Listing { items: search::hits(&mut conn, &items).await?, previous, next };
        let Self::Import(import) = self else {
            return Ok(Preview { count, games, shared_with: Vec::new(), reverted: 0 });
        };
        let others = sqlx::query_scalar!(
            "SELECT DISTINCT other.import_id
             FROM archive_import_games own JOIN archive_import_games other USING (game_id)
             WHERE own.import_id = $1 AND other.import_id <> $1 ORDER BY 1",
            import.id as _,
        );
        let shared_with = others.fetch_all(&mut *conn).await?;
        let reverted = sqlx::query_scalar!(
            r#"SELECT count(DISTINCT a.game_id) AS "count!"
               FROM archive_import_annotations own JOIN archive_annotations a ON a.id = own.annotations_id
               WHERE own.import_id = $1
                   AND EXISTS (SELECT FROM archive_import_games
                       WHERE game_id = a.game_id AND import_id <> $1)
                   AND NOT EXISTS (SELECT FROM archive_import_annotations
                       WHERE annotations_id = a.id AND import_id <> $1)"#,
            import.id as _,
        );
        Ok(Preview { count, games, shared_with, reverted: reverted.fetch_one(&mut *conn).await? })
    }

    /// Removes the games, unless their number differs from the one that the admin has `seen`.
    /// Returns whether the explorer has been recounted already.
    pub async fn remove_as(&self, db: &Db, admin: &Account, seen: usize) -> Result<bool> {
        admin.require_admin()?;
        let mut tx = db.begin().await?;
        self.remove(&mut tx, seen).await?;
        let note = match self {
            Self::Import(import) => format!("#{} {}", import.id, import.file_names()),
            Self::Search(filter) => filter.to_string(),
        };
        let details = Details { after: Some(seen.to_string()), note, ..Details::default() };
        audit::record(&mut *tx, admin.id, AdminAction::RemoveArchived, details).await?;
        tx.commit().await?;
        Ok(matches!(timeout(RECOUNT_TIMEOUT, explorer::catch_up(db)).await, Ok(Ok(()))))
    }

    /// Removes the games for the command line, without an entry in the audit log. The caller waits
    /// for the explorer's recount itself.
    pub async fn remove_unlogged(&self, db: &Db, seen: usize) -> Result<()> {
        let mut tx = db.begin().await?;
        self.remove(&mut tx, seen).await?;
        Ok(tx.commit().await?)
    }

    async fn remove(&self, tx: &mut PgConnection, seen: usize) -> Result<()> {
        lock_archive(tx).await?;
        let ids = self.ids(tx).await?;
        if ids.len() != seen {
            let error = ErrorKind::Conflict.error("removal-changed");
            return Err(error.with(|message| message.number("count", ids.len())));
        }
        if let Self::Import(import) = self {
            sqlx::query!(
                "DELETE FROM archive_annotations a USING archive_import_annotations own
                 WHERE own.import_id = $1 AND a.id = own.annotations_id AND NOT EXISTS (
                     SELECT FROM archive_import_annotations
                     WHERE annotations_id = a.id AND import_id <> $1)",
                import.id as _,
            )
            .execute(&mut *tx)
            .await?;
            let deletion =
                sqlx::query!("DELETE FROM archive_imports WHERE id = $1", import.id as _);
            if deletion.execute(&mut *tx).await?.rows_affected() == 0 {
                return Err(unknown_import());
            }
        }
        for ids in ids.chunks(GAMES_AT_ONCE) {
            sqlx::query!("DELETE FROM archive_games WHERE id = ANY($1)", ids as _)
                .execute(&mut *tx)
                .await?;
        }
        sqlx::query!(
            "DELETE FROM archive_imports i
             WHERE NOT EXISTS (SELECT FROM archive_import_games WHERE import_id = i.id)"
        )
        .execute(&mut *tx)
        .await?;
        if !ids.is_empty() {
            explorer::request_recount(tx, Source::Archive).await?;
        }
        Ok(())
    }

    /// Returns the ids of the selected games, in the order in which they were imported.
    async fn ids(&self, conn: &mut PgConnection) -> Result<Vec<ArchiveGameId>> {
        let import = match self {
            Self::Import(import) => import,
            Self::Search(filter) => return search::ids(conn, filter).await,
        };
        let ids = sqlx::query_scalar!(
            r#"SELECT ARRAY(
                   SELECT game_id FROM archive_import_games own
                   WHERE import_id = $1 AND NOT EXISTS (SELECT FROM archive_import_games
                       WHERE game_id = own.game_id AND import_id <> $1)
                   ORDER BY game_id) AS "ids!: Vec<ArchiveGameId>""#,
            import.id as _,
        );
        Ok(ids.fetch_one(conn).await?)
    }
}
