//! Publishing, updating and taking down.

use std::ops::Range;

use sqlx::PgConnection;

use super::{Summary, unknown};
use crate::base::db::Db;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::ids::{GameId, PublicationId};
use crate::base::input;
use crate::base::topic::Topic;
use crate::games::{self, GameView, Games};
use crate::inbox::notices::{self, Notice};
use crate::people::accounts::stand_ins::StandIn;
use crate::people::accounts::{Account, status};
use crate::people::audit::{self, AdminAction, Details};
use crate::pgn::{PgnError, PgnGame, START, Tree, TreeError};
use crate::rules::{Color, Scoresheet, Variant, catalogue};

const LONGEST_TITLE: usize = 120;
/// The most characters of PGN. Encoded for a form, so many still fit into one request.
const LONGEST_PGN: usize = 250_000;
const MOST_PER_AUTHOR: i64 = 500;
/// Twelve digits are short enough to read out, and too many to try.
const IDS: Range<i64> = 100_000_000_000..1_000_000_000_000;

/// A publication as it was entered, not yet validated.
pub struct Draft<'a> {
    pub title: &'a str,
    pub pgn: &'a str,
    pub game: Option<GameId>,
    pub is_listed: bool,
}

struct Checked {
    title: String,
    variant: Variant,
    pgn: String,
}

/// Returns the whole of a game that may be published.
pub fn require_publishable(game: &GameView) -> Result<&Scoresheet> {
    if game.state().outcome().is_none() {
        return Err(ErrorKind::Conflict.error("publishing-unfinished").at("game"));
    }
    if game.seq() == 0 {
        return Err(ErrorKind::Conflict.error("publishing-no-moves").at("game"));
    }
    // A guest's game expires.
    if Color::BOTH.iter().any(|&side| StandIn::named(game.names()[side]) == Some(StandIn::Guest)) {
        return Err(ErrorKind::Conflict.error("publishing-guests-game").at("game"));
    }
    let sheet = game.sight().disclosed();
    sheet.ok_or_else(|| ErrorKind::Conflict.error("game-has-secrets").at("game"))
}

impl Draft<'_> {
    async fn check(&self, games: &Games) -> Result<Checked> {
        let game = match self.game {
            Some(id) => Some(games::view(games, id, None).await?),
            None => None,
        };
        let sheet = game.as_ref().map(require_publishable).transpose()?;
        let title = input::filled_line("title", self.title, LONGEST_TITLE)?;
        let typed = input::filled_text("pgn", self.pgn, LONGEST_PGN)?;
        let variant = game.as_ref().map_or_else(catalogue::standard, GameView::variant);
        let mut read = Tree::read(&typed, variant)?;
        let mut result = None;
        if let Some(sheet) = sheet {
            read.tags.clear();
            let followed = read.tree.follow(sheet).and_then(|end| read.tree.end_main_line_at(end));
            followed.map_err(|error| match error {
                TreeError::OtherStart => Error::invalid("game", "publishing-other-game"),
                limit => PgnError::from(limit).into(),
            })?;
        } else {
            let end = read.tree.cursor(read.tree.end_of_line(START)).sheet;
            result = PgnGame::read(&typed)?.score(end.playthrough())?.result;
        }
        let tags = read.tags.iter().map(|(name, value)| (name.as_str(), value.clone()));
        let pgn = read.tree.write(tags, result).map_err(PgnError::from)?;
        // What is stored must be readable, also with a game's moves, which were not judged here.
        Tree::read(&pgn, variant)?;
        Ok(Checked { title, variant: read.tree.variant(), pgn })
    }
}

/// The lock keeps an account from being silenced or closed, or from passing its limit, meanwhile.
async fn lock_author(tx: &mut PgConnection, author: &Account) -> Result<()> {
    status::lock_active(tx, &[author.id]).await?;
    status::require_unsilenced(tx, author.id).await
}

pub async fn create(games: &Games, author: &Account, draft: &Draft<'_>) -> Result<PublicationId> {
    let checked = draft.check(games).await?;
    let mut tx = games.db.begin().await?;
    lock_author(&mut tx, author).await?;
    let count = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM publications WHERE author_id = $1"#,
        author.id as _,
    );
    if count.fetch_one(&mut *tx).await? >= MOST_PER_AUTHOR {
        let error = ErrorKind::Conflict.error("too-many-publications");
        return Err(error.with(|message| message.number("most", MOST_PER_AUTHOR)));
    }
    let id = PublicationId(rand::random_range(IDS));
    let insertion = sqlx::query!(
        "INSERT INTO publications (id, author_id, game_id, variant, title, pgn, is_listed)
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
        id as _,
        author.id as _,
        draft.game as _,
        checked.variant.key(),
        checked.title,
        checked.pgn,
        draft.is_listed,
    );
    insertion.execute(&mut *tx).await?;
    tx.commit().await?;
    Ok(id)
}

/// Replaces all of a publication but its address.
pub async fn update(
    games: &Games,
    author: &Account,
    old: &Summary,
    draft: &Draft<'_>,
) -> Result<()> {
    old.require_author(author)?;
    let checked = draft.check(games).await?;
    let mut tx = games.db.begin().await?;
    lock_author(&mut tx, author).await?;
    let update = sqlx::query!(
        "UPDATE publications SET game_id = $2, variant = $3, title = $4, pgn = $5, is_listed = $6,
             updated_at = now()
         WHERE id = $1",
        old.id as _,
        draft.game as _,
        checked.variant.key(),
        checked.title,
        checked.pgn,
        draft.is_listed,
    );
    if update.execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(unknown());
    }
    Ok(tx.commit().await?)
}

/// For its author, or an admin. An admin's removal is logged, and the author is told of it.
pub async fn take_down(db: &Db, account: &Account, publication: &Summary) -> Result<()> {
    if !account.is_admin {
        publication.require_author(account)?;
    }
    let (mut tx, author) = (db.begin().await?, publication.author.id);
    if delete(&mut tx, publication.id).await? && account.id != author {
        let details = Details { player: Some(author), ..Details::default() };
        audit::record(&mut *tx, account.id, AdminAction::RemoveText, details).await?;
        notices::post(&mut tx, author, Notice::TextRemoved(account.id)).await?;
    }
    tx.commit().await?;
    db.hint([Topic::Player(author)]);
    Ok(())
}

/// Returns false if it was gone already.
pub async fn delete(tx: &mut PgConnection, id: PublicationId) -> Result<bool> {
    let deletion = sqlx::query!("DELETE FROM publications WHERE id = $1", id as _);
    Ok(deletion.execute(tx).await?.rows_affected() > 0)
}
