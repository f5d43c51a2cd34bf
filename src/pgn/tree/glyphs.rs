//! Numeric annotation glyphs, and the signs that stand for them.

use std::fmt;

/// A glyph by its number, as in `$1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Glyph(pub u8);

/// Each glyph's usual sign, then its other spellings. Where White and Black share a sign, it is
/// read as White's.
const SIGNS: [(u8, &[&str]); 33] = [
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼"]),
    (4, &["??", "⁇"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□"]),
    (10, &["="]),
    (11, &["="]),
    (13, &["∞"]),
    // Many fonts lack the signs that books print for these two.
    (14, &["+=", "⩲", "+/=", "²"]),
    (15, &["=+", "⩱", "=/+", "³"]),
    (16, &["±", "+/-"]),
    (17, &["∓", "-/+", "µ"]),
    (18, &["+−", "+-"]),
    (19, &["−+", "-+"]),
    (22, &["⨀"]),
    (23, &["⨀"]),
    (32, &["⟳"]),
    (33, &["⟳"]),
    (36, &["↑"]),
    (37, &["↑"]),
    (40, &["→"]),
    (41, &["→"]),
    (44, &["=∞", "=/∞"]),
    (45, &["=∞"]),
    (132, &["⇆"]),
    (133, &["⇆"]),
    (138, &["⊕"]),
    (139, &["⊕"]),
    (140, &["∆"]),
    (142, &["⌓"]),
    (146, &["N", "TN"]),
];

impl Glyph {
    /// The usual sign, if the glyph has one.
    pub fn sign(self) -> Option<&'static str> {
        SIGNS.iter().find(|(number, _)| *number == self.0).map(|(_, signs)| signs[0])
    }

    /// Whether it judges the move, as `!` does. Such a sign touches its move.
    pub fn judges_move(self) -> bool {
        (1..=6).contains(&self.0)
    }

    /// Whether it says who stands better, as `±` does.
    pub fn judges_position(self) -> bool {
        (10..=21).contains(&self.0)
    }

    /// Reads `$1`, or signs such as `!?±`. Returns `None` unless all of the text is understood.
    pub(super) fn read_all(text: &str) -> Option<Vec<Self>> {
        if let Some(number) = text.strip_prefix('$') {
            return Some(vec![Self(number.parse().ok()?)]);
        }
        let text = text.replace(['–', '−'], "-");
        let (mut rest, mut glyphs) = (text.as_str(), Vec::new());
        while !rest.is_empty() {
            let all =
                SIGNS.iter().flat_map(|(number, signs)| signs.iter().map(move |it| (*number, it)));
            let fitting = all.filter_map(|(number, sign)| Some((number, rest.strip_prefix(sign)?)));
            match fitting.min_by_key(|(_, after)| after.len()) {
                Some((number, after)) => {
                    glyphs.push(Self(number));
                    rest = after;
                }
                // The rules add the signs of check and mate by themselves.
                None => rest = rest.strip_prefix(['+', '#', '†', '‡'])?,
            }
        }
        Some(glyphs)
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.0)
    }
}
