//! What the copies of an archived game have beyond its row: annotations, and further tags.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};
use sqlx::PgConnection;

use crate::base::error::{Error, Result};
use crate::base::ids::ArchiveGameId;
use crate::pgn::{PgnError, Tree};
use crate::rules::Position;

pub(super) type Tags = BTreeMap<String, String>;

/// What one copy of a game adds to its row.
#[derive(Clone)]
pub(super) struct Addition {
    pub game: ArchiveGameId,
    /// A hash of the rest. It is stored, so its definition must not change.
    pub digest: Vec<u8>,
    /// Empty if the copy only adds tags.
    pub movetext: String,
    pub tags: Tags,
}

impl Addition {
    pub fn new(game: ArchiveGameId, movetext: String, tags: Tags) -> Self {
        Self { game, digest: digest(&movetext, &tags), movetext, tags }
    }

    /// Loads a game's additions, the oldest first.
    pub async fn all_of(conn: &mut PgConnection, game: ArchiveGameId) -> Result<Vec<Self>> {
        let rows = sqlx::query!(
            r#"SELECT digest, movetext, tags::text AS "tags!" FROM archive_annotations
               WHERE game_id = $1 ORDER BY id"#,
            game as _,
        );
        let additions = rows.fetch_all(conn).await?.into_iter().map(|row| {
            let tags = serde_json::from_str(&row.tags).map_err(Error::fault)?;
            Ok(Self { game, digest: row.digest, movetext: row.movetext, tags })
        });
        additions.collect()
    }

    pub fn is_intact(&self) -> bool {
        self.digest == digest(&self.movetext, &self.tags)
    }
}

fn digest(movetext: &str, tags: &Tags) -> Vec<u8> {
    let tags = serde_json::json!(tags).to_string();
    Sha256::new().chain_update(tags).chain_update(movetext).finalize()[..16].to_vec()
}

/// Adds the additions' tags to a game's own. Where two differ, the older value stays.
pub(super) fn merge_tags(tags: &mut Tags, additions: &[Addition]) {
    for (name, value) in additions.iter().flat_map(|addition| &addition.tags) {
        tags.entry(name.clone()).or_insert_with(|| value.clone());
    }
}

/// Merges the additions' trees. Returns an empty tree if none of them has one.
pub(super) fn merge_trees(start: &Position, additions: &[Addition]) -> Result<Tree, PgnError> {
    let mut merged = Tree::new(start.clone());
    for addition in additions.iter().filter(|addition| !addition.movetext.is_empty()) {
        merged.merge(&Tree::recall(start.clone(), &addition.movetext)?)?;
    }
    Ok(merged)
}
