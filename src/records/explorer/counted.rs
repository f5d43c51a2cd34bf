//! The stored games that the explorer counts, and their openings.

use sqlx::PgConnection;

use super::{Opening, PLIES, Source};
use crate::base::db::stored;
use crate::base::error::Result;
use crate::base::ids::SourceGameId;
use crate::pgn::GameResult;
use crate::rules::{Playthrough, Variant, catalogue};

/// A move takes two actions at most, and two set-ups may come first.
const MOST_ACTIONS: i32 = 2 * PLIES as i32 + 2;

pub(super) struct CountedGame {
    pub id: SourceGameId,
    variant: String,
    start_fen: Option<String>,
    /// The game's first actions, separated by spaces.
    actions: String,
    result: String,
}

impl CountedGame {
    /// A damaged game counts as far as it can be read.
    pub fn opening(&self) -> Option<(Opening, GameResult)> {
        let variant = catalogue::find(&self.variant)?;
        let start = match &self.start_fen {
            Some(fen) => stored::position(variant, fen).ok()?,
            None => variant.fixed_start()?,
        };
        let play = Playthrough::recall_opening(start, self.actions.split(' '), PLIES);
        Some((Opening::of(&play), self.result.parse().ok()?))
    }
}

/// Returns an upper bound on the number of games that the source counts.
pub(super) async fn upper_bound(conn: &mut PgConnection, source: Source) -> Result<i64> {
    let count = sqlx::query_scalar!(
        r#"SELECT CASE WHEN $1 THEN (SELECT count(*) FROM archive_games)
               ELSE (SELECT count(*) FROM games WHERE status = 'finished' AND computer_level IS NULL) END AS "count!""#,
        source == Source::Archive,
    );
    Ok(count.fetch_one(conn).await?)
}

/// Returns the counted games after `last_id`, in the order of their ids.
pub(super) async fn after(
    conn: &mut PgConnection,
    source: Source,
    last_id: SourceGameId,
    limit: i64,
) -> Result<Vec<CountedGame>> {
    Ok(match source {
        Source::Site => {
            sqlx::query_as!(
                CountedGame,
                r#"SELECT id AS "id: SourceGameId", variant, start_fen AS "start_fen?", result AS "result!",
                       array_to_string(actions[:$3], ' ') AS "actions!"
                   FROM games WHERE id > $1 AND reason <> 'forfeit' AND counts AND NOT custom_start
                   ORDER BY id LIMIT $2"#,
                last_id as _,
                limit,
                MOST_ACTIONS,
            )
            .fetch_all(conn)
            .await?
        }
        Source::Archive => {
            let random = catalogue::all().filter(|variant| variant.fixed_start().is_none());
            let random: Vec<&str> = random.map(Variant::key).collect();
            sqlx::query_as!(
                CountedGame,
                r#"SELECT id AS "id: SourceGameId", variant, start_fen, result AS "result!",
                       array_to_string((string_to_array(actions, ' '))[:$3], ' ') AS "actions!"
                   FROM archive_games WHERE id > $1 AND result IS NOT NULL AND forfeit IS NULL
                       AND (start_fen IS NULL OR variant = ANY($4))
                   ORDER BY id LIMIT $2"#,
                last_id as _,
                limit,
                MOST_ACTIONS,
                &random as &[&str],
            )
            .fetch_all(conn)
            .await?
        }
    })
}

/// Returns the site's most recently finished games of a variant.
pub(super) async fn latest(
    conn: &mut PgConnection,
    variant: Variant,
    limit: i64,
) -> Result<Vec<CountedGame>> {
    let games = sqlx::query_as!(
        CountedGame,
        r#"SELECT id AS "id: SourceGameId", variant, start_fen AS "start_fen?", result AS "result!",
               array_to_string(actions[:$3], ' ') AS "actions!"
           FROM games WHERE variant = $1 AND status = 'finished' AND computer_level IS NULL AND reason <> 'forfeit'
             AND counts AND NOT custom_start
           ORDER BY changed_at DESC LIMIT $2"#,
        variant.key(),
        limit,
        MOST_ACTIONS,
    );
    Ok(games.fetch_all(conn).await?)
}
