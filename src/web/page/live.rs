//! The pages that update themselves. Opening one marks the notices about it as read.

use crate::base::ids::{ChallengeId, ClubId, CompetitionId, GameId};
use crate::base::topic::Topic;
use crate::inbox::notices::{NoticeKind, Selection};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LivePage {
    MyGames,
    Notices,
    Game(GameId),
    Messages(GameId),
    Challenges,
    Challenge(ChallengeId),
    Competition(CompetitionId),
    Conversations,
    Club(ClubId),
    Overview,
    Reports,
}

impl LivePage {
    pub fn at(path: &str) -> Option<Self> {
        match path.split('/').skip(1).collect::<Vec<_>>()[..] {
            [""] => Some(Self::MyGames),
            ["notices"] => Some(Self::Notices),
            ["games", id] | ["games", id, "review"] => id.parse().ok().map(Self::Game),
            ["games", id, "messages"] => id.parse().ok().map(Self::Messages),
            ["challenges"] => Some(Self::Challenges),
            ["challenges", id] => id.parse().ok().map(Self::Challenge),
            ["tournaments" | "matches" | "ladders" | "team-matches", id]
            | ["competitions", id, "director"] => id.parse().ok().map(Self::Competition),
            ["conversations"] | ["conversations", _] => Some(Self::Conversations),
            ["clubs", id] | ["clubs", id, "members"] => id.parse().ok().map(Self::Club),
            ["admin", "reports"] => Some(Self::Reports),
            ["admin"] => Some(Self::Overview),
            _ => None,
        }
    }

    /// The public topic that the page follows besides the reader's own events.
    pub fn topic(self) -> Option<Topic> {
        match self {
            Self::Game(id) => Some(Topic::Game(id)),
            Self::Challenges | Self::Challenge(_) => Some(Topic::Challenges),
            Self::Competition(id) => Some(Topic::Competition(id)),
            _ => None,
        }
    }

    /// The notices that opening the page marks as read, since it shows all that they tell.
    pub fn notices(self) -> Option<Selection> {
        use NoticeKind::{ChallengeDeclined, Challenged, DrawRequested, Message, MessageWithheld};
        let all = Selection::default();
        Some(match self {
            Self::Game(id) => Selection { game: Some(id), ..all },
            Self::Messages(id) => {
                Selection { game: Some(id), kinds: Some(&[Message, MessageWithheld]), ..all }
            }
            Self::Challenges => Selection { kinds: Some(&[Challenged, ChallengeDeclined]), ..all },
            Self::Challenge(id) => Selection { challenge: Some(id), ..all },
            Self::Competition(id) => Selection { competition: Some(id), ..all },
            Self::Overview => Selection { kinds: Some(&[DrawRequested]), ..all },
            Self::Club(id) => Selection { club: Some(id), ..all },
            Self::Reports => Selection { kinds: Some(&[NoticeKind::Reported]), ..all },
            Self::MyGames | Self::Notices | Self::Conversations => return None,
        })
    }
}
