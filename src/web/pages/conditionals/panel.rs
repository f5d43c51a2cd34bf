//! The conditional moves that will be played, and the form that chooses them from the reader's tree.

use askama::Template;

use super::choices::{Choice, MOST_OFFERED, choices, is_own};
use crate::base::input::Version;
use crate::games::GameView;
use crate::games::conditionals::{self, LONGEST_LINE, MOST_LINES};
use crate::pgn::{Node, NodeId, Tree};
use crate::rules::Color;
use crate::web::page::Page;
use crate::web::pages::analysis::AnalysisBoard;
use crate::web::pages::analysis::labels::{Labeller, LineText};

#[derive(Template)]
#[template(path = "conditionals/panel.html")]
pub struct ConditionalsPanel<'a> {
    page: &'a Page,
    game: &'a GameView,
    /// The board's query, to show it again if the form is refused.
    query: &'a str,
    /// The lines that will be played.
    saved: Vec<LineText>,
    version: Version,
    /// On the reader's own turn: the move that the lines follow, as an action and as it is written.
    first: Option<(String, String)>,
    /// Whether the tree has several such moves, so that the position on the board decides which is
    /// meant.
    follows_board: bool,
    offers: Vec<Offer>,
    has_more: bool,
}

/// A line of the tree, which can be ticked.
struct Offer {
    /// The name of the field with its actions.
    name: String,
    text: LineText,
    is_ticked: bool,
    /// The replies after which it can stop, the last first.
    stops: Vec<Stop>,
}

struct Stop {
    /// The line's actions up to here, separated by spaces.
    actions: String,
    label: String,
    is_chosen: bool,
}

impl<'a> ConditionalsPanel<'a> {
    /// Returns `None` unless the board is the analysis of a game in which the reader can have
    /// conditional moves. `refused` holds the lines that they have just failed to save.
    pub fn new(
        page: &'a Page,
        board: &'a AnalysisBoard,
        address: &'a str,
        refused: Option<&[Vec<String>]>,
    ) -> Option<Self> {
        let ((game, trees), present) = (board.private()?, board.analysis.present?);
        let owner = game.side.filter(|_| game.state().is_running())?;
        conditionals::require_foreseeable(game.variant(), game.sight().due()).ok()?;
        let (tree, labeller) = (board.tree(), Labeller::new(page, board.variant()));
        let next = tree.branches(present);
        let on_board = tree.ancestry(board.cursor.node_id).find(|at| next.contains(at));
        let first = on_board.or(next.first().copied()).filter(|_| game.is_my_turn());
        let origin = first.unwrap_or(present);

        let find = |line: &Vec<String>| line.iter().try_fold(origin, |at, it| tree.after(at, it));
        let mut chosen: Vec<NodeId> = refused.unwrap_or_default().iter().filter_map(find).collect();
        // After a conflict both sets are ticked, so that saving again drops neither unasked.
        if refused.is_none() || page.is_refused_as("stale-lines") {
            chosen.extend(&board.analysis.prepared);
        }
        // After a pick for the opponent, the reader's own mark is still to come.
        let is_ready = tree.branches(origin).first().and_then(|&at| tree.node(at));
        let (choices, has_more) = match is_ready.is_some_and(|node| !is_own(node, owner)) {
            true => choices(tree, origin, owner, &chosen),
            false => (Vec::new(), false),
        };
        let offer = |choice: &Choice| Offer::new(&labeller, board, origin, owner, choice);
        let texts = |node: &Node| (node.played.action.clone(), labeller.label(node, None).plain());
        let text_to = |&end: &NodeId| labeller.line(&tree.path(present, end), owner);
        Some(Self {
            page,
            game,
            query: address.split_once('?').unwrap_or_default().1,
            saved: board.analysis.prepared.iter().map(text_to).collect(),
            version: trees.conditionals.version(),
            first: first.and_then(|at| tree.node(at)).map(texts),
            follows_board: first.is_some() && next.len() > 1,
            offers: choices.iter().map(offer).collect(),
            has_more,
        })
    }
}

impl Offer {
    fn new(
        labeller: &Labeller<'_>,
        board: &AnalysisBoard,
        origin: NodeId,
        owner: Color,
        choice: &Choice,
    ) -> Self {
        let tree = board.tree();
        let stop = |at: NodeId| {
            let label =
                labeller.label(tree.node(at).filter(|node| is_own(node, owner))?, None).plain();
            Some(Stop {
                actions: actions(tree, origin, at),
                label,
                is_chosen: choice.chosen == Some(at),
            })
        };
        Self {
            name: format!("line-{}", board.id_of(choice.end)),
            text: labeller.line(&tree.path(origin, choice.end), owner),
            is_ticked: choice.chosen.is_some(),
            stops: tree
                .ancestry(choice.end)
                .take_while(|&at| at != origin)
                .filter_map(stop)
                .collect(),
        }
    }
}

fn actions(tree: &Tree, from: NodeId, to: NodeId) -> String {
    Vec::from_iter(tree.path(from, to).iter().map(|node| node.played.action.as_str())).join(" ")
}
