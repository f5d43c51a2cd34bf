//! Lists of games. Each picks ids in its own order; [`summarise`] fetches the rest.
//!
//! `(SELECT $1)` hides the player from the planner, which would take one with many finished games
//! to have many running ones too, and read every running game of the site to find them.

mod ended;
mod running;
mod search;

use sqlx::{PgConnection, PgExecutor};
use strum::{Display, VariantArray};

pub use running::{Filter, RunningGame, Sort, next_waiting, running};
pub use search::{PlayerResult, Search, SearchForm, find_opponent};

use super::{Summary, summarise};
use crate::base::db::Db;
use crate::base::error::Result;
use crate::base::ids::{AccountId, GameId};
use crate::base::input;
use crate::base::paging::{Listing, PageNumber};
use crate::inbox::notices::NoticeKind;
use crate::people::accounts::Account;
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Progress {
    Running,
    Finished,
    Cancelled,
}

impl Progress {
    pub fn parse(status: Option<&str>) -> Result<Self> {
        status.map_or(Ok(Self::Running), |status| input::word("status", status))
    }
}

/// A part of one player's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    /// The games that await the player, the most urgent first.
    MyTurn,
    TheirTurn,
    /// `MyTurn`, followed by `TheirTurn`.
    Running,
    /// The finished games, the latest first.
    Finished,
    Cancelled,
    /// `Finished` and `Cancelled` together.
    Ended,
}

impl ListKind {
    fn is_running(self) -> bool {
        matches!(self, Self::MyTurn | Self::TheirTurn | Self::Running)
    }

    fn has_finished(self) -> bool {
        matches!(self, Self::Finished | Self::Ended)
    }

    fn has_cancelled(self) -> bool {
        matches!(self, Self::Cancelled | Self::Ended)
    }

    fn is_my_turn(self) -> Option<bool> {
        match self {
            Self::MyTurn => Some(true),
            Self::TheirTurn => Some(false),
            _ => None,
        }
    }
}

/// Running games are few enough to count. For the others there are counters.
pub async fn count(conn: impl PgExecutor<'_>, player: AccountId, kind: ListKind) -> Result<i64> {
    if !kind.is_running() {
        return count_ended(conn, player, kind, None).await;
    }
    let count = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM games
           WHERE (white_id = (SELECT $1::bigint) OR black_id = (SELECT $1)) AND status = 'running'
             AND computer_level IS NULL
             AND ($2::boolean IS NULL OR ((to_act = 'white') = (white_id = $1)) = $2)"#,
        player as _,
        kind.is_my_turn(),
    );
    Ok(count.fetch_one(conn).await?)
}

async fn count_ended(
    conn: impl PgExecutor<'_>,
    player: AccountId,
    kind: ListKind,
    variant: Option<Variant>,
) -> Result<i64> {
    let count = sqlx::query_scalar!(
        r#"SELECT coalesce(sum((won + drawn + lost) * $2::boolean::integer
               + cancelled * $3::boolean::integer), 0)::bigint AS "count!"
           FROM player_results WHERE account_id = $1 AND variant = coalesce($4, variant)"#,
        player as _,
        kind.has_finished(),
        kind.has_cancelled(),
        variant.map(Variant::key),
    );
    Ok(count.fetch_one(conn).await?)
}

/// A page of one of a player's lists, and how many games the whole list has.
pub struct List {
    pub total: i64,
    pub games: Listing<Summary>,
}

/// Reads several of a player's lists, unfiltered.
pub async fn of_player<const N: usize>(
    db: &Db,
    viewer: Option<&Account>,
    player: AccountId,
    lists: [(ListKind, PageNumber); N],
) -> Result<[List; N]> {
    let mut read = Vec::new();
    for (kind, page) in lists {
        read.push(filtered(db, viewer, player, kind, Filter::default(), page).await?);
    }
    let mut read = read.into_iter();
    Ok(std::array::from_fn(|_| read.next().expect("each list was read")))
}

/// Reads a page of those games in one of a player's lists that fit the filter.
pub async fn filtered(
    db: &Db,
    viewer: Option<&Account>,
    player: AccountId,
    kind: ListKind,
    filter: Filter,
    page: PageNumber,
) -> Result<List> {
    let conn = &mut *db.acquire().await?;
    let (total, ids) = if kind.is_running() {
        let mut games = filter.apply(running(&mut *conn, player).await?);
        games.retain(|game| kind.is_my_turn().is_none_or(|is| is == game.is_my_turn));
        (games.len() as i64, page.slice(games).map(|game| game.id))
    } else {
        let total = count_ended(&mut *conn, player, kind, filter.variant).await?;
        (total, ended_page(conn, player, kind, filter.variant, page).await?)
    };
    let items = summarise(conn, viewer, &ids.items).await?;
    Ok(List { total, games: Listing { items, previous: ids.previous, next: ids.next } })
}

