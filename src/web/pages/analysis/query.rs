//! The parameters of an analysis board's address.

use serde::Deserialize;
use strum::{Display, VariantArray};

use super::state::{AnalysisBoard, ViewOptions};
use crate::base::ids::GameId;
use crate::games::analysis::free_boards::Access;
use crate::games::analysis::{Edit, Key, Wanted};
use crate::records::explorer::Source;

/// The query of an analysis board, besides its [`BoardQuery`](crate::web::components::BoardQuery).
#[derive(Deserialize)]
pub struct AnalysisQuery {
    /// The start position, unless it is the variant's fixed one.
    pub fen: Option<String>,
    pub moves: Option<String>,
    /// Which of the actions in `moves` has just been played; by default the main line's last.
    pub at: Option<usize>,
    /// The secret of a stored free board.
    board: Option<String>,
    /// The id of a stored free board, which does not let the reader change it.
    shared: Option<String>,
    /// The game that the board was opened from.
    pub game: Option<GameId>,
    /// The number of the game's actions after which it is opened.
    pub ply: Option<usize>,
    /// Which of the reader's trees is meant, in a game with fog.
    start: Option<Key>,
    /// The position that a stored board shows.
    pub node: Option<Key>,
    /// Asks the server to roll the die, or to run the Behemoth.
    pub roll: Option<String>,
    /// Names a [`LineEdit`] at the position that is shown.
    pub edit: Option<String>,
    view: Option<String>,
    source: Option<String>,
    flip: Option<String>,
}

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum LineEdit {
    Delete,
    Promote,
    Restore,
}

impl LineEdit {
    /// `seen` is the version of the board that the reader had before them.
    pub fn on_version(self, seen: i64) -> Edit {
        match self {
            Self::Delete => Edit::Delete { seen },
            Self::Promote => Edit::Promote,
            Self::Restore => Edit::Restore { seen },
        }
    }
}

impl AnalysisQuery {
    /// Whether the query holds a position or moves of its own.
    pub fn holds_board(&self) -> bool {
        self.fen.is_some() || self.moves.is_some() || self.at.is_some()
    }

    /// Whether the query leads to this very board and position, and will do so again.
    pub fn names(&self, board: &AnalysisBoard) -> bool {
        if board.is_stored() {
            self.node.is_some_and(|node| node.0 as usize == board.id_of(board.cursor.node_id))
        } else {
            self.holds_board() || (self.game.is_none() && board.variant().fixed_start().is_some())
        }
    }

    pub fn access(&self) -> Option<Access> {
        self.board.clone().map(Access::Own).or_else(|| self.shared.clone().map(Access::Shared))
    }

    pub fn wanted(&self) -> Wanted {
        self.start.map_or(Wanted::At(self.ply.unwrap_or(usize::MAX)), Wanted::Start)
    }

    pub fn options(&self) -> ViewOptions {
        let view = self.view.as_deref().and_then(|word| word.parse().ok());
        let source = Source::parse(self.source.as_deref()).unwrap_or_default();
        ViewOptions { game: self.game, view, source, is_flipped: self.flip.is_some() }
    }
}
