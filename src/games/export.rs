//! The site's games as PGN.

use chrono::{DateTime, Utc};
use futures_util::{Stream, StreamExt, stream};

use super::{Clock, Games};
use crate::base::db::Db;
use crate::base::error::Result;
use crate::base::i18n::Language;
use crate::base::ids::{AccountId, CompetitionId, GameId};
use crate::games::{self, GameView, State};
use crate::people::accounts::Account;
use crate::people::site;
use crate::pgn::{self, Forfeit, GameResult, Termination};
use crate::rules::{Color, Reason, Step};

/// Whether an export says how long each move took.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveTimes {
    Included,
    LeftOut,
}

/// Writes the game as its viewer may see it. `site` is the address of its page.
pub async fn pgn(
    db: &Db,
    game: &GameView,
    site_name: &str,
    site: &str,
    times: MoveTimes,
) -> Result<String> {
    let tags = tags(game, site_name, site).into_iter().chain(rating_tags(db, game).await?);
    let times = match times {
        MoveTimes::Included => time_commands(db, game).await?,
        MoveTimes::LeftOut => Vec::new(),
    };
    let result = game.state().outcome().map(GameResult::from);
    Ok(pgn::write_game(tags, game.sight(), result, |seq| times.get(seq - 1)?.clone()))
}

/// A game's tags, except for its [ratings](rating_tags). Whoever may see the game may know all of
/// them. `site` is the address of its page.
pub fn tags(game: &GameView, site_name: &str, site: &str) -> Vec<(&'static str, String)> {
    let date = |at: DateTime<Utc>| at.format("%Y.%m.%d").to_string();
    let result = game.state().outcome().map(GameResult::from);
    let event = game.competition().map(|it| Language::English.format(&it.link.title()));
    let round = game.competition().and_then(|it| it.round.clone());
    let mut tags = vec![
        ("Event", event.unwrap_or_else(|| format!("{site_name} correspondence game"))),
        ("Site", site.to_owned()),
        ("Date", date(game.created_at())),
        ("Round", round.unwrap_or_else(|| "-".to_owned())),
        ("White", game.player(Color::White).name.clone()),
        ("Black", game.player(Color::Black).name.clone()),
        ("Result", GameResult::text(result).to_owned()),
        (Termination::TAG, termination(game.state()).to_string()),
    ];
    tags.extend(clock_tags(game.clock()));
    if let State::Finished { at, .. } | State::Cancelled { at } = game.state() {
        tags.push(("EndDate", date(at)));
    }
    let forfeit = game.state().outcome().filter(|outcome| outcome.reason == Reason::Forfeit);
    tags.extend(
        forfeit.and_then(|it| it.winner).map(|winner| (Forfeit::TAG, (!winner).to_string())),
    );
    tags
}

/// The ratings from which a finished game was rated, or those that the players of a running one have
/// now. An unrated game has none.
pub async fn rating_tags(db: &Db, game: &GameView) -> Result<Vec<(&'static str, String)>> {
    if !game.options().rated {
        return Ok(Vec::new());
    }
    let [white, black] = Color::BOTH.map(|side| game.player(side).id);
    let ratings = sqlx::query!(
        r#"SELECT account_id = $2 AS "is_white!", rating_before AS "rating!"
           FROM rating_changes WHERE game_id = $1
           UNION ALL
           SELECT account_id = $2, round(rating::numeric)::integer
           FROM ratings WHERE $5 AND variant = $4 AND account_id IN ($2, $3)"#,
        game.id() as _,
        white as _,
        black as _,
        game.variant().key(),
        game.state().is_running(),
    );
    let ratings = ratings.fetch_all(db.pool()).await?;
    let name = |is_white| if is_white { "WhiteElo" } else { "BlackElo" };
    Ok(ratings.into_iter().map(|row| (name(row.is_white), row.rating.to_string())).collect())
}

/// The standard has no way to write a cap, so a tag of our own gives it where the form of the time
/// control does not imply it.
fn clock_tags(clock: Clock) -> Vec<(&'static str, String)> {
    let Clock { initial, increment, cap, moves } = clock;
    let control = match moves {
        _ if !clock.is_timed() => "-".to_owned(),
        _ if increment == 0 => initial.to_string(),
        1 if !clock.is_per_move() => format!("{initial}+{increment}"),
        _ if initial == increment => format!("{moves}/{initial}"),
        _ => format!("{moves}/{initial}:{moves}/{increment}"),
    };
    let is_implied =
        increment == 0 || clock.is_per_move() || clock == Clock::per_series(moves, initial);
    let cap = (!is_implied).then(|| ("TimeCap", cap.to_string()));
    [("TimeControl", control)].into_iter().chain(cap).collect()
}

/// For each action, a command with the time since the one before. Chance takes no time, and a
/// hidden action shows none.
async fn time_commands(db: &Db, game: &GameView) -> Result<Vec<Option<String>>> {
    let ends = sqlx::query_scalar!("SELECT played_at FROM games WHERE id = $1", game.id() as _);
    let mut last = game.created_at();
    let timed = game.sight().actions().zip(ends.fetch_one(db.pool()).await?);
    let commands = timed.map(|(entry, end)| {
        let seconds = (end - std::mem::replace(&mut last, end)).num_seconds().max(0);
        let is_chance = matches!(entry.step, Step::Roll(_) | Step::Rampage(_));
        let time = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        (entry.played.is_some() && !is_chance).then(|| format!("[%emt {time}]"))
    });
    Ok(commands.collect())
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
    times: MoveTimes,
    site: F,
) -> Result<impl Stream<Item = Result<String>> + use<F>> {
    let ids = match collection {
        Collection::Player(id) => sqlx::query_scalar!(
            "SELECT id FROM games WHERE (white_id = $1 OR black_id = $1) AND computer_level IS NULL ORDER BY id",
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
            if is_running && game.sight().has_secrets() {
                return Ok(String::new());
            }
            Ok(pgn(&games.db, &game, &site_name, &site, times).await? + "\n")
        }
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_clock_has_its_time_control() {
        for (clock, tags) in [
            (Clock::UNTIMED, "-"),
            (Clock::per_move(600), "1/600"),
            (Clock::per_series(10, 600), "10/600"),
            (Clock::per_series(1, 600), "600+600"),
            (Clock { initial: 600, increment: 0, cap: 600, moves: 1 }, "600"),
            (Clock { initial: 600, increment: 60, cap: 900, moves: 1 }, "600+60 900"),
            (Clock { initial: 600, increment: 60, cap: 900, moves: 5 }, "5/600:5/60 900"),
        ] {
            let values: Vec<_> = clock_tags(clock).into_iter().map(|(_, value)| value).collect();
            assert_eq!(values.join(" "), tags);
        }
    }
}
