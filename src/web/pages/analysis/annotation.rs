//! The form with the comment, the glyphs and the drawings of the position that is shown.

use askama::Template;
use serde::Deserialize;
use strum::VariantArray;

use super::state::AnalysisBoard;
use crate::base::error::Result;
use crate::games::analysis::{Annotation, Edit, MOVE_GLYPHS, OTHER_GLYPHS, POSITION_GLYPHS};
use crate::pgn::{Glyph, Ink, START};
use crate::web::extract::unreadable_form;
use crate::web::page::Page;

/// The names and values of the form's fields. Each glyph that can go with others has its own name.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct AnnotationForm(Vec<(String, String)>);

#[derive(Template)]
#[template(path = "analysis/annotation.html")]
pub struct AnnotationPanel<'a> {
    page: &'a Page,
    address: &'a str,
    /// What the fields hold.
    values: Annotation,
    /// What a save may replace, as JSON.
    was: String,
    is_at_start: bool,
    begins_variation: bool,
}

impl AnnotationForm {
    pub fn into_edit(self) -> Result<Edit> {
        let (mut seen, mut new) = (Annotation::default(), Annotation::default());
        for (name, value) in self.0 {
            match name.as_str() {
                "was" => seen = serde_json::from_str(&value).map_err(unreadable_form)?,
                "introduction" => new.introduction = value,
                "comment" => new.comment = value,
                "shapes" => new.shapes = value,
                _ if name.starts_with("glyph") => new.glyphs.extend(value.parse::<u8>()),
                _ => {}
            }
        }
        Ok(Edit::Annotate { seen, new })
    }
}

impl<'a> AnnotationPanel<'a> {
    /// `refused` is the edit that the page is shown again for.
    pub fn new(
        page: &'a Page,
        board: &AnalysisBoard,
        address: &'a str,
        refused: Option<&Edit>,
    ) -> Self {
        let at = board.cursor.node_id;
        let saved = Annotation::of(board.tree().annotations(at));
        let (was, values) = match refused {
            // The page shows what is saved now, so the next save may replace it.
            Some(Edit::Annotate { new, .. }) if page.is_refused_as("stale-annotation") => {
                (&saved, new)
            }
            Some(Edit::Annotate { seen, new }) if !page.is_refused_as("analysis-gone") => {
                (seen, new)
            }
            _ => (&saved, &saved),
        };
        Self {
            page,
            address,
            values: values.clone(),
            was: serde_json::json!(was).to_string(),
            is_at_start: at == START,
            begins_variation: board.tree().begins_variation(at),
        }
    }

    /// The name of each group of glyphs that exclude each other, with its glyphs.
    fn groups(&self) -> [(&'static str, &'static [u8]); 2] {
        [("move", &MOVE_GLYPHS), ("position", &POSITION_GLYPHS)]
    }

    fn others(&self) -> &'static [u8] {
        &OTHER_GLYPHS
    }

    fn has(&self, number: &u8) -> bool {
        self.values.glyphs.contains(number)
    }

    fn has_any(&self, numbers: &[u8]) -> bool {
        numbers.iter().any(|number| self.has(number))
    }

    fn sign(&self, number: &u8) -> String {
        sign_of(Glyph(*number))
    }

    /// The key that goes through this glyph and those like it.
    fn key(&self, number: &u8) -> String {
        let glyph = Glyph(*number);
        if glyph.judges_move() { sign_of(glyph)[..1].to_owned() } else { "=".to_owned() }
    }

    fn inks(&self) -> impl Iterator<Item = &'static str> {
        Ink::VARIANTS.iter().map(|&ink| ink.into())
    }
}

pub fn sign_of(glyph: Glyph) -> String {
    glyph.sign().map_or_else(|| glyph.to_string(), str::to_owned)
}

/// What a glyph means, if it is one of those that can be chosen.
pub fn meaning_of(page: &Page, glyph: Glyph) -> Option<String> {
    let mut all = MOVE_GLYPHS.iter().chain(&POSITION_GLYPHS).chain(&OTHER_GLYPHS);
    all.any(|&number| number == glyph.0).then(|| page.word("analysis-glyph", glyph.0).to_string())
}

/// An annotation as lines of plain text, for a notice.
pub fn as_text(annotation: &Annotation) -> String {
    let Annotation { introduction, comment, shapes, glyphs } = annotation;
    let signs = Vec::from_iter(glyphs.iter().map(|&number| sign_of(Glyph(number)))).join(" ");
    let parts = [introduction, comment, &signs, shapes].map(|part| part.trim());
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n")
}
