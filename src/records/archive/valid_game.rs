//! A game of a file, checked by the rules and ready to be stored.

use sha2::{Digest, Sha256};

use super::Headers;
use crate::pgn::{AnnotatedGame, LineError, PgnErrorKind, PgnGame, START};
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
        let start_fen = (fixed.as_ref() != Some(&start)).then(|| start.fen());
        let Moves { play, actions, movetext, unplayed } = Moves::judge(record, start.clone())?;
        let mut headers = Headers::new(record.tags(), record.score(&play)?);
        let is_counted = (fixed.is_none() || start_fen.is_none()) && headers.score.is_played_out();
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

/// What a game's movetext comes to.
struct Moves {
    play: Playthrough,
    actions: String,
    movetext: String,
    unplayed: Option<LineError>,
}

impl Moves {
    /// Most games have no annotations, and build no tree. The others' tree has judged their moves.
    fn judge(record: &PgnGame<'_>, start: Position) -> Result<Self, LineError> {
        if !record.may_be_annotated() {
            let mut play = Playthrough::new(start);
            let actions = record.follow(&mut play)?.join(" ");
            return Ok(Self { play, actions, movetext: String::new(), unplayed: None });
        }
        let AnnotatedGame { tree, main_line: play, unplayed, .. } = record.annotated(start)?;
        let played = tree.path(START, tree.end_of_line(START));
        let actions = Vec::from_iter(played.iter().map(|node| &*node.played.action)).join(" ");
        let movetext = if tree.is_annotated() { tree.movetext() } else { Ok(String::new()) };
        let movetext =
            movetext.map_err(|error| LineError { line: record.line(), cause: error.into() })?;
        // A null move in a variation is the usual way to show a threat, and no mistake to mend.
        let is_mistake = |error: &LineError| {
            record.has_null_move() || error.cause.kind != PgnErrorKind::InvalidPgn
        };
        Ok(Self { play, actions, movetext, unplayed: unplayed.into_iter().find(is_mistake) })
    }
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
