//! What the engine tells people while they wait: a hint, and its opinion on a draw request.

use tokio::sync::Semaphore;

use super::fair_play::require_unlike_running_games;
use super::{SEARCHES, require_offered};
use crate::base::db::Db;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::GameId;
use crate::engine::{self, Limit, Score, Thought};
use crate::games::{self, GameView, Games};
use crate::people::accounts::Account;
use crate::people::site::{ComputerAccess, Site};
use crate::rules::{Color, Played, Scoresheet, Sight, Viewer};

const NODES: u64 = 100_000;

/// Requests wait in one queue with the computer's replies, so only a few may wait at once.
static WAITING: Semaphore = Semaphore::const_new(4);

/// The engine's view of a position, which proves nothing.
pub struct Opinion {
    pub for_white: Score,
    pub best: Played,
}

/// Suggests an action to the player of a game against the computer, from what they can see.
pub async fn hint(
    games: &Games,
    site: &Site,
    player: &Account,
    id: GameId,
    seq: i64,
) -> Result<Played> {
    let game = games::view(games, id, Some(player)).await?;
    game.require_side()?;
    require_offered(site, Some(player))?;
    game.require_open_to_hint(seq)?;
    require_unlike_running_games(&games.db, player.id, &game, &[game.sight().board()]).await?;
    let (_, best) = search(move || suggest(game.sight())).await?;
    games::computer::record_hint(games, id).await?;
    Ok(best)
}

/// Returns `None` unless the asker is an admin who does not play in the game, and can see all of it.
pub async fn opinion(
    db: &Db,
    site: &Site,
    asker: &Account,
    game: &GameView,
) -> Result<Option<Opinion>> {
    let is_entitled = asker.is_admin && game.side.is_none() && site.computer != ComputerAccess::Off;
    let is_open = |sheet: &&Scoresheet| {
        is_entitled && !game.is_damaged() && sheet.playthrough().outcome().is_none()
    };
    let Some(sheet) = game.sight().disclosed().filter(is_open).cloned() else { return Ok(None) };
    let is_whites = sheet.playthrough().actor().side() == Some(Color::White);
    let searched = async {
        require_unlike_running_games(db, asker.id, game, &[game.sight().board()]).await?;
        search(move || suggest(sheet.seen_by(Viewer::Arbiter, false))).await
    };
    match searched.await {
        Ok((Thought { score, .. }, best)) => {
            Ok(Some(Opinion { for_white: if is_whites { score } else { -score }, best }))
        }
        // The request can be decided without it.
        Err(error) if matches!(error.code, "computer-busy" | "position-in-running-game") => {
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

async fn search<T: Send + 'static>(work: impl FnOnce() -> Option<T> + Send + 'static) -> Result<T> {
    let busy = |_| ErrorKind::RateLimited { retry_in_seconds: 2 }.error("computer-busy");
    let _permit = WAITING.try_acquire().map_err(busy)?;
    SEARCHES.run(work).await?.ok_or_else(|| Error::fault("the engine found no action"))
}

/// The seed is fixed, so that asking again gives the same answer.
fn suggest(sight: Sight<'_>) -> Option<(Thought, Played)> {
    let thought = engine::think(sight, Limit::Nodes(NODES), 0)?;
    let best = sight.preview(&thought.action).ok()?.played;
    Some((thought, best))
}
