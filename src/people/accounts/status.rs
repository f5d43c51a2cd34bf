//! Whether an account is in use. Several accounts are only ever locked in the order of their ids.

use sqlx::{PgConnection, PgExecutor};
use strum::{Display, EnumString, VariantArray};

use super::{Account, Player};
use crate::base::db::stored;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::AccountId;
use crate::rules::ByColor;

/// A closed account's name is this prefix and its id. No name that can be registered has a tilde.
pub(super) const ANONYMOUS: &str = "anonymous~";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Active,
    Suspended,
    Closed,
}

impl Status {
    pub fn is_active(self) -> bool {
        self == Self::Active
    }

    /// Refuses an inactive account, in words for its owner.
    pub fn require_usable(self) -> Result<()> {
        match self {
            Self::Active => Ok(()),
            Self::Suspended => Err(ErrorKind::Forbidden.error("account-suspended")),
            Self::Closed => Err(ErrorKind::Forbidden.error("account-closed")),
        }
    }

    /// Refuses an inactive account, in words for another player.
    pub fn require_active(self, name: &str) -> Result<()> {
        let error = match self {
            Self::Active => return Ok(()),
            Self::Suspended => ErrorKind::Conflict.error("player-suspended"),
            Self::Closed => ErrorKind::Conflict.error("player-closed"),
        };
        Err(error.with(|message| message.text("name", name)))
    }
}

/// An account whose status and role cannot change until the transaction ends.
pub struct LockedAccount {
    pub id: AccountId,
    name: String,
    pub status: Status,
    pub is_admin: bool,
    is_last_admin: bool,
}

impl LockedAccount {
    pub fn require_active(&self) -> Result<()> {
        self.status.require_active(&self.name)
    }

    pub fn require_not_last_admin(&self) -> Result<()> {
        if self.is_last_admin { Err(ErrorKind::Conflict.error("last-admin")) } else { Ok(()) }
    }
}

/// Locks the account and every admin, so that two admins cannot each count on the other to stay.
pub async fn lock_with_admins(tx: &mut PgConnection, id: AccountId) -> Result<LockedAccount> {
    let rows = sqlx::query!(
        "SELECT id, name, status, is_admin FROM accounts WHERE id = $1 OR is_admin
         ORDER BY id FOR NO KEY UPDATE",
        id as _,
    );
    let rows = rows.fetch_all(tx).await?;
    let own = rows.iter().find(|row| row.id == id);
    let own = own.ok_or_else(|| Error::fault(format!("account {id} is gone")))?;
    Ok(LockedAccount {
        id,
        name: own.name.clone(),
        status: stored::word(&own.status)?,
        is_admin: own.is_admin,
        is_last_admin: own.is_admin && rows.len() == 1,
    })
}

/// Locks the accounts, and refuses unless all are active. A suspension or a closing either comes
/// first, or waits for the transaction and sees what it began.
pub async fn lock_active(tx: &mut PgConnection, ids: &[AccountId]) -> Result<()> {
    lock(tx, ids).await?.iter().try_for_each(|(player, status)| status.require_active(&player.name))
}

/// Locks the accounts, and returns each with its status.
pub async fn lock(tx: &mut PgConnection, ids: &[AccountId]) -> Result<Vec<(Player, Status)>> {
    let rows = sqlx::query!(
        "SELECT id, name, status FROM accounts WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE",
        ids as _,
    );
    let rows = rows.fetch_all(tx).await?.into_iter();
    rows.map(|row| Ok((Player { id: row.id, name: row.name }, stored::word(&row.status)?)))
        .collect()
}

/// Keeps a player or a guest from being suspended, closed or deleted until the transaction ends.
/// Refuses if that has happened already.
pub async fn lock_player_or_guest(tx: &mut PgConnection, id: AccountId) -> Result<()> {
    let row = sqlx::query!(
        "SELECT id FROM accounts WHERE id = $1 AND status IN ('active', 'guest') FOR NO KEY UPDATE",
        id as _,
    );
    let row = row.fetch_optional(tx).await?;
    row.map(drop).ok_or_else(|| ErrorKind::Unauthenticated.error("login-needed"))
}

pub async fn of(conn: impl PgExecutor<'_>, id: AccountId) -> Result<Status> {
    let status = sqlx::query_scalar!("SELECT status FROM accounts WHERE id = $1", id as _);
    stored::word(&status.fetch_one(conn).await?)
}

pub async fn suspend(tx: &mut PgConnection, id: AccountId) -> Result<()> {
    sqlx::query!(
        "WITH revoked AS (DELETE FROM credentials WHERE account_id = $1)
         UPDATE accounts SET status = 'suspended', is_admin = false WHERE id = $1",
        id as _,
    )
    .execute(tx)
    .await?;
    Ok(())
}

pub async fn reinstate(tx: &mut PgConnection, id: AccountId) -> Result<()> {
    sqlx::query!("UPDATE accounts SET status = 'active' WHERE id = $1", id as _)
        .execute(tx)
        .await?;
    Ok(())
}

/// A silenced player plays on, but can write nothing that other players would read.
pub async fn is_silenced(conn: impl PgExecutor<'_>, id: AccountId) -> Result<bool> {
    let is_silenced =
        sqlx::query_scalar!("SELECT is_silenced FROM accounts WHERE id = $1", id as _);
    Ok(is_silenced.fetch_one(conn).await?)
}

pub async fn require_unsilenced(conn: impl PgExecutor<'_>, id: AccountId) -> Result<()> {
    if is_silenced(conn, id).await? { Err(ErrorKind::Conflict.error("silenced")) } else { Ok(()) }
}

/// Returns whether that was a change.
pub async fn set_silenced(tx: &mut PgConnection, id: AccountId, is_silenced: bool) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE accounts SET is_silenced = $2 WHERE id = $1 AND is_silenced <> $2",
        id as _,
        is_silenced,
    );
    Ok(update.execute(tx).await?.rows_affected() > 0)
}

pub fn anonymous_name(id: AccountId) -> String {
    format!("{ANONYMOUS}{id}")
}

/// Leaves nothing of the person in the account's own row.
pub async fn close(tx: &mut PgConnection, id: AccountId) -> Result<()> {
    sqlx::query!(
        "UPDATE accounts SET status = 'closed', name = $2, password_hash = '',
             is_admin = false, language = NULL, plain_pieces = false, board_colors = DEFAULT,
             sound = false, time_zone = NULL, seen_at = NULL, is_silenced = false
         WHERE id = $1",
        id as _,
        anonymous_name(id),
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// Whether an admin may rule on a game. One of its players may only if the site has no other admin.
pub async fn is_impartial(
    conn: impl PgExecutor<'_>,
    admin: &Account,
    players: ByColor<AccountId>,
) -> Result<bool> {
    if ![players.white, players.black].contains(&admin.id) {
        return Ok(true);
    }
    let has_other = sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM accounts WHERE is_admin AND id NOT IN ($1, $2)) AS "has!""#,
        players.white as _,
        players.black as _,
    );
    Ok(!has_other.fetch_one(conn).await?)
}
