//! The annotations of one position as a form holds them, and what a change of the form amounts to.

use serde::{Deserialize, Serialize};

use crate::base::error::{Error, ErrorKind, Result};
use crate::pgn::{Annotations, Arrow, Circle, Comment, Glyph, NodeId, Tree};
use crate::rules::Shape;

/// The glyphs that can be chosen: one that judges the move, one that judges the position, and any of
/// the others. Further glyphs of a loaded game are kept as they are.
pub const MOVE_GLYPHS: [u8; 6] = [1, 3, 5, 2, 4, 6];
pub const POSITION_GLYPHS: [u8; 8] = [10, 13, 14, 15, 16, 17, 18, 19];
pub const OTHER_GLYPHS: [u8; 8] = [7, 146, 22, 36, 40, 44, 132, 140];

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
pub struct Annotation {
    pub introduction: String,
    pub comment: String,
    /// Arrows and circles as PGN lists them, such as `Ge2e4, Rd5`.
    pub shapes: String,
    pub glyphs: Vec<u8>,
}

impl Annotation {
    pub fn of(annotations: &Annotations) -> Self {
        let arrows = annotations.arrows.iter().map(Arrow::to_string);
        let shapes = arrows.chain(annotations.circles.iter().map(Circle::to_string));
        Self {
            introduction: annotations.introduction.to_string(),
            comment: annotations.comment.to_string(),
            shapes: shapes.collect::<Vec<_>>().join(", "),
            glyphs: choosable(|number| annotations.glyphs.contains(&Glyph(number))),
        }
    }

    /// The position's annotations with the changes from `seen` to this one. Fails if somebody has
    /// meanwhile changed one of the same parts in another way.
    pub(super) fn applied(&self, seen: &Self, tree: &Tree, at: NodeId) -> Result<Annotations> {
        let (mut now, board) = (tree.annotations(at).clone(), tree.variant().shape());
        let comments = |of: fn(&Self) -> &str| [seen, self].map(|it| Comment::new(of(it)));
        update(&mut now.introduction, comments(|it| &it.introduction))?;
        update(&mut now.comment, comments(|it| &it.comment))?;

        let shown = Self::of(&now).glyphs;
        let mut glyphs = shown.clone();
        update(&mut glyphs, [seen, self].map(|it| choosable(|n| it.glyphs.contains(&n))))?;
        now.glyphs.retain(|glyph| !shown.contains(&glyph.0));
        now.glyphs.extend(glyphs.into_iter().map(Glyph));

        let (old, new) = (seen.drawings(board).unwrap_or_default(), self.drawings(board)?);
        update(&mut now.arrows, [old.0, new.0])?;
        update(&mut now.circles, [old.1, new.1])?;
        Ok(now)
    }

    /// A shape without the letter of a colour is green.
    fn drawings(&self, board: Shape) -> Result<(Vec<Arrow>, Vec<Circle>)> {
        let (mut arrows, mut circles) = (Vec::new(), Vec::new());
        let words = self.shapes.split([',', ' ']).filter(|word| !word.is_empty());
        // One more than the limit is enough for the tree to refuse them.
        for word in words.take(Tree::MOST_COMMANDS + 1) {
            let ink = if word.starts_with(char::is_lowercase) { "G" } else { "" };
            let text = format!("{ink}{word}");
            match (Arrow::parse(&text, board), Circle::parse(&text, board)) {
                (Some(arrow), _) => arrows.extend((!arrows.contains(&arrow)).then_some(arrow)),
                (_, Some(circle)) => circles.extend((!circles.contains(&circle)).then_some(circle)),
                _ => {
                    let error = Error::invalid("shapes", "analysis-shape");
                    return Err(error.with(|message| message.excerpt("text", word)));
                }
            }
        }
        Ok((arrows, circles))
    }
}

/// Those of a set of glyphs that the form can show together.
fn choosable(has: impl Fn(u8) -> bool) -> Vec<u8> {
    let first = |group: &[u8]| group.iter().copied().find(|&number| has(number));
    let others = OTHER_GLYPHS.into_iter().filter(|&number| has(number));
    first(&MOVE_GLYPHS).into_iter().chain(first(&POSITION_GLYPHS)).chain(others).collect()
}

/// A change that arrives twice is no conflict.
fn update<T: PartialEq>(now: &mut T, [seen, new]: [T; 2]) -> Result<()> {
    if *now == seen {
        *now = new;
    } else if new != seen && new != *now {
        return Err(ErrorKind::Conflict.error("stale-annotation"));
    }
    Ok(())
}
