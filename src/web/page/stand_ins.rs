//! The names of the computer and of guests, which differ by language and lead to no profile.

use std::borrow::Cow;

use super::Page;
use crate::games::GameView;
use crate::people::accounts::stand_ins::StandIn;
use crate::rules::Color;

impl Page {
    pub fn player_name<'a>(&self, name: &'a str) -> Cow<'a, str> {
        let phrase = match StandIn::named(name) {
            None => return name.into(),
            Some(StandIn::Guest) => self.t("computer-guest"),
            Some(StandIn::Computer(level)) => self.t("computer-name").arg("level", level.number()),
        };
        phrase.to_string().into()
    }

    /// White's name and Black's, as a game's title.
    pub fn players_of(&self, game: &GameView) -> String {
        Color::BOTH.map(|side| self.player_name(game.names()[side])).join(" – ")
    }

    pub fn has_profile(&self, name: &str) -> bool {
        StandIn::named(name).is_none()
    }
}
