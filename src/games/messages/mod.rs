//! Messages between a game's two players.

mod overview;

use chrono::{DateTime, Utc};
use sqlx::PgConnection;

pub use overview::{Overview, overview};

use super::GamePlayer;
use crate::base::db::Db;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::MessageId;
use crate::base::input;
use crate::base::paging::{Listing, PageNumber};
use crate::base::topic::Topic;
use crate::games::Game;
use crate::inbox::notices::{self, Notice};
use crate::people::accounts::status;
use crate::people::blocks;
use crate::rules::Color;

const LONGEST: usize = 1000;
/// The limit for one player in one game. Messages that come with a move are bounded by the moves.
const MOST_WITHOUT_MOVE: i64 = 500;

pub struct Message {
    pub id: MessageId,
    pub sender: String,
    pub text: String,
    /// The number of actions when it was sent.
    pub seq: i32,
    pub with_move: bool,
    /// A message that was not delivered is seen only by its sender.
    pub delivered: bool,
    pub created_at: DateTime<Utc>,
}

/// The game's messages, the newest first.
pub async fn list(db: &Db, seat: &GamePlayer, page: PageNumber) -> Result<Listing<Message>> {
    let messages = sqlx::query_as!(
        Message,
        "SELECT m.id, a.name AS sender, m.text, m.seq, m.with_move, m.delivered, m.created_at
         FROM messages m JOIN accounts a ON a.id = m.sender_id
         WHERE m.game_id = $1 AND (m.delivered OR m.sender_id = $2)
         ORDER BY m.id DESC LIMIT $3 OFFSET $4",
        seat.game as _,
        seat.player.id as _,
        page.limit(),
        page.offset(),
    );
    Ok(page.listing(messages.fetch_all(db.pool()).await?))
}

/// A message on its own, during the game or after it.
pub async fn send(db: &Db, seat: &GamePlayer, text: &str) -> Result<Message> {
    let mut tx = db.begin().await?;
    if let Some(barrier) = blocks::between(&mut tx, seat.player.id, seat.opponent.id).await? {
        return Err(barrier.refusal(&seat.opponent.name));
    }
    status::require_unsilenced(&mut *tx, seat.player.id).await?;
    require_room(&mut tx, seat).await?;
    let text = input::text("message", text, LONGEST)?;
    if text.is_empty() {
        return Err(Error::invalid("message", "message-empty"));
    }
    let message = store(&mut tx, seat, text, Delivery::Alone).await?;
    tx.commit().await?;
    // Not the game's topic: spectators are not to know.
    db.hint([seat.player.id, seat.opponent.id].map(Topic::Player));
    Ok(message)
}

/// The message that goes with a move, in the move's transaction. Neither a block nor being
/// silenced must stop the move, so the text is then kept for its sender, who is told.
pub async fn send_with_move(
    tx: &mut PgConnection,
    game: &Game,
    side: Color,
    text: &str,
) -> Result<()> {
    game.require_between_people()?;
    let text = input::text("message", text, LONGEST)?;
    let (player, opponent) = (game.players[side].clone(), game.players[!side].clone());
    let seat = GamePlayer { game: game.id, player, opponent, seq: game.seq() };
    let is_stopped = blocks::between(tx, seat.player.id, seat.opponent.id).await?.is_some()
        || status::is_silenced(&mut *tx, seat.player.id).await?;
    let delivery = if is_stopped { Delivery::Withheld } else { Delivery::WithMove };
    store(tx, &seat, text, delivery).await.map(drop)
}

pub async fn remove(tx: &mut PgConnection, id: MessageId) -> Result<()> {
    Ok(sqlx::query!("DELETE FROM messages WHERE id = $1", id as _).execute(tx).await.map(drop)?)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Delivery {
    Alone,
    WithMove,
    Withheld,
}

/// Locks the game until `tx` ends, so that messages sent at once cannot share the last place.
async fn require_room(tx: &mut PgConnection, seat: &GamePlayer) -> Result<()> {
    sqlx::query!("SELECT id FROM games WHERE id = $1 FOR NO KEY UPDATE", seat.game as _)
        .fetch_one(&mut *tx)
        .await?;
    let sent = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM messages
           WHERE game_id = $1 AND sender_id = $2 AND NOT with_move"#,
        seat.game as _,
        seat.player.id as _,
    );
    if sent.fetch_one(tx).await? < MOST_WITHOUT_MOVE {
        return Ok(());
    }
    Err(ErrorKind::Conflict
        .error("too-many-messages")
        .with(|m| m.number("most", MOST_WITHOUT_MOVE)))
}

async fn store(
    tx: &mut PgConnection,
    seat: &GamePlayer,
    text: String,
    delivery: Delivery,
) -> Result<Message> {
    let GamePlayer { game, seq, ref player, ref opponent } = *seat;
    let (with_move, delivered) = (delivery != Delivery::Alone, delivery != Delivery::Withheld);
    let row = sqlx::query!(
        "INSERT INTO messages (game_id, sender_id, text, seq, with_move, delivered)
         VALUES ($1, $2, $3, $4, $5, $6) RETURNING id, created_at",
        game as _,
        player.id as _,
        text,
        seq,
        with_move,
        delivered,
    );
    let row = row.fetch_one(&mut *tx).await?;
    if delivered {
        notices::post(tx, opponent.id, Notice::Message { game }).await?;
    } else {
        notices::post(tx, player.id, Notice::MessageWithheld { game }).await?;
    }
    let sender = player.name.clone();
    Ok(Message { id: row.id, sender, text, seq, with_move, delivered, created_at: row.created_at })
}
