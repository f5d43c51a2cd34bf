use serde::Serialize;
use utoipa::ToSchema;

/// What a challenge settles besides the variant and the clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Options {
    pub rated: bool,
    /// Each player's two days off a week stop their clock.
    pub days_off: bool,
    /// A player's vacation stops their clock.
    pub vacation: bool,
}
