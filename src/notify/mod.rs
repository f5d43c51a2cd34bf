//! Telling people: notices that are kept, and hints that make open pages look again.

mod hints;
mod hub;
pub mod inbox;
mod listener;
mod notice;
mod posting;
mod topic;
mod waiting;
mod wording;

pub use hints::{flush_hints, hint};
pub use hub::{Hub, Subscription};
pub use notice::{Notice, NoticeKind};
pub use posting::{post, post_to_admins, record, retract_ending};
pub use topic::Topic;
pub use waiting::Waiting;
