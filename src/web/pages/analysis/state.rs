//! An analysis board: its tree, where that is kept, and the address that shows it.

use std::collections::HashMap;

use super::movetext;
use crate::base::error::Result;
use crate::base::ids::GameId;
use crate::games::GameView;
use crate::games::analysis::free_boards::{Access, FreeBoard};
use crate::games::analysis::{Analysis, Edit, GameAnalysis, Key, keys};
use crate::pgn::{Cursor, NodeId, START, Tree};
use crate::records::explorer::Source;
use crate::rules::{Cell, Color, Playthrough, Scoresheet, Sight, Variant, Viewer};
use crate::web::extract::with_parameter;

pub struct AnalysisBoard {
    pub analysis: Analysis,
    pub home: Home,
    /// The game that the board was opened from.
    pub game: Option<GameView>,
    pub cursor: Cursor,
    pub options: ViewOptions,
    /// What addresses and scripts call each position.
    ids: HashMap<NodeId, usize>,
}

/// Where a board's tree is kept.
pub enum Home {
    Address,
    Free(FreeBoard),
    /// It is the reader's private analysis of the board's game.
    Game(GameAnalysis),
}

/// The part of an analysis board's state that is not its moves.
#[derive(Clone, Copy, Default)]
pub struct ViewOptions {
    pub game: Option<GameId>,
    /// The side through whose fog the board is seen.
    pub view: Option<Color>,
    /// Whose games the opening explorer counts.
    pub source: Source,
    pub is_flipped: bool,
}

impl AnalysisBoard {
    /// A board that shows the position `at`.
    pub fn new(analysis: Analysis, home: Home, at: NodeId, options: ViewOptions) -> Self {
        let tree = &analysis.tree;
        let ids = match home {
            Home::Address => tree.node_ids().into_iter().zip(0..).collect(),
            _ => keys(tree).into_iter().map(|(at, key)| (at, key.0 as usize)).collect(),
        };
        Self { cursor: tree.cursor(at), analysis, home, game: None, options, ids }
    }

    /// Shows the position with this id, if the tree has it.
    pub fn at_id(self, id: Option<usize>) -> Self {
        match self.ids.iter().find(|&(_, &known)| Some(known) == id) {
            Some((&at, _)) => Self { cursor: self.tree().cursor(at), ..self },
            None => self,
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.analysis.tree
    }

    pub fn variant(&self) -> Variant {
        self.tree().variant()
    }

    pub fn is_stored(&self) -> bool {
        !matches!(self.home, Home::Address)
    }

    /// The game and the reader's trees in it, if the board is their private analysis.
    pub fn private(&self) -> Option<(&GameView, &GameAnalysis)> {
        let Home::Game(trees) = &self.home else { return None };
        Some((self.game.as_ref()?, trees))
    }

    pub fn id_of(&self, at: NodeId) -> usize {
        self.ids[&at]
    }

    /// The parameter that takes a position's id.
    pub fn parameter(&self) -> &'static str {
        self.home.parameter()
    }

    /// Whether the board began as one player's view of a game in fog.
    pub fn has_unknown_squares(&self) -> bool {
        !Playthrough::new(self.tree().start().clone()).view().squares_with(Cell::Fog).is_empty()
    }

    /// A line of this board as the reader has chosen to see it.
    pub fn sight_of<'a>(&self, sheet: &'a Scoresheet) -> Sight<'a> {
        let view = self.options.view.filter(|_| self.variant().has_fog());
        let is_over = sheet.playthrough().outcome().is_some();
        sheet.seen_by(view.map_or(Viewer::Arbiter, Viewer::Player), is_over)
    }

    pub fn address(&self) -> Result<String> {
        self.address_with_options(self.options)
    }

    /// The address of the same board with other options.
    pub fn address_with_options(&self, options: ViewOptions) -> Result<String> {
        self.home.address_of_id(self.tree(), self.id_of(self.cursor.node_id), options)
    }

    /// The address that holds this board with an edit made.
    pub fn address_after(&self, edit: &Edit) -> Result<String> {
        let mut analysis = self.analysis.clone();
        let at = match edit {
            // The start stays, as it does in any tree.
            Edit::Delete { .. } if self.cursor.node_id == START => START,
            _ => analysis.apply(self.cursor.node_id, edit)?,
        };
        Home::Address.address(&analysis.tree, at, self.options)
    }
}

impl Home {
    fn parameter(&self) -> &'static str {
        if matches!(self, Self::Address) { "at" } else { "node" }
    }

    /// Fails for a tree that is to live in its address, and is too large for that.
    pub fn address(&self, tree: &Tree, at: NodeId, options: ViewOptions) -> Result<String> {
        let id = match self {
            Self::Address => tree.node_ids().iter().position(|&known| known == at).unwrap_or(0),
            _ => keys(tree)[&at].0 as usize,
        };
        self.address_of_id(tree, id, options)
    }

    fn address_of_id(&self, tree: &Tree, id: usize, options: ViewOptions) -> Result<String> {
        let (start, variant) = (tree.start(), tree.variant());
        let own = match self {
            Self::Address => vec![
                ("fen", (variant.fixed_start().as_ref() != Some(start)).then(|| start.fen())),
                ("moves", Some(movetext::write(tree)?).filter(|text| !text.is_empty())),
            ],
            Self::Free(free) => match &free.access {
                Access::Own(secret) => vec![("board", Some(secret.clone()))],
                Access::Shared(id) => vec![("shared", Some(id.clone()))],
            },
            Self::Game(_) => {
                vec![("start", variant.has_fog().then(|| Key::of_start(start).to_string()))]
            }
        };
        Ok(options
            .address(variant, own.into_iter().chain([(self.parameter(), Some(id.to_string()))])))
    }
}

impl ViewOptions {
    /// The address of the board that `parameters` name, seen with these options.
    pub fn address(
        self,
        variant: Variant,
        parameters: impl IntoIterator<Item = (&'static str, Option<String>)>,
    ) -> String {
        let looks = [
            ("view", self.view.map(|side| side.to_string())),
            ("source", (self.source != Source::default()).then(|| self.source.to_string())),
            ("flip", self.is_flipped.then(|| "1".to_owned())),
        ];
        let all = [("game", self.game.map(|id| id.to_string()))].into_iter().chain(parameters);
        let given = all.chain(looks).filter_map(|(name, value)| Some((name, value?)));
        let path = format!("/analysis/{}", variant.key());
        given.fold(path, |address, (name, value)| with_parameter(&address, name, value))
    }
}
