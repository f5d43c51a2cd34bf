//! Analysis as PGN.

use futures_util::{Stream, StreamExt, stream};

use super::{Analysis, GameAnalysis, Key, Tags, Wanted, refusal, store};
use crate::base::db::Db;
use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::games::{self, GameView, Games, export};
use crate::people::accounts::Account;
use crate::people::site;
use crate::pgn::{GameResult, Termination, Tree};

/// Writes a tree of a player's analysis with its game's tags. `site` is the address of the game's
/// page. A view or a guess is not the game that was played, so it has no result. Moves that were
/// analysed beyond a game's end stay out of its main line.
pub async fn of_game(
    db: &Db,
    game: &GameView,
    analysis: &Analysis,
    site_name: &str,
    site: &str,
) -> Result<String> {
    let mut tags = export::tags(game, site_name, site);
    tags.extend(export::rating_tags(db, game).await?);
    let (mut tree, mut result) = (analysis.tree.clone(), None);
    if let Some((outcome, end)) = game.state().outcome().zip(analysis.present) {
        tree.end_main_line_at(end).map_err(refusal)?;
        result = tree.branches(end).is_empty().then(|| GameResult::from(outcome));
    }
    if analysis.present.is_none() || result.is_some() != game.state().outcome().is_some() {
        tags.retain(|(name, _)| ![Termination::TAG, "EndDate"].contains(name));
    }
    tree.write(tags, result).map_err(refusal)
}

/// Writes a free board with the tags that it was loaded with.
pub fn of_free_board(tree: &Tree, tags: &Tags) -> Result<String> {
    let result = tags.iter().find(|(name, _)| name == "Result").and_then(|(_, it)| it.parse().ok());
    let tags = tags.iter().map(|(name, value)| (name.as_str(), value.clone()));
    tree.write(tags, result).map_err(refusal)
}

/// Every tree that a player has saved, as one game of PGN each, in the order in which their games
/// began. A connection is taken for each and given back before it is sent, so a slow client holds none.
///
/// `site` makes the address of a game's page from its id.
pub async fn stream<F: Fn(GameId) -> String>(
    games: &Games,
    player: Account,
    site: F,
) -> Result<impl Stream<Item = Result<String>> + use<F>> {
    let (trees, games) = (store::all_of(&games.db, player.id).await?, games.clone());
    let site_name = site::name(games.db.pool()).await?;
    Ok(stream::iter(trees).then(move |(id, start_fen)| {
        let (games, player, site_name, site) =
            (games.clone(), player.clone(), site_name.clone(), site(id));
        async move {
            let game = games::view_even_unreadable(&games, id, Some(&player)).await?;
            let wanted = Wanted::Start(Key::of_fen(&start_fen));
            let (_, analysis) = GameAnalysis::open(&games.db, &game, wanted).await?;
            Ok(of_game(&games.db, &game, &analysis, &site_name, &site).await? + "\n")
        }
    }))
}
