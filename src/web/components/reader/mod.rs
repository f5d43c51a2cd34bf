//! An annotated game as an article, beside a board that follows the text.

mod positions;
mod text;

use std::collections::HashMap;

use askama::Template;
use serde::Deserialize;

use super::legend::Legend;
use super::{Board, Marks, Picture, PositionText, Shapes, Tray};
use crate::pgn::{NodeId, START, Tree};
use crate::rules::{Color, View};
use crate::web::extract::{flag, with_parameter};
use crate::web::page::Page;
use text::Paragraph;

/// A game to be read, wherever it comes from.
pub struct Article {
    pub tree: Tree,
    /// The number of actions that were played, and the score. Later actions are analysis.
    pub ending: Option<(usize, &'static str)>,
    /// The side at the bottom until the reader flips the board.
    pub bottom: Color,
    /// The number of actions of the main line at which the board opens.
    pub opens_at: usize,
}

/// A position that the game does not have stands for the last one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ReaderQuery {
    /// The position's place in the text.
    at: Option<usize>,
    /// A number of actions of the main line, as the pages of games count positions.
    ply: Option<usize>,
    #[serde(deserialize_with = "flag")]
    flip: bool,
}

impl ReaderQuery {
    pub fn at_ply(ply: usize) -> Self {
        Self { ply: Some(ply), ..Self::default() }
    }
}

impl Article {
    fn shown(&self, query: &ReaderQuery) -> NodeId {
        let found = match query.at {
            Some(at) => self.tree.node_ids().get(at).copied(),
            None => self.tree.line_from(START).nth(query.ply.unwrap_or(self.opens_at)),
        };
        found.unwrap_or_else(|| self.tree.end_of_line(START))
    }

    /// The board, its bottom side and its shapes.
    fn scene(&self, query: &ReaderQuery) -> (View, Color, Shapes) {
        let shown = self.shown(query);
        let bottom = if query.flip { !self.bottom } else { self.bottom };
        let view = self.tree.cursor(shown).sheet.playthrough().view();
        (view, bottom, Shapes::of(self.tree.annotations(shown)))
    }

    /// The address of the picture of the position that the query names.
    pub fn picture(&self, page: &Page, query: &ReaderQuery) -> String {
        let (view, bottom, shapes) = self.scene(query);
        Picture::address(page, &view, bottom, &shapes)
    }
}

#[derive(Template)]
#[template(path = "components/reader.html")]
pub struct Reader<'a> {
    page: &'a Page,
    /// The shown position's place in the text.
    pub at: usize,
    pub is_flipped: bool,
    /// The address of any position, up to its place in the text.
    stem: String,
    flipped: String,
    /// Each arrow's name, and the position that it leads to.
    steps: [(&'static str, usize); 4],
    bottom: Color,
    drawing: Board,
    /// The hand above the board, and the hand below it.
    hands: [Option<Tray>; 2],
    position: PositionText,
    paragraphs: Vec<Paragraph<'a>>,
    /// The JSON from which the script draws every other position.
    legend: &'static str,
    data: String,
}

impl<'a> Reader<'a> {
    /// `address` is that of the page, without the parameters of the `query`.
    pub fn new(page: &'a Page, article: &'a Article, query: &ReaderQuery, address: &str) -> Self {
        let (tree, shown) = (&article.tree, article.shown(query));
        let (view, bottom, shapes) = article.scene(query);
        let places = Places::from_iter(tree.node_ids().into_iter().zip(0..));
        let stem = |is_flipped| {
            let flipped = with_parameter(address, "flip", 1);
            with_parameter(if is_flipped { &flipped } else { address }, "at", "")
        };
        let steps = [
            ("first", START),
            ("previous", tree.node(shown).map_or(START, |node| node.parent)),
            ("next", tree.branches(shown).first().copied().unwrap_or(shown)),
            ("last", tree.end_of_line(shown)),
        ];
        let drawing = Board::full_size(page, &view, bottom, Marks::default(), None);
        Self {
            page,
            at: places[&shown],
            is_flipped: query.flip,
            stem: stem(query.flip),
            flipped: stem(!query.flip),
            steps: steps.map(|(name, node_id)| (name, places[&node_id])),
            bottom,
            drawing: drawing.with_shapes(&shapes),
            hands: [!bottom, bottom].map(|side| Tray::hand(page, &view, side, bottom)),
            position: PositionText::new(page, &view),
            paragraphs: text::paragraphs(page, article, &places),
            legend: Legend::of(page.language, tree.variant()).json(page),
            data: positions::to_json(page, tree, bottom, &places),
        }
    }
}

/// Each position's place in the text. Unlike a [`NodeId`], it can stand in an address.
type Places = HashMap<NodeId, usize>;
