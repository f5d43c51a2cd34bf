//! Lists of games. Each picks ids in its own order; [`summarise`] fetches the rest.

use sqlx::{PgExecutor, PgPool};
use strum::{Display, VariantArray};

use super::{Summary, summarise};
use crate::accounts::Account;
use crate::error::Result;
use crate::input;
use crate::paging::{Listing, PageNumber};
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Progress {
    Running,
    Finished,
    Cancelled,
}

impl Progress {
    pub fn parse(status: Option<&str>) -> Result<Self> {
        status.map_or(Ok(Self::Running), |status| input::word("status", status))
    }
}

/// A part of one player's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Most urgent first.
    MyTurn,
    TheirTurn,
    /// The two above, one after the other.
    Running,
    /// Latest first.
    Finished,
    Cancelled,
    /// The two above.
    Ended,
}

impl Shelf {
    fn statuses(self) -> Vec<String> {
        let statuses: &[&str] = match self {
            Self::MyTurn | Self::TheirTurn | Self::Running => &["running"],
            Self::Finished => &["finished"],
            Self::Cancelled => &["cancelled"],
            Self::Ended => &["finished", "cancelled"],
        };
        statuses.iter().map(ToString::to_string).collect()
    }

    fn is_my_turn(self) -> Option<bool> {
        match self {
            Self::MyTurn => Some(true),
            Self::TheirTurn => Some(false),
            _ => None,
        }
    }
}

pub async fn count(db: impl PgExecutor<'_>, player: i64, shelf: Shelf) -> Result<i64> {
    let count = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM games
           WHERE (white_id = $1 OR black_id = $1) AND status = ANY($2)
             AND ($3::boolean IS NULL OR ((to_act = 'white') = (white_id = $1)) = $3)"#,
        player,
        &shelf.statuses(),
        shelf.is_my_turn(),
    );
    Ok(count.fetch_one(db).await?)
}

pub async fn of_player(
    pool: &PgPool,
    viewer: Option<&Account>,
    player: i64,
    shelf: Shelf,
    page: PageNumber,
) -> Result<Listing<Summary>> {
    summarise(
        pool,
        viewer,
        page.cut(ids_on_shelf(pool, player, shelf, page.limit(), page.offset()).await?),
    )
    .await
}

/// The player's most urgent game that awaits their move.
pub async fn most_urgent(pool: &PgPool, player: i64) -> Result<Option<i64>> {
    Ok(ids_on_shelf(pool, player, Shelf::MyTurn, 1, 0).await?.pop())
}

async fn ids_on_shelf(
    pool: &PgPool,
    player: i64,
    shelf: Shelf,
    limit: i64,
    offset: i64,
) -> Result<Vec<i64>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM games
         WHERE (white_id = $1 OR black_id = $1) AND status = ANY($2)
           AND ($3::boolean IS NULL OR ((to_act = 'white') = (white_id = $1)) = $3)
         ORDER BY (to_act = 'white') = (white_id = $1) DESC, deadline, ended_at DESC, id
         LIMIT $4 OFFSET $5",
        player,
        &shelf.statuses(),
        shelf.is_my_turn(),
        limit,
        offset,
    );
    Ok(ids.fetch_all(pool).await?)
}

/// Everybody's games, the latest to change first.
pub async fn of_site(
    pool: &PgPool,
    viewer: Option<&Account>,
    progress: Progress,
    variant: Option<Variant>,
    page: PageNumber,
) -> Result<Listing<Summary>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM games WHERE status = $1 AND ($2::text IS NULL OR variant = $2)
         ORDER BY changed_at DESC, id LIMIT $3 OFFSET $4",
        progress.to_string(),
        variant.map(Variant::key),
        page.limit(),
        page.offset(),
    );
    summarise(pool, viewer, page.cut(ids.fetch_all(pool).await?)).await
}
