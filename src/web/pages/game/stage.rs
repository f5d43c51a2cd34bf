//! How far the reader has come towards a move, as the address tells.

use serde::Deserialize;

use crate::games::{GameView, Preview};
use crate::rules::{Choice, Origin, Refusal};
use crate::web::extract::with_parameter;
use crate::web::parts::Notation;

/// The game page's query.
#[derive(Default, Deserialize)]
pub struct Steps {
    flip: Option<String>,
    /// Look back at the board after so many actions.
    ply: Option<usize>,
    /// The piece picked up: `e2`, or `N@` from the hand.
    from: Option<String>,
    /// Where it was put down.
    to: Option<String>,
    /// A move in the reader's own notation.
    #[serde(rename = "move")]
    pub typed: Option<String>,
    /// A move as the API writes it.
    action: Option<String>,
}

pub enum Stage {
    /// The present position, with nothing picked up.
    Present,
    Past(usize),
    Selected(Origin),
    /// The piece is put down, and can become one of these.
    Promotion(Vec<Choice>),
    Confirm(Box<Preview>),
    Refused(Refusal),
}

impl Steps {
    pub fn is_flipped(&self) -> bool {
        self.flip.is_some()
    }

    /// The game's address, with the board turned as it is now.
    pub fn base(&self, id: i64) -> String {
        address(id, self.is_flipped())
    }

    /// The address of the same board from the other side.
    pub fn flipped(&self, id: i64) -> String {
        let base = address(id, !self.is_flipped());
        self.ply.map_or_else(|| base.clone(), |ply| with_parameter(&base, "ply", ply))
    }

    pub fn stage(&self, game: &GameView, choices: &[Choice], notation: &Notation) -> Stage {
        if let Some(ply) = self.ply.filter(|&ply| ply < game.seq()) {
            return Stage::Past(ply);
        }
        if !game.is_my_turn() {
            return Stage::Present;
        }
        if let Some(typed) = &self.typed {
            return preview(game, &notation.readings(typed));
        }
        if let Some(action) = &self.action {
            return preview(game, std::slice::from_ref(action));
        }
        let Some(from) = &self.from else { return Stage::Present };
        let Some(origin) = game.variant().parse_origin(from) else {
            return Stage::Refused(Refusal::Unreadable);
        };
        let mut open: Vec<Choice> =
            choices.iter().filter(|choice| choice.origin == origin).cloned().collect();
        let Some(to) = &self.to else {
            return if open.is_empty() {
                Stage::Refused(game.explain_immobility(origin))
            } else {
                Stage::Selected(origin)
            };
        };
        open.retain(|choice| choice.to.to_string() == *to);
        if let [only] = &open[..] {
            return preview(game, std::slice::from_ref(&only.action));
        }
        let bare = format!("{from}{to}");
        match preview(game, std::slice::from_ref(&bare)) {
            stage if open.is_empty() => stage,
            // The rules fill in a promotion that changes nothing, as in an explosion.
            Stage::Confirm(moot) if moot.played.action != bare => Stage::Confirm(moot),
            _ => Stage::Promotion(open),
        }
    }
}

fn address(id: i64, is_flipped: bool) -> String {
    format!("/games/{id}{}", if is_flipped { "?flip=1" } else { "" })
}

/// What the first readable of these would do.
fn preview(game: &GameView, readings: &[String]) -> Stage {
    let mut previews = readings.iter().map(|reading| game.preview(reading));
    match previews.find(|preview| !matches!(preview, Err(Refusal::Unreadable))) {
        Some(Ok(preview)) => Stage::Confirm(Box::new(preview)),
        Some(Err(refusal)) => Stage::Refused(refusal),
        None => Stage::Refused(Refusal::Unreadable),
    }
}
