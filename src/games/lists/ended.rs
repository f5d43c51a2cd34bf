//! One player's ended games, latest first.
//!
//! The indexes keep them in runs: one for each colour, variant and result, and the same for each
//! opponent. The counters tell which runs exist, so any filter reads only the heads of a few runs,
//! however many games the player has.

use chrono::{DateTime, Utc};
use sqlx::PgPool;

use super::Search;
use crate::error::Result;
use crate::rules::Variant;

/// The earlier is the lesser.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Found {
    ended_at: DateTime<Utc>,
    pub id: i64,
}

pub async fn finished(
    pool: &PgPool,
    player: i64,
    search: &Search,
    most: i64,
) -> Result<Vec<Found>> {
    match search.opponent {
        Some(opponent) => against_one(pool, player, opponent, search, most).await,
        None => against_all(pool, player, search, most).await,
    }
}

async fn against_all(pool: &PgPool, player: i64, search: &Search, most: i64) -> Result<Vec<Found>> {
    let found = sqlx::query_as!(
        Found,
        r#"SELECT game.id AS "id!", game.ended_at AS "ended_at!"
           FROM player_results r,
           LATERAL (VALUES
               ('won', r.won, CASE r.side WHEN 'white' THEN '1-0' ELSE '0-1' END),
               ('lost', r.lost, CASE r.side WHEN 'white' THEN '0-1' ELSE '1-0' END),
               ('drawn', r.drawn, '1/2-1/2')) AS run (fate, games, result),
           LATERAL (
               (SELECT id, ended_at FROM games
                WHERE r.side = 'white' AND white_id = r.account_id AND status = 'finished'
                  AND variant = r.variant AND result = run.result
                  AND ended_at >= coalesce($4::timestamptz, '-infinity')
                  AND ended_at < coalesce($5::timestamptz, 'infinity')
                ORDER BY ended_at DESC, id DESC LIMIT $6)
               UNION ALL
               (SELECT id, ended_at FROM games
                WHERE r.side = 'black' AND black_id = r.account_id AND status = 'finished'
                  AND variant = r.variant AND result = run.result
                  AND ended_at >= coalesce($4, '-infinity') AND ended_at < coalesce($5, 'infinity')
                ORDER BY ended_at DESC, id DESC LIMIT $6)) AS game
           WHERE r.account_id = $1 AND run.games > 0
             AND r.variant = coalesce($2, r.variant) AND run.fate = coalesce($3, run.fate)
           ORDER BY game.ended_at DESC, game.id DESC LIMIT $6"#,
        player,
        search.variant.map(Variant::key),
        search.fate.map(|fate| fate.to_string()),
        search.since,
        search.before,
        most,
    );
    Ok(found.fetch_all(pool).await?)
}

async fn against_one(
    pool: &PgPool,
    player: i64,
    opponent: i64,
    search: &Search,
    most: i64,
) -> Result<Vec<Found>> {
    let found = sqlx::query_as!(
        Found,
        r#"SELECT game.id, game.ended_at AS "ended_at!"
           FROM pair_results r,
           LATERAL (VALUES
               (CASE r.white_id WHEN $1 THEN 'won' ELSE 'lost' END, r.white, '1-0'),
               (CASE r.white_id WHEN $1 THEN 'lost' ELSE 'won' END, r.black, '0-1'),
               ('drawn', r.draw, '1/2-1/2')) AS run (fate, games, result),
           LATERAL (
               SELECT id, ended_at FROM games
               WHERE white_id = r.white_id AND black_id = r.black_id AND status = 'finished'
                 AND variant = r.variant AND result = run.result
                 AND ended_at >= coalesce($5::timestamptz, '-infinity')
                 AND ended_at < coalesce($6::timestamptz, 'infinity')
               ORDER BY ended_at DESC, id DESC LIMIT $7) AS game
           WHERE (r.white_id, r.black_id) IN (($1, $2), ($2, $1)) AND run.games > 0
             AND r.variant = coalesce($3, r.variant) AND run.fate = coalesce($4, run.fate)
           ORDER BY game.ended_at DESC, game.id DESC LIMIT $7"#,
        player,
        opponent,
        search.variant.map(Variant::key),
        search.fate.map(|fate| fate.to_string()),
        search.since,
        search.before,
        most,
    );
    Ok(found.fetch_all(pool).await?)
}

pub async fn cancelled(pool: &PgPool, player: i64, most: i64) -> Result<Vec<Found>> {
    let found = sqlx::query_as!(
        Found,
        r#"SELECT id AS "id!", ended_at AS "ended_at!" FROM (
               (SELECT id, ended_at FROM games WHERE white_id = $1 AND status = 'cancelled'
                ORDER BY ended_at DESC, id DESC LIMIT $2)
               UNION ALL
               (SELECT id, ended_at FROM games WHERE black_id = $1 AND status = 'cancelled'
                ORDER BY ended_at DESC, id DESC LIMIT $2)) AS game
           ORDER BY ended_at DESC, id DESC LIMIT $2"#,
        player,
        most,
    );
    Ok(found.fetch_all(pool).await?)
}
