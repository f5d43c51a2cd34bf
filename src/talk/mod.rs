//! What players write: messages to each other, private notes, and whom they will not hear from.

pub mod blocks;
pub mod messages;
pub mod notes;

use sqlx::PgPool;

pub use blocks::require_unblocked;
pub use messages::send_with_move;

use crate::accounts::{Account, Player};
use crate::db::batch::{Batched, Lease};
use crate::error::{Kind, Result};
use crate::games::{self, GameView};
use crate::paging::{Listing, PageNumber};
use crate::rules::Color;
use blocks::Barrier;
use messages::Message;

/// A player's place in a game. Whoever has none gets no messages and no notes.
pub struct Seat {
    pub game: i64,
    pub player: Player,
    pub opponent: Player,
    /// The number of actions so far.
    seq: i32,
}

impl Seat {
    pub async fn find(pool: &PgPool, game: i64, account: &Account) -> Result<Self> {
        let game = games::view(pool, game, Some(account)).await?;
        Self::of_viewer(&game).ok_or_else(|| Kind::Forbidden.error("not-a-player"))
    }

    pub fn of_viewer(game: &GameView) -> Option<Self> {
        let player = |side: Color| game.player(side).clone();
        let (side, seq) = (game.side?, game.seq() as i32);
        Some(Self { game: game.id(), player: player(side), opponent: player(!side), seq })
    }
}

/// All that the game page shows a player of this module.
pub struct Overview {
    pub notes: String,
    pub barrier: Option<Barrier>,
    /// The first page of them.
    pub messages: Listing<Message>,
}

impl Overview {
    /// The latest message, if it is the opponent's and about as recent as their last turn.
    pub fn news(&self, seat: &Seat) -> Option<&Message> {
        const ACTIONS_IN_A_TURN: i32 = 2;
        let latest = self.messages.items.first()?;
        let is_recent = latest.seq + ACTIONS_IN_A_TURN >= seat.seq;
        (is_recent && latest.sender == seat.opponent.name).then_some(latest)
    }
}

/// One statement, in a game where nobody has written.
pub async fn overview(pool: &PgPool, seat: &Seat) -> Result<Overview> {
    static ROWS: Batched<[i64; 3], Row> = Batched::new(|lease, seats| Box::pin(rows(lease, seats)));
    let row = ROWS.ask(pool, [seat.game, seat.player.id, seat.opponent.id]).await?;
    let messages = if row.has_messages {
        messages::list(pool, seat, PageNumber::FIRST).await?
    } else {
        PageNumber::FIRST.cut(Vec::new())
    };
    let barrier = Barrier::new(row.blocks, row.blocked, row.is_closed);
    Ok(Overview { notes: row.notes.unwrap_or_default(), barrier, messages })
}

struct Row {
    notes: Option<String>,
    blocks: bool,
    blocked: bool,
    is_closed: bool,
    has_messages: bool,
}

/// One for each game, player and opponent, in their order.
async fn rows(lease: &mut Lease, seats: Vec<[i64; 3]>) -> Result<Vec<Row>> {
    let column = |index: usize| seats.iter().map(|seat| seat[index]).collect::<Vec<_>>();
    let rows = sqlx::query_as!(
        Row,
        r#"SELECT
               (SELECT text FROM game_notes WHERE (game_id, account_id) = (asked.game, asked.player))
                   AS notes,
               EXISTS (SELECT FROM blocks
                   WHERE (blocker_id, blocked_id) = (asked.player, asked.opponent)) AS "blocks!",
               EXISTS (SELECT FROM blocks
                   WHERE (blocker_id, blocked_id) = (asked.opponent, asked.player)) AS "blocked!",
               (SELECT status = 'closed' FROM accounts WHERE id = asked.opponent) AS "is_closed!",
               EXISTS (SELECT FROM messages WHERE game_id = asked.game) AS "has_messages!"
           FROM unnest((SELECT $1::bigint[]), $2::bigint[], $3::bigint[])
               WITH ORDINALITY AS asked (game, player, opponent, ordinal)
           ORDER BY ordinal"#,
        &column(0),
        &column(1),
        &column(2),
    );
    Ok(rows.fetch_all(lease.connection().await?).await?)
}
