//! Pictures of positions, embedded games and previews of links.
