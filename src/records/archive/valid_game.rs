//! A game of a file, checked by the rules and ready to be stored.

use sha2::{Digest, Sha256};

use super::Headers;
use crate::pgn::{AnnotatedGame, LineError, PgnErrorKind, PgnGame};
use crate::records::explorer::Opening;
use crate::rules::{Playthrough, Position, Variant, catalogue};

type Fingerprint = [u8; 16];

/// A game that the rules have accepted. The archive may hold it already.
pub struct ValidGame {
    pub(super) fingerprint: Fingerprint,
    pub(super) variant: Variant,
    start: Position,
    /// `None` if the game begins from the variant's fixed start.
    pub(super) start_fen: Option<String>,
    pub(super) actions: String,
    pub(super) moves: i32,
    /// The moves with their annotations, or nothing if there are none.
    pub(super) movetext: String,
    pub(super) headers: Headers,
    pub(super) other_tags: String,
    pub(super) words: String,
    /// `None` if the game does not count in the explorer.
    pub(super) opening: Option<Opening>,
}

impl ValidGame {
    /// Also returns the first move that is kept only as a comment, if an admin should hear of it.
    pub fn new(record: &PgnGame<'_>) -> Result<(Self, Option<LineError>), LineError> {
        let variant = record.variant()?.unwrap_or_else(catalogue::standard);
        let (start, fixed) = (record.start(variant)?, variant.fixed_start());
        let mut play = Playthrough::new(start.clone());
        let start_fen = (fixed.as_ref() != Some(&start)).then(|| start.fen());
        let actions = record.follow(&mut play)?.join(" ");
        let mut headers = Headers::new(record.tags(), record.score(&play)?);
        let is_counted = (fixed.is_none() || start_fen.is_none()) && headers.score.is_played_out();
        let (movetext, unplayed) = annotations(record, &start)?;
        let game = Self {
            fingerprint: fingerprint(variant.key(), start_fen.as_deref(), &actions, &headers),
            variant,
            start,
            start_fen,
            actions,
            movetext,
            moves: length(&play),
            other_tags: serde_json::json!(std::mem::take(&mut headers.other_tags)).to_string(),
            words: headers.search_words(),
            opening: is_counted.then(|| Opening::of(&play)),
            headers,
        };
        Ok((game, unplayed))
    }

    pub(super) fn start(&self) -> &Position {
        &self.start
    }

    pub(super) fn bytes(&self) -> usize {
        let Headers { event, site, round, players, .. } = &self.headers;
        let tags = [event, site, round, &players.white, &players.black, &self.other_tags];
        tags.into_iter().chain([&self.actions, &self.movetext, &self.words]).map(String::len).sum()
    }
}

/// Returns the game's movetext if it has annotations. Most games have none, and build no tree.
fn annotations(
    record: &PgnGame<'_>,
    start: &Position,
) -> Result<(String, Option<LineError>), LineError> {
    if !record.may_be_annotated() {
        return Ok((String::new(), None));
    }
    let AnnotatedGame { tree, unplayed, .. } = record.annotated(start.clone())?;
    let movetext = if tree.is_annotated() { tree.movetext() } else { Ok(String::new()) };
    let movetext =
        movetext.map_err(|error| LineError { line: record.line(), cause: error.into() })?;
    // A null move in a variation is the usual way to show a threat, and no mistake to mend.
    let is_mistake =
        |error: &LineError| record.has_null_move() || error.cause.kind != PgnErrorKind::InvalidPgn;
    Ok((movetext, unplayed.into_iter().find(is_mistake)))
}

/// A hash that is equal for all copies of a game. It is stored, so its definition must not change.
pub(super) fn fingerprint(
    variant: &str,
    start_fen: Option<&str>,
    actions: &str,
    headers: &Headers,
) -> Fingerprint {
    let identity = [variant, start_fen.unwrap_or_default(), actions, &headers.identity()];
    let digest = Sha256::digest(identity.join("\n"));
    std::array::from_fn(|index| digest[index])
}

/// Returns the game's length in numbered moves.
pub(super) fn length(play: &Playthrough) -> i32 {
    let numbers = || play.turns().map(|(_, number)| number.cast_signed());
    numbers().next().zip(numbers().last()).map_or(0, |(first, last)| last - first + 1)
}
