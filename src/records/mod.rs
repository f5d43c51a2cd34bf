//! What is kept of finished games: ratings, statistics, the opening explorer and the archive.

pub mod archive;
pub mod explorer;
pub mod findings;
pub mod publications;
pub mod ratings;
pub mod statistics;
