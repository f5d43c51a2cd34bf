//! The stored lines. Whoever writes them holds the lock on the game's row.

use sqlx::PgConnection;

use super::Lines;
use crate::base::db::{Db, stored};
use crate::base::error::{ErrorKind, Result};
use crate::base::ids::GameId;
use crate::games::GameView;
use crate::rules::{ByColor, Color};

pub struct Prepared {
    /// The number of actions that the lines follow.
    pub seq: usize,
    pub lines: Lines,
}

/// The viewer's own lines. If the game has gone on since it was read, their `seq` is the later one.
pub async fn of_viewer(db: &Db, game: &GameView) -> Result<Prepared> {
    let side = game.side.ok_or_else(|| ErrorKind::Forbidden.error("not-a-player"))?;
    let none = Prepared { seq: game.seq(), lines: Lines::default() };
    // A player has no lines on their own turn: a line that had a reply would have played it.
    if game.state().to_act() != Some(!side) || !super::exist_in(game.variant()) {
        return Ok(none);
    }
    let row = sqlx::query!(
        "SELECT seq, lines FROM conditionals WHERE game_id = $1 AND side = $2 AND seq >= $3",
        game.id() as _,
        side.to_string(),
        game.seq() as i32,
    );
    let row = row.fetch_optional(db.pool()).await?;
    Ok(row.map_or(none, |row| Prepared { seq: row.seq as usize, lines: read(&row.lines) }))
}

/// The viewer's lines in the position that they see. A spectator has none.
pub async fn in_force(db: &Db, game: &GameView) -> Result<Lines> {
    if game.side.is_none() {
        return Ok(Lines::default());
    }
    let prepared = of_viewer(db, game).await?;
    Ok(if prepared.seq == game.seq() { prepared.lines } else { Lines::default() })
}

/// Removes both players' lines, and returns those that follow `seq` actions.
pub async fn take(tx: &mut PgConnection, game: GameId, seq: i32) -> Result<ByColor<Lines>> {
    let rows = sqlx::query!(
        "DELETE FROM conditionals WHERE game_id = $1 RETURNING side, seq, lines",
        game as _
    );
    let mut taken = ByColor::<Lines>::default();
    for row in rows.fetch_all(tx).await?.into_iter().filter(|row| row.seq == seq) {
        taken[stored::word::<Color>(&row.side)?] = read(&row.lines);
    }
    Ok(taken)
}

/// Stores the lines that [`take`] has made room for.
pub async fn put(
    tx: &mut PgConnection,
    game: GameId,
    seq: i32,
    both: &ByColor<Lines>,
) -> Result<()> {
    for side in Color::BOTH.into_iter().filter(|&side| !both[side].is_empty()) {
        let lines: Vec<String> = both[side].0.iter().map(|line| line.join(" ")).collect();
        sqlx::query!(
            "INSERT INTO conditionals (game_id, side, seq, lines) VALUES ($1, $2, $3, $4)",
            game as _,
            side.to_string(),
            seq,
            &lines,
        )
        .execute(&mut *tx)
        .await?;
    }
    Ok(())
}

/// Deletes both players' lines, as when the game has ended.
pub async fn forget(tx: &mut PgConnection, game: GameId) -> Result<()> {
    sqlx::query!("DELETE FROM conditionals WHERE game_id = $1", game as _).execute(tx).await?;
    Ok(())
}

fn read(lines: &[String]) -> Lines {
    Lines(lines.iter().map(|line| line.split(' ').map(str::to_owned).collect()).collect())
}
