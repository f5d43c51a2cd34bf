//! All of a player's games, as a stream.

use futures_util::{Stream, StreamExt, stream};
use sqlx::PgPool;

use crate::accounts::Account;
use crate::error::Result;
use crate::games::{self, State};

/// The games in the order in which they began, as `viewer` may see them. A connection is taken for
/// each and given back before the game is sent, so a slow client holds none.
///
/// `site` makes the address of a game's page from its id.
pub async fn of_player<F: Fn(i64) -> String>(
    pool: &PgPool,
    player: i64,
    viewer: Option<Account>,
    site: F,
) -> Result<impl Stream<Item = Result<String>> + use<F>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM games WHERE white_id = $1 OR black_id = $1 ORDER BY id",
        player,
    );
    let (ids, pool) = (ids.fetch_all(pool).await?, pool.clone());
    Ok(stream::iter(ids).then(move |id| {
        let (pool, viewer, site) = (pool.clone(), viewer.clone(), site(id));
        async move {
            let game = match games::view(&pool, id, viewer.as_ref()).await {
                Err(error) if games::is_unreadable(&error) => {
                    tracing::error!(game = id, %error, "an export leaves out an unreadable game");
                    // By the standard, readers pass over a line that begins with this sign.
                    return Ok(format!("% The game {site} cannot be read, and is left out.\n\n"));
                }
                found => found?,
            };
            // With moves missing, it would be a broken game to whatever reads the file.
            let is_running = matches!(game.state(), State::Running { .. });
            let is_whole = !(is_running && game.sight().has_secrets());
            Ok(if is_whole { super::write(&game, &site) + "\n" } else { String::new() })
        }
    }))
}
