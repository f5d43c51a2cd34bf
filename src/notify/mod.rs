//! Telling people: notices that are kept, and hints that make open pages look again.

use sqlx::{PgConnection, PgPool};

use crate::error::Result;
use crate::games::News;
use crate::mail::{self, Occasion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Challenged {
        challenge: i64,
    },
    ChallengeDeclined {
        challenge: i64,
    },
    ChallengeAccepted {
        game: i64,
    },
    DrawOffered {
        game: i64,
    },
    GameEnded {
        game: i64,
    },
    /// For the opponent and for the admins.
    DrawRequested {
        game: i64,
    },
    /// An admin has granted or declined a draw.
    Decided {
        game: i64,
    },
    LowTime {
        game: i64,
    },
    AutomaticVacation {
        game: i64,
    },
    Message {
        game: i64,
    },
}

/// What a page can be showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Player(i64),
    Game(i64),
    Admins,
}

/// Written in the transaction of whatever it tells of.
pub async fn post(tx: &mut PgConnection, account: i64, notice: Notice) -> Result<()> {
    mail::queue(tx, account, Occasion::Notice(notice)).await
}

pub async fn post_to_admins(_tx: &mut PgConnection, _notice: Notice) -> Result<()> {
    Ok(())
}

/// Writes what the players are to be told of a change to their game.
pub async fn record(tx: &mut PgConnection, news: &News) -> Result<()> {
    match news.after.to_act() {
        Some(side) if news.has_moves && news.actor != Some(side) => {
            mail::queue(tx, news.players[side], Occasion::Turn { game: news.game }).await
        }
        _ => Ok(()),
    }
}

/// Makes open pages look again. Call it after the commit; it neither waits nor fails.
pub fn hint(_pool: &PgPool, _topics: impl IntoIterator<Item = Topic>) {}
