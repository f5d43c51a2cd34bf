//! The tree beside the board, and the ways to step through it and to change it.

use std::collections::HashSet;

use askama::Template;

use super::annotation::{meaning_of, sign_of};
use super::labels::{Label, Labeller};
use super::query::LineEdit;
use super::state::AnalysisBoard;
use crate::games::analysis::GameAnalysis;
use crate::pgn::{Node, NodeId, START, TreeToken};
use crate::web::components::{InteractiveBoard, Toolbar};
use crate::web::extract::with_parameter;
use crate::web::page::Page;

/// The actions are the buttons of one form: as links, each would have to repeat the whole address.
#[derive(Template)]
#[template(path = "analysis/variations.html")]
pub struct Variations<'a> {
    page: &'a Page,
    analysis: &'a AnalysisBoard,
    board: &'a InteractiveBoard<'a>,
    path: &'a str,
    /// The parameters of the address, except the one that names the position.
    parameters: Vec<(String, String)>,
    items: Vec<Item<'a>>,
    address: &'a str,
}

enum Item<'a> {
    Action(Action),
    Comment(&'a str),
    Open,
    Close,
}

struct Action {
    id: usize,
    label: Label,
    /// Each glyph's sign, its meaning if that is known, and whether it touches the move.
    glyphs: Vec<(String, Option<String>, bool)>,
    has_shapes: bool,
    is_current: bool,
    /// Whether it has been played in the game.
    is_played: bool,
    /// Whether the running game stands after it.
    is_present: bool,
    /// Whether it belongs to a saved conditional line.
    is_prepared: bool,
}

impl<'a> Variations<'a> {
    /// `address` shows the board as it is now.
    pub fn new(
        page: &'a Page,
        analysis: &'a AnalysisBoard,
        board: &'a InteractiveBoard<'a>,
        address: &'a str,
    ) -> Self {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let parameters = url::form_urlencoded::parse(query.as_bytes()).into_owned();
        let parameters = parameters.filter(|(name, _)| name != analysis.parameter()).collect();
        Self { page, analysis, board, path, parameters, items: items(page, analysis), address }
    }

    fn address_of(&self, edit: LineEdit) -> String {
        with_parameter(self.address, "edit", edit)
    }

    fn can_delete(&self) -> bool {
        let at = self.analysis.cursor.node_id;
        at != START && !self.analysis.analysis.is_played(at)
    }

    fn can_promote(&self) -> bool {
        self.analysis.analysis.can_promote(self.analysis.cursor.node_id)
    }

    /// The id of the position that the running game has reached.
    fn present(&self) -> Option<usize> {
        present_of(self.analysis).map(|at| self.analysis.id_of(at))
    }

    fn is_left_behind(&self) -> bool {
        let private = self.analysis.private();
        private.is_some_and(|(game, _)| GameAnalysis::is_left_behind(game, &self.analysis.analysis))
    }
}

/// `address` shows the board as it is now.
pub fn toolbar<'a>(
    page: &'a Page,
    analysis: &AnalysisBoard,
    board: &'a InteractiveBoard<'_>,
    address: &str,
) -> Toolbar<'a> {
    let (tree, here) = (analysis.tree(), analysis.cursor.node_id);
    let link = |at: Option<NodeId>| {
        let id = analysis.id_of(at.filter(|&at| at != here)?);
        Some(with_parameter(address, analysis.parameter(), id))
    };
    let steps = [
        ("first", link(Some(START))),
        ("previous", link(tree.node(here).map(|node| node.parent))),
        ("next", link(tree.branches(here).first().copied())),
        ("last", link(Some(tree.end_of_line(here)))),
    ];
    Toolbar { page, steps, flipped: &board.flipped, analysis: None, skip: None }
}

fn present_of(board: &AnalysisBoard) -> Option<NodeId> {
    let game = board.game.as_ref().filter(|game| game.state().is_running())?;
    board.analysis.present.filter(|_| !game.sight().has_secrets())
}

fn items<'a>(page: &Page, board: &'a AnalysisBoard) -> Vec<Item<'a>> {
    let (tree, labeller) = (board.tree(), Labeller::new(page, board.variant()));
    let played: HashSet<NodeId> = board.analysis.played().collect();
    let prepared: HashSet<NodeId> =
        board.analysis.prepared.iter().flat_map(|&end| tree.ancestry(end)).collect();
    let comment = |text: &'a str| (!text.is_empty()).then_some(Item::Comment(text));
    let mut items = Vec::from_iter(comment(tree.annotations(START).comment.as_str()));
    let mut previous: Option<&Node> = None;
    for token in tree.tokens() {
        let (before, TreeToken::Action(at)) = (previous.take(), token) else {
            items.push(if token == TreeToken::Open { Item::Open } else { Item::Close });
            continue;
        };
        let (Some(node), annotations) = (tree.node(at), tree.annotations(at)) else { continue };
        let glyph = |&glyph| (sign_of(glyph), meaning_of(page, glyph), glyph.judges_move());
        items.extend(comment(annotations.introduction.as_str()));
        items.push(Item::Action(Action {
            id: board.id_of(at),
            label: labeller.label(node, before),
            glyphs: annotations.glyphs.iter().map(glyph).collect(),
            has_shapes: !(annotations.arrows.is_empty() && annotations.circles.is_empty()),
            is_current: at == board.cursor.node_id,
            is_played: played.contains(&at),
            is_present: present_of(board) == Some(at),
            is_prepared: prepared.contains(&at) && !played.contains(&at),
        }));
        items.extend(comment(annotations.comment.as_str()));
        // The move after a comment repeats its number.
        previous = annotations.comment.is_empty().then_some(node);
    }
    items
}
