//! Games as lists show them.

use std::collections::HashMap;

use sqlx::PgPool;

use super::State;
use super::clock::{self, Countdown};
use super::state::StateColumns;
use crate::accounts::{Account, Player};
use crate::db::stored;
use crate::error::{Error, Result};
use crate::paging::Listing;
use crate::rules::{ByColor, Color, Scoresheet, Variant, View, Viewer, catalogue};

pub struct Summary {
    pub id: i64,
    pub players: ByColor<Player>,
    pub board: View,
    pub state: State,
    pub seq: i32,
    /// The last move, if the viewer may know it.
    pub last_notation: Option<String>,
    /// That of the side to act.
    pub countdown: Option<Countdown>,
}

/// The games with these ids, in their order, as `viewer` may see them.
pub async fn summarise(
    pool: &PgPool,
    viewer: Option<&Account>,
    ids: Listing<i64>,
) -> Result<Listing<Summary>> {
    // Elsewhere the stored position and the last action say it all, and to everybody.
    let replayed: Vec<&str> =
        catalogue::all().filter(|variant| !variant.is_plain()).map(Variant::key).collect();
    let rows = sqlx::query!(
        r#"SELECT g.id, g.variant, g.white_id, g.black_id, w.name AS white, b.name AS black, g.fen,
               g.to_act, g.deadline, g.draw_offer, g.result, g.reason, g.ended_at, now() AS "now!",
               cardinality(g.actions) AS "seq!",
               g.status = 'running' AND (g.days_off OR g.vacation) AS "can_pause!",
               g.notation[cardinality(g.notation)] AS last_notation,
               g.actions[cardinality(g.actions)] AS last_action,
               CASE WHEN g.variant = ANY($2) THEN g.start_fen END AS start_fen,
               CASE WHEN g.variant = ANY($2) THEN g.actions END AS actions,
               CASE WHEN g.variant = ANY($2) THEN g.notation END AS notation
           FROM games g JOIN accounts w ON w.id = g.white_id JOIN accounts b ON b.id = g.black_id
           WHERE g.id = ANY($1) ORDER BY array_position($1, g.id)"#,
        &ids.items,
        &replayed as _,
    );
    let rows = rows.fetch_all(pool).await?;
    let pausable: Vec<i64> = rows.iter().filter(|row| row.can_pause).map(|row| row.id).collect();
    let countdowns = match rows.first() {
        Some(row) if !pausable.is_empty() => clock::countdowns(pool, &pausable, row.now).await?,
        _ => HashMap::new(),
    };
    let mut items = Vec::new();
    for row in rows {
        let (to_act, deadline, draw_offer) = (row.to_act, row.deadline, row.draw_offer);
        let (result, reason, ended_at) = (row.result, row.reason, row.ended_at);
        let state =
            StateColumns { to_act, deadline, draw_offer, result, reason, ended_at }.read()?;
        let players = ByColor {
            white: Player { id: row.white_id, name: row.white },
            black: Player { id: row.black_id, name: row.black },
        };
        let variant = stored::variant(&row.variant)?;
        let (board, last_notation) = match (row.start_fen, row.actions.zip(row.notation)) {
            (Some(start), Some((actions, notation))) => {
                let sheet =
                    Scoresheet::recall(stored::position(variant, &start)?, actions, notation)
                        .ok_or_else(|| {
                            Error::fault(format!("game {} cannot be replayed", row.id))
                        })?;
                let is_viewer = |&side: &Color| viewer.is_some_and(|it| it.id == players[side].id);
                let side = Color::BOTH.into_iter().find(is_viewer);
                let sight = sheet
                    .seen_by(side.map_or(Viewer::Spectator, Viewer::Player), !state.is_running());
                let last = sight.last_move(sight.seq()).and_then(|entry| entry.played);
                (sight.board(), last.map(|played| played.notation.clone()))
            }
            _ => {
                let mut board = stored::position(variant, &row.fen)?.view();
                board.last_move = variant.squares_of_action(&row.last_action.unwrap_or_default());
                (board, row.last_notation)
            }
        };
        items.push(Summary {
            id: row.id,
            players,
            board,
            state,
            seq: row.seq,
            last_notation,
            countdown: deadline.map(|deadline| {
                countdowns.get(&row.id).copied().unwrap_or(Countdown::unbroken(deadline - row.now))
            }),
        });
    }
    Ok(Listing { items, previous: ids.previous, next: ids.next })
}
