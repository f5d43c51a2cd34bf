//! How a game spells its moves: in which site's dialect, and with which language's piece letters.

use std::borrow::Cow;

use super::dialect::Dialect;
use super::error::{LineError, PgnError, invalid};
use super::letters::{self, Letters};
use super::{PgnGame, tags};
use crate::rules::message::Message;
use crate::rules::{PieceLetters, Playthrough, Position, Refusal, Variant};

#[derive(Clone, Copy)]
pub(super) struct Spelling {
    dialect: Dialect,
    language: PieceLetters,
    letters: Letters,
}

impl Spelling {
    /// The spelling of our exports.
    pub fn ours(variant: Variant) -> Self {
        let letters = Letters::of(variant);
        Self { dialect: Dialect::Slowmate, language: PieceLetters::English, letters }
    }

    /// A main line of pawn moves shows no language, so a move of a variation may show its own.
    pub fn for_move(self, text: &str) -> Self {
        let own = self.letters.language_of(text).filter(|_| self.dialect == Dialect::Slowmate);
        Self { language: own.unwrap_or(self.language), ..self }
    }

    /// Rewrites a move in the notation that the rules read.
    pub fn translate<'a>(self, at: &Position, text: &'a str) -> Result<Cow<'a, str>, Refusal> {
        match self.letters.translate(text, self.language) {
            Cow::Borrowed(english) => self.dialect.translate(at, english),
            Cow::Owned(english) => Ok(self.dialect.translate(at, &english)?.into_owned().into()),
        }
    }

    pub fn explain(self, line: usize, text: &str, refusal: Refusal) -> LineError {
        let error = match (self.dialect, PgnError::from(refusal)) {
            (Dialect::Slowmate, error) => error,
            (dialect, error) => error.with(|cause| {
                Message::new("pgn-in-dialect").nested("cause", cause).text("dialect", dialect)
            }),
        };
        at_move(line, text, error)
    }
}

impl PgnGame<'_> {
    /// Finds the spelling from the tags or, if they leave a choice, by playing the main line.
    pub(super) fn spelling(&self, start: &Playthrough) -> Result<Spelling, LineError> {
        let dialect = match self.dialects(start.variant())?[..] {
            [only] => only,
            ref possible => self.choose_dialect(possible, start)?,
        };
        self.spelling_in(dialect, start)
    }

    fn spelling_in(&self, dialect: Dialect, start: &Playthrough) -> Result<Spelling, LineError> {
        let ours = Spelling::ours(start.variant());
        Ok(match dialect {
            Dialect::Slowmate => Spelling { language: self.language(start)?, ..ours },
            _ => Spelling { dialect, ..ours },
        })
    }

    /// Picks the dialect in which the moves are legal or, failing that, the one that gets furthest.
    /// Fails if two dialects give different legal games.
    fn choose_dialect(
        &self,
        possible: &[Dialect],
        start: &Playthrough,
    ) -> Result<Dialect, LineError> {
        let mut furthest = (possible[0], 0);
        let mut legal: Option<(Dialect, Vec<String>)> = None;
        for &dialect in possible {
            let mut game = start.clone();
            let spelling = self.spelling_in(dialect, start);
            match (spelling.and_then(|it| self.replay(it, &mut game, Playthrough::follow)), &legal)
            {
                (Ok(actions), None) => legal = Some((dialect, actions)),
                (Ok(actions), Some((first, others))) => {
                    if let Some(index) = actions.iter().zip(others).position(|(a, b)| a != b) {
                        let (line, text) = self.moves[index];
                        return Err(at_move(line, text, tags::ambiguous_dialect(*first, dialect)));
                    }
                }
                (Err(_), _) if game.seq() > furthest.1 => furthest = (dialect, game.seq()),
                (Err(_), _) => {}
            }
        }
        Ok(legal.map_or(furthest.0, |(dialect, _)| dialect))
    }

    /// Detects the language of the piece letters, which must be the same throughout the main line.
    fn language(&self, start: &Playthrough) -> Result<PieceLetters, LineError> {
        let ours = Spelling::ours(start.variant());
        let mut found = self.tag(letters::TAG)?.and_then(|tag| tag.value.trim().parse().ok());
        for &(line, text) in &self.moves {
            if let Some(language) = ours.letters.language_of(text)
                && *found.get_or_insert(language) != language
            {
                return Err(at_move(line, text, invalid("mixed-letters")));
            }
        }
        if let Some(language) = found {
            return Ok(language);
        }
        let doubtful = self.moves.iter().find(|(_, text)| ours.letters.is_czech_too(text));
        let Some(&(line, text)) = doubtful else { return Ok(PieceLetters::English) };
        let is_legal = |language| {
            self.replay(Spelling { language, ..ours }, &mut start.clone(), Playthrough::follow)
                .is_ok()
        };
        match (is_legal(PieceLetters::English), is_legal(PieceLetters::Czech)) {
            (true, true) => Err(at_move(line, text, invalid("ambiguous-letters"))),
            (false, true) => Ok(PieceLetters::Czech),
            (_, false) => Ok(PieceLetters::English),
        }
    }
}

fn at_move(line: usize, text: &str, error: PgnError) -> LineError {
    let quoted = Message::new("pgn-move").excerpt("text", text);
    LineError::new(line, error.with(|cause| quoted.nested("cause", cause)))
}
