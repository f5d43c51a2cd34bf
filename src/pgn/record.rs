//! One game as it is written, and what the rules make of it.

use super::decode::UNDECIDED;
use super::flaw::{Flaw, invalid};
use super::letters::{self, Letters};
use super::tokens::Tokens;
use super::{GameResult, scan};
use crate::error::Error;
use crate::i18n::Language;
use crate::message::Message;
use crate::rules::catalogue::{self, PgnName};
use crate::rules::{Played, Playthrough, Position, Refusal, Variant};

/// The tags and the main line. Its moves have not been judged.
#[derive(Default)]
pub struct Record<'a> {
    /// Where it begins.
    line: usize,
    pub(super) tags: Vec<Tag<'a>>,
    /// Each with the number of its line.
    pub(super) moves: Vec<(usize, &'a str)>,
    /// The result after the moves, with the number of its line.
    pub(super) closing_result: Option<(usize, GameResult)>,
}

pub(super) struct Tag<'a> {
    pub line: usize,
    pub name: &'a str,
    pub value: String,
}

/// A way of putting one move to the rules.
type Step<T> = fn(&mut Playthrough, &str) -> Result<T, Refusal>;

impl<'a> Record<'a> {
    pub(super) fn at(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    /// Reads a text that holds exactly one game.
    pub fn read(text: &'a str) -> Result<Self, Error> {
        let mut tokens = Tokens { rest: text, line: 1 };
        tokens.skip_prose();
        if tokens.rest.is_empty() {
            return Err(invalid("empty"));
        }
        let record = scan::game(&mut tokens)?;
        tokens.skip_prose();
        if !tokens.rest.is_empty() {
            return Err(Flaw::new(tokens.line, invalid("second-game")).into());
        }
        Ok(record)
    }

    /// The variant that the `Variant` tag names, if there is one.
    pub fn variant(&self) -> Result<Option<Variant>, Flaw> {
        let Some(tag) = self.tag("Variant")? else { return Ok(None) };
        let error = match catalogue::find_pgn_name(&tag.value) {
            PgnName::Of(variant) => return Ok(Some(variant)),
            PgnName::Resembles(ours) => {
                invalid("other-rules").with(|message| message.text("ours", ours.pgn_name()))
            }
            PgnName::Unknown => invalid("unknown-variant"),
        };
        Err(Flaw::new(tag.line, error.with(|message| message.excerpt("text", &tag.value))))
    }

    pub fn start(&self, variant: Variant) -> Result<Position, Flaw> {
        if let Some(tag) = self.tag("FEN")? {
            let start = Position::from_fen(variant, &tag.value);
            return start.map_err(|error| Flaw::new(tag.line, error));
        }
        // Programs leave the tag out when a drawn array happens to be the ordinary one.
        let ordinary = || Position::from_fen(variant, &catalogue::standard().sample_start().fen());
        let start = variant.fixed_start().or_else(|| ordinary().ok());
        start.ok_or_else(|| Flaw::new(self.line, invalid("start-missing")))
    }

    /// Judges the moves and plays them.
    pub fn play(&self, game: &mut Playthrough) -> Result<Vec<Played>, Flaw> {
        self.walk(game, Playthrough::play)
    }

    /// As [`play`](Self::play), for a game from elsewhere: see [`Playthrough::follow`].
    pub fn follow(&self, game: &mut Playthrough) -> Result<Vec<String>, Flaw> {
        self.walk(game, Playthrough::follow)
    }

    /// The result as it is written, or else as the rules give it for the game played out.
    pub fn result(&self, game: &Playthrough) -> Result<Option<GameResult>, Flaw> {
        let tag = self.tag("Result")?;
        let tagged = tag.and_then(|tag| Some((tag.line, GameResult::read(&tag.value)?)));
        let ruled = game.outcome().map(GameResult::from);
        let Some((line, written)) = self.closing_result.or(tagged) else { return Ok(ruled) };
        let contradiction = |error: Error, other: GameResult| {
            Flaw::new(line, error.with(|m| m.text("written", written).text("other", other)))
        };
        match (tagged, ruled) {
            (Some((_, other)), _) if other != written => {
                Err(contradiction(invalid("two-results"), other))
            }
            // Automatic draws are younger than many games, and a flag can fall in a dead position.
            (_, Some(other)) if other != written && other != GameResult::Draw => {
                Err(contradiction(invalid("wrong-result"), other))
            }
            _ => Ok(Some(written)),
        }
    }

    /// The tags that say something, as names and values.
    pub fn tags(&self) -> Result<impl Iterator<Item = (&'a str, &str)>, Flaw> {
        let is_undecided = |tag: &&Tag<'_>| tag.value.contains(UNDECIDED);
        if let Some(tag) = self.tags.iter().find(is_undecided) {
            let text = tag.value.replace(UNDECIDED, "?");
            let error = invalid("encoding").with(|message| message.excerpt("text", &text));
            return Err(Flaw::new(tag.line, error));
        }
        Ok(self.filled_tags().map(|tag| (tag.name, tag.value.trim())))
    }

    fn filled_tags(&self) -> impl Iterator<Item = &Tag<'a>> {
        self.tags.iter().filter(|tag| !matches!(tag.value.trim(), "" | "?"))
    }

