//! What the tabs of a player's profile share: the player's name, what can be done with them, and
//! the links between the tabs.

use askama::Template;
use axum::response::Response;
use strum::{Display, VariantArray};

use crate::base::error::{Error, Result};
use crate::people::accounts::directory::Profile;
use crate::people::following;
use crate::people::profiles::{self, Activity, Details};
use crate::play::clubs::{self, Club, Role};
use crate::web::App;
use crate::web::page::Page;
use crate::web::pages::blocks::BlockButton;
use crate::web::pages::calendars::VacationBanner;

#[derive(Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    Overview,
    Running,
    Finished,
    Records,
    Publications,
}

#[derive(Template)]
#[template(path = "players/profile.html")]
struct ProfilePage<'a> {
    page: &'a Page,
    profile: &'a Profile,
    away: VacationBanner<'a>,
    block: BlockButton<'a>,
    details: Details,
    activity: Option<Activity>,
    clubs: Vec<Club>,
    is_followed: bool,
    tab: Tab,
    /// The tab's markup. As a text, it lets the page be compiled once for all tabs.
    content: String,
}

/// Shows the profile with `content` under its tabs.
pub async fn render(
    app: &App,
    page: &Page,
    profile: &Profile,
    tab: Tab,
    content: askama::Result<String>,
) -> Result<Response> {
    let (viewer, player) = (page.account.as_ref(), &profile.player);
    let is_followed = match viewer {
        Some(viewer) => following::is_following(&app.db, viewer, player).await?,
        None => false,
    };
    page.render(&ProfilePage {
        details: profiles::details(app.db.pool(), viewer, player.id).await?,
        activity: profiles::activity(&app.db, viewer, player.id).await?,
        clubs: clubs::lists::of_player(&app.db, viewer, player.id).await?,
        is_followed,
        page,
        profile,
        away: VacationBanner::load(app, page, &profile.player).await?,
        block: BlockButton::load(app, page, &profile.player).await?,
        tab,
        content: content.map_err(Error::fault)?,
    })
}

impl ProfilePage<'_> {
    /// The reader's own list also has the clubs that they have not joined yet.
    fn joined_clubs(&self) -> Vec<&Club> {
        let is_own = self.page.is_own(&self.profile.player);
        self.clubs.iter().filter(|club| !is_own || club.viewer_is(Role::Member)).collect()
    }

    /// Each tab with its address, and whether it is the one shown.
    fn tabs(&self) -> impl Iterator<Item = (Tab, String, bool)> {
        let name = &self.profile.player.name;
        Tab::VARIANTS.iter().map(move |&tab| {
            let address = match tab {
                Tab::Overview => format!("/players/{name}"),
                _ => format!("/players/{name}/{tab}"),
            };
            (tab, address, tab == self.tab)
        })
    }
}
