//! What an annotator says about one action and the position after it.

use std::collections::BTreeSet;
use std::mem::take;

use super::limits::at_most;
use super::{Arrow, Circle, Comment, Glyph, Tree, TreeError};
use crate::rules::Shape;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    /// The comment before the first action of a variation.
    pub introduction: Comment,
    /// The comment after the action, or before the game.
    pub comment: Comment,
    pub glyphs: BTreeSet<Glyph>,
    pub arrows: Vec<Arrow>,
    pub circles: Vec<Circle>,
    /// What other programs have left in the comment, such as a clock or an evaluation. To keep it,
    /// change a clone of a position's annotations.
    pub commands: Vec<Command>,
}

/// A command other than an arrow or a circle, as in `[%clk 1:05:23]`. It is kept, but not shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command(String);

impl Annotations {
    pub fn is_empty(&self) -> bool {
        let Self { introduction, comment, glyphs, arrows, circles, commands } = self;
        introduction.is_empty()
            && comment.is_empty()
            && glyphs.is_empty()
            && arrows.is_empty()
            && circles.is_empty()
            && commands.is_empty()
    }

    /// Takes the commands out of a comment of PGN, and returns the prose that is left.
    pub(super) fn take_commands(&mut self, text: &str, board: Shape) -> Result<Comment, TreeError> {
        let mut parts = text.split("[%");
        let mut prose = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            match part.split_once(']').filter(|_| part.starts_with(char::is_alphabetic)) {
                Some((command, after)) => {
                    self.take_command(command, board)?;
                    prose.extend([" ", after]);
                }
                None => prose.extend(["[%", part]),
            }
        }
        Ok(Comment::new(&prose))
    }

    fn take_command(&mut self, command: &str, board: Shape) -> Result<(), TreeError> {
        let command = Comment::new(command).into_line();
        let (name, list) = command.split_once(' ').unwrap_or((&command, ""));
        if !matches!(name, "cal" | "csl") {
            add_new(&mut self.commands, Command(command));
            return self.check_commands();
        }
        for item in list.split([',', ' ']).filter(|item| !item.is_empty()) {
            match (Arrow::parse(item, board), Circle::parse(item, board)) {
                (Some(arrow), _) => add_new(&mut self.arrows, arrow),
                (_, Some(circle)) => add_new(&mut self.circles, circle),
                // Another program may know this colour.
                _ => add_new(&mut self.commands, Command(format!("{name} {item}"))),
            }
            self.check_commands()?;
        }
        Ok(())
    }

    /// The commands and the comment, as they stand between the braces.
    pub(super) fn comment_with_commands(&self) -> String {
        fn list(items: &[impl ToString]) -> String {
            items.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
        }
        let mut text = String::new();
        if !self.circles.is_empty() {
            text.extend(["[%csl ", &list(&self.circles), "] "]);
        }
        if !self.arrows.is_empty() {
            text.extend(["[%cal ", &list(&self.arrows), "] "]);
        }
        for Command(command) in &self.commands {
            text.extend(["[%", command, "] "]);
        }
        if self.comment.is_empty() {
            text.pop();
        }
        text + self.comment.as_str()
    }

    pub(super) fn merged_with(&self, other: &Self) -> Self {
        let mut merged = self.clone();
        merged.introduction.merge(&other.introduction, &self.comment);
        merged.comment.merge(&other.comment, &self.introduction);
        merged.glyphs.extend(&other.glyphs);
        other.arrows.iter().for_each(|&arrow| add_new(&mut merged.arrows, arrow));
        other.circles.iter().for_each(|&circle| add_new(&mut merged.circles, circle));
        other.commands.iter().for_each(|it| add_new(&mut merged.commands, it.clone()));
        merged
    }

    pub(super) fn fold_introduction(&mut self) {
        if !self.introduction.is_empty() {
            self.introduction.merge(&self.comment, &Comment::default());
            self.comment = take(&mut self.introduction);
        }
    }

    pub(super) fn check_limits(&self) -> Result<(), TreeError> {
        // Counting bytes is quicker, and nearly always enough.
        let is_long = |text: &str| {
            text.len() > Tree::LONGEST_COMMENT && text.chars().count() > Tree::LONGEST_COMMENT
        };
        if is_long(self.introduction.as_str()) || is_long(self.comment.as_str()) {
            return Err(TreeError::LongComment);
        }
        self.check_commands()
    }

    fn check_commands(&self) -> Result<(), TreeError> {
        let count = self.arrows.len() + self.circles.len() + self.commands.len();
        at_most(count, Tree::MOST_COMMANDS, TreeError::TooManyCommands)
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
