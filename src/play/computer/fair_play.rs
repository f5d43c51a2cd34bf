//! Keeps the engine from advising on a position that somebody has on the board against a person.

use crate::base::db::{Db, stored};
use crate::base::error::{ErrorKind, Result};
use crate::base::ids::AccountId;
use crate::games::GameView;
use crate::rules::{Color, View};

/// Up to this many actions, a game is still in an opening that any book has.
const OPENING_ACTIONS: i32 = 10;
/// A custom start that lacks no more pieces than this is taken for an opening.
const OPENING_LOSSES: usize = 6;
/// Whoever chooses a game's start can disguise a position by shifting a piece or two.
const DISGUISED_SQUARES: usize = 4;

/// Refuses if one of `boards`, which are from `game`, stands in a running game of the asker's. If
/// the players chose the start, their opponent's games count too, and so does a position that is
/// nearly the same. Openings do not count, nor does a position that arose after `game` had ended.
pub async fn require_unlike_running_games(
    db: &Db,
    asker: AccountId,
    game: &GameView,
    boards: &[View],
) -> Result<()> {
    let variant = game.variant();
    // A refusal would tell the player what lies in the fog.
    if variant.has_fog() {
        return Ok(());
    }
    let is_staged = game.has_custom_start() && game.side.is_some() && game.competition().is_none();
    let players =
        if is_staged { Color::BOTH.map(|side| game.player(side).id).to_vec() } else { vec![asker] };
    let rows = sqlx::query!(
        r#"SELECT fen, cardinality(played_at) <= $3 AS "is_young!" FROM games
           WHERE (white_id = ANY($1) OR black_id = ANY($1)) AND status = 'running' AND computer_level IS NULL
             AND variant = $2 AND (custom_start OR cardinality(played_at) > $3)
             AND turn_started_at <= coalesce($4, now())"#,
        &players as _,
        variant.key(),
        OPENING_ACTIONS,
        game.state().ended_at(),
    );
    let full_strength = count_pieces(&variant.sample_start().view());
    let mut running = rows.fetch_all(db.pool()).await?.into_iter().filter_map(|row| {
        let board = stored::position(variant, &row.fen).ok()?.view();
        let is_opening = row.is_young && count_pieces(&board) + OPENING_LOSSES >= full_strength;
        (!is_opening).then_some(board)
    });
    let most_changes = if is_staged { DISGUISED_SQUARES } else { 0 };
    let is_alike = |running: View| {
        boards.iter().any(|board| {
            board.turn == running.turn && board.changed_squares(&running).count() <= most_changes
        })
    };
    if running.any(is_alike) {
        return Err(ErrorKind::Conflict.error("position-in-running-game"));
    }
    Ok(())
}

fn count_pieces(board: &View) -> usize {
    let armies = Color::BOTH.into_iter().flat_map(|side| board.army(side));
    armies.map(|(_, squares)| squares.count()).sum()
}
