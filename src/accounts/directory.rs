//! Finding players.

use chrono::{DateTime, Utc};
use sqlx::{PgExecutor, PgPool};

use super::{Player, check_name, is_name_character};
use crate::error::{Error, Kind, Result};
use crate::paging::{Listing, PageNumber};

pub struct Profile {
    pub player: Player,
    pub is_admin: bool,
    pub joined_at: DateTime<Utc>,
}

struct Row {
    id: i64,
    name: String,
    is_admin: bool,
    created_at: DateTime<Utc>,
}

impl From<Row> for Profile {
    fn from(row: Row) -> Self {
        Self {
            player: Player { id: row.id, name: row.name },
            is_admin: row.is_admin,
            joined_at: row.created_at,
        }
    }
}

/// Letter case does not matter.
pub async fn find(db: impl PgExecutor<'_>, name: &str) -> Result<Option<Profile>> {
    if check_name(name).is_err() {
        return Ok(None);
    }
    let row = sqlx::query_as!(
        Row,
        "SELECT id, name, is_admin, created_at FROM accounts WHERE lower(name) = $1",
        name.to_ascii_lowercase(),
    );
    Ok(row.fetch_optional(db).await?.map(Profile::from))
}

pub async fn get(pool: &PgPool, name: &str) -> Result<Profile> {
    find(pool, name).await?.ok_or_else(|| unknown_player(Kind::NotFound, name))
}

pub fn unknown_player(kind: Kind, name: &str) -> Error {
    kind.error("unknown-player").with(|message| message.excerpt("name", name))
}

/// The players whose name contains `part`, those who begin with it first.
pub async fn search(pool: &PgPool, part: &str, page: PageNumber) -> Result<Listing<Profile>> {
    let part = part.trim().to_ascii_lowercase();
    if !part.chars().all(is_name_character) {
        return Ok(page.cut(Vec::new()));
    }
    let rows = sqlx::query_as!(
        Row,
        "SELECT id, name, is_admin, created_at FROM accounts WHERE strpos(lower(name), $1) > 0
         ORDER BY strpos(lower(name), $1) > 1, lower(name) LIMIT $2 OFFSET $3",
        part,
        page.limit(),
        page.offset(),
    );
    Ok(page.cut(rows.fetch_all(pool).await?).map(Profile::from))
}
