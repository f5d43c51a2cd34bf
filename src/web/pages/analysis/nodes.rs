//! The positions of an analysis tree, for the scripts that step through it.

use std::collections::HashSet;

use super::state::AnalysisBoard;
use super::turn::status;
use crate::games::analysis::Annotation;
use crate::pgn::START;
use crate::rules::{Due, View};
use crate::web::components::{BoardData, InteractiveBoard, Node};
use crate::web::page::Page;

pub fn board_data<'a>(
    page: &Page,
    analysis: &AnalysisBoard,
    board: &'a InteractiveBoard<'a>,
) -> BoardData<'a> {
    let (tree, played) = (analysis.tree(), HashSet::<_>::from_iter(analysis.analysis.played()));
    let (mut sheet, has_unknown_squares) =
        (tree.cursor(START).sheet, analysis.has_unknown_squares());
    // The line to the node that is being visited: each position's id and its view.
    let mut line: Vec<(usize, View)> = Vec::new();
    let (mut nodes, mut open) = (Vec::with_capacity(tree.size() + 1), vec![(START, 0_usize)]);
    while let Some((node_id, depth)) = open.pop() {
        line.truncate(depth);
        let action = tree.node(node_id).map(|node| node.played.action.clone());
        if let Some(action) = &action {
            sheet.take_back_to(depth - 1);
            // A move of the game stands even if a corrected rule would forbid it.
            if sheet.play_on(action).is_err() {
                sheet = tree.cursor(node_id).sheet;
            }
        }
        let sight = analysis.sight_of(&sheet);
        let (id, view, parent) = (analysis.id_of(node_id), sight.board(), line.last());
        let mut node = Node::new(page, id, parent.map(|(_, view)| view), &view);
        let is_on_board = matches!(view.due, Due::Move | Due::Rolled(_) | Due::Mark);
        node.needs_buttons =
            !(is_on_board && sight.can_act()) && sheet.playthrough().to_act().is_some();
        node.status = Some(status(page, sheet.playthrough(), has_unknown_squares));
        (node.parent, node.action) = (parent.map(|&(id, _)| id), action);
        let annotation = Annotation::of(tree.annotations(node_id));
        node.annotation = (annotation != Annotation::default()).then_some(annotation);
        node.is_played = played.contains(&node_id);
        nodes.push(node);
        line.push((id, view));
        open.extend(tree.branches(node_id).iter().rev().map(|&child| (child, depth + 1)));
    }
    BoardData::of_tree(board, analysis.parameter(), nodes, analysis.id_of(analysis.cursor.node_id))
}
