//! What other pages show of clocks and absences.

use askama::Template;
use chrono::TimeDelta;
use strum::VariantArray;

use crate::accounts::Player;
use crate::calendar::{Cause, Moment, Vacation};
use crate::error::Result;
use crate::games::GameView;
use crate::games::clock::{Reckoning, time_off};
use crate::rules::Color;
use crate::web::App;
use crate::web::page::Page;

/// Says that somebody is on vacation, or nothing.
#[derive(Template)]
#[template(path = "time/away_note.html")]
pub struct AwayNote<'a> {
    page: &'a Page,
    player: Player,
    vacation: Option<Vacation>,
}

impl<'a> AwayNote<'a> {
    pub async fn load(app: &App, page: &'a Page, player: &Player) -> Result<Self> {
        let vacation = time_off::absence(&app.pool, player.id).await?;
        Ok(Self { page, player: player.clone(), vacation })
    }

    pub fn of_players(page: &'a Page, game: &GameView) -> [Self; 2] {
        Color::BOTH.map(|side| Self {
            page,
            player: game.player(side).clone(),
            vacation: game.absence(side),
        })
    }
}

/// A running game's deadline, itemised.
#[derive(Template)]
#[template(path = "time/clock_panel.html")]
pub struct ClockPanel<'a> {
    page: &'a Page,
    game: &'a GameView,
    reckoning: Option<(Color, Reckoning)>,
    /// The part of the turn's time that an admin has given.
    extra: TimeDelta,
}

impl<'a> ClockPanel<'a> {
    pub fn new(page: &'a Page, game: &'a GameView, extra: TimeDelta) -> Self {
        Self { page, game, reckoning: game.reckoning(), extra }
    }

    fn starting_time(&self, reckoning: &Reckoning) -> String {
        self.page.length(&(reckoning.turn.time - self.extra))
    }

    fn credits(&self, reckoning: &Reckoning) -> Vec<(Cause, TimeDelta)> {
        let credits = Cause::VARIANTS.iter().map(|&cause| (cause, reckoning.credit(cause)));
        credits.filter(|(_, credit)| !credit.is_zero()).collect()
    }

    /// When a clock runs again that is stopped for a day off. A vacation has its own note.
    fn end_of_days_off(&self, side: &Color, reckoning: &Reckoning) -> Option<Moment> {
        let (cause, end) = reckoning.standstill()?;
        (cause == Cause::DaysOff && self.game.absence(*side).is_none()).then_some(end)
    }
}
