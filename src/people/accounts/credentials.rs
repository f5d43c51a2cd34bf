//! Browser logins and API tokens.

use chrono::{DateTime, Utc};
use sqlx::{PgConnection, PgExecutor, PgTransaction};
use strum::{AsRefStr, Display, EnumString};

use super::{Account, AccountRow, CheckedPassword, Player, directory, secret};
use crate::base::db::batch::{self, Batched, LazyConnection};
use crate::base::db::{Db, stored};
use crate::base::error::{ErrorKind, Result};
use crate::base::ids::{AccountId, CredentialId};
use crate::base::input;

/// Games last months, and so should a login.
pub const LOGIN_DAYS: i32 = 365;
pub const LONGEST_LABEL: usize = 60;
/// The most logins, and also the most tokens, that one account can hold.
const MOST_HELD: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum CredentialKind {
    Login,
    Token,
    /// What a guest's browser holds. It opens only their games against the computer.
    Guest,
}

/// The account behind a request, and the credential that proved it.
#[derive(Clone, Debug)]
pub struct Caller {
    pub account: Account,
    pub credential_id: CredentialId,
}

pub struct Credential {
    pub id: CredentialId,
    pub kind: CredentialKind,
    pub label: String,
    pub created_at: DateTime<Utc>,
}

/// Issues a credential and returns its secret, which cannot be read again. A login beyond the limit
/// ends the oldest, since a refusal would keep the player from logging in to revoke one.
pub async fn issue(
    conn: impl PgExecutor<'_>,
    account_id: AccountId,
    kind: CredentialKind,
    label: &str,
) -> Result<String> {
    let label = input::text("label", label, LONGEST_LABEL)?;
    let secret = secret::generate();
    // With the lock, a suspension either comes first, or sees and revokes what is issued here.
    let insertion = sqlx::query!(
        "WITH spent AS (
             DELETE FROM credentials
             WHERE account_id = $1 AND (expires_at <= now() OR id IN (
                 SELECT id FROM credentials WHERE account_id = $1 AND kind = $2 AND kind = 'login'
                 ORDER BY id DESC OFFSET $6)))
         INSERT INTO credentials (account_id, kind, secret_hash, label, expires_at)
         SELECT id, $2, $3, $4, now() + make_interval(days => $5)
         FROM accounts WHERE id = $1 AND status IN ('active', 'guest') FOR SHARE",
        account_id as _,
        kind.as_ref(),
        secret::hash(&secret),
        label,
        (kind == CredentialKind::Login).then_some(LOGIN_DAYS),
        MOST_HELD - 1,
    );
    match insertion.execute(conn).await?.rows_affected() {
        0 => Err(ErrorKind::Forbidden.error("account-suspended")),
        _ => Ok(secret),
    }
}

/// Refuses a token beyond the limit, since ending an old one would silently break some program. The
/// account must be locked, or two requests could both take the last free slot.
async fn require_room_for_token(tx: &mut PgConnection, account_id: AccountId) -> Result<()> {
    let tokens = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM credentials WHERE account_id = $1 AND kind = 'token'"#,
        account_id as _,
    );
    if tokens.fetch_one(tx).await? < MOST_HELD {
        return Ok(());
    }
    Err(ErrorKind::Conflict
        .error("too-many-tokens")
        .with(|message| message.number("most", MOST_HELD)))
}

/// Trades a name and its password for a new secret.
pub async fn log_in(
    db: &Db,
    name: &str,
    password: &str,
    kind: CredentialKind,
    label: &str,
) -> Result<(Player, String)> {
    let wrong = || ErrorKind::Unauthenticated.error("wrong-login").at("password");
    let Some(player) = directory::find(db.pool(), name).await?.map(|found| found.player) else {
        // An unknown name takes as long as a wrong password, since a site may keep its members secret.
        super::password::verify(password, "").await?;
        return Err(wrong());
    };
    let checked = CheckedPassword::or_refuse(wrong(), db, player.id, password).await?;
    let mut tx = db.begin().await?;
    checked.hold(&mut tx).await?;
    if kind == CredentialKind::Token {
        require_room_for_token(&mut tx, player.id).await?;
    }
    let secret = issue(&mut *tx, player.id, kind, label).await?;
    tx.commit().await?;
    Ok((player, secret))
}

