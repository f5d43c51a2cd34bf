//! Names reduced to what all their spellings share, for searching and for finding duplicates.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The runs of letters and digits, in small letters and without accents.
pub(super) fn of(text: &str) -> Vec<String> {
    let bare = text.nfkd().filter(|&symbol| !is_combining_mark(symbol));
    let plain: String = bare.flat_map(char::to_lowercase).map(without_stroke).collect();
    let words = plain.split(|symbol: char| !symbol.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Unicode does not take these letters apart.
fn without_stroke(letter: char) -> char {
    match letter {
        'ł' => 'l',
        'ø' => 'o',
        'đ' => 'd',
        'ı' => 'i',
        other => other,
    }
}

/// As [`of`], cut to a length that the index takes.
pub(super) fn searchable(text: &str) -> impl Iterator<Item = String> + use<> {
    const LONGEST: usize = 40;
    of(text).into_iter().map(|word| word.chars().take(LONGEST).collect())
}
