//! Closing an account. Its games stay, under an anonymous name.

use sqlx::{PgConnection, PgPool};

use crate::accounts::{self, Account, Proof, status};
use crate::audit::{self, Deed, Details};
use crate::error::{Error, Result};
use crate::notify::{self, Topic};
use crate::{challenges, games};

/// The games end first, each in a transaction of its own. If that breaks off, the account is
/// still open, and closing it again finishes the work.
pub async fn close_account(pool: &PgPool, account: &Account, password: &str) -> Result<()> {
    // Slow, so it is done before anything is locked, although it is reported last.
    let proof = Proof::of(pool, account.id, "password", password).await;
    loop {
        let mut tx = pool.begin().await?;
        let held = status::hold_with_admins(&mut tx, account.id).await?;
        held.status.admit()?;
        held.require_dispensable()?;
        let proof = proof.as_ref().map_err(Error::clone)?;
        proof.hold(&mut tx).await?;
        // Given up now, so that nobody resigns their games and then finds they are the last admin.
        if held.is_admin {
            let details = Details { player: Some(account.id), ..Details::default() };
            audit::record(&mut *tx, account, Deed::Demote, details).await?;
            accounts::set_admin(&mut *tx, account.id, false).await?;
        }
        let mut topics = challenges::close_all(&mut tx, account.id).await?;
        let running = sqlx::query_scalar!(
            "SELECT id FROM games WHERE (white_id = $1 OR black_id = $1) AND status = 'running'",
            account.id,
        );
        let running = running.fetch_all(&mut *tx).await?;
        if running.is_empty() {
            erase(&mut tx, account.id).await?;
            topics.push(Topic::Admins);
        }
        tx.commit().await?;
        notify::hint(pool, topics);
        if running.is_empty() {
            return Ok(());
        }
        for game in running {
            leave(pool, game, account, proof).await?;
        }
    }
}

/// Cancels the game if it is not too late, and else resigns it, unless it has just ended. One that
/// cannot be read is annulled.
async fn leave(pool: &PgPool, game: i64, account: &Account, proof: &Proof) -> Result<()> {
    let (mut locked, side) = match games::lock_as(pool, game, account).await {
        Err(error) if games::is_unreadable(&error) => {
            proof.recheck(&mut *pool.acquire().await?).await?;
            return games::annul_unreadable(pool, game).await;
        }
        locked => locked?,
    };
    proof.recheck(&mut locked.tx).await?;
    if !locked.game.state.is_running() {
        return Ok(());
    }
    locked.game.cancel().or_else(|_| locked.game.resign(side))?;
    locked.commit().await.map(drop)
}

async fn erase(tx: &mut PgConnection, id: i64) -> Result<()> {
    sqlx::query_file!("src/personal_data/erase.sql", id).execute(&mut *tx).await?;
    sqlx::query_file!("src/personal_data/anonymise.sql", id, status::anonymous_name(id))
        .execute(&mut *tx)
        .await?;
    status::close(tx, id).await
}