    fn tag(&self, name: &str) -> Result<Option<&Tag<'a>>, Flaw> {
        let mut named = self.filled_tags().filter(|tag| tag.name.eq_ignore_ascii_case(name));
        let Some(first) = named.next() else { return Ok(None) };
        match named.find(|other| other.value != first.value) {
            Some(other) => {
                Err(Flaw::new(other.line, invalid("tag-twice").with(|m| m.text("name", name))))
            }
            None => Ok(Some(first)),
        }
    }

    fn walk<T>(&self, game: &mut Playthrough, step: Step<T>) -> Result<Vec<T>, Flaw> {
        let language = self.language(game, step)?;
        self.walk_in(language, game, step)
    }

    fn walk_in<T>(
        &self,
        language: Language,
        game: &mut Playthrough,
        step: Step<T>,
    ) -> Result<Vec<T>, Flaw> {
        let letters = Letters::of(game.variant());
        let take = |&(line, text): &(usize, &str)| {
            step(game, &letters.translate(text, language))
                .map_err(|refusal| at_move(line, text, refusal.into()))
        };
        self.moves.iter().map(take).collect()
    }

    /// The language of the piece letters, which is one for the whole game.
    fn language<T>(&self, start: &Playthrough, step: Step<T>) -> Result<Language, Flaw> {
        let letters = Letters::of(start.variant());
        let mut found = self.tag(letters::TAG)?.and_then(|tag| tag.value.trim().parse().ok());
        for &(line, text) in &self.moves {
            if let Some(language) = letters.language_of(text)
                && *found.get_or_insert(language) != language
            {
                return Err(at_move(line, text, invalid("mixed-letters")));
            }
        }
        if let Some(language) = found {
            return Ok(language);
        }
        let doubtful = self.moves.iter().find(|(_, text)| letters.is_czech_too(text));
        let Some(&(line, text)) = doubtful else { return Ok(Language::English) };
        let is_legal = |language| self.walk_in(language, &mut start.clone(), step).is_ok();
        match (is_legal(Language::English), is_legal(Language::Czech)) {
            (true, true) => Err(at_move(line, text, invalid("ambiguous-letters"))),
            (false, true) => Ok(Language::Czech),
            (_, false) => Ok(Language::English),
        }
    }
}

fn at_move(line: usize, text: &str, error: Error) -> Flaw {
    let quoted = Message::new("pgn-move").excerpt("text", text);
    Flaw::new(line, error.with(|cause| quoted.nested("cause", cause)))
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
            (r#"[White "C:\"]"#, r"C:\"),
            ("[White „Novák“]", "Novák"),
        ] {
            let record = Record::read(written).unwrap();
            assert_eq!(record.tag("White").unwrap().unwrap().value, value);
        }
    }
}
