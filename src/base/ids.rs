//! A type for each kind of id, so that a game's id cannot be passed for a player's.
//!
//! `sqlx.toml` tells the checked queries which column holds which kind. They know the types of
//! parameters only as PostgreSQL's, so an id is bound as `id as _`.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(Deserialize, Serialize, ToSchema, sqlx::Type)]
        #[serde(transparent)]
        #[sqlx(transparent)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        /// A computed column has no entry in `sqlx.toml`, and `query_as!` converts it with this.
        impl From<i64> for $name {
            fn from(id: i64) -> Self {
                Self(id)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids! {
    AccountId,
    ArchiveGameId,
    AuditEntryId,
    ChallengeId,
    ClubId,
    CompetitionId,
    CredentialId,
    DecisionId,
    DrawRequestId,
    GameId,
    ImportId,
    InvitationId,
    JobId,
    /// The id of an entry in a competition's log.
    LogEntryId,
    MessageId,
    NewsId,
    NoticeId,
    OutageId,
    PostId,
    PrivateMessageId,
    PublicationId,
    PushSubscriptionId,
    ReportId,
    /// The id of a game in the explorer: a [`GameId`] or an [`ArchiveGameId`], by its source.
    SourceGameId,
    ThreadId,
    UploadId,
    VacationId,
}

impl From<GameId> for SourceGameId {
    fn from(GameId(id): GameId) -> Self {
        Self(id)
    }
}

impl From<ArchiveGameId> for SourceGameId {
    fn from(ArchiveGameId(id): ArchiveGameId) -> Self {
        Self(id)
    }
}
