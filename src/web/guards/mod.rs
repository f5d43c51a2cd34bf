//! What keeps a server answering when clients or the database misbehave. Each server counts for
//! itself.

pub mod connections;
mod gate;
mod places;
pub mod uploads;

pub use gate::Gate;
pub use places::{Place, Places};
