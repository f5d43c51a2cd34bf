//! Sorts movetext into lines, and gives each annotation to its move. No move is checked yet, so a
//! text beyond the limits is refused before the rules have any work.

use std::mem::take;

use super::limits::at_most;
use super::{Annotations, Comment, Glyph, Tree, TreeError};
use crate::pgn::PgnGame;
use crate::pgn::error::LineError;
use crate::pgn::tokens::{self, Token, Tokens};
use crate::pgn::words::{self, Word};
use crate::rules::Shape;

/// The main line or a variation, as it is written.
#[derive(Default)]
pub(super) struct Line<'a> {
    /// The number of the text's line.
    pub begins_on: usize,
    /// What stands before the first move.
    pub opening: Annotations,
    pub moves: Vec<WrittenMove<'a>>,
    /// The length of the text that follows the line.
    after: usize,
}

pub(super) struct WrittenMove<'a> {
    /// `None` for a null move.
    pub text: Option<&'a str>,
    /// The place of the move, or of its number.
    pub place: Tokens<'a>,
    pub annotations: Annotations,
    pub variations: Vec<Line<'a>>,
}

impl<'a> Line<'a> {
    /// Reads a game's main line.
    pub fn read(game: &PgnGame<'a>, board: Shape) -> Result<Self, LineError> {
        let tokens = Tokens { rest: game.text, line: game.line };
        let from_result = game.result_place.map(|place| game.text.len() - place);
        let mut parser = Parser { tokens, board, from_result, moves: 0 };
        let line = parser.line(0).map_err(|error| LineError::new(parser.tokens.line, error))?;
        Ok(Self { after: from_result.unwrap_or(0), ..line })
    }

    /// The text from a place in this line to its end.
    pub fn text_from(&self, place: Tokens<'a>) -> &'a str {
        &place.rest[..place.rest.len() - self.after]
    }

    fn last_annotations(&mut self) -> &mut Annotations {
        self.moves.last_mut().map_or(&mut self.opening, |last| &mut last.annotations)
    }

    /// Keeps as a comment what has no other place.
    fn remark(&mut self, text: &str) {
        self.last_annotations().comment.append(&Comment::new(text));
    }

    fn take_signs(&mut self, signs: &str) {
        match Glyph::read_all(signs) {
            Some(glyphs) => self.last_annotations().glyphs.extend(glyphs),
            None => self.remark(signs),
        }
    }
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    board: Shape,
    /// The length of the text that begins with the result, which may look like a move or a glyph.
    from_result: Option<usize>,
    /// A move that is written twice adds nothing to the tree, but is judged twice, so it counts.
    moves: usize,
}

impl<'a> Parser<'a> {
    fn line(&mut self, depth: usize) -> Result<Line<'a>, TreeError> {
        at_most(depth, Tree::DEEPEST, TreeError::TooDeep)?;
        let mut line = Line { begins_on: self.tokens.line, ..Line::default() };
        let mut number_place = None;
        loop {
            self.comments(line.last_annotations())?;
            let place = self.tokens;
            let token = self.tokens.next();
            let written = self.tokens.since(place);
            match token {
                None => return Ok(line),
                Some(_) if self.from_result == Some(place.rest.len()) => {}
                Some(Token::VariationEnd) if depth > 0 => {
                    return Ok(Line { after: place.rest.len(), ..line });
                }
                Some(Token::VariationStart) => {
                    let variation = self.line(depth + 1)?;
                    match line.moves.last_mut() {
                        Some(last) => last.variations.push(variation),
                        None => line.remark(self.tokens.since(place)),
                    }
                }
                Some(Token::Word(_, word @ (Word::Move(_) | Word::NullMove))) => {
                    self.moves += 1;
                    at_most(self.moves, Tree::MOST_ACTIONS, TreeError::TooManyActions)?;
                    let text = if let Word::Move(text) = word { Some(text) } else { None };
                    let place = take(&mut number_place).unwrap_or(place);
                    let (annotations, variations) = Default::default();
                    line.moves.push(WrittenMove { text, place, annotations, variations });
                    if let Some(signs) = text.and_then(|text| words::signs_after(written, text)) {
                        line.take_signs(signs);
                    }
                }
                Some(Token::Word(_, Word::Annotation)) => match words::without_number(written) {
                    "" => number_place = Some(place),
                    signs => line.take_signs(signs),
                },
                Some(Token::Word(_, Word::Remark(text))) if !words::is_implied(text) => {
                    line.take_signs(words::without_number(written));
                }
                Some(Token::Word(_, Word::Result(_))) if written != "*" => {
                    line.remark(written);
                }
                Some(_) => {}
            }
        }
    }

    /// Moves up to the next token, and takes the comments on the way.
    fn comments(&mut self, annotations: &mut Annotations) -> Result<(), TreeError> {
        let place = self.tokens;
        self.tokens.skip_to_token();
        for comment in tokens::comments(self.tokens.since(place)) {
            let prose = annotations.take_commands(comment, self.board)?;
            annotations.comment.append(&prose);
        }
        Ok(())
    }
}
