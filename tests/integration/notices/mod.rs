//! Notices and live updates.

mod inbox;
mod reader;
mod servers;
mod streams;

use crate::site::routes::Stage;

/// Fills the placeholders of this area's routes.
pub async fn prop(_stage: &Stage<'_>, _placeholder: &str) -> Option<String> {
    None
}
