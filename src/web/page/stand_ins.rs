//! The names of the computer and of guests, which differ by language and lead to no profile.

use std::borrow::Cow;

use super::Page;
use crate::people::accounts::stand_ins::StandIn;

impl Page {
    pub fn player_name<'a>(&self, name: &'a str) -> Cow<'a, str> {
        let phrase = match StandIn::named(name) {
            None => return name.into(),
            Some(StandIn::Guest) => self.t("computer-guest"),
            Some(StandIn::Computer(level)) => self.t("computer-name").arg("level", level.number()),
        };
        phrase.to_string().into()
    }

    pub fn has_profile(&self, name: &str) -> bool {
        StandIn::named(name).is_none()
    }
}
