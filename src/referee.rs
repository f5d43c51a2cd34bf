//! Judges a position and a list of actions, with no database.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use utoipa::ToSchema;

use crate::error::{Error, Result};
use crate::input;
use crate::message::Message;
use crate::pgn::Record;
use crate::rules::{ByColor, Color, Played, Playthrough, Position, Reason, Variant, catalogue};

#[derive(Deserialize, ToSchema)]
#[schema(as = RefereeQuestion)]
pub struct Question {
    /// The variant's key.
    #[schema(example = "chess")]
    variant: Option<String>,
    /// The start. Without it, the variant's own, freshly drawn where it is random.
    fen: Option<String>,
    actions: Option<Vec<String>>,
    /// One game, in place of `fen` and `actions`. Its `Variant` tag can stand for `variant`.
    pgn: Option<String>,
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
    let variant = question.variant.as_deref().map(input::variant).transpose()?;
    let viewer = question.viewer.map(|word| input::word("viewer", &word)).transpose()?;
    let (game, played) = match (question.pgn, question.fen, question.actions.unwrap_or_default()) {
        (None, fen, actions) => play_actions(variant, fen.as_deref(), &actions)?,
        (Some(pgn), None, actions) if actions.is_empty() => play_pgn(variant, &pgn)?,
        (Some(_), ..) => return Err(Error::invalid("pgn", "pgn-not-alone")),
    };
    let (actions, notation) = played.into_iter().map(|it| (it.action, it.notation)).unzip();
    let (to_act, outcome) = (game.to_act(), game.outcome());
    let sees_legal = match viewer {
        None => true,
        Some(Viewer::White) => to_act == Some(Color::White),
        Some(Viewer::Black) => to_act == Some(Color::Black),
        Some(Viewer::Spectator) => false,
    };
    Ok(Verdict {
        variant: game.variant().key(),
        start_fen: game.view_after(0).fen,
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

fn play_actions(
    variant: Option<Variant>,
    fen: Option<&str>,
    actions: &[String],
) -> Result<(Playthrough, Vec<Played>)> {
    let variant = variant.ok_or_else(|| Error::invalid("variant", "variant-missing"))?;
    let mut game = Playthrough::new(match fen {
        Some(fen) => Position::from_fen(variant, fen)?,
        None => variant.draw_start(&mut rand::rng()),
    });
    let play = |(number, text): (usize, &String)| {
        game.play(text).map_err(|refusal| {
            let located =
                Message::new("error-at-action").number("number", number).excerpt("text", text);
            Error::from(refusal).at("actions").with(|cause| located.nested("cause", cause))
        })
    };
    let played = (1..).zip(actions).map(play).collect::<Result<_>>()?;
    Ok((game, played))
}

fn play_pgn(asked: Option<Variant>, pgn: &str) -> Result<(Playthrough, Vec<Played>)> {
    let record = Record::read(pgn)?;
    let variant = match (asked, record.variant()?) {
        (Some(asked), Some(tagged)) if asked != tagged => {
            return Err(Error::invalid("variant", "pgn-other-variant")
                .with(|message| message.text("asked", asked.key()).text("tagged", tagged.key())));
        }
        (asked, tagged) => asked.or(tagged).unwrap_or_else(catalogue::standard),
    };
    let mut game = Playthrough::new(record.start(variant)?);
    let played = record.play(&mut game)?;
    Ok((game, played))
}
