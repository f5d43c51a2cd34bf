//! Classifies a word of movetext by its look alone.

use super::RecordedResult;

/// The signs of annotations such as `!?` and `+=`. The last three come from ChessBase's font.
const ANNOTATION_SIGNS: &str = "!?+-–−=/#±∓⩲⩱∞‼⁇⁉⁈□→↑⇆†‡²³µ";
/// Remarks that stand after a move: en passant, a novelty, a diagram, mate.
const REMARKS: [&str; 8] = ["e.p.", "e.p", "ep", "N", "TN", "D", "mate", "mat"];
/// The forfeits that are neither an annotation, as `+/-` is, nor castling, as `0-0` is.
const PLAIN_FORFEITS: [&str; 6] = ["+:-", "-:+", "-:-", "-/-", "+--", "--+"];
/// Analysis programs let a side pass, which no variant does.
const NULL_MOVES: [&str; 4] = ["--", "Z0", "0000", "@@@@"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word<'a> {
    /// A move, without its number.
    Move(&'a str),
    NullMove,
    Result(RecordedResult),
    /// One of [`REMARKS`], which could also be a piece's letter that has come off its move.
    Remark(&'a str),
    /// An annotation such as `!?` or `$1`, or the empty rest of a bare move number.
    Annotation,
}

/// Returns the move number that the word begins with, if any, and what the rest of it is.
pub(super) fn classify(word: &str) -> (Option<u32>, Word<'_>) {
    let is_castling = || word.starts_with('0') && word.ends_with('0') && !word.contains(':');
    if (word.starts_with(['0', '1', '½', '*']) || PLAIN_FORFEITS.contains(&word))
        && !word.ends_with('.')
        && !is_castling()
        && let Some(score) = RecordedResult::read(word)
    {
        return (None, Word::Result(score));
    }
    let after_digits = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let number = word[..word.len() - after_digits.len()].parse().ok();
    match after_digits.strip_prefix(['.', '…']) {
        Some(after_number) => (number, unnumbered(after_number.trim_start_matches(['.', '…']))),
        // A number needs no dot, but one that begins with a zero is castling.
        None if after_digits.is_empty() && !word.starts_with('0') => (number, Word::Annotation),
        None => (None, unnumbered(word)),
    }
}

/// The word without the move number that it begins with.
pub(super) fn without_number(word: &str) -> &str {
    word.trim_start_matches(|symbol: char| symbol.is_ascii_digit()).trim_start_matches(['.', '…'])
}

/// The signs that follow the move `bare` in its word, if any.
pub(super) fn signs_after<'a>(word: &'a str, bare: &str) -> Option<&'a str> {
    word.rsplit_once(bare).map(|(_, signs)| signs).filter(|signs| !signs.is_empty())
}

/// Whether a remark says only what follows from its move.
pub(super) fn is_implied(remark: &str) -> bool {
    remark.starts_with(char::is_lowercase)
}

fn unnumbered(text: &str) -> Word<'_> {
    if NULL_MOVES.contains(&text) {
        return Word::NullMove;
    }
    let is_glyph = text.strip_prefix('$').is_some_and(|number| number.parse::<u16>().is_ok());
    match without_annotation(text) {
        text if text.is_empty() || is_glyph => Word::Annotation,
        text if REMARKS.contains(&text) => Word::Remark(text),
        text => Word::Move(text),
    }
}

/// Strips the annotation from a move. A plus or an equals sign that touches the move stays, since
/// in shogi it is part of the move.
fn without_annotation(text: &str) -> &str {
    let bare = text.trim_end_matches(is_annotation_sign);
    let signs = &text[bare.len()..];
    let is_part = signs.starts_with(['+', '='])
        && !bare.is_empty()
        && signs[1..].chars().all(|sign| "!?#".contains(sign));
    &text[..bare.len() + usize::from(is_part)]
}

fn is_annotation_sign(symbol: char) -> bool {
    !symbol.is_ascii_alphanumeric() && ANNOTATION_SIGNS.contains(symbol)
}

/// Tells the first line of a game without tags from a heading or a remark between games.
pub(super) fn is_movetext(line: &str) -> bool {
    let (mut moves, mut results, mut others) = (0, 0, 0);
    let is_numbered = line.starts_with("1.");
    for word in line.split(|symbol: char| symbol.is_whitespace() || symbol == '$') {
        match classify(word).1 {
            Word::Move(text) if looks_like_move(text) && is_numbered && others == 0 => return true,
            Word::Move(text) if looks_like_move(text) => moves += 1,
            // As likely an address as an action like `roll:4`.
            Word::Move(text) if text.contains(':') && !text.ends_with(':') => {}
            Word::Move(_) => others += 1,
            Word::Result(_) => results += 1,
            Word::NullMove | Word::Remark(_) | Word::Annotation => {}
        }
    }
    moves > 0 && moves + results > others
}

pub(super) fn looks_like_move(text: &str) -> bool {
    let is_file = |byte: u8| (b'a'..=b'j').contains(&byte);
    let names_square = text.as_bytes().windows(2).any(|pair| {
        (is_file(pair[0]) && pair[1].is_ascii_digit())
            || (pair[0].is_ascii_digit() && is_file(pair[1]))
    });
    // The only lower-case letter other than a file or `x` is that of a promotion, at the end.
    let mut inner = text.bytes().rev().skip(1).filter(u8::is_ascii_lowercase);
    let is_castling = text.starts_with("O-O") || text.starts_with("0-0");
    is_castling || (names_square && inner.all(|byte| is_file(byte) || byte == b'x'))
}
