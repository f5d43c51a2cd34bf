//! The players' side: a request, and the opponent's answer to it.

use chrono::{DateTime, Utc};
use sqlx::{PgConnection, PgExecutor};
use strum::{AsRefStr, Display, EnumString, VariantArray};

use super::LONGEST_TEXT;
use crate::base::db::{Db, stored};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::{CompetitionId, DrawRequestId, GameId};
use crate::base::input;
use crate::base::topic::Topic;
use crate::games::{self, Games, change};
use crate::inbox::notices::{self, Notice};
use crate::people::accounts::Account;
use crate::rules::{ByColor, Color, Variant};

#[derive(Clone, Debug)]
pub struct DrawRequest {
    pub id: DrawRequestId,
    pub game_id: GameId,
    pub variant: Variant,
    pub names: ByColor<String>,
    /// The side that asks for the draw.
    pub side: Color,
    pub ground: Ground,
    pub message: String,
    /// The number of actions in the game when the request was made.
    pub seq: i32,
    pub answer: Option<String>,
    pub status: Status,
    pub created_at: DateTime<Utc>,
    /// The game's deadline, or `None` once it has ended.
    pub deadline: Option<DateTime<Utc>>,
    /// Whether the opponent blocks the requester, or did when the message was written, or the
    /// requester was then silenced.
    is_message_withheld: bool,
    /// The same for the answer.
    is_answer_withheld: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ground {
    Repetition,
    MoveLimit,
    Material,
    /// The position is locked, or one side holds a fortress.
    Fortress,
    /// The ending is a known draw.
    KnownEnding,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Open,
    Granted,
    Declined,
    /// The game ended some other way.
    Closed,
}

impl DrawRequest {
    pub fn is_open(&self) -> bool {
        self.status == Status::Open
    }

    pub fn require_open(&self) -> Result<()> {
        if self.is_open() { Ok(()) } else { Err(ErrorKind::Conflict.error("request-closed")) }
    }

    /// Hides from `player` what a blocked opponent has written. Admins still see it.
    pub(super) fn seen_by(mut self, player: Color) -> Self {
        if self.is_answer_withheld && player == self.side {
            self.answer = None;
        } else if self.is_message_withheld && player != self.side {
            self.message.clear();
        }
        self
    }

    pub fn requester(&self) -> &str {
        &self.names[self.side]
    }

    pub fn opponent(&self) -> &str {
        &self.names[!self.side]
    }
}

/// Asks the admins for a draw. If the position is provably dead, the draw is granted at once.
pub async fn make(
    games: &Games,
    player: &Account,
    game_id: GameId,
    ground: &str,
    message: &str,
) -> Result<DrawRequest> {
    let is_dead = games::prove_dead(&games.db, game_id, player, None).await?;
    let mut locked = change::lock(games, game_id).await?;
    let (side, seq) = (locked.game.require_side(player)?, locked.game.seq());
    locked.game.require_between_people()?;
    locked.game.require_running()?;
    if let Some(obstacle) = obstacle(&mut *locked.tx, game_id, side, seq).await? {
        return Err(obstacle);
    }
    let ground: Ground = input::word("ground", ground)?;
    let message = input::text("message", message, LONGEST_TEXT)?;
    let id = sqlx::query_scalar!(
        "INSERT INTO draw_requests (game_id, side, ground, message, seq, is_message_withheld)
         VALUES ($1, $2, $3, $4, $5,
             EXISTS (SELECT FROM blocks WHERE blocked_id = $6 AND blocker_id = $7)
                 OR (SELECT is_silenced FROM accounts WHERE id = $6))
         RETURNING id",
        game_id as _,
        side.as_ref(),
        ground.as_ref(),
        message,
        seq,
        player.id as _,
        locked.game.players[!side].id as _,
    );
    let id = id.fetch_one(&mut *locked.tx).await?;
    locked.game.has_admin_history = true;
    if is_dead {
        locked.game.draw_as_dead();
    } else {
        let notice = Notice::DrawRequested { game: game_id };
        notices::post(&mut locked.tx, locked.game.players[!side].id, notice).await?;
        notices::post_to_admins(&mut locked.tx, notice).await?;
        if let Some(director) = locked.game.impartial_director() {
            notices::post(&mut locked.tx, director, notice).await?;
        }
    }
    locked.commit().await?;
    games.db.hint([Topic::Admins]);
    load(games.db.pool(), id).await
}

/// Returns why a player of a running game cannot make a request now, or `None` if they can.
pub async fn obstacle(
    conn: impl PgExecutor<'_>,
    game_id: GameId,
    side: Color,
    seq: i32,
) -> Result<Option<Error>> {
    let is_open = sqlx::query_scalar!(
        r#"SELECT r.status = 'open' AS "is_open!"
           FROM draw_requests r LEFT JOIN admin_decisions d ON d.request_id = r.id
           WHERE r.game_id = $1 AND r.side = $2 AND (r.status = 'open' OR d.seq = $3)
           ORDER BY r.id DESC"#,
        game_id as _,
        side.as_ref(),
        seq,
    );
    let code = |is_open| if is_open { "request-already-open" } else { "request-needs-a-move" };
    Ok(is_open.fetch_optional(conn).await?.map(|is_open| ErrorKind::Conflict.error(code(is_open))))
}

/// Answers the opponent's open request. A request can be answered only once.
pub async fn answer(
    games: &Games,
    player: &Account,
    game_id: GameId,
    message: &str,
) -> Result<DrawRequest> {
    let mut locked = change::lock(games, game_id).await?;
    let side = locked.game.require_side(player)?;
    let unanswered = sqlx::query_scalar!(
        "SELECT id FROM draw_requests
         WHERE game_id = $1 AND side <> $2 AND status = 'open' AND answer IS NULL",
        game_id as _,
        side.as_ref(),
    );
    let unanswered = unanswered.fetch_optional(&mut *locked.tx).await?;
    let id = unanswered.ok_or_else(|| ErrorKind::Conflict.error("nothing-to-answer"))?;
    let message = input::text("message", message, LONGEST_TEXT)?;
    if message.is_empty() {
        return Err(Error::invalid("message", "answer-empty"));
    }
    sqlx::query!(
        "UPDATE draw_requests SET answer = $2, answered_at = now(), is_answer_withheld =
             EXISTS (SELECT FROM blocks WHERE blocked_id = $3 AND blocker_id = $4)
                 OR (SELECT is_silenced FROM accounts WHERE id = $3)
         WHERE id = $1",
        id as _,
        message,
        player.id as _,
        locked.game.players[!side].id as _,
    )
    .execute(&mut *locked.tx)
    .await?;
    locked.commit().await?;
    games.db.hint([Topic::Admins]);
    Ok(load(games.db.pool(), id).await?.seen_by(side))
}

pub async fn is_any_open(conn: &mut PgConnection, game_id: GameId) -> Result<bool> {
    let is_any = sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM draw_requests WHERE game_id = $1 AND status = 'open') AS "is!""#,
        game_id as _,
    );
    Ok(is_any.fetch_one(conn).await?)
}