/// Issues a further token, unless the caller's own credential has just been revoked.
pub async fn add_token(db: &Db, caller: &Caller, label: &str) -> Result<String> {
    let mut tx = db.begin().await?;
    super::lock(&mut tx, caller.account.id).await?;
    let own = sqlx::query!("SELECT id FROM credentials WHERE id = $1", caller.credential_id as _);
    let own = own.fetch_optional(&mut *tx).await?;
    own.ok_or_else(|| ErrorKind::Unauthenticated.error("login-needed"))?;
    require_room_for_token(&mut tx, caller.account.id).await?;
    let secret = issue(&mut *tx, caller.account.id, CredentialKind::Token, label).await?;
    tx.commit().await?;
    Ok(secret)
}

/// Begins a transaction for a step that a stolen login must not be enough for.
pub async fn begin_with_password(
    db: &Db,
    account: &Account,
    password: &str,
) -> Result<PgTransaction<'static>> {
    let checked = CheckedPassword::of(db, account.id, "password", password).await?;
    let mut tx = db.begin().await?;
    checked.hold(&mut tx).await?;
    Ok(tx)
}

pub async fn identify(db: &Db, kind: CredentialKind, secret: &str) -> Result<Option<Caller>> {
    let found = db.batched(SecretHash(secret::hash(secret))).await?;
    Ok(found.filter(|(found, _)| found == kind.as_ref()).map(|(_, caller)| caller))
}

struct SecretHash(Vec<u8>);

impl Batched for SecretHash {
    /// The credential's kind and its owner, or `None` if the secret is unknown or has expired.
    type Answer = Option<(String, Caller)>;

    async fn run(conn: &mut LazyConnection, asked: Vec<Self>) -> Result<Vec<Self::Answer>> {
        find_callers(conn.get().await?, batch::column(asked, |hash| hash.0)).await
    }
}

async fn find_callers(
    conn: &mut PgConnection,
    hashes: Vec<Vec<u8>>,
) -> Result<Vec<Option<(String, Caller)>>> {
    let rows = sqlx::query!(
        r#"SELECT asked.ordinal AS "ordinal!", c.id AS credential_id, c.kind, a.id, a.name,
               a.is_admin, a.language, a.plain_pieces, a.board_colors, a.sound, a.time_zone,
               (a.seen_at > now() - interval '6 hours') IS NOT TRUE AS "is_back!"
           FROM unnest((SELECT $1::bytea[])) WITH ORDINALITY AS asked (hash, ordinal)
           JOIN credentials c ON c.secret_hash = asked.hash JOIN accounts a ON a.id = c.account_id
           WHERE c.expires_at IS NULL OR c.expires_at > now()"#,
        &hashes,
    );
    let rows = rows.fetch_all(&mut *conn).await?;
    note_visits(conn, &Vec::from_iter(rows.iter().filter(|row| row.is_back).map(|row| row.id)))
        .await;
    let callers = rows.into_iter().map(|row| {
        let account = Account::from(AccountRow {
            id: row.id,
            name: row.name,
            is_admin: row.is_admin,
            language: row.language,
            plain_pieces: row.plain_pieces,
            board_colors: row.board_colors,
            sound: row.sound,
            time_zone: row.time_zone,
        });
        (row.ordinal, (row.kind, Caller { account, credential_id: row.credential_id }))
    });
    Ok(batch::in_order(hashes.len(), callers))
}

/// No request waits or fails for this, since the next one tries again.
async fn note_visits(conn: &mut PgConnection, accounts: &[AccountId]) {
    if accounts.is_empty() {
        return;
    }
    let update = sqlx::query!(
        "UPDATE accounts SET seen_at = now()
         WHERE id IN (SELECT id FROM accounts WHERE id = ANY($1) FOR NO KEY UPDATE SKIP LOCKED)",
        accounts as _,
    );
    if let Err(error) = update.execute(conn).await {
        tracing::debug!(%error, "a visit was not noted");
    }
}

/// Lists the account's valid logins and tokens, the newest first.
pub async fn list(db: &Db, account: &Account) -> Result<Vec<Credential>> {
    let rows = sqlx::query!(
        "SELECT id, kind, label, created_at FROM credentials
         WHERE account_id = $1 AND (expires_at IS NULL OR expires_at > now()) ORDER BY id DESC",
        account.id as _,
    );
    let rows = rows.fetch_all(db.pool()).await?.into_iter();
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

pub async fn revoke(db: &Db, account: &Account, id: CredentialId) -> Result<()> {
    let deletion = sqlx::query!(
        "DELETE FROM credentials WHERE id = $1 AND account_id = $2",
        id as _,
        account.id as _
    );
    match deletion.execute(db.pool()).await?.rows_affected() {
        0 => Err(ErrorKind::NotFound.error("unknown-credential")),
        _ => Ok(()),
    }
}
