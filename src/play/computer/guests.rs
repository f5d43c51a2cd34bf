//! What becomes of a guest's games against the computer.

use crate::base::db::Db;
use crate::base::error::{ErrorKind, Result};
use crate::base::ids::{AccountId, GameId};
use crate::games::{self, GameView, Games, computer};
use crate::people::accounts::{stand_ins, status};

/// Gives the guest's games to the account that they have just registered or logged in to.
pub async fn keep_games(db: &Db, guest: AccountId, account: AccountId) -> Result<()> {
    dismiss(db, guest, Some(account)).await
}

pub async fn delete_expired(db: &Db) -> Result<()> {
    for guest in stand_ins::expired_guests(db.pool()).await? {
        // One guest who cannot be deleted must not keep all the others.
        if let Err(error) = dismiss(db, guest, None).await {
            tracing::error!(guest = guest.0, %error, "a guest could not be deleted");
        }
    }
    Ok(())
}

/// A job can outlast its game, because a guest's games are deleted when the guest expires.
pub(super) async fn view_unless_expired(games: &Games, id: GameId) -> Result<Option<GameView>> {
    match games::view(games, id, None).await {
        Err(error) if error.kind == ErrorKind::NotFound => Ok(None),
        found => found.map(Some),
    }
}

async fn dismiss(db: &Db, guest: AccountId, heir: Option<AccountId>) -> Result<()> {
    let mut tx = db.begin().await?;
    match status::lock_player_or_guest(&mut tx, guest).await {
        // Another request or server has dismissed them first.
        Err(error) if error.kind == ErrorKind::Unauthenticated => return Ok(()),
        locked => locked?,
    }
    match heir {
        Some(heir) => computer::hand_over(&mut tx, guest, heir).await?,
        None => computer::delete_games_of(&mut tx, guest).await?,
    }
    stand_ins::delete_guest(&mut tx, guest).await?;
    Ok(tx.commit().await?)
}
