//! The archive, the opening explorer and exports.

use crate::site::routes::Stage;

/// Fills the placeholders of this area's routes.
pub async fn prop(_stage: &Stage<'_>, _placeholder: &str) -> Option<String> {
    None
}
