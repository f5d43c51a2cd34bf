//! One game as it is written, and what the rules make of it.

use super::error::{LineError, PgnError, invalid};
use super::spelling::Spelling;
use super::tokens::Tokens;
use super::{Forfeit, GameResult, RecordedResult, Termination, scan};
use crate::rules::{Played, Playthrough, Refusal};

/// A game's tags and main line, as text. The moves have not been checked against the rules.
#[derive(Default)]
pub struct PgnGame<'a> {
    /// The line on which the game begins.
    pub(super) line: usize,
    /// The whole game, from which a tree takes the annotations.
    pub(super) text: &'a str,
    pub(super) tags: Vec<Tag<'a>>,
    /// The moves of the main line, each after the number of its line in the file.
    pub(super) moves: Vec<(usize, &'a str)>,
    /// The line of a null move in the main line. `moves` ends before it.
    pub(super) null_move: Option<usize>,
    /// Whether the text may hold anything but the main line, its numbers and the result.
    pub(super) has_extras: bool,
    /// The offset of the result in `text`.
    pub(super) result_place: Option<usize>,
    /// The result after the moves, with the number of its line.
    pub(super) closing_score: Option<(usize, RecordedResult)>,
}

pub(super) struct Tag<'a> {
    pub line: usize,
    pub name: &'a str,
    pub value: String,
}

/// A method that checks one move and plays it.
type PlayMove<T> = fn(&mut Playthrough, &str) -> Result<T, Refusal>;

impl<'a> PgnGame<'a> {
    pub(super) fn at(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    /// Reads a text that holds exactly one game.
    pub fn read(text: &'a str) -> Result<Self, PgnError> {
        let mut tokens = Tokens { rest: text, line: 1 };
        tokens.skip_prose();
        if tokens.rest.is_empty() {
            return Err(invalid("empty"));
        }
        let record = scan::game(&mut tokens)?;
        tokens.skip_prose();
        if !tokens.rest.is_empty() {
            return Err(LineError::new(tokens.line, invalid("second-game")).into());
        }
        Ok(record)
    }

    /// Checks the moves and plays them in `game`.
    pub fn play(&self, game: &mut Playthrough) -> Result<Vec<Played>, LineError> {
        let played = self.replay(self.spelling(game)?, game, Playthrough::play)?;
        self.null_move.map_or(Ok(played), |line| Err(LineError::new(line, invalid("null-move"))))
    }

    /// Like [`play`](Self::play), but automatic draws do not end the game, a null move does, and
    /// only the canonical texts are returned. See [`Playthrough::follow`].
    pub fn follow(&self, game: &mut Playthrough) -> Result<Vec<String>, LineError> {
        self.replay(self.spelling(game)?, game, Playthrough::follow)
    }

    /// The line on which the game begins.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Whether a null move cuts the main line short.
    pub fn has_null_move(&self) -> bool {
        self.null_move.is_some()
    }

    /// Whether [`annotated`](Self::annotated) may find more than the main line.
    pub fn may_be_annotated(&self) -> bool {
        self.has_extras || self.null_move.is_some()
    }

    /// The written result or, if there is none, the result by the rules. `game` must hold the
    /// played moves. Fails if the written result contradicts a win on the board.
    pub fn score(&self, game: &Playthrough) -> Result<RecordedResult, LineError> {
        let (line, written) = self.written_score()?;
        let termination = self.tag(Termination::TAG)?.and_then(|tag| tag.value.trim().parse().ok());
        let is_overruled =
            written.forfeit.is_some() || termination.is_some_and(Termination::overrules_board);
        let ruled = game.outcome().filter(|_| !is_overruled).map(GameResult::from);
        match (written.result, ruled) {
            (None, Some(ruled)) => Ok(ruled.into()),
            // Many games predate the automatic draws, and a flag can fall in a dead position.
            (Some(result), Some(ruled)) if result != ruled && ruled != GameResult::Draw => {
                Err(contradiction(line, "wrong-result", written, ruled.into()))
            }
            _ => Ok(written),
        }
    }

    /// The result on which the tags and the end of the moves agree, with the line that states it
    /// last.
    fn written_score(&self) -> Result<(usize, RecordedResult), LineError> {
        let (line, mut score) =
            self.closing_score.unwrap_or((self.line, RecordedResult::default()));
        if let Some(tag) = self.tag("Result")?.filter(|tag| tag.value.trim() != "-") {
            score = match RecordedResult::read(&tag.value) {
                Some(tagged) => score
                    .and(tagged)
                    .ok_or_else(|| contradiction(line, "two-results", score, tagged))?,
                None if score != RecordedResult::default() => score,
                None => {
                    let error = invalid("unknown-result").with(|m| m.excerpt("text", &tag.value));
                    return Err(LineError::new(tag.line, error));
                }
            };
        }
        if let Some(tag) = self.tag(Forfeit::TAG)?
            && let Ok(forfeit) = tag.value.trim().parse::<Forfeit>().map(RecordedResult::from)
        {
            let contradicted = || contradiction(tag.line, "two-results", score, forfeit);
            score = score.and(forfeit).ok_or_else(contradicted)?;
        }
        Ok((line, score))
    }

    /// The names and values of the tags, except for those whose value is empty or `?`.
    pub fn tags(&self) -> impl Iterator<Item = (&'a str, &str)> {
        self.filled_tags().map(|tag| (tag.name, tag.value.trim()))
    }

    fn filled_tags(&self) -> impl Iterator<Item = &Tag<'a>> {
        self.tags.iter().filter(|tag| !matches!(tag.value.trim(), "" | "?"))
    }

    /// Finds a tag by its name in any letter case. Fails if it is given twice with different
    /// values.
    pub(super) fn tag(&self, name: &str) -> Result<Option<&Tag<'a>>, LineError> {
        let mut named = self.filled_tags().filter(|tag| tag.name.eq_ignore_ascii_case(name));
        let Some(first) = named.next() else { return Ok(None) };
        match named.find(|other| other.value != first.value) {
            Some(other) => {
                Err(LineError::new(other.line, invalid("tag-twice").with(|m| m.text("name", name))))
            }
            None => Ok(Some(first)),
        }
    }

    pub(super) fn replay<T>(
        &self,
        spelling: Spelling,
        game: &mut Playthrough,
        play_move: PlayMove<T>,
    ) -> Result<Vec<T>, LineError> {
        let take = |&(line, text): &(usize, &str)| {
            let ours = spelling.translate(game.position(), text);
            let taken = ours.and_then(|ours| play_move(game, &ours));
            taken.map_err(|refusal| spelling.explain(line, text, refusal))
        };
        self.moves.iter().map(take).collect()
    }
}

fn contradiction(
    line: usize,
    problem: &str,
    written: RecordedResult,
    other: RecordedResult,
) -> LineError {
    LineError::new(line, invalid(problem).with(|m| m.text("written", written).text("other", other)))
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
            let record = PgnGame::read(written).unwrap();
            assert_eq!(record.tag("White").unwrap().unwrap().value, value);
        }
    }
}
