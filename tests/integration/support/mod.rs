//! What the tests stand on.

pub mod client;
pub mod game;
pub mod postgres;
pub mod process;
pub mod reply;
pub mod scratch;
pub mod site;
