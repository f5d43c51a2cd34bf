//! Text that is nearly right, which gets further into a parser than noise does.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

/// Pieces of text that the parsers give a meaning to, and some that could upset them.
const FRAGMENTS: &str = "K Q R B N P M k q r b n p a e h i j x w 0 1 2 8 9 10 255 256 4294967295 \
                         99999999999999999999 + - = / @ * _ [ ] ( ) { } \" \\ ; $ # O-O e.p. é ♞ İ ٣ \0";

pub fn fragment(rng: &mut StdRng) -> &'static str {
    FRAGMENTS.split(' ').collect::<Vec<_>>().choose(rng).unwrap()
}

/// Swaps, replaces, inserts or removes characters, once or twice.
pub fn mutate(text: &str, rng: &mut StdRng) -> String {
    let mut parts: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..rng.random_range(1..=2) {
        let (here, there) = (rng.random_range(0..parts.len()), rng.random_range(0..parts.len()));
        match rng.random_range(0..4) {
            0 => parts.swap(here, there),
            1 => parts[here] = fragment(rng).to_owned(),
            2 => parts[here] += fragment(rng),
            _ => parts[here].clear(),
        }
    }
    parts.concat()
}
