//! How far a player can be relied on to move.

use chrono::TimeDelta;
use strum::{Display, VariantArray};

use super::Audience;
use crate::base::db::Db;
use crate::base::error::Result;
use crate::base::ids::AccountId;
use crate::people::accounts::Account;

pub struct Activity {
    /// `None` if no visit is on record.
    pub last_seen: Option<LastSeen>,
    /// The games that the player has finished in the past year, and how many of them they lost on time.
    pub finished: i64,
    pub lost_on_time: i64,
}

/// The shortest period that holds a player's last visit. Anything more exact would show their habits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum LastSeen {
    Day,
    Week,
    Month,
    Year,
    Earlier,
}

impl LastSeen {
    pub fn after(absence: TimeDelta) -> Self {
        match absence.num_days() {
            ..1 => Self::Day,
            1..7 => Self::Week,
            7..31 => Self::Month,
            31..365 => Self::Year,
            _ => Self::Earlier,
        }
    }
}

/// Returns `None` if the player hides their activity from the viewer, or has closed their account.
pub async fn activity(
    db: &Db,
    viewer: Option<&Account>,
    player: AccountId,
) -> Result<Option<Activity>> {
    let row = sqlx::query!(
        r#"SELECT a.seen_at, now() AS "now!", finished AS "finished!", lost_on_time AS "lost_on_time!"
           FROM accounts a LEFT JOIN profiles p ON p.account_id = a.id, LATERAL (
               SELECT count(*) AS finished, count(*) FILTER (
                   WHERE reason = 'timeout' AND result = CASE white_id WHEN $1 THEN '0-1' ELSE '1-0' END
               ) AS lost_on_time
               FROM games WHERE (white_id = $1 OR black_id = $1) AND reason <> 'forfeit'
                 AND ended_at > now() - interval '1 year' AND computer_level IS NULL) AS past_year
           WHERE a.id = $1 AND a.status <> 'closed'
             AND is_in_audience($2, coalesce(p.activity_audience, $3), a.id)"#,
        player as _,
        viewer.map(|viewer| viewer.id) as _,
        Audience::default().to_string(),
    );
    Ok(row.fetch_optional(db.pool()).await?.map(|row| Activity {
        last_seen: row.seen_at.map(|time| LastSeen::after(row.now - time)),
        finished: row.finished,
        lost_on_time: row.lost_on_time,
    }))
}
