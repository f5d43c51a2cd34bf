//! What starts or ends games: challenges, competitions, clubs with their discussions, and requests
//! for a draw.

pub mod challenges;
pub mod clubs;
pub mod competitions;
pub mod computer;
pub mod discussions;
pub mod draw_requests;
pub mod limits;
pub mod rating_range;
pub mod terms;
