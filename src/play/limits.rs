//! What a site allows in terms, and how many challenges, games and competitions an account may have.

use sqlx::PgConnection;

use crate::base::error::{ErrorKind, Result};
use crate::base::ids::AccountId;
use crate::games::lists::{self, ListKind};
use crate::people::accounts::Account;

const MOST_OPEN_CHALLENGES: i64 = 50;
const MOST_DIRECTED: i64 = 20;
const MOST_RUNNING_GAMES: i64 = 500;
const MOST_COMPUTER_GAMES: i64 = 100;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The shortest initial time that a clock may have, in seconds.
    pub shortest_clock: i64,
    /// Whether an account's open challenges, running games and competitions are capped.
    pub caps: bool,
    /// Whether the site has the tables that tablebase claims need.
    pub has_tablebases: bool,
}

/// `tx` must have locked the account, so that simultaneous requests cannot exceed a cap together.
impl Limits {
    pub(super) async fn require_room_for_challenge(
        self,
        tx: &mut PgConnection,
        account: &Account,
    ) -> Result<()> {
        if !self.caps {
            return Ok(());
        }
        self.require_room_for_game(tx, account.id).await?;
        let open = sqlx::query_scalar!(
            r#"SELECT count(*) AS "count!" FROM challenges
               WHERE challenger_id = $1 AND status = 'open'"#,
            account.id as _,
        );
        require_below(open.fetch_one(tx).await?, MOST_OPEN_CHALLENGES, "too-many-challenges")
    }

    /// Admins may direct any number.
    pub(super) async fn require_room_for_competition(
        self,
        tx: &mut PgConnection,
        director: &Account,
    ) -> Result<()> {
        if !self.caps || director.is_admin {
            return Ok(());
        }
        let directed = sqlx::query_scalar!(
            r#"SELECT count(*) AS "count!" FROM competitions
               WHERE director_id = $1 AND status IN ('open', 'running')"#,
            director.id as _,
        );
        require_below(directed.fetch_one(tx).await?, MOST_DIRECTED, "too-many-competitions")
    }

    pub(super) async fn require_room_for_computer_game(
        self,
        tx: &mut PgConnection,
        player: AccountId,
    ) -> Result<()> {
        if !self.caps {
            return Ok(());
        }
        let running = sqlx::query_scalar!(
            r#"SELECT count(*) AS "count!" FROM games WHERE computer_level IS NOT NULL
                 AND CASE computer_side WHEN 'white' THEN black_id ELSE white_id END = $1 AND status = 'running'"#,
            player as _,
        );
        require_below(running.fetch_one(tx).await?, MOST_COMPUTER_GAMES, "too-many-computer-games")
    }

    pub(super) async fn require_room_for_game(
        self,
        tx: &mut PgConnection,
        player: AccountId,
    ) -> Result<()> {
        if !self.caps {
            return Ok(());
        }
        let running = lists::count(tx, player, ListKind::Running).await?;
        require_below(running, MOST_RUNNING_GAMES, "too-many-games")
    }
}

fn require_below(count: i64, most: i64, refusal: &'static str) -> Result<()> {
    if count < most {
        return Ok(());
    }
    Err(ErrorKind::Conflict.error(refusal).with(|message| message.number("most", most)))
}
