//! A game in PGN's export format.

use std::mem::take;

use super::dialect::{self, Dialect};
use super::letters::{self, Letters};
use super::{Forfeit, GameResult};
use crate::rules::{Color, PieceLetters, SeenAction, Sight, Step, Variant, catalogue};

const LONGEST_LINE: usize = 79;
/// The tags that every game has, in the standard's order, with their values for “unknown”.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];
const WRITTEN_FROM_GAME: [&str; 6] =
    ["Result", "Variant", "SetUp", "FEN", letters::TAG, dialect::TAG];

/// Writes a game as `sight` shows it, with the tags that [`Tree::write`](super::Tree::write) gives.
/// `comment` is asked for the text after each action, by the action's `seq`.
///
/// A hidden action is `--`. A set-up that was never revealed ends the text instead, so that the
/// game can be read back.
pub fn write_game<'a>(
    tags: impl IntoIterator<Item = (&'a str, String)>,
    sight: Sight<'_>,
    result: Option<GameResult>,
    comment: impl Fn(usize) -> Option<String>,
) -> String {
    let mut text = Movetext::default();
    let is_written =
        |entry: &SeenAction<'_>| entry.played.is_some() || !matches!(entry.step, Step::SetUp);
    for entry in sight.actions().take_while(is_written) {
        let notation = entry.played.map_or("--", |played| &played.notation);
        text.action(entry.side, entry.move_number, &entry.step, notation);
        text.comment(&comment(entry.seq).unwrap_or_default());
    }
    tag_section(tags, sight.variant(), sight.start_fen(), result) + &text.end_with(result)
}

/// Whether a tag of this name follows from the game itself, and so need not be kept.
pub fn is_written_from_game(name: &str) -> bool {
    WRITTEN_FROM_GAME.iter().chain([&Forfeit::TAG]).any(|known| known.eq_ignore_ascii_case(name))
}

/// The seven required tags, then the others in the order of their names, as the standard asks, and
/// an empty line. `start_fen` is `None` while the start is secret.
pub(super) fn tag_section<'a>(
    given: impl IntoIterator<Item = (&'a str, String)>,
    variant: Variant,
    start_fen: Option<String>,
    result: Option<GameResult>,
) -> String {
    let is_ours = |name: &str| WRITTEN_FROM_GAME.iter().any(|it| it.eq_ignore_ascii_case(name));
    let mut tags: Vec<_> = given.into_iter().filter(|(name, _)| !is_ours(name)).collect();
    tags.push(("Result", GameResult::text(result).to_owned()));
    tags.extend(tags_for_reading(variant, start_fen));
    for (name, unknown) in ROSTER {
        if !tags.iter().any(|tag| tag.0 == name) {
            tags.push((name, unknown.to_owned()));
        }
    }
    let place = |name| ROSTER.iter().position(|tag| tag.0 == name).unwrap_or(ROSTER.len());
    tags.sort_by_key(|&(name, _)| (place(name), name));
    let lines = tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escape(value)));
    lines.collect::<String>() + "\n"
}

fn tags_for_reading(variant: Variant, start_fen: Option<String>) -> Vec<(&'static str, String)> {
    let mut tags = Vec::new();
    let is_standard = variant == catalogue::standard();
    if !is_standard {
        tags.push(("Variant", variant.pgn_name().to_owned()));
    }
    let is_needed = |fen: &String| !is_standard || *fen != variant.sample_start().fen();
    if let Some(fen) = start_fen.filter(is_needed) {
        tags.extend([("SetUp", "1".to_owned()), ("FEN", fen)]);
    }
    if Letters::of(variant).can_clash() {
        tags.push((letters::TAG, PieceLetters::English.to_string()));
    }
    if Dialect::all_of(variant).len() > 1 {
        tags.push((dialect::TAG, Dialect::Slowmate.to_string()));
    }
    tags
}

fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
}

/// Movetext that is being written. It numbers the moves and wraps the lines.
#[derive(Default)]
pub(super) struct Movetext {
    text: String,
    line_start: usize,
    /// The move number that the next action need not repeat.
    numbered: Option<u32>,
    /// Whether the next word is the first of a variation.
    opens_variation: bool,
}

impl Movetext {
    /// Steps other than moves are words of their own, and a set-up has no number.
    pub fn action(&mut self, side: Color, number: u32, step: &Step, notation: &str) {
        if matches!(step, Step::SetUp) || self.numbered.replace(number) == Some(number) {
            self.word(notation);
        } else {
            let dots = if side == Color::White { "." } else { "..." };
            self.word(&format!("{number}{dots} {notation}"));
        }
    }

    /// A comment is never wrapped, since its own line breaks could not be told from ours. A line of
    /// it that could be taken for an escape or a tag is indented.
    pub fn comment(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        self.place(text.len() + "{}".len());
        self.text.push('{');
        for (index, line) in text.split_inclusive('\n').enumerate() {
            if index > 0 && line.starts_with(['%', '[']) {
                self.text.push(' ');
            }
            self.text.push_str(line);
        }
        self.text.push('}');
        self.numbered = None;
    }

    pub fn open_variation(&mut self) {
        (self.opens_variation, self.numbered) = (true, None);
    }

    pub fn close_variation(&mut self) {
        if self.text.len() - self.line_start == LONGEST_LINE {
            self.break_line();
        }
        self.text.push(')');
        self.numbered = None;
    }

    pub fn word(&mut self, word: &str) {
        self.place(word.len());
        self.text.push_str(word);
    }

    /// Moves to where a word of this length belongs.
    fn place(&mut self, length: usize) {
        let bracket = if take(&mut self.opens_variation) { "(" } else { "" };
        let used = self.text.len() - self.line_start;
        if used > 0 && used + 1 + bracket.len() + length > LONGEST_LINE {
            self.break_line();
        } else if used > 0 {
            self.text.push(' ');
        }
        self.text.push_str(bracket);
    }

    fn break_line(&mut self) {
        self.text.push('\n');
        self.line_start = self.text.len();
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn into_text(self) -> String {
        self.text
    }

    pub fn end_with(mut self, result: Option<GameResult>) -> String {
        self.word(GameResult::text(result));
        self.text + "\n"
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_value_cannot_end_its_tag() {
        assert_eq!(super::escape("a\"]\n[b\\"), "a\\\"] [b\\\\");
    }
}
