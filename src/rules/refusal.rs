use strum::{AsRefStr, EnumIter};

use super::{Square, SquareSet};
use crate::message::Message;

/// Why an action is not played. Its text is the message `refusal-{kebab-case name}`.
#[derive(Clone, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    Unreadable,
    GameOver,
    /// The text fits several moves, given here in SAN.
    Ambiguous {
        options: Vec<String>,
    },
    EmptySquare,
    OpponentsPiece,
    NoSuchMove,
    CannotReach,
    Blocked,
    Immobile,
    OwnPiece,
    Immune,
    SquareGone,
    KingAttacked {
        attackers: SquareSet,
    },
    GeneralsFace {
        attackers: SquareSet,
    },
    GivesCheck,
    DestroysOwnKing,
    MustCapture,
    PromotionNeeded,
    PromotionUnavailable,
    NothingToPromoteTo,
    NoCastling,
    CastlingRightLost,
    CastlingBlocked,
    CastlingAttacked {
        attackers: SquareSet,
    },
    NoDrops,
    NotInHand,
    DropOnOccupied,
    DropOnWrongRank,
    TwoPawns,
    PawnDropMate,
}

impl Refusal {
    /// The enemy pieces that are the cause.
    pub fn attackers(&self) -> SquareSet {
        match *self {
            Self::KingAttacked { attackers }
            | Self::GeneralsFace { attackers }
            | Self::CastlingAttacked { attackers } => attackers,
            _ => SquareSet::EMPTY,
        }
    }

    /// The explanation, with squares and moves as the API writes them.
    pub fn message(&self) -> Message {
        self.message_with(|square| square.to_string(), str::to_owned)
    }

    /// The explanation, with squares and moves as the reader writes them.
    pub fn message_with(
        &self,
        square_name: impl Fn(Square) -> String,
        move_name: impl Fn(&str) -> String,
    ) -> Message {
        let message = Message::new(format!("refusal-{}", self.as_ref()));
        if let Self::Ambiguous { options } = self {
            let options: Vec<String> = options.iter().map(|san| move_name(san)).collect();
            return message.text("options", options.join(", "));
        }
        message.text("attackers", self.attackers().map(square_name).collect::<Vec<_>>().join(", "))
    }
}
