//! Lays a game and its conditional lines over a tree. That is done whenever the tree is read, so a
//! move costs the analysis no write, and nothing that others can observe depends on it.

use super::Analysis;
use crate::games::conditionals::Lines;
use crate::pgn::{NodeId, START, Tree, TreeError};
use crate::rules::Sight;

impl Analysis {
    /// A tree that starts elsewhere stays as it is, and so does one that has no room for the game.
    pub(super) fn following(self, sight: Sight<'_>, conditionals: &Lines) -> Self {
        let mut tree = self.tree.clone();
        let Ok(present) = follow(&mut tree, sight) else { return self };
        // A line that is no longer legal would not be played either, so it is left out.
        let add =
            |line: &Vec<String>| Some(tree.play_line(tree.cursor(present), line).ok()?.node_id);
        let prepared = conditionals.as_slice().iter().filter_map(add).collect();
        let fits = tree.movetext().is_ok();
        if fits { Self { tree, present: Some(present), prepared, ..self } } else { self }
    }
}

/// Makes the game's actions the main line, up to the first that is hidden from the viewer.
fn follow(tree: &mut Tree, sight: Sight<'_>) -> Result<NodeId, TreeError> {
    match sight.disclosed() {
        Some(sheet) => {
            let end = tree.follow(sheet)?;
            // The player may have sent back the export of this very tree.
            tree.rejoin(end).map(|()| end)
        }
        None if sight.start_fen() == Some(tree.start().fen()) => {
            let known = sight.actions().map_while(|entry| Some(entry.played?.action.clone()));
            let end = tree.play_line(tree.cursor(START), &known.collect::<Vec<_>>())?.node_id;
            tree.make_main_line(end);
            Ok(end)
        }
        None => Err(TreeError::OtherStart),
    }
}