async fn ended_page(
    conn: &mut PgConnection,
    player: AccountId,
    kind: ListKind,
    variant: Option<Variant>,
    page: PageNumber,
) -> Result<Listing<GameId>> {
    let mut found = Vec::new();
    if kind.has_finished() {
        let search = Search { variant, ..Search::default() };
        found.extend(ended::finished(conn, player, &search, page.depth()).await?);
    }
    if kind.has_cancelled() {
        found.extend(ended::cancelled(conn, player, variant, page.depth()).await?);
    }
    found.sort_by(|one, other| other.cmp(one));
    Ok(page.slice(found).map(|game| game.id))
}

/// The player's last few finished games.
pub async fn latest_of_player(
    db: &Db,
    viewer: Option<&Account>,
    player: AccountId,
    most: i64,
) -> Result<Vec<Summary>> {
    let conn = &mut *db.acquire().await?;
    let found = ended::finished(conn, player, &Search::default(), most).await?;
    summarise(conn, viewer, &Vec::from_iter(found.iter().map(|game| game.id))).await
}

/// The games in which the reader has a message whose notice is unread.
pub async fn with_unread_message(db: &Db, reader: &Account) -> Result<Vec<GameId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT DISTINCT game_id AS "id!: GameId" FROM notices
           WHERE account_id = $1 AND read_at IS NULL AND kind = $2"#,
        reader.id as _,
        NoticeKind::Message.to_string(),
    );
    Ok(ids.fetch_all(db.pool()).await?)
}

async fn summarise_page(
    db: &Db,
    viewer: Option<&Account>,
    ids: Listing<GameId>,
) -> Result<Listing<Summary>> {
    let items = summarise(&mut *db.acquire().await?, viewer, &ids.items).await?;
    Ok(Listing { items, previous: ids.previous, next: ids.next })
}

/// The player's finished games that fit, latest first.
pub async fn search(
    db: &Db,
    viewer: Option<&Account>,
    player: AccountId,
    search: &Search,
    page: PageNumber,
) -> Result<Listing<Summary>> {
    let found = ended::finished(&mut *db.acquire().await?, player, search, page.depth()).await?;
    summarise_page(db, viewer, page.slice(found).map(|game| game.id)).await
}

/// Everybody's games, the latest to change first.
pub async fn of_site(
    db: &Db,
    viewer: Option<&Account>,
    progress: Progress,
    variant: Option<Variant>,
    page: PageNumber,
) -> Result<Listing<Summary>> {
    let ids = recent(db, progress, variant, page.limit(), page.offset()).await?;
    summarise_page(db, viewer, page.listing(ids)).await
}

/// A variant's last few finished games.
pub async fn latest(
    db: &Db,
    viewer: Option<&Account>,
    variant: Variant,
    most: i64,
) -> Result<Vec<Summary>> {
    let ids = recent(db, Progress::Finished, Some(variant), most, 0).await?;
    Ok(summarise_page(db, viewer, PageNumber::FIRST.listing(ids)).await?.items)
}

/// The site's few games that have changed last.
pub async fn latest_of_site(
    db: &Db,
    viewer: Option<&Account>,
    progress: Progress,
    most: i64,
) -> Result<Vec<Summary>> {
    let ids = recent(db, progress, None, most, 0).await?;
    Ok(summarise_page(db, viewer, PageNumber::FIRST.listing(ids)).await?.items)
}

async fn recent(
    db: &Db,
    progress: Progress,
    variant: Option<Variant>,
    limit: i64,
    offset: i64,
) -> Result<Vec<GameId>> {
    // Each of these statements has an index of its own.
    let ids = match (progress, variant.map(Variant::key)) {
        (Progress::Finished, None) => sqlx::query_scalar!(
            "SELECT id FROM games WHERE status = 'finished' AND computer_level IS NULL
             ORDER BY changed_at DESC, id LIMIT $1 OFFSET $2",
            limit,
            offset,
        ),
        (Progress::Finished, Some(variant)) => sqlx::query_scalar!(
            "SELECT id FROM games WHERE status = 'finished' AND computer_level IS NULL AND variant = $3
             ORDER BY changed_at DESC, id LIMIT $1 OFFSET $2",
            limit,
            offset,
            variant,
        ),
        (_, None) => sqlx::query_scalar!(
            "SELECT id FROM games WHERE status <> 'finished' AND computer_level IS NULL AND status = $3
             ORDER BY changed_at DESC, id LIMIT $1 OFFSET $2",
            limit,
            offset,
            progress.to_string(),
        ),
        (_, Some(variant)) => sqlx::query_scalar!(
            "SELECT id FROM games WHERE status <> 'finished' AND computer_level IS NULL AND status = $3 AND variant = $4
             ORDER BY changed_at DESC, id LIMIT $1 OFFSET $2",
            limit,
            offset,
            progress.to_string(),
            variant,
        ),
    };
    Ok(ids.fetch_all(db.pool()).await?)
}
