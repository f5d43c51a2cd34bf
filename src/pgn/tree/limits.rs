//! How large a tree may be, and why a change to one is refused.

use super::Tree;
use crate::pgn::error::{PgnError, invalid};
use crate::pgn::scan;
use crate::rules::Refusal;
use crate::rules::message::Message;

impl Tree {
    /// The most actions in all lines together.
    pub const MOST_ACTIONS: usize = 10_000;
    /// The most actions from the start to the end of any line.
    pub const LONGEST_LINE: usize = scan::MOST_ACTIONS;
    /// How deeply variations may be nested.
    pub const DEEPEST: usize = scan::DEEPEST_NESTING;
    /// The most characters in one comment.
    pub const LONGEST_COMMENT: usize = 20_000;
    /// The most arrows, circles and other commands at one position.
    pub const MOST_COMMANDS: usize = 200;
    /// The most bytes of movetext. With its tags, a written tree still fits a game of a file.
    pub const LARGEST_TEXT: usize = 1_000_000;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TreeError {
    /// The rules refuse the action.
    Refused(Refusal),
    /// The other game or tree begins at another position.
    OtherStart,
    TooManyActions,
    LongLine,
    TooDeep,
    LongComment,
    TooManyCommands,
    TooLarge,
}

impl TreeError {
    pub fn message(&self) -> Message {
        PgnError::from(self.clone()).message
    }
}

impl From<TreeError> for PgnError {
    fn from(error: TreeError) -> Self {
        let (problem, most) = match error {
            TreeError::Refused(refusal) => return refusal.into(),
            TreeError::OtherStart => return invalid("other-start"),
            TreeError::TooManyActions => ("too-many-actions", Tree::MOST_ACTIONS),
            TreeError::LongLine => ("long-line", Tree::LONGEST_LINE),
            TreeError::TooDeep => ("too-deep", Tree::DEEPEST),
            TreeError::LongComment => ("long-comment", Tree::LONGEST_COMMENT),
            TreeError::TooManyCommands => ("too-many-commands", Tree::MOST_COMMANDS),
            TreeError::TooLarge => ("too-large", Tree::LARGEST_TEXT),
        };
        invalid(problem).with(|message| message.number("most", most))
    }
}

pub(super) fn at_most(count: usize, most: usize, error: TreeError) -> Result<(), TreeError> {
    if count > most { Err(error) } else { Ok(()) }
}
