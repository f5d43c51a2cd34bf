//! Analysis that the server keeps: a player's private analysis of a game, and the free boards that
//! hold more than an address can.
//!
//! A page changes an [`Analysis`] by one [`Edit`] at a time, at a position that its [key](keys)
//! names. Edits from several devices therefore add up, and only one that would replace something
//! unseen is refused.

mod annotation;
mod deletions;
mod edit;
pub mod export;
mod follow;
pub mod free_boards;
mod import;
mod keys;
mod private;
mod store;
mod verify;
mod views;

pub use annotation::{Annotation, MOVE_GLYPHS, OTHER_GLYPHS, POSITION_GLYPHS};
pub use edit::Edit;
pub use import::{Imported, Tags, import};
pub use keys::{Key, keys};
pub use private::{GameAnalysis, Subject, Wanted, replace};
pub use verify::verify;

use crate::base::error::{Error, ErrorKind, Result};
use crate::pgn::{NodeId, PgnError, Tree, TreeError};
use crate::rules::{Position, Scoresheet, Variant, Viewer};
use deletions::Deletion;

#[derive(Clone)]
pub struct Analysis {
    pub tree: Tree,
    /// The number of saves so far.
    pub version: i64,
    /// The position that the game has reached, if the tree follows one.
    pub present: Option<NodeId>,
    /// The positions at which the player's conditional lines end.
    pub prepared: Vec<NodeId>,
    /// The latest comes last.
    deletions: Vec<Deletion>,
}

/// An analysis as its row holds it.
struct Stored {
    start_fen: String,
    movetext: String,
    deletions: String,
}

impl Analysis {
    pub fn new(tree: Tree) -> Self {
        Self { tree, version: 0, present: None, prepared: Vec::new(), deletions: Vec::new() }
    }

    fn from_stored(variant: Variant, stored: &Stored, version: i64) -> Result<Self> {
        let start = Position::from_unchecked_fen(variant, &stored.start_fen);
        let tree =
            Tree::recall(start.map_err(Error::from).map_err(Error::fault)?, &stored.movetext);
        let deletions = serde_json::from_str(&stored.deletions).map_err(Error::fault)?;
        Ok(Self { version, deletions, ..Self::new(tree.map_err(Error::fault)?) })
    }

    /// Fails for a tree that is beyond the limits.
    fn to_stored(&self) -> Result<Stored> {
        Ok(Stored {
            start_fen: self.tree.start().fen(),
            movetext: self.tree.movetext().map_err(refusal)?,
            deletions: serde_json::to_string(&self.deletions).map_err(Error::fault)?,
        })
    }
}

/// A tree with a game's actions as its only line, and the position after them.
pub fn tree_of(game: &Scoresheet) -> Result<(Tree, NodeId)> {
    let sight = game.seen_by(Viewer::Arbiter, false);
    let start = Position::from_unchecked_fen(sight.variant(), &sight.board_after(0).fen())?;
    let mut tree = Tree::new(start);
    let present = tree.follow(game).map_err(refusal)?;
    Ok((tree, present))
}

/// The site's error for a change that a tree refuses.
pub fn refusal(error: TreeError) -> Error {
    PgnError::from(error).into()
}

fn stale() -> Error {
    ErrorKind::Conflict.error("stale-analysis")
}
