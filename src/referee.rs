//! Judges a position and a list of actions, with no database.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use utoipa::ToSchema;

use crate::error::{Error, Result};
use crate::input;
use crate::message::Message;
use crate::rules::{ByColor, Color, Playthrough, Position, Reason};

#[derive(Deserialize, ToSchema)]
#[schema(as = RefereeQuestion)]
pub struct Question {
    /// The variant's key.
    #[schema(example = "chess")]
    variant: Option<String>,
    /// The start. Without it, the variant's own, freshly drawn where it is random.
    fen: Option<String>,
    actions: Option<Vec<String>>,
    /// `white`, `black` or `spectator`: hides what the API would hide from that viewer.
    viewer: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = RefereeVerdict)]
pub struct Verdict {
    variant: &'static str,
    start_fen: String,
    fen: String,
    actions: Vec<String>,
    notation: Vec<String>,
    #[schema(value_type = Option<String>)]
    to_act: Option<Color>,
    legal: Vec<String>,
    /// The draws that can be claimed: `repetition`, `move-limit`.
    claims: Vec<String>,
    /// By side. A time-out against a side that cannot win is a draw.
    #[schema(value_type = std::collections::HashMap<String, bool>)]
    can_win: ByColor<bool>,
    result: Option<&'static str>,
    reason: Option<String>,
}

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Viewer {
    White,
    Black,
    Spectator,
}

pub fn judge(question: Question) -> Result<Verdict> {
    let key = question.variant.ok_or_else(|| Error::invalid("variant", "variant-missing"))?;
    let variant = input::variant(&key)?;
    let viewer = question.viewer.map(|word| input::word("viewer", &word)).transpose()?;
    let start = match question.fen {
        Some(fen) => Position::from_fen(variant, &fen)?,
        None => variant.draw_start(&mut rand::rng()),
    };
    let start_fen = start.fen();
    let mut game = Playthrough::new(start);
    let (mut actions, mut notation) = (Vec::new(), Vec::new());
    for (number, text) in (1..).zip(question.actions.unwrap_or_default()) {
        let played = game.play(&text).map_err(|refusal| {
            let located =
                Message::new("error-at-action").number("number", number).excerpt("text", &text);
            Error::from(refusal).at("actions").with(|cause| located.nested("cause", cause))
        })?;
        actions.push(played.action);
        notation.push(played.notation);
    }
    let (to_act, outcome) = (game.to_act(), game.outcome());
    let sees_legal = match viewer {
        None => true,
        Some(Viewer::White) => to_act == Some(Color::White),
        Some(Viewer::Black) => to_act == Some(Color::Black),
        Some(Viewer::Spectator) => false,
    };
    Ok(Verdict {
        variant: variant.key(),
        start_fen,
        fen: game.view().fen,
        actions,
        notation,
        to_act,
        legal: if sees_legal { game.legal_actions() } else { Vec::new() },
        claims: game.claims().iter().map(Reason::to_string).collect(),
        can_win: ByColor::from_fn(|color| game.position().can_win(color)),
        result: outcome.map(|outcome| outcome.result()),
        reason: outcome.map(|outcome| outcome.reason.to_string()),
    })
}