/// Returns a game's requests, oldest first.
pub async fn of_game(db: &Db, game_id: GameId) -> Result<Vec<DrawRequest>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM draw_requests WHERE game_id = $1 ORDER BY id",
        game_id as _
    );
    load_all(db.pool(), &ids.fetch_all(db.pool()).await?).await
}

/// Returns every open request, oldest first.
pub async fn queue(db: &Db, admin: &Account) -> Result<Vec<DrawRequest>> {
    admin.require_admin()?;
    let ids = sqlx::query_scalar!("SELECT id FROM draw_requests WHERE status = 'open' ORDER BY id");
    load_all(db.pool(), &ids.fetch_all(db.pool()).await?).await
}

/// Returns the open requests in a competition's games, oldest first, without those in the games of
/// a director who is no admin.
pub async fn of_competition(
    db: &Db,
    competition: CompetitionId,
    director: &Account,
) -> Result<Vec<DrawRequest>> {
    let ids = sqlx::query_scalar!(
        "SELECT r.id FROM draw_requests r JOIN games g ON g.id = r.game_id
         WHERE r.status = 'open' AND g.competition_id = $1 AND ($3 OR $2 NOT IN (white_id, black_id))",
        competition as _,
        director.id as _,
        director.is_admin,
    );
    load_all(db.pool(), &ids.fetch_all(db.pool()).await?).await
}

/// Refuses anybody but an admin, or the game's director if they do not play in it.
pub async fn get_for_arbiter(db: &Db, arbiter: &Account, id: DrawRequestId) -> Result<DrawRequest> {
    let request = load(db.pool(), id).await?;
    let directs = sqlx::query_scalar!(
        r#"SELECT EXISTS (
               SELECT FROM games g JOIN competitions c ON c.id = g.competition_id
               WHERE g.id = $1 AND c.director_id = $2 AND $2 NOT IN (white_id, black_id)) AS "is!""#,
        request.game_id as _,
        arbiter.id as _,
    );
    if !arbiter.is_admin && !directs.fetch_one(db.pool()).await? {
        arbiter.require_admin()?;
    }
    Ok(request)
}

pub(super) async fn load(conn: impl PgExecutor<'_>, id: DrawRequestId) -> Result<DrawRequest> {
    load_all(conn, &[id]).await?.pop().ok_or_else(|| ErrorKind::NotFound.error("unknown-request"))
}

async fn load_all(conn: impl PgExecutor<'_>, ids: &[DrawRequestId]) -> Result<Vec<DrawRequest>> {
    let rows = sqlx::query!(
        r#"SELECT r.id, r.game_id, g.variant, w.name AS white, b.name AS black, r.side, r.ground,
             r.message, r.seq, r.answer, r.status, r.created_at, g.deadline,
             r.is_message_withheld, r.is_answer_withheld,
             ARRAY(SELECT CASE blocker_id WHEN w.id THEN 'white' ELSE 'black' END FROM blocks
                   WHERE (blocker_id, blocked_id) IN ((w.id, b.id), (b.id, w.id))) AS "blockers!"
         FROM draw_requests r JOIN games g ON g.id = r.game_id
         JOIN accounts w ON w.id = g.white_id JOIN accounts b ON b.id = g.black_id
         WHERE r.id = ANY($1) ORDER BY r.id"#,
        ids as _,
    );
    let mut requests = Vec::new();
    for row in rows.fetch_all(conn).await? {
        // A damaged game must not take the rest of the queue with it.
        let Ok(variant) = stored::variant(&row.variant) else { continue };
        let side: Color = stored::word(&row.side)?;
        let blocks = |side: Color| row.blockers.contains(&side.to_string());
        requests.push(DrawRequest {
            id: row.id,
            game_id: row.game_id,
            variant,
            names: ByColor { white: row.white, black: row.black },
            side,
            ground: stored::word(&row.ground)?,
            message: row.message,
            seq: row.seq,
            answer: row.answer,
            status: stored::word(&row.status)?,
            created_at: row.created_at,
            deadline: row.deadline,
            is_message_withheld: row.is_message_withheld || blocks(!side),
            is_answer_withheld: row.is_answer_withheld || blocks(side),
        });
    }
    Ok(requests)
}
