//! Links that set a forgotten password, once. They come by mail or from an admin.

use chrono::{DateTime, TimeDelta, Utc};
use sqlx::{PgConnection, PgExecutor, PgPool};
use strum::{Display, VariantArray};

use super::{Account, Player, credentials, directory, password, replace_password, secret};
use crate::error::{Kind, Result};
use crate::mail;
use crate::paging::{Listing, PageNumber};

pub const MAILED_LIFE: TimeDelta = TimeDelta::hours(1);
/// Longer, since the admin has yet to reach the player.
const ISSUED_LIFE: TimeDelta = TimeDelta::days(1);

pub struct Link {
    /// It holds the secret, which cannot be read again.
    pub path: String,
    pub expires_at: DateTime<Utc>,
}

/// The record of a link that an admin has issued.
pub struct Issue {
    pub player: String,
    pub admin: String,
    pub created_at: DateTime<Utc>,
    pub status: LinkStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum LinkStatus {
    Open,
    Used,
    Expired,
}

pub async fn issue_for_mail(pool: &PgPool, account_id: i64) -> Result<Link> {
    issue(pool, account_id, None, MAILED_LIFE).await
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
    let player = directory::find(pool, name.trim()).await?.ok_or_else(unknown)?.player;
    let mut tx = credentials::begin_with_password(pool, admin, password).await?;
    let link = issue(&mut *tx, player.id, Some(admin.id), ISSUED_LIFE).await?;
    tx.commit().await?;
    Ok((player, link))
}

async fn issue(
    db: impl PgExecutor<'_>,
    account_id: i64,
    admin_id: Option<i64>,
    life: TimeDelta,
) -> Result<Link> {
    let secret = secret::generate();
    let insertion = sqlx::query_scalar!(
        "INSERT INTO reset_links (account_id, admin_id, secret_hash, expires_at)
         VALUES ($1, $2, $3, now() + make_interval(secs => $4)) RETURNING expires_at",
        account_id,
        admin_id,
        secret::hash(&secret),
        life.as_seconds_f64(),
    );
    let expires_at = insertion.fetch_one(db).await?;
    Ok(Link { path: format!("/password-reset/{secret}"), expires_at })
}

/// Whose password the link would set.
pub async fn check_link(db: impl PgExecutor<'_>, secret: &str) -> Result<Player> {
    let player = sqlx::query_as!(
        Player,
        "SELECT a.id, a.name FROM reset_links l JOIN accounts a ON a.id = l.account_id
         WHERE l.secret_hash = $1 AND l.expires_at > clock_timestamp()",
        secret::hash(secret),
    );
    player.fetch_optional(db).await?.ok_or_else(|| Kind::NotFound.error("reset-link-spent"))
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
    sqlx::query!(
        "UPDATE reset_links SET used_at = now() WHERE secret_hash = $1",
        secret::hash(secret)
    )
    .execute(&mut *tx)
    .await?;
    tx.commit().await?;
    Ok(player)
}

/// Also those that are still on their way.
pub async fn void_links(tx: &mut PgConnection, account_id: i64) -> Result<()> {
    sqlx::query!(
        "UPDATE reset_links SET expires_at = now() WHERE account_id = $1 AND expires_at > now()",
        account_id
    )
    .execute(&mut *tx)
    .await?;
    mail::recovery::withdraw(tx, account_id).await
}

/// The links that admins have issued, the latest first.
pub async fn issues(pool: &PgPool, admin: &Account, page: PageNumber) -> Result<Listing<Issue>> {
    admin.require_admin()?;
    let rows = sqlx::query!(
        r#"SELECT p.name AS player, a.name AS admin, l.created_at, l.used_at,
               l.expires_at > now() AS "is_open!"
           FROM reset_links l
               JOIN accounts p ON p.id = l.account_id JOIN accounts a ON a.id = l.admin_id
           ORDER BY l.id DESC LIMIT $1 OFFSET $2"#,
        page.limit(),
        page.offset(),
    );
    Ok(page.cut(rows.fetch_all(pool).await?).map(|row| Issue {
        player: row.player,
        admin: row.admin,
        created_at: row.created_at,
        status: match row.used_at {
            Some(_) => LinkStatus::Used,
            None if row.is_open => LinkStatus::Open,
            None => LinkStatus::Expired,
        },
    }))
}
