//! Stores the games of a PGN file in batches.

use std::collections::HashMap;

use sqlx::PgConnection;

use super::ValidGame;
use super::enrich::{Candidate, Enrichment, enrich};
use crate::base::db::Db;
use crate::base::error::Result;
use crate::base::ids::{ArchiveGameId, ImportId};
use crate::base::message::Message;
use crate::records::explorer::{MoveCounts, Source};
use crate::rules;

/// The more games share a statement, the fewer of the explorer's pages each of them touches.
const MOST_GAMES: usize = 10_000;
/// The most text in a batch. This bounds the memory that unusually large games take.
const MOST_BYTES: usize = 8 * 1024 * 1024;

/// Every change to the archive takes this lock. Otherwise two imports with games in common would
/// deadlock, and a removal could delete a game that an import has just skipped as a duplicate.
pub(super) async fn lock_archive(tx: &mut PgConnection) -> Result<()> {
    sqlx::query!("SELECT pg_advisory_xact_lock(hashtext('archive import'))").execute(tx).await?;
    Ok(())
}

/// An import in progress. Its row is written together with its first games.
pub struct ImportRun {
    files: Vec<String>,
    id: Option<ImportId>,
}

impl ImportRun {
    pub fn new(files: Vec<String>) -> Self {
        Self::resumed(files, None)
    }

    pub(super) fn resumed(files: Vec<String>, id: Option<ImportId>) -> Self {
        Self { files, id }
    }

    pub fn id(&self) -> Option<ImportId> {
        self.id
    }

    /// Returns the id of the import's row, and creates the row if there is none. So an import that
    /// is removed while it runs continues as a new one.
    async fn record(&self, tx: &mut PgConnection) -> Result<ImportId> {
        let id = sqlx::query_scalar!(
            r#"WITH old AS (SELECT id FROM archive_imports WHERE id = $1),
                   new AS (INSERT INTO archive_imports (files)
                       SELECT $2 WHERE NOT EXISTS (SELECT FROM old) RETURNING id)
               SELECT id AS "id!: ImportId" FROM old UNION ALL SELECT id FROM new"#,
            self.id as _,
            &self.files,
        );
        Ok(id.fetch_one(tx).await?)
    }
}

/// What became of a batch's games.
#[derive(Default)]
pub struct Stored {
    pub imported: usize,
    pub duplicate: usize,
    /// How many of the duplicates added annotations or tags to their stored games.
    pub enriched: usize,
    /// The cause for each game whose additions to a stored one would pass a limit.
    pub failures: Vec<Message>,
}

/// Games that are stored together or not at all.
#[derive(Default)]
pub struct Batch {
    games: Vec<ValidGame>,
    bytes: usize,
}

