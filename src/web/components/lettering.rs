//! The strokes of digits and of the files' letters. Pictures are lettered with these, and need no font.

use std::fmt::Write;

/// The distance from one character to the next. Each is 10 units wide, and 16 high.
const ADVANCE: i32 = 14;

const STROKES: [(char, &str); 20] = [
    ('0', "M5 1C0 1 0 5 0 8.5S0 16 5 16 10 12 10 8.5 10 1 5 1z"),
    ('1', "M2 4l4-3v15"),
    ('2', "M1 4c1-4 9-4 8 1-.5 3-5 6-8 11h9"),
    ('3', "M1 3c3-4 9-2 8 2-.5 2-3 3-5 3 3 0 5.5 1 5.5 4 0 5-7 5-9 2"),
    ('4', "M8 16V1L0 12h11"),
    ('5', "M9 1H2L1 8c4-3 9-1 8.5 3.5C9 17 3 17 .5 14"),
    ('6', "M8 1C3 1 1 6 1 11.5a4.5 4.5 0 0 0 9 0 4.5 4.5 0 0 0-9 0"),
    ('7', "M0 1h10L4 16"),
    ('8', "M5 8a3.5 3.5 0 0 1 0-7 3.5 3.5 0 0 1 0 7 4 4 0 0 0 0 8 4 4 0 0 0 0-8"),
    ('9', "M2 16c5 0 7.5-5 7.5-10.5a4.5 4.5 0 0 0-9 0 4.5 4.5 0 0 0 9 0"),
    ('a', "M9.5 11a4.5 5 0 0 0-9 0 4.5 5 0 0 0 9 0M9.5 6v10"),
    ('b', "M9.5 11a4.5 5 0 0 0-9 0 4.5 5 0 0 0 9 0M.5 0v16"),
    ('c', "M9 7.5a4.7 5 0 1 0 0 7"),
    ('d', "M9.5 11a4.5 5 0 0 0-9 0 4.5 5 0 0 0 9 0M9.5 0v16"),
    ('e', "M.5 11h9a4.5 5 0 1 0-1 3.3"),
    ('f', "M9 .5C5-.5 4 1 4 4v12M1 6h7"),
    ('g', "M9.5 11a4.5 5 0 0 0-9 0 4.5 5 0 0 0 9 0M9.5 6v10c0 5-6 5-8 3"),
    ('h', "M1 0v16m0-6c1-5 8-6 8 0v6"),
    ('i', "M5 6v10M5 1v.5"),
    ('j', "M6 6v11c0 3-2 3.5-4 3M6 1v.5"),
];

/// Appends the SVG paths of `text`, centred on a point.
pub fn write(svg: &mut String, text: &str, (x, y): (i32, i32)) {
    let left = x - (ADVANCE * text.len() as i32 - 4) / 2;
    for (index, character) in (0..).zip(text.chars()) {
        if let Some((_, strokes)) = STROKES.iter().find(|(listed, _)| *listed == character) {
            let (x, y) = (left + index * ADVANCE, y - 9);
            _ = write!(svg, r#"<path transform="translate({x} {y})" d="{strokes}"/>"#);
        }
    }
}
