//! Every kind of text that a player can write for others: how it is found, and how it is removed.

use sqlx::PgConnection;
use strum::{AsRefStr, Display, EnumString, VariantArray};

use crate::base::db::Db;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::AccountId;
use crate::base::input;
use crate::games::messages;
use crate::inbox::conversations;
use crate::people::accounts::{Account, Player, directory};
use crate::people::profiles;
use crate::play::competitions::{creation, log};
use crate::play::discussions::posts;
use crate::play::{clubs, draw_requests};
use crate::records::publications;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// A player's account name, real name and lines about themselves.
    Profile,
    PrivateMessage,
    GameMessage,
    DrawRequest,
    /// The opponent's answer to a draw request.
    DrawAnswer,
    /// The first post of a thread includes its title.
    Post,
    /// A club's name and description.
    Club,
    /// A competition's name and description.
    Competition,
    Announcement,
    /// A publication's title, and its PGN with the comments.
    Publication,
}

#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub kind: Kind,
    /// The type of this id depends on the kind.
    pub id: i64,
}

/// Another player's text, which the reporter is allowed to read.
pub struct Reportable {
    pub item: Item,
    pub author: Player,
    pub text: String,
    /// The page on which an admin can see it among other texts. A message has none.
    pub path: Option<String>,
}

/// `kind` is the name of a [`Kind`]. A profile is found by its player's name, and all else by an id.
/// A text that the reporter may not read is unknown, so a report reveals nothing.
pub async fn find(
    db: &Db,
    reporter: &Account,
    kind: &str,
    id: Option<i64>,
    player: Option<&str>,
) -> Result<Reportable> {
    let kind = input::word("kind", kind)?;
    let id = match kind {
        Kind::Profile => {
            directory::named_in(db.pool(), "player", player.unwrap_or_default()).await?.id.0
        }
        _ => id.ok_or_else(|| Error::invalid("id", "not-a-number"))?,
    };
    let item = Item { kind, id };
    let row = sqlx::query_file!(
        "src/admin/reports/item.sql",
        item.kind.as_ref(),
        item.id,
        reporter.id as _,
        reporter.is_admin,
    );
    let row = row.fetch_optional(db.pool()).await?;
    let row = row.ok_or_else(|| ErrorKind::NotFound.error("nothing-to-report"))?;
    if row.id == reporter.id {
        return Err(ErrorKind::Conflict.error("own-report"));
    }
    let path = match row.thread.zip(row.number) {
        Some((thread, number)) => Some(posts::path(thread.into(), number)),
        None => row.path,
    };
    Ok(Reportable { item, author: Player { id: row.id, name: row.name }, text: row.text, path })
}

pub(super) async fn remove(tx: &mut PgConnection, Item { kind, id }: Item) -> Result<()> {
    match kind {
        Kind::Profile => profiles::remove_texts(tx, AccountId(id)).await,
        Kind::PrivateMessage => conversations::remove(tx, id.into()).await,
        Kind::GameMessage => messages::remove(tx, id.into()).await,
        Kind::DrawRequest => draw_requests::remove_message(tx, id.into()).await,
        Kind::DrawAnswer => draw_requests::remove_answer(tx, id.into()).await,
        Kind::Post => posts::remove_text(tx, id.into()).await.map(drop),
        Kind::Club => clubs::founding::remove_texts(tx, id.into()).await,
        Kind::Competition => creation::remove_texts(tx, id.into()).await,
        Kind::Announcement => log::remove_text(tx, id.into()).await,
        Kind::Publication => publications::delete(tx, id.into()).await.map(drop),
    }
}
