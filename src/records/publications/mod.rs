//! Annotated games and free analyses that players publish. Whoever may see the site and has a
//! publication's address can read it.

mod reading;
mod verify;
mod writing;

use chrono::{DateTime, Utc};

pub use reading::{Publication, get, list, summary};
pub use verify::verify;
pub use writing::{Draft, create, delete, require_publishable, take_down, update};

use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::{GameId, PublicationId};
use crate::people::accounts::{Account, Player};
use crate::rules::Variant;

/// A publication without its text.
pub struct Summary {
    pub id: PublicationId,
    pub author: Player,
    pub game_id: Option<GameId>,
    pub variant: Variant,
    pub title: String,
    /// Whether the author's profile lists it.
    pub is_listed: bool,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

impl Summary {
    pub fn path(&self) -> String {
        path(self.id)
    }

    pub fn require_author(&self, account: &Account) -> Result<()> {
        let is_author = self.author.id == account.id;
        is_author.then_some(()).ok_or_else(|| ErrorKind::Forbidden.error("not-your-publication"))
    }
}

pub fn path(id: PublicationId) -> String {
    format!("/p/{id}")
}

fn unknown() -> Error {
    ErrorKind::NotFound.error("unknown-publication")
}
