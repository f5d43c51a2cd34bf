//! The rulings that an admin can choose among for one game. Each leads to a page that confirms it.

use askama::Template;
use axum::extract::State;
use axum::response::Response;

use super::RulingPanel;
use super::ruling_form::{RulingForm, UNITS};
use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::games::{self, GameView, overruled};
use crate::people::accounts::{Account, status};
use crate::rules::{ByColor, Color};
use crate::web::App;
use crate::web::components::status_text;
use crate::web::extract::Path;
use crate::web::page::Page;

/// A radio button.
struct RadioButton {
    value: &'static str,
    label: String,
    is_chosen: bool,
}

#[derive(Template)]
#[template(path = "moderation/game.html")]
struct RulingPage<'a> {
    page: &'a Page,
    game: &'a GameView,
    panel: RulingPanel<'a>,
    form: &'a RulingForm,
    /// False if the admin plays in the game, and must leave it to another.
    may_rule: bool,
    can_take_back: bool,
}

impl RulingPage<'_> {
    fn status(&self) -> String {
        status_text(self.page, self.game.state(), self.game.names(), None)
    }

    /// The path of the page that confirms a ruling.
    fn confirmation(&self) -> String {
        format!("/admin/games/{}/ruling", self.game.id())
    }

    fn clocks(&self) -> [(&str, String); 2] {
        let left = |side| self.page.language.exact_span(self.game.seconds_left(side) / 60 * 60);
        Color::BOTH.map(|side| (self.game.names()[side], left(side)))
    }

    fn units(&self) -> [&'static str; 2] {
        UNITS.map(|(name, _)| name)
    }

    fn recipients(&self) -> [RadioButton; 3] {
        let (names, both) = (self.game.names(), self.page.t("ruling-both").to_string());
        let to_act = self.game.state().to_act().unwrap_or(Color::White);
        let chosen = if self.form.to.is_empty() { to_act.as_ref() } else { &self.form.to };
        [("white", names.white), ("black", names.black), ("both", &both)].map(|(value, label)| {
            RadioButton { value, label: label.to_owned(), is_chosen: value == chosen }
        })
    }

    /// The results that the game can be given.
    fn results(&self) -> Vec<RadioButton> {
        let present = self.game.state().outcome().map(|outcome| outcome.result());
        let win = |name: &str| self.page.t("ruling-win").arg("name", name);
        let (names, draw) = (self.game.names(), self.page.t("ruling-draw"));
        let all = [("1-0", win(names.white)), ("0-1", win(names.black)), ("1/2-1/2", draw)];
        let others = all.into_iter().filter(|&(value, _)| Some(value) != present);
        others
            .map(|(value, label)| RadioButton { value, label: label.to_string(), is_chosen: false })
            .collect()
    }
}

/// `form` fills the fields again, after a mistake in them.
pub(super) async fn show(
    app: &App,
    page: &Page,
    admin: &Account,
    id: GameId,
    form: &RulingForm,
) -> Result<Response> {
    let game = &games::view_even_unreadable(&app.games, id, Some(admin)).await?;
    admin.require_admin()?;
    game.require_between_people()?;
    let players = ByColor::from_fn(|side| game.player(side).id);
    let may_rule = status::is_impartial(app.db.pool(), admin, players).await?;
    let can_take_back = overruled::find(app.db.pool(), id).await?.is_some() && !game.is_damaged();
    let panel = RulingPanel::load(app, page, game).await?;
    page.render(&RulingPage { page, game, panel, form, may_rule, can_take_back })
}

pub async fn show_game(
    State(app): State<App>,
    admin: Account,
    page: Page,
    Path(id): Path<GameId>,
) -> Result<Response> {
    show(&app, &page, &admin, id, &RulingForm::default()).await
}
