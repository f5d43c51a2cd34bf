//! The admins' side: granting, declining, and the audit log of both.

use chrono::{DateTime, Utc};
use sqlx::PgPool;
use strum::{AsRefStr, Display, EnumString, VariantArray};

use super::LONGEST_TEXT;
use super::requests::{self, DrawRequest, Status};
use crate::accounts::Account;
use crate::db::stored;
use crate::error::{Kind, Result};
use crate::games::State;
use crate::games::change::{self, Locked};
use crate::input;
use crate::paging::{Listing, PageNumber};
use crate::rules::{ByColor, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Grant,
    Decline,
}

/// An entry of the audit log.
#[derive(Clone, Debug)]
pub struct Decision {
    pub id: i64,
    pub admin: String,
    pub game_id: i64,
    pub names: ByColor<String>,
    pub request_id: Option<i64>,
    pub verdict: Verdict,
    pub note: String,
    /// The admin is one of the players.
    pub own_game: bool,
    /// The loss on time that it turned into a draw.
    pub replaced_result: Option<String>,
    pub created_at: DateTime<Utc>,
}

/// What an admin sends with a decision.
pub struct Ruling<'a> {
    /// Shown to both players.
    pub note: &'a str,
    /// The number of actions on the board that the admin looked at.
    pub seq: Option<i64>,
}

/// `verdict` is one of [`Verdict`]'s words.
pub async fn decide(
    pool: &PgPool,
    admin: &Account,
    id: i64,
    verdict: &str,
    ruling: Ruling<'_>,
) -> Result<DrawRequest> {
    let game_id = requests::get_for_admin(pool, admin, id).await?.game_id;
    let mut locked = change::lock(pool, game_id).await?;
    if !requests::load(&mut *locked.tx, id).await?.is_open() {
        return Err(Kind::Conflict.error("request-closed"));
    }
    ruling.seq.map_or(Ok(()), |seq| locked.game.require_seq(seq))?;
    let verdict = input::word("decision", verdict)?;
    let status = if verdict == Verdict::Grant { Status::Granted } else { Status::Declined };
    sqlx::query!("UPDATE draw_requests SET status = $2 WHERE id = $1", id, status.as_ref())
        .execute(&mut *locked.tx)
        .await?;
    carry_out(locked, admin, Some(id), verdict, ruling.note).await?;
    requests::load(pool, id).await
}

/// Draws a running game, whether or not a player has asked through the site.
pub async fn draw_game(
    pool: &PgPool,
    admin: &Account,
    game_id: i64,
    ruling: Ruling<'_>,
) -> Result<()> {
    let mut locked = change::lock(pool, game_id).await?;
    admin.require_admin()?;
    locked.game.require_running()?;
    ruling.seq.map_or(Ok(()), |seq| locked.game.require_seq(seq))?;
    let open = sqlx::query_scalar!(
        "SELECT min(id) FROM draw_requests WHERE game_id = $1 AND status = 'open'",
        game_id
    );
    let request_id = open.fetch_one(&mut *locked.tx).await?;
    carry_out(locked, admin, request_id, Verdict::Grant, ruling.note).await
}

async fn carry_out(
    mut locked: Locked,
    admin: &Account,
    request_id: Option<i64>,
    verdict: Verdict,
    note: &str,
) -> Result<()> {
    let replaced = (verdict == Verdict::Grant).then_some(locked.game.state);
    sqlx::query!(
        "INSERT INTO admin_decisions (admin_id, game_id, request_id, decision, note, seq, own_game,
             replaced_result, replaced_ended_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        admin.id,
        locked.game.id,
        request_id,
        verdict.as_ref(),
        input::text("note", note, LONGEST_TEXT)?,
        locked.game.seq(),
        locked.game.side_of(admin).is_some(),
        replaced.and_then(State::outcome).map(Outcome::result),
        replaced.and_then(State::ended_at),
    )
    .execute(&mut *locked.tx)
    .await?;
    if verdict == Verdict::Grant {
        locked.game.adjudicate();
    }
    locked.commit().await.map(drop)
}

/// The audit log, latest first.
pub async fn log(pool: &PgPool, admin: &Account, page: PageNumber) -> Result<Listing<Decision>> {
    admin.require_admin()?;
    Ok(page.cut(load(pool, None, Some(page)).await?))
}

/// Latest first.
pub(super) async fn of_game(pool: &PgPool, game_id: i64) -> Result<Vec<Decision>> {
    load(pool, Some(game_id), None).await
}

async fn load(
    pool: &PgPool,
    game_id: Option<i64>,
    page: Option<PageNumber>,
) -> Result<Vec<Decision>> {
    let rows = sqlx::query!(
        "SELECT d.id, a.name AS admin, d.game_id, w.name AS white, b.name AS black, d.request_id,
             d.decision, d.note, d.own_game, d.replaced_result, d.created_at
         FROM admin_decisions d JOIN accounts a ON a.id = d.admin_id
         JOIN games g ON g.id = d.game_id
         JOIN accounts w ON w.id = g.white_id JOIN accounts b ON b.id = g.black_id
         WHERE $1::bigint IS NULL OR d.game_id = $1 ORDER BY d.id DESC LIMIT $2 OFFSET $3",
        game_id,
        page.map(PageNumber::limit),
        page.map(PageNumber::offset),
    );
    let mut decisions = Vec::new();
    for row in rows.fetch_all(pool).await? {
        decisions.push(Decision {
            id: row.id,
            admin: row.admin,
            game_id: row.game_id,
            names: ByColor { white: row.white, black: row.black },
            request_id: row.request_id,
            verdict: stored::word(&row.decision)?,
            note: row.note,
            own_game: row.own_game,
            replaced_result: row.replaced_result,
            created_at: row.created_at,
        });
    }
    Ok(decisions)
}
