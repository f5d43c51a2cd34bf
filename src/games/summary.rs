//! Games as lists show them.

use chrono::{DateTime, Utc};
use sqlx::PgPool;

use super::State;
use super::state::StateColumns;
use crate::accounts::{Account, Player};
use crate::db::stored;
use crate::error::Result;
use crate::paging::Listing;
use crate::rules::{ByColor, View};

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

/// The games with these ids, in their order, as `viewer` may see them.
pub async fn summarise(
    pool: &PgPool,
    _viewer: Option<&Account>,
    ids: Listing<i64>,
) -> Result<Listing<Summary>> {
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
