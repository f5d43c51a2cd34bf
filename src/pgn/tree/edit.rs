//! Changes to a tree.

use super::limits::at_most;
use super::{Annotations, Cursor, Node, NodeId, Place, START, Tree, TreeError};
use crate::rules::{Actor, Refusal, Scoresheet, SeenAction, Viewer};

impl Tree {
    /// Checks an action in any accepted spelling, and moves the cursor over it. The action is added
    /// to the tree unless it is there already. An error leaves both as they were.
    pub fn play(&mut self, cursor: &mut Cursor, text: &str) -> Result<(), TreeError> {
        self.play_beside(cursor, text, None)
    }

    /// Like [`play`](Self::play), but adds the action a second time rather than go to `avoided`.
    pub(super) fn play_beside(
        &mut self,
        cursor: &mut Cursor,
        text: &str,
        avoided: Option<NodeId>,
    ) -> Result<(), TreeError> {
        let Cursor { node_id, sheet } = cursor;
        let (actor, seq) = (sheet.playthrough().actor(), sheet.played().len());
        at_most(seq + 1, Self::LONGEST_LINE, TreeError::LongLine)?;
        play_past_draws(sheet, text).map_err(TreeError::Refused)?;
        let entry = sheet.seen_by(Viewer::Arbiter, false).actions().next_back();
        let node = node_of(*node_id, actor, entry.expect("an action has just been played"));
        *node_id = self.add(node, avoided.as_slice()).inspect_err(|_| sheet.take_back_to(seq))?;
        Ok(())
    }

    /// Plays a line from the cursor, and returns a cursor at its end. After an error, the tree
    /// keeps the actions before it.
    pub fn play_line(&mut self, mut cursor: Cursor, line: &[String]) -> Result<Cursor, TreeError> {
        line.iter().try_for_each(|action| self.play(&mut cursor, action))?;
        Ok(cursor)
    }

    /// Makes a game's actions the main line, and returns the position after them. They are not
    /// judged again, and all other lines stay. After an error, the tree may hold some of them.
    pub fn follow(&mut self, game: &Scoresheet) -> Result<NodeId, TreeError> {
        let sight = game.seen_by(Viewer::Arbiter, false);
        if sight.start_fen() != Some(self.start.fen()) || sight.variant() != self.variant() {
            return Err(TreeError::OtherStart);
        }
        let mut at = START;
        for (actor, entry) in game.playthrough().actors().zip(sight.actions()) {
            at = self.add(node_of(at, actor, entry), &[])?;
        }
        self.make_main_line(at);
        Ok(at)
    }

    /// Adds the lines and annotations of another tree that this one lacks. This tree's lines keep
    /// their order, and merging again changes nothing. An error leaves the tree as it was.
    pub fn merge(&mut self, other: &Self) -> Result<(), TreeError> {
        if self.start != other.start {
            return Err(TreeError::OtherStart);
        }
        let mut tree = self.clone();
        tree.graft(START, other, START)?;
        *self = tree;
        Ok(())
    }

    /// Adds to a position all that another tree has at the same position, and after it.
    fn graft(&mut self, ours: NodeId, other: &Self, theirs: NodeId) -> Result<(), TreeError> {
        let mut pairs = vec![(ours, theirs)];
        while let Some((ours, theirs)) = pairs.pop() {
            self.add_annotations(ours, other.annotations(theirs).clone())?;
            let mut matched = Vec::new();
            for &branch in other.branches(theirs) {
                let node = other.node(branch).expect("only the start has no action").clone();
                let at = self.add(Node { parent: ours, ..node }, &matched)?;
                matched.push(at);
                pairs.push((at, branch));
            }
        }
        Ok(())
    }

    /// Replaces the annotations of a position. Only a variation can have an introduction in PGN,
    /// so anywhere else it becomes the beginning of the comment.
    pub fn annotate(&mut self, node_id: NodeId, mut new: Annotations) -> Result<(), TreeError> {
        if !self.begins_variation(node_id) {
            new.fold_introduction();
        }
        new.check_limits()?;
        self.places[node_id.0].annotations = new;
        Ok(())
    }

