//! From PGN to a tree.

use std::mem::take;

use super::limits::at_most;
use super::lines::{Line, WrittenMove};
use super::{Annotations, Comment, Cursor, NodeId, START, Tree, TreeError};
use crate::pgn::error::{LineError, PgnError, invalid};
use crate::pgn::reader::LARGEST_GAME;
use crate::pgn::spelling::Spelling;
use crate::pgn::tokens::Tokens;
use crate::pgn::{PgnGame, scan};
use crate::rules::{Playthrough, Position, Variant};

/// One game of PGN, with all that it holds.
#[derive(Debug)]
pub struct AnnotatedGame {
    /// The tags that have a value, as they are written. `Result` is among them.
    pub tags: Vec<(String, String)>,
    pub tree: Tree,
    /// The main line, played to its end.
    pub main_line: Playthrough,
    /// The null moves, and the illegal moves of variations, in the order of the text. The tree has
    /// each as a comment, with the rest of its line.
    pub unplayed: Vec<LineError>,
}

impl Tree {
    /// Reads a text that holds exactly one game. `variant` counts if the tags name none.
    pub fn read(text: &str, variant: Variant) -> Result<AnnotatedGame, PgnError> {
        at_most(text.len(), LARGEST_GAME, TreeError::TooLarge)?;
        let game = PgnGame::read(text)?;
        Ok(game.annotated(game.start(game.variant()?.unwrap_or(variant))?)?)
    }

    /// Reads what [`movetext`](Self::movetext) has written. An empty text is an empty tree.
    pub fn from_movetext(start: Position, text: &str) -> Result<Self, PgnError> {
        Self::from_own_text(start, text, MainLine::Judged)
    }

    /// Like [`from_movetext`](Self::from_movetext), but an illegal move of the main line becomes a
    /// comment too, so that a corrected rule cannot break a stored tree.
    pub fn recall(start: Position, text: &str) -> Result<Self, PgnError> {
        Self::from_own_text(start, text, MainLine::Forgiven)
    }

    fn from_own_text(start: Position, text: &str, main_line: MainLine) -> Result<Self, PgnError> {
        at_most(text.len(), LARGEST_GAME, TreeError::TooLarge)?;
        let game = scan::game(&mut Tokens { rest: text, line: 1 })?;
        Ok(game.grow(Spelling::ours(start.variant()), start, main_line)?.tree)
    }
}

impl PgnGame<'_> {
    /// Plays the game and its variations from `start`. Only the main line must be legal.
    pub fn annotated(&self, start: Position) -> Result<AnnotatedGame, LineError> {
        let spelling = self.spelling(&Playthrough::new(start.clone()))?;
        let game = self.grow(spelling, start, MainLine::Judged)?;
        // The tree has taken the `N` of `2. N f3` for a glyph. Judged as a move, it refuses the game.
        if game.tree.line_from(START).skip(1).count() != self.moves.len() {
            self.follow(&mut Playthrough::new(game.tree.start().clone()))?;
        }
        let tags = self.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        Ok(AnnotatedGame { tags, ..game })
    }

    /// Leaves the tags empty.
    fn grow(
        &self,
        spelling: Spelling,
        start: Position,
        main_line: MainLine,
    ) -> Result<AnnotatedGame, LineError> {
        let (variant, tree) = (start.variant(), Tree::new(start));
        let line = Line::read(self, variant.shape())?;
        let cursor = tree.cursor(START);
        let mut growth =
            Growth { tree, cursor, spelling, main_line, game_end: None, unplayed: Vec::new() };
        growth.line(line, None)?;
        let Growth { tree, game_end, mut unplayed, .. } = growth;
        let (_, main_line) = game_end.expect("the main line has been played");
        unplayed.sort_by_key(|error| error.line);
        Ok(AnnotatedGame { tags: Vec::new(), tree, main_line, unplayed })
    }
}

/// Whether an illegal move in the main line is an error.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MainLine {
    Judged,
    Forgiven,
}

struct Growth {
    tree: Tree,
    cursor: Cursor,
    spelling: Spelling,
    main_line: MainLine,
    /// The end of the main line, once it is played. No variation may continue it.
    game_end: Option<(NodeId, Playthrough)>,
    unplayed: Vec<LineError>,
}

