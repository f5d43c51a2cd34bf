//! Every position of an article as the script gets it: the difference from the position before.

use serde::Serialize;

use super::Places;
use crate::pgn::{START, Tree};
use crate::rules::Color;
use crate::web::components::grid::Grid;
use crate::web::components::{Node, Shapes};
use crate::web::page::Page;

#[derive(Serialize)]
struct Position {
    #[serde(flatten)]
    node: Node,
    /// The markup of the arrows and circles.
    #[serde(skip_serializing_if = "String::is_empty")]
    shapes: String,
}

/// A position comes after its parent, and a main line before its variations. The JSON is fit to
/// stand in a `<script>` element.
pub fn to_json(page: &Page, tree: &Tree, bottom: Color, places: &Places) -> String {
    let grid = Grid { variant: tree.variant(), bottom };
    let (mut positions, mut sheet) = (Vec::new(), tree.cursor(START).sheet);
    // Each task is a position, with the number of actions and the board before it.
    let mut tasks = vec![(START, 0, None)];
    while let Some((node_id, seq, before)) = tasks.pop() {
        sheet.take_back_to(seq);
        let action = tree.node(node_id);
        // Playing on is quick. Only a game from before a rule was corrected needs recalling.
        if action.is_some_and(|node| sheet.play_on(&node.played.action).is_err()) {
            sheet = tree.cursor(node_id).sheet;
        }
        let view = sheet.playthrough().view();
        let mut node = Node::new(page, places[&node_id], before.as_ref(), &view);
        node.parent = action.map(|action| places[&action.parent]);
        positions
            .push(Position { node, shapes: Shapes::of(tree.annotations(node_id)).draw(&grid) });
        let branches = tree.branches(node_id).iter().rev();
        tasks.extend(branches.map(|&next| (next, sheet.played().len(), Some(view.clone()))));
    }
    serde_json::to_string(&positions).expect("positions are JSON").replace('<', "\\u003c")
}
