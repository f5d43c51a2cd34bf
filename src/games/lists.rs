//! Lists of games. Each picks ids in its own order; [`summarise`] fetches the rest.

use chrono::{DateTime, Utc};
use sqlx::{PgExecutor, PgPool};
use strum::{Display, VariantArray};

use super::State;
use super::state::StateColumns;
use crate::accounts::Player;
use crate::db::stored;
use crate::error::Result;
use crate::input;
use crate::paging::{Listing, PageNumber};
use crate::rules::{ByColor, Variant, View};

pub struct Summary {
    pub id: i64,
    pub players: ByColor<Player>,
    pub board: View,
    pub state: State,
    pub seq: i32,
    pub last_notation: Option<String>,
    /// The database's time when it was read.
    pub now: DateTime<Utc>,
}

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
    player: i64,
    shelf: Shelf,
    page: PageNumber,
) -> Result<Listing<Summary>> {
    summarise(pool, page.cut(ids_on_shelf(pool, player, shelf, page.limit(), page.offset()).await?))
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
    summarise(pool, page.cut(ids.fetch_all(pool).await?)).await
}

async fn summarise(pool: &PgPool, ids: Listing<i64>) -> Result<Listing<Summary>> {
    let rows = sqlx::query!(
        r#"SELECT g.id, g.variant, g.white_id, g.black_id, w.name AS white, b.name AS black, g.fen,
               g.to_act, g.deadline, g.draw_offer, g.result, g.reason, g.ended_at, now() AS "now!",
               cardinality(g.actions) AS "seq!",
               g.notation[cardinality(g.notation)] AS last_notation,
               g.actions[cardinality(g.actions)] AS last_action
           FROM games g JOIN accounts w ON w.id = g.white_id JOIN accounts b ON b.id = g.black_id
           WHERE g.id = ANY($1) ORDER BY array_position($1, g.id)"#,
        &ids.items,
    );
    let mut items = Vec::new();
    for row in rows.fetch_all(pool).await? {
        let (to_act, deadline, draw_offer) = (row.to_act, row.deadline, row.draw_offer);
        let (result, reason, ended_at) = (row.result, row.reason, row.ended_at);
        let mut board = stored::position(stored::variant(&row.variant)?, &row.fen)?.view();
        board.last_move = board.variant.squares_of_action(&row.last_action.unwrap_or_default());
        items.push(Summary {
            id: row.id,
            players: ByColor {
                white: Player { id: row.white_id, name: row.white },
                black: Player { id: row.black_id, name: row.black },
            },
            board,
            state: StateColumns { to_act, deadline, draw_offer, result, reason, ended_at }
                .read()?,
            seq: row.seq,
            last_notation: row.last_notation,
            now: row.now,
        });
    }
    Ok(Listing { items, previous: ids.previous, next: ids.next })
}
