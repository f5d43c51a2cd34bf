//! Analysis boards that belong to no game and no account. A board is stored once it holds what an
//! address cannot. Its address then has a secret, and its link for others has that secret's hash.

use chrono::{DateTime, TimeDelta, Utc};

use super::{Analysis, Stored, Tags, stale};
use crate::base::db::Db;
use crate::base::error::{Error, ErrorKind, Result};
use crate::people::accounts::{Account, secret};
use crate::rules::Variant;

/// A board is deleted so long after its last change.
pub const KEPT_DAYS: i32 = 90;
/// Guests can store nothing more once all boards together have reached one of these limits.
const MOST_BOARDS: i64 = 20_000;
const MOST_BYTES: i64 = 200_000_000;

#[derive(Clone)]
pub enum Access {
    /// The secret, which lets its holder change the board.
    Own(String),
    /// The board's id, with which a change makes a copy.
    Shared(String),
}

pub struct FreeBoard {
    pub access: Access,
    pub tags: Tags,
    pub expires_at: DateTime<Utc>,
}

impl Access {
    /// The id in the link for others.
    pub fn shared(&self) -> String {
        hex::encode(self.id())
    }

    fn id(&self) -> Vec<u8> {
        match self {
            Self::Own(secret) => secret::hash(secret),
            Self::Shared(id) => hex::decode(id).unwrap_or_default(),
        }
    }
}

pub async fn open(db: &Db, variant: Variant, access: Access) -> Result<(FreeBoard, Analysis)> {
    let row = sqlx::query!(
        "SELECT start_fen, tags, version, movetext, deletions, changed_at FROM free_boards
         WHERE id = $1 AND variant = $2",
        access.id(),
        variant.key(),
    );
    let unknown =
        || ErrorKind::NotFound.error("unknown-board").with(|m| m.number("days", KEPT_DAYS));
    let row = row.fetch_optional(db.pool()).await?.ok_or_else(unknown)?;
    let stored =
        Stored { start_fen: row.start_fen, movetext: row.movetext, deletions: row.deletions };
    let mut analysis = Analysis::from_stored(variant, &stored, row.version)?;
    if let Access::Shared(_) = access {
        // What the owner has deleted is not shared.
        analysis.deletions.clear();
    }
    let tags = serde_json::from_str(&row.tags).map_err(Error::fault)?;
    Ok((FreeBoard { access, tags, expires_at: expiry(row.changed_at) }, analysis))
}

/// Stores a new board, which belongs to whoever has its address.
pub async fn create(
    db: &Db,
    maker: Option<&Account>,
    tags: Tags,
    analysis: &Analysis,
) -> Result<FreeBoard> {
    let (access, stored) = (Access::Own(secret::generate()), analysis.to_stored()?);
    require_room(db, maker).await?;
    let created = sqlx::query_scalar!(
        "INSERT INTO free_boards (id, variant, start_fen, tags, version, movetext, deletions)
         VALUES ($1, $2, $3, $4, 1, $5, $6) RETURNING changed_at",
        access.id(),
        analysis.tree.variant().key(),
        stored.start_fen,
        serde_json::to_string(&tags).map_err(Error::fault)?,
        stored.movetext,
        stored.deletions,
    );
    Ok(FreeBoard { access, tags, expires_at: expiry(created.fetch_one(db.pool()).await?) })
}

/// Fails if the board has been saved since it was opened.
pub async fn save(
    db: &Db,
    maker: Option<&Account>,
    secret: &str,
    analysis: &Analysis,
) -> Result<()> {
    let stored = analysis.to_stored()?;
    require_room(db, maker).await?;
    let saved = sqlx::query!(
        "UPDATE free_boards
         SET version = version + 1, movetext = $3, deletions = $4, changed_at = now()
         WHERE id = $1 AND version = $2",
        secret::hash(secret),
        analysis.version,
        stored.movetext,
        stored.deletions,
    );
    if saved.execute(db.pool()).await?.rows_affected() == 1 { Ok(()) } else { Err(stale()) }
}

pub async fn delete_expired(db: &Db) -> Result<()> {
    sqlx::query!(
        "DELETE FROM free_boards WHERE changed_at < now() - make_interval(days => $1)",
        KEPT_DAYS
    )
    .execute(db.pool())
    .await?;
    Ok(())
}

/// Nobody's board is deleted to make room for another's.
async fn require_room(db: &Db, maker: Option<&Account>) -> Result<()> {
    if maker.is_some() {
        return Ok(());
    }
    let is_full = sqlx::query_scalar!(
        "SELECT count(*) >= $1
             OR sum(octet_length(tags) + octet_length(movetext) + octet_length(deletions)) >= $2
         FROM free_boards",
        MOST_BOARDS,
        MOST_BYTES,
    );
    match is_full.fetch_one(db.pool()).await? {
        Some(true) => Err(ErrorKind::Conflict.error("free-boards-full")),
        _ => Ok(()),
    }
}

fn expiry(changed_at: DateTime<Utc>) -> DateTime<Utc> {
    changed_at + TimeDelta::days(KEPT_DAYS.into())
}
