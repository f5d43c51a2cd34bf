//! What a game's result does to its players' ratings.

use chrono::{DateTime, TimeDelta, Utc};
use sqlx::PgConnection;

use super::glicko::{self, Skill};
use super::{Row, of_game};
use crate::error::{Error, Result};
use crate::games::{Ending, State};
use crate::rules::{ByColor, Color};

/// Returns the ratings from which the game is rated, if it is or was.
pub async fn record(tx: &mut PgConnection, ending: &Ending<'_>) -> Result<Option<ByColor<f64>>> {
    let basis = match (ending.before, ending.after) {
        _ if !ending.options.rated => return Ok(None),
        (State::Finished { at, .. }, _) => correct(tx, ending, at).await?,
        (_, State::Finished { outcome, at }) => rate(tx, ending, outcome.winner, at).await?,
        _ => return Ok(None),
    };
    Ok(Some(ByColor::from_fn(|side| basis[side].rating)))
}

/// Starts from the ratings as they stand now, whatever they were when the game began.
async fn rate(
    tx: &mut PgConnection,
    ending: &Ending<'_>,
    winner: Option<Color>,
    at: DateTime<Utc>,
) -> Result<ByColor<Skill>> {
    let rows = lock(tx, ending, at).await?;
    let before = ByColor::from_fn(|side| rows[side].skill_at(at));
    let after = glicko::after_game(before, winner);
    for side in Color::BOTH {
        // A time-out is dated at its deadline, which may lie before the end of the last game.
        let (before, after, at) = (before[side], after[side], at.max(rows[side].rated_at));
        sqlx::query!(
            "WITH changed AS (
                 UPDATE ratings SET rating = $4, deviation = $5, volatility = $6, rated_at = $7,
                     established_until = $8, games = games + 1, changes = changes + 1
                 WHERE account_id = $1 AND variant = $2 RETURNING changes)
             INSERT INTO rating_changes (account_id, variant, game_id, number, changed_at, rating,
                 deviation, volatility, change, is_correction)
             SELECT $1, $2, $3, changes, $7, $9, $10, $11, $4::float8 - $9::float8, false
             FROM changed",
            ending.players[side],
            ending.variant.key(),
            ending.game,
            after.rating,
            after.deviation,
            after.volatility,
            at,
            glicko::established_for(after).map(|span| at + span),
            before.rating,
            before.deviation,
            before.volatility,
        )
        .execute(&mut *tx)
        .await?;
    }
    Ok(before)
}

/// Moves the present ratings by the difference between what the game should have done and what it
/// did. Later games are not rated again, and the deviations stay unless the result is taken back.
async fn correct(
    tx: &mut PgConnection,
    ending: &Ending<'_>,
    ended_at: DateTime<Utc>,
) -> Result<ByColor<Skill>> {
    lock(tx, ending, ended_at).await?;
    let effects = of_game::effects(&mut *tx, ending.game, ending.players).await?;
    let basis = ByColor::from_fn(|side| effects[side].basis);
    let due = ending.after.outcome().map_or(basis, |new| glicko::after_game(basis, new.winner));
    for side in Color::BOTH {
        sqlx::query!(
            "WITH changed AS (
                 UPDATE ratings SET rating = rating + $4, games = games - $5, changes = changes + 1
                 WHERE account_id = $1 AND variant = $2
                 RETURNING changes, rating, deviation, volatility)
             INSERT INTO rating_changes (account_id, variant, game_id, number, changed_at, rating,
                 deviation, volatility, change, is_correction)
             SELECT $1, $2, $3, changes, now(), rating - $4, deviation, volatility, $4, true
             FROM changed",
            ending.players[side],
            ending.variant.key(),
            ending.game,
            due[side].rating - basis[side].rating - effects[side].change,
            i32::from(ending.after.outcome().is_none()),
        )
        .execute(&mut *tx)
        .await?;
        if ending.after.outcome().is_none() {
            restore_deviation(tx, ending, ending.players[side], basis[side]).await?;
        }
    }
    Ok(basis)
}

/// So that a resumed game does not make a rating more certain twice. It cannot be undone once a
/// later game has been rated.
async fn restore_deviation(
    tx: &mut PgConnection,
    ending: &Ending<'_>,
    player: i64,
    basis: Skill,
) -> Result<()> {
    sqlx::query!(
        "UPDATE ratings SET deviation = $4, volatility = $5,
             established_until = rated_at + make_interval(secs => $6)
         WHERE account_id = $1 AND variant = $2 AND $3 = (
             SELECT game_id FROM rating_changes
             WHERE account_id = $1 AND variant = $2 AND NOT is_correction
             ORDER BY number DESC LIMIT 1)",
        player,
        ending.variant.key(),
        ending.game,
        basis.deviation,
        basis.volatility,
        glicko::established_for(basis).map(TimeDelta::as_seconds_f64),
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// Makes the rows of newcomers, and locks both by the order of their ids.
async fn lock(
    tx: &mut PgConnection,
    ending: &Ending<'_>,
    at: DateTime<Utc>,
) -> Result<ByColor<Row>> {
    let (players, newcomer) = (ending.players, Skill::new());
    let rows = sqlx::query_as!(
        Row,
        r#"INSERT INTO ratings AS r (account_id, variant, rating, deviation, volatility, rated_at)
           SELECT id, $2, $3, $4, $5, $6 FROM unnest($1::bigint[]) AS id ORDER BY id
           ON CONFLICT (account_id, variant) DO UPDATE SET games = r.games
           RETURNING account_id, variant, rating, deviation, volatility, games, rated_at,
               now() AS "now!""#,
        &[players.white, players.black][..],
        ending.variant.key(),
        newcomer.rating,
        newcomer.deviation,
        newcomer.volatility,
        at,
    );
    let mut rows = rows.fetch_all(tx).await?;
    rows.sort_by_key(|row| row.account_id == players.black);
    let [white, black] = rows.try_into().map_err(|_| Error::fault("a game needs two ratings"))?;
    Ok(ByColor { white, black })
}
