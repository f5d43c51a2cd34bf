//! Published games and analyses.
