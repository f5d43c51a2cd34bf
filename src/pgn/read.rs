//! Reads the main line of one game.

use super::tokens::{Token, Tokens, invalid, on_line};
use crate::error::{Error, Result};
use crate::message::Message;
use crate::rules::catalogue::{self, PgnName};
use crate::rules::{Played, Playthrough, Position, Variant};

/// A game as it is written. Its moves have not been judged.
#[derive(Default)]
pub struct Record<'a> {
    tags: Vec<Tag<'a>>,
    /// Each with the number of its line.
    moves: Vec<(usize, &'a str)>,
}

struct Tag<'a> {
    line: usize,
    name: &'a str,
    value: String,
}

impl<'a> Record<'a> {
    pub fn read(text: &'a str) -> Result<Self> {
        let mut tokens = Tokens::new(text);
        let mut record = Self::default();
        let mut has_ended = false;
        while let Some((line, token)) = tokens.next()? {
            match token {
                Token::Result => has_ended = true,
                Token::NullMove => return Err(on_line(line, invalid("null-move"))),
                Token::Move(text) if !has_ended => record.moves.push((line, text)),
                Token::Tag { name, value } if !has_ended && record.moves.is_empty() => {
                    record.tags.push(Tag { line, name, value });
                }
                _ => return Err(on_line(line, invalid("second-game"))),
            }
        }
        let is_empty = record.tags.is_empty() && record.moves.is_empty() && !has_ended;
        if is_empty { Err(invalid("empty")) } else { Ok(record) }
    }

    /// The variant that the `Variant` tag names, if there is one.
    pub fn variant(&self) -> Result<Option<Variant>> {
        let Some(tag) = self.tag("Variant")? else { return Ok(None) };
        let error = match catalogue::find_pgn_name(&tag.value) {
            PgnName::Of(variant) => return Ok(Some(variant)),
            PgnName::Resembles(ours) => {
                invalid("other-rules").with(|message| message.text("ours", ours.pgn_name()))
            }
            PgnName::Unknown => invalid("unknown-variant"),
        };
        Err(on_line(tag.line, error.with(|message| message.excerpt("text", &tag.value))))
    }

    pub fn start(&self, variant: Variant) -> Result<Position> {
        if let Some(tag) = self.tag("FEN")? {
            let start = Position::from_fen(variant, &tag.value);
            return start.map_err(|error| on_line(tag.line, error.into()));
        }
        // Programs leave the tag out when a drawn array happens to be the ordinary one.
        let ordinary = || Position::from_fen(variant, &catalogue::standard().sample_start().fen());
        variant.fixed_start().or_else(|| ordinary().ok()).ok_or_else(|| invalid("start-missing"))
    }

    /// Judges the moves and plays them.
    pub fn play(&self, game: &mut Playthrough) -> Result<Vec<Played>> {
        let play = |&(line, text): &(usize, &str)| {
            game.play(text).map_err(|refusal| {
                let quoted = Message::new("pgn-move").excerpt("text", text);
                on_line(line, Error::from(refusal).with(|cause| quoted.nested("cause", cause)))
            })
        };
        self.moves.iter().map(play).collect()
    }

    /// A tag that is blank or `?` counts as absent.
    fn tag(&self, name: &str) -> Result<Option<&Tag<'a>>> {
        let named = self.tags.iter().filter(|tag| tag.name.eq_ignore_ascii_case(name));
        let mut filled = named.filter(|tag| !matches!(tag.value.trim(), "" | "?"));
        let Some(first) = filled.next() else { return Ok(None) };
        match filled.find(|other| other.value != first.value) {
            Some(other) => {
                Err(on_line(other.line, invalid("tag-twice").with(|m| m.text("name", name))))
            }
            None => Ok(Some(first)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tag_values_arrive_intact() {
        for (written, value) in [
            (r#"[White "Team e4 (A)"]"#, "Team e4 (A)"),
            (r#"[ White  "{a}; [b] 1-0" ]"#, "{a}; [b] 1-0"),
            (r#"[White "the \"[best\"] \\"][Black "b"]"#, r#"the "[best"] \"#),
            (r#"[White "the "best" C:\one"]"#, r#"the "best" C:\one"#),
        ] {
            let record = Record::read(written).unwrap();
            assert_eq!(record.tag("White").unwrap().unwrap().value, value);
        }
    }
}
