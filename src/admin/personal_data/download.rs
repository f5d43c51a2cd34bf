//! Everything about a player, as one JSON document.

use futures_util::{Stream, StreamExt, stream};
use serde_json::Value;

use crate::base::error::Result;
use crate::base::ids::{ChallengeId, GameId, PublicationId};
use crate::games::{self, Games, analysis};
use crate::people::accounts::Account;
use crate::people::site;

/// A piece of the document, small enough to be made at once.
#[derive(Clone, Copy)]
enum Part {
    Punctuation(&'static str),
    Account,
    Challenge(ChallengeId),
    Game(GameId),
    Publication(PublicationId),
}

/// A connection is taken for each part and given back before it is sent, so a slow client holds
/// none. `games_url` and a game's id make the URL of that game's page.
pub async fn download(
    games: &Games,
    account: Account,
    games_url: String,
) -> Result<impl Stream<Item = Result<String>> + use<>> {
    let ids = sqlx::query!(
        r#"SELECT ARRAY(SELECT id FROM challenges WHERE $1 IN (challenger_id, opponent_id)
                        ORDER BY id) AS "challenges!: Vec<ChallengeId>",
                  ARRAY(SELECT id FROM games WHERE white_id = $1 OR black_id = $1
                        ORDER BY id) AS "games!: Vec<GameId>",
                  ARRAY(SELECT id FROM publications WHERE author_id = $1
                        ORDER BY created_at) AS "publications!: Vec<PublicationId>""#,
        account.id as _,
    );
    let (ids, games) = (ids.fetch_one(games.db.pool()).await?, games.clone());
    let mut parts = vec![Part::Punctuation("{\"account\": "), Part::Account];
    parts.push(Part::Punctuation(",\n\"challenges\": [\n"));
    parts.extend(list(ids.challenges, Part::Challenge));
    parts.push(Part::Punctuation("],\n\"games\": [\n"));
    parts.extend(list(ids.games, Part::Game));
    parts.push(Part::Punctuation("],\n\"publications\": [\n"));
    parts.extend(list(ids.publications, Part::Publication));
    parts.push(Part::Punctuation("],\n\"analyses\": [\n"));

    let url = games_url.clone();
    let analyses =
        analysis::export::stream(&games, account.clone(), move |id| format!("{url}/{id}"));
    let analyses = analyses.await?.enumerate().map(|(index, pgn)| {
        Ok(format!("{}{}", if index == 0 { "" } else { ",\n" }, Value::from(pgn?)))
    });
    let parts = stream::iter(parts).then(move |part| {
        let (games, account, games_url) = (games.clone(), account.clone(), games_url.clone());
        async move { part.write(&games, &account, &games_url).await }
    });
    Ok(parts.chain(analyses).chain(stream::iter([Ok("]}\n".to_owned())])))
}

fn list<Id>(ids: Vec<Id>, item: fn(Id) -> Part) -> impl Iterator<Item = Part> {
    ids.into_iter().flat_map(move |id| [Part::Punctuation(",\n"), item(id)]).skip(1)
}

impl Part {
    async fn write(self, games: &Games, account: &Account, games_url: &str) -> Result<String> {
        let query = match self {
            Self::Punctuation(text) => return Ok(text.to_owned()),
            Self::Account => {
                sqlx::query_file_scalar!("src/admin/personal_data/account.sql", account.id as _)
            }
            Self::Challenge(id) => {
                sqlx::query_file_scalar!("src/admin/personal_data/challenge.sql", id as _)
            }
            Self::Publication(id) => sqlx::query_scalar!(
                r#"SELECT to_json(publication)::text AS "json!" FROM (
                       SELECT game_id AS game, variant, title, pgn, is_listed AS listed, created_at, updated_at
                       FROM publications WHERE id = $1) publication"#,
                id as _,
            ),
            Self::Game(id) => {
                let game = games::view_even_unreadable(games, id, Some(account)).await?;
                let is_readable = !game.is_damaged();
                let site_name = site::name(games.db.pool()).await?;
                let (site, times) =
                    (format!("{games_url}/{id}"), games::export::MoveTimes::LeftOut);
                let pgn = games::export::pgn(&games.db, &game, &site_name, &site, times).await?;
                sqlx::query_file_scalar!(
                    "src/admin/personal_data/game.sql",
                    id as _,
                    account.id as _,
                    pgn,
                    is_readable
                )
            }
        };
        Ok(query.fetch_one(games.db.pool()).await?)
    }
}
