//! The site itself: its name, who may see it, and what its admins write on it.

pub mod logo;
pub mod markdown;
pub mod news;
pub mod pages;
pub mod settings;

use std::sync::Arc;

use sqlx::PgExecutor;
use strum::{AsRefStr, Display, EnumString, VariantArray};

use crate::base::db::batch::{Batched, LazyConnection};
use crate::base::db::{Db, stored};
use crate::base::error::{Error, Result};
use crate::base::i18n::Language;
use crate::base::ids::NewsId;
use crate::base::input;
use crate::engine::Level;
use crate::people::accounts::registration::Mode;
use pages::PageName;

const DEFAULT_NAME: &str = "Slowmate";
/// For this many days, players are shown the latest news above their games.
const HEADLINE_DAYS: i32 = 7;

/// Who may see the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Access {
    Public,
    Members,
}

/// Who may play the computer, and have it review a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ComputerAccess {
    Everyone,
    /// Only those who are logged in.
    Players,
    Off,
}

/// What any page may need to know of the site.
#[derive(Debug)]
pub struct Site {
    pub name: String,
    /// The language for readers whose browser asks for none of the site's.
    pub language: Language,
    pub access: Access,
    pub registration: Mode,
    pub computer: ComputerAccess,
    /// The strongest level at which a new game against the computer can be played.
    pub computer_top_level: Level,
    /// The version of the logo, if an admin has uploaded one.
    pub logo: Option<String>,
    /// The pages that have been written.
    pub pages: Vec<PageName>,
    pub has_news: bool,
    /// The latest news, while it is recent.
    pub headline: Option<(NewsId, String)>,
}

/// What a server shows until it has reached its database.
impl Default for Site {
    fn default() -> Self {
        Self {
            name: DEFAULT_NAME.to_owned(),
            language: Language::default(),
            access: Access::Members,
            registration: Mode::Closed,
            computer: ComputerAccess::Off,
            computer_top_level: Level::STRONGEST,
            logo: None,
            pages: Vec::new(),
            has_news: false,
            headline: None,
        }
    }
}

impl Site {
    pub fn is_public(&self) -> bool {
        self.access == Access::Public
    }

    pub fn offers_computer(&self, is_logged_in: bool) -> bool {
        match self.computer {
            ComputerAccess::Everyone => is_logged_in || self.is_public(),
            ComputerAccess::Players => is_logged_in,
            ComputerAccess::Off => false,
        }
    }

    /// Whether an admin has given the site a name of its own.
    pub fn is_named(&self) -> bool {
        self.name != DEFAULT_NAME
    }

    pub fn logo_path(&self) -> Option<String> {
        self.logo.as_ref().map(|version| format!("/logo?v={version}"))
    }

    /// The written pages that stand on their own, unlike the welcome text.
    pub fn linked_pages(&self) -> impl Iterator<Item = PageName> {
        self.pages.iter().copied().filter(|&name| name != PageName::Welcome)
    }
}

/// Reads the site as it stands. Requests that arrive together share one statement.
pub async fn load(db: &Db) -> Result<Arc<Site>> {
    db.batched(LoadSite).await
}

struct LoadSite;

impl Batched for LoadSite {
    type Answer = Arc<Site>;

    async fn run(conn: &mut LazyConnection, asked: Vec<Self>) -> Result<Vec<Arc<Site>>> {
        let site = Arc::new(read(conn.get().await?).await?);
        Ok(vec![site; asked.len()])
    }
}

async fn read(conn: impl PgExecutor<'_>) -> Result<Site> {
    let row = sqlx::query!(
        r#"SELECT s.name, s.language, s.access, s.computer, s.computer_top_level, r.is_open, r.takes_invitations,
               (SELECT version FROM site_logo) AS logo,
               ARRAY(SELECT name FROM site_pages) AS "pages!",
               n.id AS "news_id?: NewsId",
               CASE WHEN n.posted_at > now() - make_interval(days => $1) THEN n.title END AS headline
           FROM site s CROSS JOIN registration r
           LEFT JOIN (SELECT id, title, posted_at FROM news ORDER BY id DESC LIMIT 1) n ON true"#,
        HEADLINE_DAYS,
    );
    let row = row.fetch_one(conn).await?;
    let access = stored::word(&row.access)?;
    let is_written = |name: &PageName| row.pages.iter().any(|page| page == name.as_ref());
    Ok(Site {
        pages: PageName::VARIANTS.iter().copied().filter(is_written).collect(),
        name: row.name,
        language: stored::word(&row.language)?,
        access,
        registration: Mode::new(row.is_open && access == Access::Public, row.takes_invitations),
        computer: stored::word(&row.computer)?,
        computer_top_level: stored::level(row.computer_top_level)?,
        logo: row.logo,
        has_news: row.news_id.is_some(),
        headline: row.news_id.zip(row.headline),
    })
}

pub async fn name(conn: impl PgExecutor<'_>) -> Result<String> {
    Ok(sqlx::query_scalar!("SELECT name FROM site").fetch_one(conn).await?)
}

/// Checks a name or a title. It must be one line, as it may go into a mail's header.
fn single_line(field: &'static str, text: &str, longest: usize) -> Result<String> {
    let text = input::text(field, text, longest)?;
    if text.is_empty() || text.contains(['\n', '\t', '\u{2028}', '\u{2029}']) {
        return Err(Error::invalid(field, "not-one-line"));
    }
    Ok(text)
}
