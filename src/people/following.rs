//! Following other players, to keep them at hand. Nobody is told or shown who follows them.

use sqlx::PgConnection;

use crate::base::db::Db;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::AccountId;
use crate::base::paging::{Listing, PageNumber};
use crate::people::accounts::{Account, Player, status};
use crate::people::profiles::{Audience, LastSeen};

const MOST_FOLLOWED: i64 = 1000;

pub struct Followed {
    pub player: Player,
    /// `None` if the player hides it, or no visit is on record.
    pub last_seen: Option<LastSeen>,
    pub running_games: i64,
}

/// Lists the players whom the account follows, by name.
pub async fn list(db: &Db, account: &Account, page: PageNumber) -> Result<Listing<Followed>> {
    let rows = sqlx::query!(
        r#"SELECT a.id, a.name, now() AS "now!",
               CASE WHEN is_in_audience($1, coalesce(p.activity_audience, $4), a.id) THEN seen_at END AS seen_at,
               (SELECT count(*) FROM games
                WHERE (white_id = a.id OR black_id = a.id) AND status = 'running' AND computer_level IS NULL) AS "running_games!"
           FROM follows f JOIN accounts a ON a.id = f.followed_id LEFT JOIN profiles p ON p.account_id = a.id
           WHERE f.follower_id = $1 ORDER BY lower(a.name) LIMIT $2 OFFSET $3"#,
        account.id as _,
        page.limit(),
        page.offset(),
        Audience::default().to_string(),
    );
    Ok(page.listing(rows.fetch_all(db.pool()).await?).map(|row| Followed {
        player: Player { id: row.id, name: row.name },
        last_seen: row.seen_at.map(|time| LastSeen::after(row.now - time)),
        running_games: row.running_games,
    }))
}

pub async fn is_following(db: &Db, account: &Account, player: &Player) -> Result<bool> {
    let follow = sqlx::query!(
        "SELECT created_at FROM follows WHERE follower_id = $1 AND followed_id = $2",
        account.id as _,
        player.id as _,
    );
    Ok(follow.fetch_optional(db.pool()).await?.is_some())
}

/// Following a player twice changes nothing.
pub async fn follow(db: &Db, account: &Account, player: &Player) -> Result<()> {
    if account.id == player.id {
        return Err(Error::invalid("player", "own-follow"));
    }
    let mut tx = db.begin().await?;
    // A block locks the blocker's account, so it either comes first or ends what is begun here.
    status::lock_active(&mut tx, &[account.id, player.id]).await?;
    let state = sqlx::query!(
        r#"SELECT EXISTS (SELECT FROM blocks WHERE (blocker_id, blocked_id) IN (($1, $2), ($2, $1)))
                   AS "is_blocked!",
               (SELECT count(*) FROM follows WHERE follower_id = $1 AND followed_id <> $2) AS "others!""#,
        account.id as _,
        player.id as _,
    );
    let state = state.fetch_one(&mut *tx).await?;
    if state.is_blocked {
        let error = ErrorKind::Conflict.error("follow-blocked");
        return Err(error.with(|message| message.text("name", &player.name)));
    }
    if state.others >= MOST_FOLLOWED {
        let error = ErrorKind::Conflict.error("too-many-followed");
        return Err(error.with(|message| message.number("most", MOST_FOLLOWED)));
    }
    let insertion = sqlx::query!(
        "INSERT INTO follows (follower_id, followed_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        account.id as _,
        player.id as _,
    );
    insertion.execute(&mut *tx).await?;
    Ok(tx.commit().await?)
}

pub async fn unfollow(db: &Db, account: &Account, player: &Player) -> Result<()> {
    let deletion = sqlx::query!(
        "DELETE FROM follows WHERE follower_id = $1 AND followed_id = $2",
        account.id as _,
        player.id as _,
    );
    Ok(deletion.execute(db.pool()).await.map(drop)?)
}

/// Makes each of two players stop following the other.
pub async fn end_between(tx: &mut PgConnection, one: AccountId, other: AccountId) -> Result<()> {
    let deletion = sqlx::query!(
        "DELETE FROM follows WHERE (follower_id, followed_id) IN (($1, $2), ($2, $1))",
        one as _,
        other as _,
    );
    Ok(deletion.execute(tx).await.map(drop)?)
}
