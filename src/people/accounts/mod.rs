//! People: their names, passwords, logins and preferences.

mod checked_password;
pub mod credentials;
pub mod directory;
pub mod mailbox;
mod password;
mod preferences;
pub mod registration;
pub mod reset;
pub mod secret;
pub mod setup;
pub mod stand_ins;
pub mod status;

use sqlx::{PgConnection, PgExecutor};

pub use checked_password::CheckedPassword;
pub use preferences::{BoardColors, Preferences, save_preferences};

use crate::base::db::Db;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::{AccountId, CredentialId};
use crate::people::calendars::Zone;

pub const NAME_LENGTHS: std::ops::RangeInclusive<usize> = 3..=20;

/// Somebody who has proved who they are.
#[derive(Clone, Debug)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub is_admin: bool,
    pub preferences: Preferences,
    pub time_zone: Option<Zone>,
}

/// An account as others know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: AccountId,
    pub name: String,
}

impl Account {
    pub fn require_admin(&self) -> Result<()> {
        if self.is_admin { Ok(()) } else { Err(ErrorKind::Forbidden.error("admins-only")) }
    }
}

/// An account's columns, as they are stored.
struct AccountRow {
    id: AccountId,
    name: String,
    is_admin: bool,
    language: Option<String>,
    plain_pieces: bool,
    board_colors: String,
    sound: bool,
    time_zone: Option<String>,
}

impl From<AccountRow> for Account {
    fn from(row: AccountRow) -> Self {
        let preferences = Preferences {
            language: row.language.and_then(|code| code.parse().ok()),
            plain_pieces: row.plain_pieces,
            board_colors: row.board_colors.parse().unwrap_or_default(),
            sound: row.sound,
        };
        let time_zone = row.time_zone.and_then(|name| name.parse().ok());
        Self { id: row.id, name: row.name, is_admin: row.is_admin, preferences, time_zone }
    }
}

/// Loads an account for work that is done on a player's behalf while they are not there.
pub async fn load(conn: impl PgExecutor<'_>, id: AccountId) -> Result<Account> {
    let row = sqlx::query_as!(
        AccountRow,
        "SELECT id, name, is_admin, language, plain_pieces, board_colors, sound, time_zone
         FROM accounts WHERE id = $1",
        id as _
    );
    Ok(row.fetch_one(conn).await?.into())
}

/// A valid name with a hashed password, not yet stored.
pub struct Applicant {
    name: String,
    password_hash: String,
}

impl Applicant {
    pub async fn new(name: &str, password: &str) -> Result<Self> {
        check_name(name)?;
        let password_hash = password::hash_new("password", password).await?;
        Ok(Self { name: name.to_owned(), password_hash })
    }
}

/// Allows only ASCII, so that no two names look alike and each is safe in a URL.
pub fn check_name(name: &str) -> Result<()> {
    if !NAME_LENGTHS.contains(&name.chars().count()) {
        let error = Error::invalid("username", "name-length");
        return Err(error.with(|m| {
            m.number("least", *NAME_LENGTHS.start()).number("most", *NAME_LENGTHS.end())
        }));
    }
    if !name.chars().all(is_name_character) {
        return Err(Error::invalid("username", "name-characters"));
    }
    Ok(())
}

fn is_name_character(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '_' | '-')
}

pub async fn register(
    conn: impl PgExecutor<'_>,
    applicant: Applicant,
    is_admin: bool,
) -> Result<Player> {
    let created = sqlx::query_as!(
        Player,
        "INSERT INTO accounts (name, password_hash, is_admin) VALUES ($1, $2, $3)
         ON CONFLICT DO NOTHING RETURNING id, name",
        applicant.name,
        applicant.password_hash,
        is_admin,
    );
    created.fetch_optional(conn).await?.ok_or_else(name_taken)
}

fn name_taken() -> Error {
    ErrorKind::Conflict.error("name-taken").at("username")
}

/// Changes the password, and revokes every login and token except the one in use, in case the old
/// password was stolen.
pub async fn change_password(
    db: &Db,
    caller: &credentials::Caller,
    current: &str,
    new: &str,
) -> Result<()> {
    let id = caller.account.id;
    let checked = CheckedPassword::of(db, id, "current_password", current).await?;
    let hash = password::hash_new("new_password", new).await?;
    let mut tx = db.begin().await?;
    checked.hold(&mut tx).await?;
    replace_password(&mut tx, id, &hash, Some(caller.credential_id)).await?;
    Ok(tx.commit().await?)
}

/// Sets a password for the operator, and removes the account's mail address. Returns whether it
/// had one.
pub async fn set_password(db: &Db, id: AccountId, new: &str) -> Result<bool> {
    let hash = password::hash_new("new_password", new).await?;
    let mut tx = db.begin().await?;
    lock(&mut tx, id).await?;
    // A thief may have put in an address of their own, and could then reset the password again.
    let had_address = mailbox::address::forget(&mut tx, id).await?;
    replace_password(&mut tx, id, &hash, None).await?;
    reset::void_admins_links(&mut tx, id).await?;
    tx.commit().await?;
    Ok(had_address)
}

/// Keeps the account's password, role and status as they are until the transaction ends.
pub(super) async fn lock(tx: &mut PgConnection, id: AccountId) -> Result<()> {
    let row = sqlx::query!("SELECT id FROM accounts WHERE id = $1 FOR NO KEY UPDATE", id as _);
    Ok(row.fetch_one(tx).await.map(drop)?)
}

/// Revokes every login and token but the `kept` one, and whatever else could let a thief of the
/// old password back in, here or in an account that they made a link for as an admin.
async fn replace_password(
    tx: &mut PgConnection,
    id: AccountId,
    hash: &str,
    kept: Option<CredentialId>,
) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE accounts SET password_hash = $2 WHERE id = $1 AND status <> 'closed'",
        id as _,
        hash
    );
    if update.execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(ErrorKind::Forbidden.error("account-closed"));
    }
    sqlx::query!(
        "DELETE FROM credentials WHERE account_id = $1 AND id IS DISTINCT FROM $2",
        id as _,
        kept as _
    )
    .execute(&mut *tx)
    .await?;
    mailbox::address::forget_unconfirmed(tx, id).await?;
    reset::void_mailed_links(tx, id).await?;
    reset::void_links_issued_by(tx, id).await
}

pub async fn set_admin(conn: impl PgExecutor<'_>, id: AccountId, is_admin: bool) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE accounts SET is_admin = $2 WHERE id = $1 AND (status = 'active' OR NOT $2)",
        id as _,
        is_admin
    );
    match update.execute(conn).await?.rows_affected() {
        0 => Err(ErrorKind::Conflict.error("inactive-admin")),
        _ => Ok(()),
    }
}

/// Sets the zone in which the player is shown times.
pub async fn set_time_zone(conn: impl PgExecutor<'_>, id: AccountId, zone: Zone) -> Result<()> {
    let update =
        sqlx::query!("UPDATE accounts SET time_zone = $2 WHERE id = $1", id as _, zone.name());
    Ok(update.execute(conn).await.map(drop)?)
}
