//! Leaderboards: the best established ratings of active players.

use serde::Serialize;
use utoipa::ToSchema;

use super::Standing;
use super::rating_list::DatedSkill;
use crate::base::db::Db;
use crate::base::error::Result;
use crate::base::paging::{Listing, PageNumber};
use crate::rules::{Variant, catalogue};

const PODIUM: i64 = 5;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Leader {
    pub rank: i64,
    pub username: String,
    #[serde(flatten)]
    pub standing: Standing,
}

pub async fn leaderboard(db: &Db, variant: Variant, page: PageNumber) -> Result<Listing<Leader>> {
    let boards = boards(db, &[variant], page.limit(), page.offset()).await?;
    Ok(page.listing(boards.into_iter().flat_map(|(_, leaders)| leaders).collect()))
}

/// Returns the top players of every leaderboard that is not empty, in the catalogue's order.
pub async fn podiums(db: &Db) -> Result<Vec<(Variant, Vec<Leader>)>> {
    let mut boards = boards(db, &catalogue::all().collect::<Vec<_>>(), PODIUM, 0).await?;
    boards.retain(|(_, leaders)| !leaders.is_empty());
    Ok(boards)
}

async fn boards(
    db: &Db,
    variants: &[Variant],
    limit: i64,
    offset: i64,
) -> Result<Vec<(Variant, Vec<Leader>)>> {
    let keys: Vec<&str> = variants.iter().map(|variant| variant.key()).collect();
    let rows = sqlx::query!(
        r#"SELECT r.variant, r.rating, r.deviation, r.volatility, r.games, r.rated_at,
               now() AS "now!", (SELECT name FROM accounts WHERE id = r.account_id) AS "name!"
           FROM unnest($1::text[]) AS key, LATERAL (
               SELECT * FROM ratings WHERE variant = key AND established_until > now()
                 AND account_id NOT IN (SELECT id FROM accounts WHERE status IN ('suspended', 'closed'))
               ORDER BY rating DESC, account_id LIMIT $2 OFFSET $3) AS r
           ORDER BY r.rating DESC, r.account_id"#,
        &keys as _,
        limit,
        offset,
    );
    let rows = rows.fetch_all(db.pool()).await?;
    let board = |variant: Variant| {
        let own = rows.iter().filter(|row| row.variant == variant.key());
        let leaders = own.zip(offset + 1..).map(|(row, rank)| {
            let last = DatedSkill::new(row.rating, row.deviation, row.volatility, row.rated_at);
            Leader {
                rank,
                username: row.name.clone(),
                standing: Standing::new(last, row.games, row.now),
            }
        });
        (variant, leaders.collect())
    };
    Ok(variants.iter().copied().map(board).collect())
}
