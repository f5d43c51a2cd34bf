//! Reading one publication, and listing a player's.

use chrono::{DateTime, Utc};

use super::{Summary, unknown};
use crate::base::db::{Db, stored};
use crate::base::error::{Error, Result};
use crate::base::ids::{AccountId, GameId, PublicationId};
use crate::base::paging::{Listing, PageNumber};
use crate::games::{self, GameView, Games, export};
use crate::people::accounts::{Account, Player};
use crate::pgn::{GameResult, PgnError, Tree};

pub struct Publication {
    pub summary: Summary,
    pub tree: Tree,
    /// The game that it annotates, as a spectator sees it.
    pub game: Option<GameView>,
    /// The author's tags, or the ratings of the game's players.
    own_tags: Vec<(String, String)>,
}

impl Publication {
    /// `origin` begins the site's public addresses.
    pub fn tags(&self, site_name: &str, origin: &str) -> Vec<(&str, String)> {
        let of_game =
            |game| export::tags(game, site_name, &format!("{origin}/games/{}", game.id()));
        let mut tags = self.game.as_ref().map(of_game).unwrap_or_default();
        tags.extend(self.own_tags.iter().map(|(name, value)| (name.as_str(), value.clone())));
        if !tags.iter().any(|(name, _)| *name == "Annotator") {
            tags.push(("Annotator", self.summary.author.name.clone()));
        }
        tags
    }

    pub fn result(&self) -> Option<GameResult> {
        match &self.game {
            Some(game) => game.state().outcome().map(GameResult::from),
            None => self.own_tags.iter().find(|(name, _)| name == "Result")?.1.parse().ok(),
        }
    }

    pub fn pgn(&self, site_name: &str, origin: &str) -> Result<String> {
        let pgn = self.tree.write(self.tags(site_name, origin), self.result());
        pgn.map_err(|error| Error::fault(PgnError::from(error)))
    }
}

/// A game's names, moves and result are read afresh, so that a publication follows a closed account
/// and an admin's ruling. While a ruling lets the game run again, its publication is unknown.
pub async fn get(games: &Games, id: PublicationId) -> Result<Publication> {
    let summary = summary(&games.db, id).await?;
    let pgn = sqlx::query_scalar!("SELECT pgn FROM publications WHERE id = $1", id as _);
    let pgn = pgn.fetch_optional(games.db.pool()).await?.ok_or_else(unknown)?;
    let read = Tree::read(&pgn, summary.variant).map_err(Error::fault)?;
    let (mut tree, mut own_tags, mut game) = (read.tree, read.tags, None);
    if let Some(game_id) = summary.game_id {
        let viewed = games::view(games, game_id, None).await?;
        let sheet = super::require_publishable(&viewed).map_err(|_| unknown())?;
        let followed = tree.follow(sheet).and_then(|end| tree.end_main_line_at(end));
        followed.map_err(|error| Error::fault(PgnError::from(error)))?;
        let ratings = export::rating_tags(&games.db, &viewed).await?.into_iter();
        own_tags = ratings.map(|(name, rating)| (name.to_owned(), rating)).collect();
        game = Some(viewed);
    }
    Ok(Publication { summary, tree, game, own_tags })
}

struct Row {
    id: PublicationId,
    author_id: AccountId,
    name: String,
    game_id: Option<GameId>,
    variant: String,
    title: String,
    is_listed: bool,
    created_at: DateTime<Utc>,
    updated_at: DateTime<Utc>,
}

impl Row {
    fn read(self) -> Result<Summary> {
        let Self { id, game_id, title, is_listed, created_at, updated_at, .. } = self;
        let author = Player { id: self.author_id, name: self.name };
        let variant = stored::variant(&self.variant)?;
        Ok(Summary { id, author, game_id, variant, title, is_listed, created_at, updated_at })
    }
}

pub async fn summary(db: &Db, id: PublicationId) -> Result<Summary> {
    let row = sqlx::query_as!(
        Row,
        "SELECT p.id, author_id, name, game_id, variant, title, is_listed, p.created_at, updated_at
         FROM publications p JOIN accounts a ON a.id = author_id WHERE p.id = $1",
        id as _,
    );
    row.fetch_optional(db.pool()).await?.ok_or_else(unknown)?.read()
}

/// The newest comes first. Only their author gets those that are not listed.
pub async fn list(
    db: &Db,
    viewer: Option<&Account>,
    author: AccountId,
    page: PageNumber,
) -> Result<Listing<Summary>> {
    let rows = sqlx::query_as!(
        Row,
        "SELECT p.id, author_id, name, game_id, variant, title, is_listed, p.created_at, updated_at
         FROM publications p JOIN accounts a ON a.id = author_id
         WHERE author_id = $1 AND (is_listed OR $2)
         ORDER BY p.created_at DESC, p.id LIMIT $3 OFFSET $4",
        author as _,
        viewer.is_some_and(|viewer| viewer.id == author),
        page.limit(),
        page.offset(),
    );
    let rows = rows.fetch_all(db.pool()).await?.into_iter();
    Ok(page.listing(rows.map(Row::read).collect::<Result<_>>()?))
}
