use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::rules::{Color, Outcome};

/// A result without its reason, which PGN does not give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
pub enum GameResult {
    #[strum(serialize = "1-0")]
    WhiteWins,
    #[strum(serialize = "0-1")]
    BlackWins,
    #[strum(serialize = "1/2-1/2")]
    Draw,
}

impl GameResult {
    /// `*` for none.
    pub fn text(result: Option<Self>) -> &'static str {
        result.map_or("*", Into::into)
    }

    /// Also takes the forms of score sheets and word processors, such as `1:0` and `½–½`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let is_half = |points: &str| matches!(points, "1/2" | "½" | "0.5" | "0,5");
        let (white, black) = text.split_once(['-', '–', '—', '‑', ':']).unwrap_or((text, text));
        match (white.trim(), black.trim()) {
            ("1", "0") => Some(Self::WhiteWins),
            ("0", "1") => Some(Self::BlackWins),
            (white, black) => (is_half(white) && is_half(black)).then_some(Self::Draw),
        }
    }
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        match outcome.winner {
            Some(Color::White) => Self::WhiteWins,
            Some(Color::Black) => Self::BlackWins,
            None => Self::Draw,
        }
    }
}
