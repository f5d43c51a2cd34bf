//! One player's ended games, latest first.
//!
//! The indexes keep them in runs: one for each colour, variant and result, and the same for each
//! opponent. The counters tell which runs exist, so any filter reads only the heads of a few runs,
//! however many games the player has.

use chrono::{DateTime, Utc};
use sqlx::PgConnection;

use super::Search;
use crate::base::error::Result;
use crate::base::ids::{AccountId, GameId};
use crate::rules::Variant;

/// A game in a list. One that ended earlier sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Found {
    ended_at: DateTime<Utc>,
    pub id: GameId,
}

pub async fn finished(
    conn: &mut PgConnection,
    player: AccountId,
    search: &Search,
    most: i64,
) -> Result<Vec<Found>> {
    match search.opponent {
        Some(opponent) => against_one(conn, player, opponent, search, most).await,
        None => against_all(conn, player, search, most).await,
    }
}

async fn against_all(
    conn: &mut PgConnection,
    player: AccountId,
    search: &Search,
    most: i64,
) -> Result<Vec<Found>> {
    let found = sqlx::query_as!(
        Found,
        r#"SELECT game.id AS "id!", game.ended_at AS "ended_at!"
           FROM player_results r,
           LATERAL (VALUES
               ('won', r.won, CASE r.side WHEN 'white' THEN '1-0' ELSE '0-1' END),
               ('lost', r.lost, CASE r.side WHEN 'white' THEN '0-1' ELSE '1-0' END),
               ('drawn', r.drawn, '1/2-1/2')) AS run (own_result, games, result),
           LATERAL (
               (SELECT id, ended_at FROM games
                WHERE r.side = 'white' AND white_id = r.account_id AND reason <> 'forfeit' AND computer_level IS NULL
                  AND variant = r.variant AND result = run.result
                  AND ended_at >= coalesce($4::timestamptz, '-infinity')
                  AND ended_at < coalesce($5::timestamptz, 'infinity')
                ORDER BY ended_at DESC, id DESC LIMIT (SELECT $6::bigint))
               UNION ALL
               (SELECT id, ended_at FROM games
                WHERE r.side = 'black' AND black_id = r.account_id AND reason <> 'forfeit' AND computer_level IS NULL
                  AND variant = r.variant AND result = run.result
                  AND ended_at >= coalesce($4, '-infinity') AND ended_at < coalesce($5, 'infinity')
                ORDER BY ended_at DESC, id DESC LIMIT (SELECT $6::bigint))) AS game
           WHERE r.account_id = $1 AND run.games > 0
             AND r.variant = coalesce($2, r.variant) AND run.own_result = coalesce($3, run.own_result)
           ORDER BY game.ended_at DESC, game.id DESC LIMIT (SELECT $6::bigint)"#,
        player as _,
        search.variant.map(Variant::key),
        search.result.map(|result| result.to_string()),
        search.since,
        search.before,
        most,
    );
    Ok(found.fetch_all(conn).await?)
}

async fn against_one(
    conn: &mut PgConnection,
    player: AccountId,
    opponent: AccountId,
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
               ('drawn', r.draw, '1/2-1/2')) AS run (own_result, games, result),
           LATERAL (
               SELECT id, ended_at FROM games
               WHERE white_id = r.white_id AND black_id = r.black_id AND reason <> 'forfeit'
                 AND variant = r.variant AND result = run.result
                 AND ended_at >= coalesce($5::timestamptz, '-infinity')
                 AND ended_at < coalesce($6::timestamptz, 'infinity')
               ORDER BY ended_at DESC, id DESC LIMIT (SELECT $7::bigint)) AS game
           WHERE (r.white_id, r.black_id) IN (($1, $2), ($2, $1)) AND run.games > 0
             AND r.variant = coalesce($3, r.variant) AND run.own_result = coalesce($4, run.own_result)
           ORDER BY game.ended_at DESC, game.id DESC LIMIT (SELECT $7::bigint)"#,
        player as _,
        opponent as _,
        search.variant.map(Variant::key),
        search.result.map(|result| result.to_string()),
        search.since,
        search.before,
        most,
    );
    Ok(found.fetch_all(conn).await?)
}

/// Forfeits are among these, since they are in nobody's results either.
pub async fn cancelled(
    conn: &mut PgConnection,
    player: AccountId,
    variant: Option<Variant>,
    most: i64,
) -> Result<Vec<Found>> {
    let found = sqlx::query_as!(
        Found,
        r#"SELECT id AS "id!", ended_at AS "ended_at!" FROM (
               (SELECT id, ended_at FROM games WHERE white_id = $1 AND (status = 'cancelled' OR reason = 'forfeit') AND computer_level IS NULL
                  AND variant = coalesce($3, variant)
                ORDER BY ended_at DESC, id DESC LIMIT (SELECT $2::bigint))
               UNION ALL
               (SELECT id, ended_at FROM games WHERE black_id = $1 AND (status = 'cancelled' OR reason = 'forfeit') AND computer_level IS NULL
                  AND variant = coalesce($3, variant)
                ORDER BY ended_at DESC, id DESC LIMIT (SELECT $2::bigint))) AS game
           ORDER BY ended_at DESC, id DESC LIMIT (SELECT $2::bigint)"#,
        player as _,
        most,
        variant.map(Variant::key),
    );
    Ok(found.fetch_all(conn).await?)
}
