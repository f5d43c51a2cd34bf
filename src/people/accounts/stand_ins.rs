//! The accounts that are no members: the computer's, and those of guests who play it. Their names
//! have a space, which no name that can be registered has, so no search or challenge finds them.

use sqlx::{PgConnection, PgExecutor};

use super::credentials::{self, CredentialKind};
use crate::base::error::Result;
use crate::base::ids::AccountId;
use crate::engine::Level;

/// A guest who has not been back for this long is deleted, with their games.
pub const GUEST_DAYS: i32 = 7;

const COMPUTER: &str = "Computer ";
const GUEST: &str = "Guest ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StandIn {
    Computer(Level),
    Guest,
}

impl StandIn {
    /// Returns `None` for a member's name.
    pub fn named(name: &str) -> Option<Self> {
        match name.strip_prefix(COMPUTER) {
            Some(level) => Level::new(level.parse().ok()?).map(Self::Computer),
            None => name.starts_with(GUEST).then_some(Self::Guest),
        }
    }
}

/// The computer's account for a level, which its first game creates.
pub async fn computer(conn: &mut PgConnection, level: Level) -> Result<AccountId> {
    let name = format!("{COMPUTER}{}", level.number());
    let insertion = sqlx::query!(
        "INSERT INTO accounts (name, password_hash, status, seen_at)
         SELECT $1, '', 'computer', NULL
         WHERE NOT EXISTS (SELECT FROM accounts WHERE lower(name) = lower($1))
         ON CONFLICT DO NOTHING",
        name,
    );
    insertion.execute(&mut *conn).await?;
    let id = sqlx::query_scalar!("SELECT id FROM accounts WHERE lower(name) = lower($1)", name);
    Ok(id.fetch_one(conn).await?)
}

/// Creates a guest, and returns them with the secret for their browser.
pub async fn add_guest(tx: &mut PgConnection) -> Result<(AccountId, String)> {
    let insertion = sqlx::query_scalar!(
        "INSERT INTO accounts (id, name, password_hash, status) OVERRIDING SYSTEM VALUE
         SELECT id, $1::text || id, '', 'guest' FROM nextval('accounts_id_seq') AS id RETURNING id",
        GUEST,
    );
    let id = insertion.fetch_one(&mut *tx).await?;
    Ok((id, credentials::issue(tx, id, CredentialKind::Guest, "").await?))
}

pub async fn expired_guests(conn: impl PgExecutor<'_>) -> Result<Vec<AccountId>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM accounts WHERE status = 'guest' AND seen_at < now() - make_interval(days => $1)",
        GUEST_DAYS,
    );
    Ok(ids.fetch_all(conn).await?)
}

/// The guest must have no games left.
pub async fn delete_guest(tx: &mut PgConnection, id: AccountId) -> Result<()> {
    let deletion = sqlx::query!(
        "WITH revoked AS (DELETE FROM credentials WHERE account_id = $1 AND kind = 'guest')
         DELETE FROM accounts WHERE id = $1 AND status = 'guest'",
        id as _,
    );
    Ok(deletion.execute(tx).await.map(drop)?)
}
