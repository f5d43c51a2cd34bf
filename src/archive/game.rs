//! One archived game.

use sqlx::PgPool;

use super::{Date, Heading};
use crate::db::stored;
use crate::error::{Error, Kind, Result};
use crate::pgn;
use crate::rules::{ByColor, Playthrough, Scoresheet, Sight, Viewer};

pub struct Game {
    pub id: i64,
    pub heading: Heading,
    sheet: Scoresheet,
}

impl Game {
    /// Whoever imported the game had all of it, so it has no secrets.
    pub fn sight(&self) -> Sight<'_> {
        self.sheet.seen_by(Viewer::Arbiter, true)
    }

    /// For a board on which nobody is to act.
    pub fn spectators_sight(&self) -> Sight<'_> {
        self.sheet.seen_by(Viewer::Spectator, true)
    }

    pub fn pgn(&self) -> String {
        pgn::write_game(self.heading.tags(), self.sight(), self.heading.result)
    }
}

pub async fn load(pool: &PgPool, id: i64) -> Result<Game> {
    let row = sqlx::query!(
        r#"SELECT variant, start_fen, actions, result, date, event, site, round, white, black,
               other_tags::text AS "other_tags!"
           FROM archive_games WHERE id = $1"#,
        id,
    );
    let row = row.fetch_optional(pool).await?;
    let row = row.ok_or_else(|| Kind::NotFound.error("unknown-game"))?;
    let variant = stored::variant(&row.variant)?;
    let unfit = || Error::fault(format!("archived game {id} does not fit its board"));
    let start = match row.start_fen {
        Some(fen) => stored::position(variant, &fen)?,
        None => variant.fixed_start().ok_or_else(unfit)?,
    };
    let actions: Vec<String> = row.actions.split_whitespace().map(str::to_owned).collect();
    let sheet = Playthrough::recall(start.clone(), &actions)
        .and_then(|play| Scoresheet::recall(start, actions, play.notation()))
        .ok_or_else(unfit)?;
    let heading = Heading {
        event: row.event,
        site: row.site,
        date: Date::read(&row.date),
        round: row.round,
        players: ByColor { white: row.white, black: row.black },
        result: row.result.as_deref().map(stored::word).transpose()?,
        other_tags: serde_json::from_str(&row.other_tags).map_err(Error::fault)?,
    };
    Ok(Game { id, heading, sheet })
}
