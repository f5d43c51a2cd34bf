//! What a word between the brackets of PGN is, by its look alone.

use super::GameResult;

/// Judgements such as `!?` and `+=` consist of these.
const JUDGEMENT_SIGNS: &str = "!?+-–−=/#±∓⩲⩱∞‼⁇⁉⁈□→↑⇆†‡";
/// Remarks that stand after a move: en passant, a novelty, a diagram, mate.
const REMARKS: [&str; 7] = ["e.p.", "ep", "N", "TN", "D", "mate", "mat"];
/// Analysis programs let a side pass, which no variant does.
const NULL_MOVES: [&str; 4] = ["--", "Z0", "0000", "@@@@"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word<'a> {
    /// Without its number.
    Move(&'a str),
    NullMove,
    /// Nothing, for `*`.
    Result(Option<GameResult>),
    /// A move number or an annotation.
    Aside,
}

pub(super) fn classify(word: &str) -> Word<'_> {
    if word == "*" {
        return Word::Result(None);
    }
    if word.starts_with(['0', '1', '½'])
        && let Some(result) = GameResult::read(word)
    {
        return Word::Result(Some(result));
    }
    let after_digits = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let text = match after_digits.strip_prefix(['.', '…']) {
        Some(after_number) => after_number.trim_start_matches(['.', '…']),
        // A number needs no dot, but one that begins with a zero is castling.
        None if after_digits.is_empty() && !word.starts_with('0') => "",
        None => word,
    };
    if NULL_MOVES.contains(&text) {
        return Word::NullMove;
    }
    let is_glyph = text.strip_prefix('$').is_some_and(|number| number.parse::<u16>().is_ok());
    let text = without_judgement(text);
    if text.is_empty() || is_glyph || REMARKS.contains(&text) {
        Word::Aside
    } else {
        Word::Move(text)
    }
}

/// Keeps a plus or an equals sign that touches the move, since in shogi it is part of it.
fn without_judgement(text: &str) -> &str {
    let bare = text.trim_end_matches(is_judgement_sign);
    let signs = &text[bare.len()..];
    let is_part = signs.starts_with(['+', '='])
        && !bare.is_empty()
        && signs[1..].chars().all(|sign| "!?#".contains(sign));
    &text[..bare.len() + usize::from(is_part)]
}

fn is_judgement_sign(symbol: char) -> bool {
    !symbol.is_ascii_alphanumeric() && JUDGEMENT_SIGNS.contains(symbol)
}

/// Tells the first line of a game without tags from a heading or a remark between games.
pub(super) fn is_movetext(line: &str) -> bool {
    let (mut moves, mut results, mut others) = (0, 0, 0);
    for word in line.split(|symbol: char| symbol.is_whitespace() || symbol == '$') {
        match classify(word) {
            Word::Move(text) if looks_like_move(text) => moves += 1,
            // As likely an address as an action like `roll:4`.
            Word::Move(text) if text.contains(':') && !text.ends_with(':') => {}
            Word::Move(_) => others += 1,
            Word::Result(_) => results += 1,
            Word::NullMove | Word::Aside => {}
        }
    }
    moves > 0 && moves + results > others
}

fn looks_like_move(text: &str) -> bool {
    let is_file = |byte: u8| (b'a'..=b'j').contains(&byte);
    let names_square = text.as_bytes().windows(2).any(|pair| {
        (is_file(pair[0]) && pair[1].is_ascii_digit())
            || (pair[0].is_ascii_digit() && is_file(pair[1]))
    });
    // Only a promotion's letter, at the end, is small and no file.
    let mut inner = text.bytes().rev().skip(1).filter(u8::is_ascii_lowercase);
    let is_castling = text.starts_with("O-O") || text.starts_with("0-0");
    is_castling || (names_square && inner.all(|byte| is_file(byte) || byte == b'x'))
}
