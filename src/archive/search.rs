//! Finding archived games.

use sqlx::PgPool;

use super::{Date, words};
use crate::db::stored;
use crate::error::Result;
use crate::input;
use crate::paging::{Listing, PageNumber};
use crate::pgn::GameResult;
use crate::rules::{ByColor, Variant};

const LONGEST_QUERY: usize = 100;
/// A shorter word is matched whole, since it would begin too many others.
const SHORTEST_PREFIX: usize = 3;

#[derive(Default)]
pub struct Filter {
    /// In the syntax of `tsquery`.
    words: Option<String>,
    pub variant: Option<Variant>,
    pub result: Option<GameResult>,
}

impl Filter {
    /// Each text may be empty. `query` holds beginnings of words in the players' names, the event,
    /// the place and the year.
    pub fn new(query: &str, variant: &str, result: &str) -> Result<Self> {
        let term = |word: String| {
            let is_prefix = word.chars().count() >= SHORTEST_PREFIX;
            format!("'{word}'{}", if is_prefix { ":*" } else { "" })
        };
        let query = input::text("q", query, LONGEST_QUERY)?;
        let terms: Vec<String> = words::searchable(&query).map(term).collect();
        Ok(Self {
            words: (!terms.is_empty()).then(|| terms.join(" & ")),
            variant: (!variant.is_empty()).then(|| input::variant(variant)).transpose()?,
            result: (!result.is_empty()).then(|| input::word("result", result)).transpose()?,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_none() && self.variant.is_none() && self.result.is_none()
    }
}

/// A game in a list. A text is empty where it is unknown.
pub struct Hit {
    pub id: i64,
    pub variant: Variant,
    pub players: ByColor<String>,
    pub result: Option<GameResult>,
    pub event: String,
    pub date: Option<Date>,
    /// The number of the last move.
    pub moves: i32,
}

/// The latest games first, and those without a date last.
pub async fn search(pool: &PgPool, filter: &Filter, page: PageNumber) -> Result<Listing<Hit>> {
    let mut tx = pool.begin().await?;
    // A rare word is best found by its index and a common one by date, so no one plan suits all.
    sqlx::query!("SET LOCAL plan_cache_mode = force_custom_plan").execute(&mut *tx).await?;
    let rows = sqlx::query!(
        "SELECT id, variant, white, black, result, event, date, moves FROM archive_games
         WHERE ($1::text IS NULL OR words @@ $1::tsquery)
             AND ($2::text IS NULL OR variant = $2) AND ($3::text IS NULL OR result = $3)
         ORDER BY date DESC, id DESC LIMIT $4 OFFSET $5",
        filter.words,
        filter.variant.map(Variant::key),
        filter.result.map(|result| result.to_string()),
        page.limit(),
        page.offset(),
    );
    let rows = rows.fetch_all(&mut *tx).await?;
    tx.commit().await?;
    let hits = rows.into_iter().map(|row| {
        Ok(Hit {
            id: row.id,
            variant: stored::variant(&row.variant)?,
            players: ByColor { white: row.white, black: row.black },
            result: row.result.as_deref().map(stored::word).transpose()?,
            event: row.event,
            date: Date::read(&row.date),
            moves: row.moves,
        })
    });
    Ok(page.cut(hits.collect::<Result<_>>()?))
}
