//! Glicko-2 ratings, one for each variant.
