//! One archived game.

use sqlx::PgConnection;

use super::annotations::{Addition, merge_tags, merge_trees};
use super::{Date, Headers};
use crate::base::db::{Db, stored};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::ArchiveGameId;
use crate::pgn::{PgnError, RecordedResult, Tree};
use crate::rules::{ByColor, Playthrough, Position, Scoresheet, Sight, Viewer};

pub struct Game {
    pub id: ArchiveGameId,
    pub headers: Headers,
    start: Position,
    sheet: Scoresheet,
    additions: Vec<Addition>,
}

impl Game {
    /// The game with no secrets hidden, since whoever imported it had all of it.
    pub fn sight(&self) -> Sight<'_> {
        self.sheet.seen_by(Viewer::Arbiter, true)
    }

    /// The game as a spectator sees it, for a board that offers no moves.
    pub fn spectators_sight(&self) -> Sight<'_> {
        self.sheet.seen_by(Viewer::Spectator, true)
    }

    /// The game as the main line, with the annotations of all its imported copies.
    pub fn tree(&self) -> Result<Tree> {
        let mut tree = merge_trees(&self.start, &self.additions).map_err(Error::fault)?;
        tree.follow(&self.sheet).map_err(|error| Error::fault(PgnError::from(error)))?;
        Ok(tree)
    }

    pub fn pgn(&self) -> Result<String> {
        let pgn = self.tree()?.write(self.headers.tags(), self.headers.score.result);
        pgn.map_err(|error| Error::fault(PgnError::from(error)))
    }
}

pub async fn load(db: &Db, id: ArchiveGameId) -> Result<Game> {
    let mut conn = db.acquire().await?;
    let row = Row::between(&mut conn, id, id).await?.pop();
    let row = row.ok_or_else(|| ErrorKind::NotFound.error("unknown-game"))?;
    row.game(Addition::all_of(&mut conn, id).await?)
}

/// The ids of the next games in the order of import. The list is empty after the last game.
pub async fn ids_after(db: &Db, id: ArchiveGameId) -> Result<Vec<ArchiveGameId>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM archive_games WHERE id > $1 ORDER BY id LIMIT 1000",
        id as _,
    );
    Ok(ids.fetch_all(db.pool()).await?)
}

pub(super) struct Row {
    pub id: ArchiveGameId,
    pub fingerprint: Vec<u8>,
    pub variant: String,
    pub rules_revision: i32,
    pub start_fen: Option<String>,
    pub actions: String,
    pub moves: i32,
    result: Option<String>,
    forfeit: Option<String>,
    date: String,
    event: String,
    site: String,
    round: String,
    white: String,
    black: String,
    other_tags: String,
}

impl Row {
    /// Loads the games with ids from `first` to `last` inclusive, in that order.
    pub async fn between(
        conn: &mut PgConnection,
        first: ArchiveGameId,
        last: ArchiveGameId,
    ) -> Result<Vec<Self>> {
        let rows = sqlx::query_as!(
            Self,
            r#"SELECT id, fingerprint, variant, rules_revision, start_fen, actions, moves, result,
                   forfeit, date, event, site, round, white, black,
                   other_tags::text AS "other_tags!"
               FROM archive_games WHERE id BETWEEN $1 AND $2 ORDER BY id"#,
            first as _,
            last as _,
        );
        Ok(rows.fetch_all(conn).await?)
    }

    pub fn game(&self, additions: Vec<Addition>) -> Result<Game> {
        let (start, mut headers) = (self.start()?, self.headers()?);
        merge_tags(&mut headers.other_tags, &additions);
        let sheet = Scoresheet::recall(start.clone(), self.actions(), self.recall()?.notation());
        let sheet = sheet.ok_or_else(|| self.replay_error())?;
        Ok(Game { id: self.id, headers, start, sheet, additions })
    }

    pub fn headers(&self) -> Result<Headers> {
        Ok(Headers {
            event: self.event.clone(),
            site: self.site.clone(),
            date: Date::read(&self.date),
            round: self.round.clone(),
            players: ByColor { white: self.white.clone(), black: self.black.clone() },
            score: stored_score(self.result.as_deref(), self.forfeit.as_deref())?,
            other_tags: serde_json::from_str(&self.other_tags).map_err(Error::fault)?,
        })
    }

    pub fn start(&self) -> Result<Position> {
        let variant = stored::variant(&self.variant)?;
        match &self.start_fen {
            Some(fen) => stored::position(variant, fen),
            None => variant.fixed_start().ok_or_else(|| self.replay_error()),
        }
    }

    pub fn recall(&self) -> Result<Playthrough> {
        Playthrough::recall(self.start()?, &self.actions()).ok_or_else(|| self.replay_error())
    }

    fn actions(&self) -> Vec<String> {
        self.actions.split_whitespace().map(str::to_owned).collect()
    }

    fn replay_error(&self) -> Error {
        Error::fault(format!("archived game {} does not fit its board", self.id))
    }
}

pub(super) fn stored_score(result: Option<&str>, forfeit: Option<&str>) -> Result<RecordedResult> {
    Ok(RecordedResult {
        result: result.map(stored::word).transpose()?,
        forfeit: forfeit.map(stored::word).transpose()?,
    })
}
