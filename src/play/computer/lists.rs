//! A player's games against the computer. The other lists of games leave these out.

use crate::base::db::{Db, stored};
use crate::base::error::Result;
use crate::base::ids::{AccountId, GameId};
use crate::base::paging::{Listing, PageNumber};
use crate::engine::Level;
use crate::games::{self, Summary};
use crate::people::accounts::Account;
use crate::people::site::Site;
use crate::rules::{Variant, catalogue};

const LEVEL_FOR_NEWCOMERS: i32 = 2;

/// The running games first, and within each group the latest to change.
pub async fn of_player(db: &Db, player: &Account, page: PageNumber) -> Result<Listing<Summary>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM games
         WHERE computer_level IS NOT NULL AND CASE computer_side WHEN 'white' THEN black_id ELSE white_id END = $1
         ORDER BY status <> 'running', changed_at DESC, id LIMIT $2 OFFSET $3",
        player.id as _,
        page.limit(),
        page.offset(),
    );
    let Listing { items, previous, next } = page.listing(ids.fetch_all(db.pool()).await?);
    Ok(Listing { items: summarise(db, player, &items).await?, previous, next })
}

/// The few running games that have changed last.
pub async fn running(db: &Db, player: &Account, most: i64) -> Result<Vec<Summary>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM games
         WHERE computer_level IS NOT NULL AND CASE computer_side WHEN 'white' THEN black_id ELSE white_id END = $1
           AND status = 'running'
         ORDER BY changed_at DESC, id LIMIT (SELECT $2::bigint)",
        player.id as _,
        most,
    );
    summarise(db, player, &ids.fetch_all(db.pool()).await?).await
}

async fn summarise(db: &Db, player: &Account, ids: &[GameId]) -> Result<Vec<Summary>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    games::summarise(&mut *db.acquire().await?, Some(player), ids).await
}

/// The level of the player's newest game, as far as the site allows it.
pub async fn usual_level(db: &Db, site: &Site, player: Option<&Account>) -> Result<Level> {
    let latest = sqlx::query_scalar!(
        r#"SELECT computer_level AS "level!" FROM games
           WHERE computer_level IS NOT NULL AND CASE computer_side WHEN 'white' THEN black_id ELSE white_id END = $1
           ORDER BY created_at DESC LIMIT 1"#,
        player.map(|player| player.id) as _,
    );
    let latest = latest.fetch_optional(db.pool()).await?;
    Ok(stored::level(latest.unwrap_or(LEVEL_FOR_NEWCOMERS))?.min(site.computer_top_level))
}

/// The highest level that a player has beaten in a variant.
pub struct BestWin {
    pub variant: Variant,
    pub level: Level,
    pub game: GameId,
}

/// Only wins without a hint or a take-back count. They come in the order of the catalogue.
pub async fn best_wins(db: &Db, player: AccountId) -> Result<Vec<BestWin>> {
    let rows = sqlx::query!(
        r#"SELECT DISTINCT ON (variant) variant, computer_level AS "level!", id FROM games
           WHERE computer_level IS NOT NULL AND CASE computer_side WHEN 'white' THEN black_id ELSE white_id END = $1
             AND result = CASE computer_side WHEN 'white' THEN '0-1' ELSE '1-0' END AND NOT is_assisted
           ORDER BY variant, computer_level DESC, id"#,
        player as _,
    );
    let rows = rows.fetch_all(db.pool()).await?;
    let best = |variant: Variant| {
        let row = rows.iter().find(|row| row.variant == variant.key())?;
        Some(stored::level(row.level).map(|level| BestWin { variant, level, game: row.id }))
    };
    catalogue::all().filter_map(best).collect()
}