    pub(super) fn add_annotations(
        &mut self,
        at: NodeId,
        more: Annotations,
    ) -> Result<(), TreeError> {
        match self.annotations(at) {
            _ if more.is_empty() => Ok(()),
            known if known.is_empty() => self.annotate(at, more),
            known => self.annotate(at, known.merged_with(&more)),
        }
    }

    /// Removes the action that leads to a position, with all that follows it.
    pub fn delete(&mut self, node_id: NodeId) {
        self.reorder(node_id, |branches, index| _ = branches.remove(index));
        self.size = self.node_ids().len() - 1;
    }

    /// Moves the innermost variation that holds a position one place up among its alternatives.
    /// From the first place, it changes roles with the line that it branches from.
    pub fn promote(&mut self, node_id: NodeId) {
        let first = self.ancestry(node_id).find(|&at| self.begins_variation(at));
        if let Some(first) = first {
            self.reorder(first, |branches, index| branches.swap(index - 1, index));
        }
    }

    /// Makes the line through a position the main line.
    pub fn make_main_line(&mut self, node_id: NodeId) {
        for at in self.ancestry(node_id).collect::<Vec<_>>() {
            self.reorder(at, |branches, index| branches[..=index].rotate_right(1));
        }
    }

    /// Ends the main line where a game has ended. What followed becomes a variation that repeats the
    /// game's last action. That cannot be done at the start, where the tree stays as it is.
    pub fn end_main_line_at(&mut self, end: NodeId) -> Result<(), TreeError> {
        let Some(last) = self.node(end).filter(|_| !self.branches(end).is_empty()).cloned() else {
            return Ok(());
        };
        self.rejoin(end)?;
        let repeated = self.add(last, &[end])?;
        for branch in std::mem::take(&mut self.places[end.0].branches) {
            self.places[branch.0].node.as_mut().expect("only the start has no action").parent =
                repeated;
            self.places[repeated.0].branches.push(branch);
        }
        Ok(())
    }

    /// Undoes [`end_main_line_at`](Self::end_main_line_at): a variation that repeats the action
    /// before `end` becomes its continuation.
    pub fn rejoin(&mut self, end: NodeId) -> Result<(), TreeError> {
        let Some(last) = self.node(end) else { return Ok(()) };
        let alike = Vec::from_iter(self.all_after(last.parent, &last.played.action));
        for repeated in alike.into_iter().filter(|&at| at != end) {
            let before = self.clone();
            self.delete(repeated);
            self.graft(end, &before, repeated)?;
        }
        Ok(())
    }

    /// Calls `change` with an action's alternatives, and its index among them.
    fn reorder(&mut self, node_id: NodeId, change: impl FnOnce(&mut Vec<NodeId>, usize)) {
        let Some(parent) = self.node(node_id).map(|node| node.parent) else { return };
        let branches = &mut self.places[parent.0].branches;
        let Some(index) = branches.iter().position(|&branch| branch == node_id) else { return };
        change(branches, index);
        if let Some(&first) = branches.first() {
            self.places[first.0].annotations.fold_introduction();
        }
    }

    /// Returns the position after the action, which is added unless it is there and not `avoided`.
    fn add(&mut self, node: Node, avoided: &[NodeId]) -> Result<NodeId, TreeError> {
        let known =
            self.all_after(node.parent, &node.played.action).find(|at| !avoided.contains(at));
        if let Some(known) = known {
            return Ok(known);
        }
        at_most(self.size + 1, Self::MOST_ACTIONS, TreeError::TooManyActions)?;
        let node_id = NodeId(self.places.len());
        self.places[node.parent.0].branches.push(node_id);
        self.places.push(Place { node: Some(node), ..Place::default() });
        self.size += 1;
        Ok(node_id)
    }
}

fn node_of(parent: NodeId, actor: Actor, entry: SeenAction<'_>) -> Node {
    let SeenAction { side, move_number, step, played, .. } = entry;
    let played = played.expect("nothing is hidden from the arbiter").clone();
    Node { parent, actor, side, move_number, step, played }
}

/// Games from elsewhere may go on after a draw that is automatic here.
fn play_past_draws(sheet: &mut Scoresheet, text: &str) -> Result<(), Refusal> {
    match sheet.playthrough().outcome() {
        Some(outcome) if outcome.winner.is_some() => Err(Refusal::GameOver),
        _ => sheet.play_on(text),
    }
}
