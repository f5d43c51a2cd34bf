//! Win statistics: counters that change with each result, so reading them never scans games.

use serde::Serialize;
use sqlx::{PgConnection, PgPool};
use utoipa::ToSchema;

use crate::error::Result;
use crate::games::Ending;
use crate::rules::{Color, Outcome, Variant, catalogue};

/// The results of one variant's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub white: i64,
    pub black: i64,
    pub draw: i64,
}

impl Tally {
    pub fn total(self) -> i64 {
        self.white + self.black + self.draw
    }

    /// A count's share in hundredths of a per cent, cut and not rounded.
    pub fn share(self, count: i64) -> i64 {
        (count * 10_000).checked_div(self.total()).unwrap_or(0)
    }

    fn add(&mut self, outcome: Option<Outcome>, games: i64) {
        match outcome.map(|outcome| outcome.winner) {
            Some(Some(Color::White)) => self.white += games,
            Some(Some(Color::Black)) => self.black += games,
            Some(None) => self.draw += games,
            None => {}
        }
    }
}

/// One player's results.
#[derive(Clone, Copy, Debug, Default, Serialize, ToSchema)]
pub struct Score {
    pub won: i64,
    pub drawn: i64,
    pub lost: i64,
}

impl Score {
    pub fn sum(scores: &[(Variant, Self)]) -> Self {
        let sum = |part: fn(&Self) -> i64| scores.iter().map(|(_, score)| part(score)).sum();
        Self {
            won: sum(|score| score.won),
            drawn: sum(|score| score.drawn),
            lost: sum(|score| score.lost),
        }
    }
}

/// Rows are locked in one order, the variant's and then the players' by id, so that two results
/// cannot deadlock.
pub async fn record(tx: &mut PgConnection, change: &Ending<'_>) -> Result<()> {
    let mut delta = Tally::default();
    delta.add(change.before.outcome(), -1);
    delta.add(change.after.outcome(), 1);
    if delta == Tally::default() {
        return Ok(());
    }
    let variant = change.play.variant().key();
    if change.counts_for_site {
        sqlx::query!(
            "INSERT INTO variant_results AS r (variant, white, black, draw) VALUES ($1, $2, $3, $4)
             ON CONFLICT (variant)
             DO UPDATE SET white = r.white + $2, black = r.black + $3, draw = r.draw + $4",
            variant,
            delta.white,
            delta.black,
            delta.draw,
        )
        .execute(&mut *tx)
        .await?;
    }
    let mut players = [
        (change.players.white, delta.white, delta.black),
        (change.players.black, delta.black, delta.white),
    ];
    players.sort_unstable();
    for (account_id, won, lost) in players {
        sqlx::query!(
            "INSERT INTO player_results AS r (account_id, variant, won, drawn, lost)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (account_id, variant)
             DO UPDATE SET won = r.won + $3, drawn = r.drawn + $4, lost = r.lost + $5",
            account_id,
            variant,
            won,
            delta.draw,
            lost,
        )
        .execute(&mut *tx)
        .await?;
    }
    Ok(())
}

pub async fn of_variant(pool: &PgPool, variant: Variant) -> Result<Tally> {
    let tally = sqlx::query_as!(
        Tally,
        "SELECT white, black, draw FROM variant_results WHERE variant = $1",
        variant.key()
    );
    Ok(tally.fetch_optional(pool).await?.unwrap_or_default())
}

/// Every variant, in the catalogue's order.
pub async fn of_all_variants(pool: &PgPool) -> Result<Vec<(Variant, Tally)>> {
    let rows = sqlx::query!("SELECT variant, white, black, draw FROM variant_results")
        .fetch_all(pool)
        .await?;
    let tally = |variant: Variant| {
        let row = rows.iter().find(|row| row.variant == variant.key());
        row.map(|row| Tally { white: row.white, black: row.black, draw: row.draw })
            .unwrap_or_default()
    };
    Ok(catalogue::all().map(|variant| (variant, tally(variant))).collect())
}

/// The variants in which the player has finished a game, in the catalogue's order.
pub async fn of_player(pool: &PgPool, account_id: i64) -> Result<Vec<(Variant, Score)>> {
    let rows = sqlx::query!(
        "SELECT variant, won, drawn, lost FROM player_results WHERE account_id = $1",
        account_id
    );
    let rows = rows.fetch_all(pool).await?;
    let score = |variant: Variant| {
        let row = rows.iter().find(|row| row.variant == variant.key())?;
        Some((variant, Score { won: row.won, drawn: row.drawn, lost: row.lost }))
    };
    Ok(catalogue::all().filter_map(score).collect())
}

#[cfg(test)]
mod tests {
    use super::Tally;

    #[test]
    fn shares_are_cut_and_not_rounded() {
        let tally = Tally { white: 224_940, black: 219_963, draw: 24_649 };
        assert_eq!(
            [tally.white, tally.black, tally.draw].map(|n| tally.share(n)),
            [4790, 4684, 524]
        );
        assert_eq!(Tally::default().share(0), 0);
    }
}
