//! One player's running games. They are few enough to read whole, and to filter and sort in memory.

use std::cmp::Reverse;

use sqlx::PgExecutor;
use strum::{Display, VariantArray};

use crate::base::error::Result;
use crate::base::ids::{AccountId, GameId};
use crate::people::calendars::Timestamp;
use crate::rules::{Color, Variant, catalogue};

/// A running game from one player's side. It has no position and no move, so anybody may see it.
pub struct RunningGame {
    pub id: GameId,
    pub variant: Variant,
    pub side: Color,
    pub opponent: String,
    /// The stored name of the game's competition.
    pub competition: Option<String>,
    pub is_my_turn: bool,
    pub deadline: Timestamp,
    pub turn_started_at: Timestamp,
    pub opponent_offers_draw: bool,
    /// The game takes no move at present, since its row is locked or damaged.
    pub is_stalled: bool,
    /// The database's time when the game was read.
    pub read_at: Timestamp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Sort {
    /// The nearest deadline first.
    #[default]
    Deadline,
    /// The turn that began longest ago first.
    Oldest,
    Newest,
    /// In the order of the catalogue.
    Variant,
    Opponent,
}

impl Sort {
    pub fn is_by_last_move(self) -> bool {
        matches!(self, Self::Oldest | Self::Newest)
    }
}

/// Which of a player's games are listed, and in which order. The default lists them all.
#[derive(Clone, Copy, Debug, Default)]
pub struct Filter {
    pub variant: Option<Variant>,
    /// The order of the running games.
    pub sort: Sort,
}

impl Filter {
    /// Returns the games that fit, with those that await the player first. Of games that the order
    /// ranks alike, the most urgent comes first.
    pub fn apply(self, mut games: Vec<RunningGame>) -> Vec<RunningGame> {
        games.retain(|game| self.variant.is_none_or(|variant| variant == game.variant));
        games.sort_unstable_by_key(|game| (game.deadline, game.id));
        match self.sort {
            Sort::Deadline => {}
            Sort::Oldest => games.sort_by_key(|game| game.turn_started_at),
            Sort::Newest => games.sort_by_key(|game| Reverse(game.turn_started_at)),
            Sort::Variant => {
                games.sort_by_cached_key(|game| catalogue::all().position(|it| it == game.variant));
            }
            Sort::Opponent => games.sort_by_cached_key(|game| game.opponent.to_lowercase()),
        }
        games.sort_by_key(|game| !game.is_my_turn);
        games
    }
}

/// All the player's running games, in no particular order.
pub async fn running(conn: impl PgExecutor<'_>, player: AccountId) -> Result<Vec<RunningGame>> {
    let rows = sqlx::query!(
        r#"SELECT id AS "id!", variant AS "variant!", to_act = side AS "is_my_turn!",
               (SELECT name FROM accounts WHERE id = opponent_id) AS "opponent!",
               CASE WHEN competition_id IS NOT NULL
                   THEN (SELECT name FROM competitions WHERE id = competition_id) END AS competition,
               deadline AS "deadline!", turn_started_at AS "turn_started_at!",
               side = 'white' AS "is_white!", (draw_offer <> side) IS TRUE AS "opponent_offers_draw!",
               id IN (SELECT game_id FROM stalled_games) AS "is_stalled!", now() AS "now!"
           FROM (SELECT id, variant, to_act, deadline, turn_started_at, draw_offer, competition_id,
                     'white' AS side, black_id AS opponent_id
                 FROM games WHERE white_id = (SELECT $1::bigint) AND status = 'running' AND computer_level IS NULL
                 UNION ALL
                 SELECT id, variant, to_act, deadline, turn_started_at, draw_offer, competition_id,
                     'black', white_id
                 FROM games WHERE black_id = (SELECT $1) AND status = 'running' AND computer_level IS NULL) AS game"#,
        player as _,
    );
    let games = rows.fetch_all(conn).await?.into_iter().map(|row| {
        // A damaged game must not take the list with it.
        let variant = catalogue::find(&row.variant);
        RunningGame {
            id: row.id.into(),
            variant: variant.unwrap_or_else(catalogue::standard),
            side: if row.is_white { Color::White } else { Color::Black },
            opponent: row.opponent,
            competition: row.competition,
            is_my_turn: row.is_my_turn,
            deadline: row.deadline,
            turn_started_at: row.turn_started_at,
            opponent_offers_draw: row.opponent_offers_draw,
            is_stalled: row.is_stalled || variant.is_none(),
            read_at: row.now,
        }
    });
    Ok(games.collect())
}

/// Of the other games that fit the filter and await the player, returns the one that follows
/// `after`, or else the first. So a game that was left for later does not come back before the rest
/// have had their turn.
pub async fn next_waiting(
    conn: impl PgExecutor<'_>,
    player: AccountId,
    filter: Filter,
    after: GameId,
) -> Result<Option<GameId>> {
    let mut waiting = filter.apply(running(conn, player).await?);
    waiting.retain(|game| game.is_my_turn);
    let mut from_there_on = waiting.iter().skip_while(|game| game.id != after).chain(&waiting);
    Ok(from_there_on.find(|game| game.id != after && !game.is_stalled).map(|game| game.id))
}
