//! How a rating has moved.

use chrono::{DateTime, Utc};
use serde::Serialize;
use sqlx::PgPool;
use utoipa::ToSchema;

use super::whole;
use crate::error::Result;
use crate::rules::Variant;

const MOST_POINTS: i32 = 100;

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = RatingPoint)]
pub struct Point {
    /// Which of the rating's changes it is, counted from 1.
    pub number: i32,
    pub at: DateTime<Utc>,
    /// The game that caused it.
    pub game: i64,
    /// After the change.
    pub rating: i32,
    pub change: i32,
    /// An admin replaced that game's result.
    pub correction: bool,
}

/// The oldest first. A long history is sampled evenly, and keeps its first and last change.
pub async fn history(pool: &PgPool, account_id: i64, variant: Variant) -> Result<Vec<Point>> {
    // The LIMIT keeps each step a look-up by key, whatever length the planner expects.
    let rows = sqlx::query!(
        "SELECT DISTINCT ON (number) number, changed_at, game_id, c.rating, change, is_correction
         FROM ratings r, generate_series(0, $3 - 1) AS step, LATERAL (
             SELECT * FROM rating_changes
             WHERE account_id = r.account_id AND variant = r.variant
               AND number = 1 + (r.changes - 1) * step / ($3 - 1)
             LIMIT 1) AS c
         WHERE r.account_id = $1 AND r.variant = $2 ORDER BY number",
        account_id,
        variant.key(),
        MOST_POINTS,
    );
    let points = rows.fetch_all(pool).await?.into_iter().map(|row| Point {
        number: row.number,
        at: row.changed_at,
        game: row.game_id,
        rating: whole(row.rating + row.change),
        change: whole(row.rating + row.change) - whole(row.rating),
        correction: row.is_correction,
    });
    Ok(points.collect())
}
