//! Judges a position and a list of actions, with no database.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use utoipa::ToSchema;

use crate::base::error::{Error, Result};
use crate::base::input;
use crate::base::message::Message;
use crate::base::workers::Workers;
use crate::pgn::PgnGame;
use crate::rules::{
    self, ByColor, Color, Effort, Position, Reason, Scoresheet, Variant, catalogue,
};

/// Anybody may ask the referee, so it has a worker of its own and cannot hold up the proofs that
/// decide games.
static WORKERS: Workers = Workers::new(1);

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
    start_fen: Option<String>,
    fen: String,
    actions: Vec<Option<String>>,
    notation: Vec<Option<String>>,
    /// `white`, `black` or `chance`; null once the game is over.
    to_act: Option<String>,
    /// For chance, its equally likely outcomes.
    legal: Vec<String>,
    /// The draws that can be claimed: `repetition`, `move-limit`, `dead-position`.
    claims: Vec<String>,
    /// False for a side that is proved unable to win. A time-out against it is a draw.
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

/// Runs [`judge`] on the referee's worker thread, once that is free.
pub async fn judge_on_worker(question: Question) -> Result<Verdict> {
    WORKERS.run(|| judge(question)).await?
}

pub fn judge(question: Question) -> Result<Verdict> {
    let variant = question.variant.as_deref().map(input::variant).transpose()?;
    let viewer = question.viewer.map(|word| input::word("viewer", &word)).transpose()?;
    let sheet = match (question.pgn, question.fen, question.actions.unwrap_or_default()) {
        (None, fen, actions) => play_actions(variant, fen.as_deref(), &actions)?,
        (Some(pgn), None, actions) if actions.is_empty() => play_pgn(variant, &pgn)?,
        (Some(_), ..) => return Err(Error::invalid("pgn", "pgn-not-alone")),
    };
    let (game, outcome) = (sheet.playthrough(), sheet.playthrough().outcome());
    let viewer = match viewer {
        None => rules::Viewer::Arbiter,
        Some(Viewer::White) => rules::Viewer::Player(Color::White),
        Some(Viewer::Black) => rules::Viewer::Player(Color::Black),
        Some(Viewer::Spectator) => rules::Viewer::Spectator,
    };
    let sight = sheet.seen_by(viewer, outcome.is_some());
    let (actions, notation) = sight.texts();
    let can_win = match sight.disclosed() {
        Some(sheet) => sheet.playthrough().who_can_win(Effort::Quick),
        None => ByColor { white: true, black: true },
    };
    let mut claims = sight.claims();
    // Players cannot claim what they may not know.
    if outcome.is_none() && can_win.is_neither() && !game.has_secrets(false) {
        claims.push(Reason::DeadPosition);
    }
    Ok(Verdict {
        variant: sight.variant().key(),
        start_fen: sight.start_fen(),
        fen: sight.board().fen(),
        actions,
        notation,
        to_act: outcome.is_none().then(|| game.actor().to_string()),
        legal: sight.legal_actions(),
        claims: claims.iter().map(Reason::to_string).collect(),
        can_win,
        result: outcome.map(|outcome| outcome.result()),
        reason: outcome.map(|outcome| outcome.reason.to_string()),
    })
}

pub fn play_actions(
    variant: Option<Variant>,
    fen: Option<&str>,
    actions: &[String],
) -> Result<Scoresheet> {
    let variant = variant.ok_or_else(|| Error::invalid("variant", "variant-missing"))?;
    let mut sheet = Scoresheet::new(match fen {
        Some(fen) => Position::from_fen(variant, fen)?,
        None => variant.draw_start(&mut rand::rng()),
    });
    for (number, text) in (1_usize..).zip(actions) {
        sheet.play(text).map_err(|refusal| {
            let located =
                Message::new("error-at-action").number("number", number).excerpt("text", text);
            Error::from(refusal).at("actions").with(|cause| located.nested("cause", cause))
        })?;
    }
    Ok(sheet)
}

fn play_pgn(asked: Option<Variant>, pgn: &str) -> Result<Scoresheet> {
    let record = PgnGame::read(pgn)?;
    let variant = match (asked, record.variant()?) {
        (Some(asked), Some(tagged)) if asked != tagged => {
            return Err(Error::invalid("variant", "pgn-other-variant")
                .with(|message| message.text("asked", asked.key()).text("tagged", tagged.key())));
        }
        (asked, tagged) => asked.or(tagged).unwrap_or_else(catalogue::standard),
    };
    let mut sheet = Scoresheet::new(record.start(variant)?);
    for played in record.play(&mut sheet.playthrough().clone())? {
        sheet.play(&played.action)?;
    }
    Ok(sheet)
}
