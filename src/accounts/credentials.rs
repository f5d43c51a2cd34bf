//! Browser logins and API tokens.

use chrono::{DateTime, Utc};
use sqlx::PgPool;
use strum::{AsRefStr, Display, EnumString};

use super::{Account, Preferences, secret};
use crate::db::stored;
use crate::error::{Kind, Result};
use crate::input;

/// Games last months, and so should a login.
pub const LOGIN_DAYS: i32 = 365;
pub const LONGEST_LABEL: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum CredentialKind {
    Login,
    Token,
}

/// The account behind a request, and the credential that proved it.
#[derive(Clone, Debug)]
pub struct Caller {
    pub account: Account,
    pub credential_id: i64,
}

pub struct Credential {
    pub id: i64,
    pub kind: CredentialKind,
    pub label: String,
    pub created_at: DateTime<Utc>,
}

/// Returns the secret, which cannot be read again.
pub async fn issue(
    pool: &PgPool,
    account_id: i64,
    kind: CredentialKind,
    label: &str,
) -> Result<String> {
    let label = input::text("label", label, LONGEST_LABEL)?;
    let secret = secret::generate();
    sqlx::query!(
        "WITH expired AS (DELETE FROM credentials WHERE account_id = $1 AND expires_at <= now())
         INSERT INTO credentials (account_id, kind, secret_hash, label, expires_at)
         VALUES ($1, $2, $3, $4, now() + make_interval(days => $5))",
        account_id,
        kind.as_ref(),
        secret::hash(&secret),
        label,
        (kind == CredentialKind::Login).then_some(LOGIN_DAYS),
    )
    .execute(pool)
    .await?;
    Ok(secret)
}

pub async fn identify(pool: &PgPool, kind: CredentialKind, secret: &str) -> Result<Option<Caller>> {
    let row = sqlx::query!(
        "SELECT c.id AS credential_id, a.id, a.name, a.is_admin, a.language, a.plain_pieces
         FROM credentials c JOIN accounts a ON a.id = c.account_id
         WHERE c.secret_hash = $1 AND c.kind = $2 AND (c.expires_at IS NULL OR c.expires_at > now())",
        secret::hash(secret),
        kind.as_ref(),
    );
    Ok(row.fetch_optional(pool).await?.map(|row| {
        let language = row.language.and_then(|code| code.parse().ok());
        let preferences = Preferences { language, plain_pieces: row.plain_pieces };
        let account = Account { id: row.id, name: row.name, is_admin: row.is_admin, preferences };
        Caller { account, credential_id: row.credential_id }
    }))
}

/// Newest first.
pub async fn list(pool: &PgPool, account: &Account) -> Result<Vec<Credential>> {
    let rows = sqlx::query!(
        "SELECT id, kind, label, created_at FROM credentials
         WHERE account_id = $1 AND (expires_at IS NULL OR expires_at > now()) ORDER BY id DESC",
        account.id,
    );
    let rows = rows.fetch_all(pool).await?.into_iter();
    rows.map(|row| {
        Ok(Credential {
            id: row.id,
            kind: stored::word(&row.kind)?,
            label: row.label,
            created_at: row.created_at,
        })
    })
    .collect()
}

pub async fn revoke(pool: &PgPool, account: &Account, id: i64) -> Result<()> {
    let deletion =
        sqlx::query!("DELETE FROM credentials WHERE id = $1 AND account_id = $2", id, account.id);
    match deletion.execute(pool).await?.rows_affected() {
        0 => Err(Kind::NotFound.error("unknown-credential")),
        _ => Ok(()),
    }
}
