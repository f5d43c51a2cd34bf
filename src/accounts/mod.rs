//! People: their names, passwords, logins and preferences.

pub mod credentials;
pub mod directory;
mod password;
mod secret;
pub mod setup;

use chrono_tz::Tz;
use sqlx::{PgExecutor, PgPool};

use crate::error::{Error, Kind, Result};
use crate::i18n::Language;

pub const NAME_LENGTHS: std::ops::RangeInclusive<usize> = 3..=20;

/// Somebody who has proved who they are.
#[derive(Clone, Debug)]
pub struct Account {
    pub id: i64,
    pub name: String,
    pub is_admin: bool,
    pub preferences: Preferences,
    pub time_zone: Option<Tz>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Preferences {
    /// Unset follows the browser.
    pub language: Option<Language>,
    /// Pictures in place of Chinese characters.
    pub plain_pieces: bool,
}

/// An account as others know it.
#[derive(Clone, Debug)]
pub struct Player {
    pub id: i64,
    pub name: String,
}

impl Account {
    pub fn require_admin(&self) -> Result<()> {
        if self.is_admin { Ok(()) } else { Err(Kind::Forbidden.error("admins-only")) }
    }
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

/// ASCII only, so that no two names look alike and each is safe in an address.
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
    db: impl PgExecutor<'_>,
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
    created.fetch_optional(db).await?.ok_or_else(name_taken)
}

/// Lets a taken name be reported before anything else is checked. Only [`register`] decides a race.
pub async fn require_free_name(pool: &PgPool, name: &str) -> Result<()> {
    directory::find(pool, name).await?.map_or(Ok(()), |_| Err(name_taken()))
}

fn name_taken() -> Error {
    Kind::Conflict.error("name-taken").at("username")
}

/// Also revokes every login and token but the one in use, in case the old password was stolen.
pub async fn change_password(
    pool: &PgPool,
    caller: &credentials::Caller,
    current: &str,
    new: &str,
) -> Result<()> {
    let id = caller.account.id;
    if !password::verify(current, &password::stored_hash(pool, id).await?).await? {
        return Err(Error::invalid("current_password", "wrong-password"));
    }
    set_password(pool, id, new, Some(caller.credential_id)).await
}

/// Revokes every login and token but the `kept` one.
pub async fn set_password(pool: &PgPool, id: i64, new: &str, kept: Option<i64>) -> Result<()> {
    let hash = password::hash_new("new_password", new).await?;
    let mut tx = pool.begin().await?;
    sqlx::query!("UPDATE accounts SET password_hash = $2 WHERE id = $1", id, hash)
        .execute(&mut *tx)
        .await?;
    sqlx::query!(
        "DELETE FROM credentials WHERE account_id = $1 AND id IS DISTINCT FROM $2",
        id,
        kept
    )
    .execute(&mut *tx)
    .await?;
    Ok(tx.commit().await?)
}

pub async fn set_admin(db: impl PgExecutor<'_>, id: i64, is_admin: bool) -> Result<()> {
    sqlx::query!("UPDATE accounts SET is_admin = $2 WHERE id = $1", id, is_admin)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn save_preferences(
    pool: &PgPool,
    account: &Account,
    preferences: Preferences,
) -> Result<()> {
    sqlx::query!(
        "UPDATE accounts SET language = $2, plain_pieces = $3 WHERE id = $1",
        account.id,
        preferences.language.map(|language| language.to_string()),
        preferences.plain_pieces,
    )
    .execute(pool)
    .await?;
    Ok(())
}