impl Growth {
    /// Adds a line at the cursor. A variation names the action that it `replaces`.
    ///
    /// A line is played to its end before its variations, so that none of them can take its place
    /// by beginning with the same move. They follow from the last to the first, since the cursor
    /// then only has to go back.
    fn line(&mut self, mut line: Line<'_>, replaces: Option<NodeId>) -> Result<(), LineError> {
        let (fork, seq) = (self.cursor.node_id, self.cursor.sheet.played().len());
        let mut reached = Vec::with_capacity(line.moves.len());
        for written in &line.moves {
            if !self.play(written, replaces.is_some())? {
                break;
            }
            reached.push(self.cursor.node_id);
        }
        let Cursor { node_id, sheet } = &self.cursor;
        self.game_end.get_or_insert_with(|| (*node_id, sheet.playthrough().clone()));
        self.annotate_line(&mut line, &reached, replaces)?;
        for (index, (written, &at)) in line.moves.into_iter().zip(&reached).enumerate().rev() {
            for variation in written.variations {
                self.cursor.node_id = index.checked_sub(1).map_or(fork, |before| reached[before]);
                self.cursor.sheet.take_back_to(seq + index);
                self.line(variation, Some(at))?;
            }
        }
        Ok(())
    }

    /// Gives a line's annotations to the positions that it has `reached`, and makes a comment of
    /// the moves that are left.
    fn annotate_line(
        &mut self,
        line: &mut Line<'_>,
        reached: &[NodeId],
        replaces: Option<NodeId>,
    ) -> Result<(), LineError> {
        let mut opening = take(&mut line.opening);
        let unplayed = line.moves.get(reached.len()).map(|first| first.place);
        let mut rest = Comment::new(unplayed.map_or("", |place| line.text_from(place)));
        match (replaces, reached.is_empty()) {
            (None, _) => self.annotate(START, opening, line.begins_on)?,
            (Some(_), false) => {
                let first = &mut line.moves[0].annotations;
                let introduction = take(&mut opening.comment);
                *first = Annotations { introduction, ..first.merged_with(&opening) };
            }
            // A variation without a playable move becomes an aside on the move that it replaces.
            (Some(_), true) => {
                opening.comment.append(&rest);
                if !opening.comment.is_empty() {
                    rest = Comment::new(&format!("({})", opening.comment));
                }
            }
        }
        for (written, &at) in line.moves.iter_mut().zip(reached) {
            self.annotate(at, take(&mut written.annotations), written.place.line)?;
        }
        let last = reached.last().copied().or(replaces).unwrap_or(START);
        self.annotate(last, Annotations { comment: rest, ..Annotations::default() }, line.begins_on)
    }

    /// Returns `false` for a move that is left unplayed.
    fn play(&mut self, written: &WrittenMove<'_>, is_variation: bool) -> Result<bool, LineError> {
        let line = written.place.line;
        let Some(text) = written.text else {
            self.unplayed.push(LineError::new(line, invalid("null-move")));
            return Ok(false);
        };
        let spelling = if is_variation { self.spelling.for_move(text) } else { self.spelling };
        let ours = spelling.translate(self.cursor.sheet.playthrough().position(), text);
        let game_end = self.game_end.as_ref().map(|&(at, _)| at);
        let played = ours
            .map_err(TreeError::Refused)
            .and_then(|ours| self.tree.play_beside(&mut self.cursor, &ours, game_end));
        match played {
            Ok(()) => Ok(true),
            Err(TreeError::Refused(refusal))
                if is_variation || self.main_line == MainLine::Forgiven =>
            {
                self.unplayed.push(spelling.explain(line, text, refusal));
                Ok(false)
            }
            Err(TreeError::Refused(refusal)) => Err(spelling.explain(line, text, refusal)),
            Err(limit) => Err(LineError::new(line, limit)),
        }
    }

    fn annotate(&mut self, at: NodeId, more: Annotations, line: usize) -> Result<(), LineError> {
        self.tree.add_annotations(at, more).map_err(|error| LineError::new(line, error))
    }
}
