//! Piece letters: PGN's English ones, a language's own, and figurines.

use std::borrow::Cow;

use crate::rules::{PieceLetters, Variant};

/// The tag that says which letters a game uses: `en` or `cs`.
pub(super) const TAG: &str = "PieceLetters";

/// The most bytes that a move has. Longer actions, such as a set-up, always have the English
/// letters.
const LONGEST_MOVE: usize = 14;

/// Tells a variant's Czech piece letters from the English ones, and translates them.
#[derive(Clone, Copy)]
pub(super) struct Letters {
    /// Each English letter that Czech replaces, with its replacement.
    pairs: &'static [(char, char)],
}

impl Letters {
    pub fn of(variant: Variant) -> Self {
        Self { pairs: PieceLetters::Czech.replacements(variant) }
    }

    /// Whether some letter means one piece in English and another in Czech.
    pub fn can_clash(&self) -> bool {
        self.pairs.iter().any(|&(_, czech)| self.is_english(czech))
    }

    /// The language of the first letter in the move that only one of the two has.
    pub fn language_of(&self, text: &str) -> Option<PieceLetters> {
        capitals(text).find_map(|letter| {
            match (self.is_english(letter), self.english_for(letter).is_some()) {
                (true, false) => Some(PieceLetters::English),
                (false, true) => Some(PieceLetters::Czech),
                _ => None,
            }
        })
    }

    /// Whether the move reads differently in the two languages.
    pub fn is_czech_too(&self, text: &str) -> bool {
        capitals(text).any(|letter| self.english_for(letter).is_some())
    }

    /// Rewrites a move with the English letters that the rules read.
    pub fn translate<'a>(&self, text: &'a str, language: PieceLetters) -> Cow<'a, str> {
        let is_czech = language == PieceLetters::Czech;
        let is_plain = !is_czech && text.is_ascii() && !text.ends_with(')');
        if is_plain || text.len() > LONGEST_MOVE {
            return text.into();
        }
        let translate = |symbol| match symbol {
            '♔' | '♚' => Some('K'),
            '♕' | '♛' => Some('Q'),
            '♖' | '♜' => Some('R'),
            '♗' | '♝' => Some('B'),
            '♘' | '♞' => Some('N'),
            '♙' | '♟' => Some('P'),
            '×' => Some('x'),
            // The last two choose between a figurine's text and emoji forms.
            '(' | ')' | '\u{fe0e}' | '\u{fe0f}' => None,
            _ => self.english_for(symbol).filter(|_| is_czech).or(Some(symbol)),
        };
        text.chars().filter_map(translate).collect()
    }

    fn is_english(&self, letter: char) -> bool {
        self.pairs.iter().any(|&(english, _)| english == letter)
    }

    fn english_for(&self, czech: char) -> Option<char> {
        self.pairs.iter().find(|pair| pair.1 == czech).map(|pair| pair.0)
    }
}

fn capitals(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|symbol| text.len() <= LONGEST_MOVE && symbol.is_ascii_uppercase())
}
