//! Glicko-2 ratings, one for each player and variant.

mod glicko;
mod history;
mod leaders;
mod of_game;
mod record;

use std::fmt;

use chrono::{DateTime, Utc};
use serde::Serialize;
use sqlx::{PgExecutor, PgPool};
use utoipa::ToSchema;

pub use history::{Point, history};
pub use leaders::{Leader, leaderboard, podiums};
pub use of_game::{GameRating, GameRatings, of_game};
pub use record::record;

use crate::db::stored;
use crate::error::Result;
use crate::rules::Variant;
use glicko::Skill;

/// A rating as it is shown. The default is a newcomer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Rating {
    #[serde(rename = "rating")]
    pub points: i32,
    /// It rests on too few games, or too old ones.
    pub provisional: bool,
}

impl Rating {
    pub fn new(points: f64, provisional: bool) -> Self {
        Self { points: whole(points), provisional }
    }
}

impl From<Skill> for Rating {
    fn from(skill: Skill) -> Self {
        Self::new(skill.rating, glicko::is_provisional(skill))
    }
}

impl Default for Rating {
    fn default() -> Self {
        Skill::new().into()
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.points, if self.provisional { "?" } else { "" })
    }
}

/// A player's present rating in one variant, and what it rests on.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct Standing {
    #[serde(flatten)]
    pub rating: Rating,
    /// Glicko-2's rating deviation, which grows while no game ends.
    pub deviation: i32,
    /// Rated games.
    pub games: i32,
    /// When the last of them ended.
    pub rated_at: DateTime<Utc>,
}

/// A row of `ratings`, with the database's time.
struct Row {
    account_id: i64,
    variant: String,
    rating: f64,
    deviation: f64,
    volatility: f64,
    games: i32,
    rated_at: DateTime<Utc>,
    now: DateTime<Utc>,
}

impl Row {
    fn skill_at(&self, time: DateTime<Utc>) -> Skill {
        glicko::aged((self.rating, self.deviation, self.volatility).into(), time - self.rated_at)
    }

    fn standing(&self) -> Standing {
        let skill = self.skill_at(self.now);
        Standing {
            rating: skill.into(),
            deviation: whole(skill.deviation),
            games: self.games,
            rated_at: self.rated_at,
        }
    }
}

fn whole(points: f64) -> i32 {
    points.round() as i32
}

/// The variants in which the player has finished a rated game, the most played first.
pub async fn of_player(pool: &PgPool, account_id: i64) -> Result<Vec<(Variant, Standing)>> {
    let rows = sqlx::query_as!(
        Row,
        r#"SELECT account_id, variant, rating, deviation, volatility, games, rated_at,
               now() AS "now!"
           FROM ratings WHERE account_id = $1 ORDER BY games DESC, variant"#,
        account_id,
    );
    let rows = rows.fetch_all(pool).await?;
    rows.iter().map(|row| Ok((stored::variant(&row.variant)?, row.standing()))).collect()
}

/// The players' present ratings, in their order.
pub async fn present<const N: usize>(
    db: impl PgExecutor<'_>,
    variant: Variant,
    players: [i64; N],
) -> Result<[Rating; N]> {
    let rows = sqlx::query_as!(
        Row,
        r#"SELECT account_id, variant, rating, deviation, volatility, games, rated_at,
               now() AS "now!"
           FROM ratings WHERE account_id = ANY($1) AND variant = $2"#,
        &players[..],
        variant.key(),
    );
    let rows = rows.fetch_all(db).await?;
    let find = |id| rows.iter().find(|row| row.account_id == id);
    Ok(players.map(|id| find(id).map(|row| row.standing().rating).unwrap_or_default()))
}
