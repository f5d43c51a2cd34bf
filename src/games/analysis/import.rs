//! Reads a FEN or a PGN for an analysis board, which may start from a view in fog.

use super::refusal;
use crate::base::error::{Error, Result};
use crate::pgn::{self, GameResult, PgnGame, START, Tree, TreeError};
use crate::rules::{Position, Variant};

/// The names and values of PGN tags.
pub type Tags = Vec<(String, String)>;

pub struct Imported {
    pub tree: Tree,
    /// The tags that say more than the tree does. `Result` is among them if the game has one.
    pub tags: Tags,
}

/// `variant` counts if the text names none. So does `start`, for a PGN of that variant without a FEN.
pub fn import(text: &str, variant: Variant, start: Option<&Position>) -> Result<Imported> {
    if is_fen(text) {
        let start = Position::from_fen_or_view(variant, text)?;
        return Ok(Imported { tree: Tree::new(start), tags: Vec::new() });
    }
    if text.len() > Tree::LARGEST_TEXT {
        return Err(refusal(TreeError::TooLarge));
    }
    // The reader takes a comment for part of a game only once the game has begun.
    let is_untagged = text.starts_with(['{', '*']) && !text.contains("\"]");
    let text = if is_untagged { &format!("[Event \"?\"] {text}") } else { text };
    let game = PgnGame::read(text)?;
    let variant = game.variant()?.unwrap_or(variant);
    let fen = game.tags().find(|(name, _)| name.eq_ignore_ascii_case("FEN")).map(|(_, fen)| fen);
    let start = match (fen, start.filter(|start| start.variant() == variant)) {
        (None, Some(start)) => start.clone(),
        (Some(fen), Some(start)) if fen == start.fen() => start.clone(),
        (Some(fen), _) if variant.has_fog() => {
            Position::from_fen_or_view(variant, fen).map_err(|it| Error::from(it).at("pgn"))?
        }
        _ => game.start(variant)?,
    };
    let pgn::AnnotatedGame { tree, mut tags, .. } = game.annotated(start)?;
    tags.retain(|(name, _)| !pgn::is_written_from_game(name));
    let end = tree.cursor(tree.end_of_line(START)).sheet;
    let result = game.score(end.playthrough())?.result;
    tags.extend(result.map(|_| ("Result".to_owned(), GameResult::text(result).to_owned())));
    Ok(Imported { tree, tags })
}

/// A FEN begins with its ranks, and a PGN with a tag, a comment or a move.
fn is_fen(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    first.contains('/') && !first.starts_with(['[', '{', ';'])
}
