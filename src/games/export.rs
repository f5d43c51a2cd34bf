//! The site's games as PGN.

use futures_util::{Stream, StreamExt, stream};

use super::Games;
use crate::base::error::Result;
use crate::base::i18n::Language;
use crate::base::ids::{AccountId, CompetitionId, GameId};
use crate::games::{self, GameView, State};
use crate::people::accounts::Account;
use crate::people::site;
use crate::pgn::{self, Forfeit, GameResult, Termination};
use crate::rules::{Color, Reason};

/// Writes the game as its viewer may see it. `site` is the address of its page.
pub fn pgn(game: &GameView, site_name: &str, site: &str) -> String {
    let result = game.state().outcome().map(GameResult::from);
    let event = game.competition().map(|it| Language::English.format(&it.link.title()));
    let round = game.competition().and_then(|it| it.round.clone());
    let mut tags = vec![
        ("Event", event.unwrap_or_else(|| format!("{site_name} correspondence game"))),
        ("Site", site.to_owned()),
        ("Date", game.created_at().format("%Y.%m.%d").to_string()),
        ("Round", round.unwrap_or_else(|| "-".to_owned())),
        ("White", game.player(Color::White).name.clone()),
        ("Black", game.player(Color::Black).name.clone()),
        ("Result", GameResult::text(result).to_owned()),
        (Termination::TAG, termination(game.state()).to_string()),
    ];
    let forfeit = game.state().outcome().filter(|outcome| outcome.reason == Reason::Forfeit);
    tags.extend(
        forfeit.and_then(|it| it.winner).map(|winner| (Forfeit::TAG, (!winner).to_string())),
    );
    pgn::write_game(tags, game.sight(), result, |_| None)
}

fn termination(state: State) -> Termination {
    match state {
        State::Running { .. } => Termination::Unterminated,
        State::Cancelled { .. } => Termination::Abandoned,
        State::Finished { outcome, .. } => outcome.reason.into(),
    }
}

/// Whose games an export holds.
#[derive(Clone, Copy)]
pub enum Collection {
    Player(AccountId),
    Competition(CompetitionId),
}

/// The games in the order in which they began, as `viewer` may see them. A connection is taken for
/// each and given back before the game is sent, so a slow client holds none.
///
/// `site` makes the address of a game's page from its id.
pub async fn stream<F: Fn(GameId) -> String>(
    games: &Games,
    collection: Collection,
    viewer: Option<Account>,
    site: F,
) -> Result<impl Stream<Item = Result<String>> + use<F>> {
    let ids = match collection {
        Collection::Player(id) => sqlx::query_scalar!(
            "SELECT id FROM games WHERE white_id = $1 OR black_id = $1 ORDER BY id",
            id as _,
        ),
        Collection::Competition(id) => {
            sqlx::query_scalar!(
                "SELECT id FROM games WHERE competition_id = $1 ORDER BY id",
                id as _
            )
        }
    };
    let (ids, games) = (ids.fetch_all(games.db.pool()).await?, games.clone());
    let site_name = site::name(games.db.pool()).await?;
    Ok(stream::iter(ids).then(move |id| {
        let site_name = site_name.clone();
        let (games, viewer, site) = (games.clone(), viewer.clone(), site(id));
        async move {
            let game = match games::view(&games, id, viewer.as_ref()).await {
                Err(error) if games::is_unreadable(&error) => {
                    tracing::error!(game = id.0, %error, "an export leaves out an unreadable game");
                    // By the standard, readers skip a line that begins with `%`.
                    return Ok(format!("% The game {site} cannot be read, and is left out.\n\n"));
                }
                found => found?,
            };
            // A running game with hidden moves is left out: other programs would find it broken.
            let is_running = matches!(game.state(), State::Running { .. });
            let is_whole = !(is_running && game.sight().has_secrets());
            Ok(if is_whole { pgn(&game, &site_name, &site) + "\n" } else { String::new() })
        }
    }))
}
