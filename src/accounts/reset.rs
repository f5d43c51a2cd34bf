//! Links that set a forgotten password, once. They come by mail or from an admin.

use chrono::{DateTime, TimeDelta, Utc};
use sqlx::{PgConnection, PgExecutor, PgPool};

use super::directory::Profile;
use super::status::Status;
use super::{Account, Player, credentials, directory, password, replace_password, secret};
use crate::audit::{self, Deed, Details};
use crate::db::stored;
use crate::error::{Kind, Result};
use crate::mail;

pub const MAILED_LIFE: TimeDelta = TimeDelta::hours(1);
/// Longer, since the admin has yet to reach the player.
const ISSUED_LIFE: TimeDelta = TimeDelta::days(1);

pub struct Link {
    /// It holds the secret, which cannot be read again.
    pub path: String,
    pub expires_at: DateTime<Utc>,
}

pub async fn issue_for_mail(pool: &PgPool, account_id: i64) -> Result<Link> {
    issue(pool, account_id, MAILED_LIFE).await
}

/// The link opens somebody's account, so it takes the admin's own password.
pub async fn issue_as_admin(
    pool: &PgPool,
    admin: &Account,
    password: &str,
    name: &str,
) -> Result<(Player, Link)> {
    admin.require_admin()?;
    let unknown = || directory::unknown_player(Kind::Invalid, name).at("username");
    let Profile { player, status, .. } =
        directory::find(pool, name.trim()).await?.ok_or_else(unknown)?;
    status.require_active(&player.name).map_err(|error| error.at("username"))?;
    let mut tx = credentials::begin_with_password(pool, admin, password).await?;
    let link = issue(&mut *tx, player.id, ISSUED_LIFE).await?;
    let details = Details { player: Some(player.id), ..Details::default() };
    audit::record(&mut *tx, admin, Deed::IssueReset, details).await?;
    tx.commit().await?;
    Ok((player, link))
}

async fn issue(db: impl PgExecutor<'_>, account_id: i64, life: TimeDelta) -> Result<Link> {
    let secret = secret::generate();
    let insertion = sqlx::query_scalar!(
        "INSERT INTO reset_links (account_id, secret_hash, expires_at)
         VALUES ($1, $2, now() + make_interval(secs => $3)) RETURNING expires_at",
        account_id,
        secret::hash(&secret),
        life.as_seconds_f64(),
    );
    let expires_at = insertion.fetch_one(db).await?;
    Ok(Link { path: format!("/password-reset/{secret}"), expires_at })
}

/// Whose password the link would set.
pub async fn check_link(db: impl PgExecutor<'_>, secret: &str) -> Result<Player> {
    let row = sqlx::query!(
        "SELECT a.id, a.name, a.status FROM reset_links l JOIN accounts a ON a.id = l.account_id
         WHERE l.secret_hash = $1 AND l.expires_at > now()",
        secret::hash(secret),
    );
    let row = row.fetch_optional(db).await?;
    let row = row.ok_or_else(|| Kind::NotFound.error("reset-link-spent"))?;
    stored::word::<Status>(&row.status)?.admit()?;
    Ok(Player { id: row.id, name: row.name })
}

/// Sets the password, and revokes every login, token and link of the account.
pub async fn use_link(pool: &PgPool, secret: &str, new_password: &str) -> Result<Player> {
    let player = check_link(pool, secret).await?;
    let hash = password::hash_new("new_password", new_password).await?;
    let mut tx = pool.begin().await?;
    // Of two uses at once, the second waits here and then finds the link spent.
    sqlx::query!("SELECT id FROM accounts WHERE id = $1 FOR NO KEY UPDATE", player.id)
        .fetch_one(&mut *tx)
        .await?;
    check_link(&mut *tx, secret).await?;
    replace_password(&mut tx, player.id, &hash, None).await?;
    tx.commit().await?;
    Ok(player)
}

/// Also those that are still on their way.
pub async fn void_links(tx: &mut PgConnection, account_id: i64) -> Result<()> {
    sqlx::query!("DELETE FROM reset_links WHERE account_id = $1", account_id)
        .execute(&mut *tx)
        .await?;
    mail::recovery::withdraw(tx, account_id).await
}
