//! Finding accounts, suspending them, and choosing the admins.

use chrono::{DateTime, Utc};
use sqlx::{PgConnection, PgTransaction};
use strum::{Display, VariantArray};

use super::LONGEST_NOTE;
use crate::base::db::{Db, stored};
use crate::base::error::{ErrorKind, Result};
use crate::base::ids::AccountId;
use crate::base::input;
use crate::base::paging::{Listing, PageNumber};
use crate::people::accounts::status::{self, LockedAccount, Status};
use crate::people::accounts::{self, Account, CheckedPassword, directory, mailbox};
use crate::people::audit::{self, AdminAction, Details};
use crate::play::challenges;

/// The most characters in a search, which is more than any name or mail address has.
const LONGEST_SEARCH: usize = 300;

/// An account as admins see it.
pub struct AccountDetails {
    pub id: AccountId,
    pub name: String,
    pub is_admin: bool,
    pub status: Status,
    pub is_silenced: bool,
    /// The confirmed mail address, if there is one.
    pub address: Option<String>,
    pub running_games: i64,
    pub joined_at: DateTime<Utc>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Group {
    All,
    Admins,
    Suspended,
    Closed,
}

/// Lists the accounts whose name or mail address contains `text`: an exact name first, then the
/// newest. `group` is empty or the name of a [`Group`].
pub async fn search(
    db: &Db,
    admin: &Account,
    text: &str,
    group: &str,
    page: PageNumber,
) -> Result<Listing<AccountDetails>> {
    admin.require_admin()?;
    let text = input::text("q", text, LONGEST_SEARCH)?.to_ascii_lowercase();
    let group = if group.is_empty() { Group::All } else { input::word("group", group)? };
    let ids = sqlx::query_scalar!(
        "SELECT a.id FROM accounts a LEFT JOIN mailboxes m ON m.account_id = a.id
         WHERE (strpos(lower(a.name), $1) > 0 OR strpos(lower(m.address), $1) > 0)
           AND a.status NOT IN ('guest', 'computer') AND ($2 IN ('all', a.status) OR ($2 = 'admins' AND a.is_admin))
         ORDER BY lower(a.name) = $1 DESC, a.id DESC LIMIT $3 OFFSET $4",
        text,
        group.to_string(),
        page.limit(),
        page.offset(),
    );
    Ok(page.listing(load(db, &ids.fetch_all(db.pool()).await?).await?))
}

pub async fn get(db: &Db, admin: &Account, name: &str) -> Result<AccountDetails> {
    let id = directory::get(db, name).await?.player.id;
    admin.require_admin()?;
    load(db, &[id]).await?.pop().ok_or_else(|| directory::unknown_player(ErrorKind::NotFound, name))
}

/// Returns the accounts in the order of `ids`.
async fn load(db: &Db, ids: &[AccountId]) -> Result<Vec<AccountDetails>> {
    let rows = sqlx::query!(
        r#"SELECT a.id, a.name, a.is_admin, a.status, a.is_silenced, a.created_at, m.address AS "address?",
               (SELECT count(*) FROM games
                WHERE (white_id = a.id OR black_id = a.id) AND status = 'running' AND computer_level IS NULL) AS "running!"
           FROM accounts a LEFT JOIN mailboxes m ON m.account_id = a.id
           WHERE a.id = ANY($1) ORDER BY array_position($1, a.id)"#,
        ids as _,
    );
    let rows = rows.fetch_all(db.pool()).await?.into_iter();
    rows.map(|row| {
        Ok(AccountDetails {
            id: row.id,
            name: row.name,
            is_admin: row.is_admin,
            status: stored::word(&row.status)?,
            is_silenced: row.is_silenced,
            address: row.address,
            running_games: row.running,
            joined_at: row.created_at,
        })
    })
    .collect()
}

/// Locks the player out, and demotes them if they are an admin. Their games and clocks keep
/// running.
pub async fn suspend(db: &Db, admin: &Account, name: &str, note: &str) -> Result<()> {
    let (mut tx, player) = lock_player(db, admin, name).await?;
    player.require_active()?;
    player.require_not_last_admin()?;
    if player.id == admin.id {
        return Err(ErrorKind::Conflict.error("own-suspension"));
    }
    if player.is_admin {
        log_action(&mut tx, admin, AdminAction::Demote, &player, "").await?;
    }
    log_action(&mut tx, admin, AdminAction::Suspend, &player, note).await?;
    status::suspend(&mut tx, player.id).await?;
    mailbox::address::forget_unconfirmed(&mut tx, player.id).await?;
    let topics = challenges::close_all(&mut tx, player.id).await?;
    tx.commit().await?;
    db.hint(topics);
    Ok(())
}

pub async fn reinstate(db: &Db, admin: &Account, name: &str, note: &str) -> Result<()> {
    let (mut tx, player) = lock_player(db, admin, name).await?;
    if player.status != Status::Suspended {
        return Err(ErrorKind::Conflict.error("not-suspended"));
    }
    log_action(&mut tx, admin, AdminAction::Reinstate, &player, note).await?;
    status::reinstate(&mut tx, player.id).await?;
    Ok(tx.commit().await?)
}

/// Makes a player an admin. It needs the acting admin's password, since a stolen session could
/// otherwise gain lasting access.
pub async fn promote(db: &Db, admin: &Account, name: &str, password: &str) -> Result<()> {
    let player = get(db, admin, name).await?;
    // Checking a password is slow, so it comes before any lock, although its error is reported
    // last.
    let checked = CheckedPassword::of(db, admin.id, "password", password).await;
    let (mut tx, player) = lock_player(db, admin, &player.name).await?;
    player.require_active()?;
    if player.is_admin {
        return Err(ErrorKind::Conflict.error("already-admin"));
    }
    checked?.hold(&mut tx).await?;
    log_action(&mut tx, admin, AdminAction::Promote, &player, "").await?;
    accounts::set_admin(&mut *tx, player.id, true).await?;
    Ok(tx.commit().await?)
}

pub async fn demote(db: &Db, admin: &Account, name: &str) -> Result<()> {
    let (mut tx, player) = lock_player(db, admin, name).await?;
    if !player.is_admin {
        return Err(ErrorKind::Conflict.error("not-an-admin"));
    }
    player.require_not_last_admin()?;
    log_action(&mut tx, admin, AdminAction::Demote, &player, "").await?;
    accounts::set_admin(&mut *tx, player.id, false).await?;
    Ok(tx.commit().await?)
}

/// Begins a transaction that locks the player and all admins. It refuses an admin who has lost the
/// role since the request arrived.
async fn lock_player(
    db: &Db,
    admin: &Account,
    name: &str,
) -> Result<(PgTransaction<'static>, LockedAccount)> {
    let id = directory::get(db, name).await?.player.id;
    admin.require_admin()?;
    let mut tx = db.begin().await?;
    let player = status::lock_with_admins(&mut tx, id).await?;
    accounts::load(&mut *tx, admin.id).await?.require_admin()?;
    Ok((tx, player))
}

async fn log_action(
    tx: &mut PgConnection,
    admin: &Account,
    action: AdminAction,
    player: &LockedAccount,
    note: &str,
) -> Result<()> {
    let note = input::text("note", note, LONGEST_NOTE)?;
    let details = Details { player: Some(player.id), note, ..Details::default() };
    audit::record(tx, admin.id, action, details).await
}