impl Batch {
    pub fn push(&mut self, game: ValidGame) {
        self.bytes += game.bytes();
        self.games.push(game);
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn is_full(&self) -> bool {
        self.count() >= MOST_GAMES || self.bytes >= MOST_BYTES
    }

    /// Adds the new games to the archive and the explorer, and enriches the known ones.
    pub async fn store(&self, db: &Db, run: &mut ImportRun) -> Result<Stored> {
        let mut tx = db.begin().await?;
        lock_archive(&mut tx).await?;
        let stored = self.store_in(&mut tx, run).await?;
        tx.commit().await?;
        Ok(stored)
    }

    /// Like [`store`](Self::store), in a transaction that has [locked the archive](lock_archive).
    pub(super) async fn store_in(
        &self,
        tx: &mut PgConnection,
        run: &mut ImportRun,
    ) -> Result<Stored> {
        if self.games.is_empty() {
            return Ok(Stored::default());
        }
        let import = run.record(tx).await?;
        let mut new_ids = self.insert(tx).await?;
        self.link(tx, import).await?;
        let imported = new_ids.len();
        let (mut counts, mut candidates) = (MoveCounts::default(), Vec::new());
        for game in &self.games {
            let id = new_ids.remove(game.fingerprint.as_slice());
            if id.is_none() || !game.movetext.is_empty() {
                candidates.push(Candidate { game, is_duplicate: id.is_none() });
            }
            if let (Some(id), Some(opening), Some(result)) =
                (id, &game.opening, game.headers.score.result)
            {
                counts.add(id.into(), opening, result);
            }
        }
        counts.write(tx, Source::Archive).await?;
        let Enrichment { enriched, refusals: failures } = enrich(tx, import, &candidates).await?;
        run.id = Some(import);
        let duplicate = self.count() - imported - failures.len();
        Ok(Stored { imported, duplicate, enriched, failures })
    }

    /// Returns the ids of the new games, by fingerprint.
    async fn insert(&self, tx: &mut PgConnection) -> Result<HashMap<Vec<u8>, ArchiveGameId>> {
        let rows = sqlx::query!(
            "INSERT INTO archive_games (rules_revision, fingerprint, variant, start_fen, actions,
                 moves, result, date, event, site, round, white, black, other_tags, words, forfeit)
             SELECT $1, fingerprint, variant, start_fen, actions, moves, result, date, event, site,
                 round, white, black, other_tags::jsonb,
                 array_to_tsvector(string_to_array(words, ' ')), forfeit
             FROM unnest($2::bytea[], $3::text[], $4::text[], $5::text[], $6::int[], $7::text[],
                 $8::text[], $9::text[], $10::text[], $11::text[], $12::text[], $13::text[],
                 $14::text[], $15::text[], $16::text[])
                 AS game (fingerprint, variant, start_fen, actions, moves, result, date, event,
                     site, round, white, black, other_tags, words, forfeit)
             ON CONFLICT (fingerprint) DO NOTHING
             RETURNING fingerprint, id",
            rules::REVISION,
            self.column(|game| game.fingerprint.as_slice()) as _,
            self.column(|game| game.variant.key()) as _,
            self.column(|game| game.start_fen.as_deref()) as _,
            self.column(|game| game.actions.as_str()) as _,
            self.column(|game| game.moves) as _,
            self.column(|game| game.headers.score.result.map(|result| result.to_string())) as _,
            self.column(|game| game.headers.date.map(|it| it.to_string()).unwrap_or_default()) as _,
            self.column(|game| game.headers.event.as_str()) as _,
            self.column(|game| game.headers.site.as_str()) as _,
            self.column(|game| game.headers.round.as_str()) as _,
            self.column(|game| game.headers.players.white.as_str()) as _,
            self.column(|game| game.headers.players.black.as_str()) as _,
            self.column(|game| game.other_tags.as_str()) as _,
            self.column(|game| game.words.as_str()) as _,
            self.column(|game| game.headers.score.forfeit.map(|it| it.to_string())) as _,
        );
        Ok(rows.fetch_all(tx).await?.into_iter().map(|row| (row.fingerprint, row.id)).collect())
    }

    /// Links the games to the import. Duplicates are linked too, so that they stay when the import
    /// that first brought them is removed.
    async fn link(&self, tx: &mut PgConnection, import: ImportId) -> Result<()> {
        sqlx::query!(
            "INSERT INTO archive_import_games (import_id, game_id)
             SELECT $1, (SELECT id FROM archive_games WHERE fingerprint = game.fingerprint)
             FROM unnest($2::bytea[]) AS game (fingerprint)
             ON CONFLICT DO NOTHING",
            import as _,
            self.column(|game| game.fingerprint.as_slice()) as _,
        )
        .execute(tx)
        .await?;
        Ok(())
    }

    fn column<'a, T>(&'a self, value: impl Fn(&'a ValidGame) -> T) -> Vec<T> {
        self.games.iter().map(value).collect()
    }
}

/// Updates the query planner's statistics after an import, sooner than autovacuum would.
pub async fn refresh_plans(db: &Db) -> Result<()> {
    sqlx::query!(
        "ANALYZE (SKIP_LOCKED) archive_games, archive_import_games, archive_annotations,
             archive_import_annotations"
    )
    .execute(db.pool())
    .await?;
    Ok(())
}
