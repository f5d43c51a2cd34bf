//! Why a PGN text is refused.

use crate::rules::message::Message;
use crate::rules::{FenError, Refusal};

/// What is wrong with a game.
#[derive(Clone, Debug)]
pub struct PgnError {
    pub kind: PgnErrorKind,
    pub message: Message,
}

/// The causes that the API tells apart by their error codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PgnErrorKind {
    /// The text is malformed, too large or ambiguous, or contradicts itself.
    InvalidPgn,
    InvalidFen,
    IllegalMove,
    /// A move follows the end of the game.
    GameOver,
}

/// An error, with the line of the text that it is on.
#[derive(Debug)]
pub struct LineError {
    pub line: usize,
    pub cause: PgnError,
}

/// An error whose text is the message `pgn-{problem}`.
pub(super) fn invalid(problem: &str) -> PgnError {
    PgnError { kind: PgnErrorKind::InvalidPgn, message: Message::new(format!("pgn-{problem}")) }
}

impl PgnError {
    /// Adds arguments to the message, or nests it in another.
    pub(super) fn with(self, change: impl FnOnce(Message) -> Message) -> Self {
        Self { message: change(self.message), ..self }
    }
}

impl LineError {
    pub(super) fn new(line: usize, cause: impl Into<PgnError>) -> Self {
        Self { line, cause: cause.into() }
    }
}

impl From<LineError> for PgnError {
    fn from(LineError { line, cause }: LineError) -> Self {
        cause.with(|cause| Message::new("pgn-on-line").text("line", line).nested("cause", cause))
    }
}

impl From<Refusal> for PgnError {
    fn from(refusal: Refusal) -> Self {
        let kind = match refusal {
            Refusal::GameOver => PgnErrorKind::GameOver,
            _ => PgnErrorKind::IllegalMove,
        };
        let mut message = refusal.message();
        if addresses_player(&refusal) {
            message.key = format!("pgn-refusal-{}", refusal.as_ref()).into();
        }
        Self { kind, message }
    }
}

/// Whether the refusal's own text speaks to the player who tried the move. The reader of a PGN is
/// somebody else, so these have a second text.
fn addresses_player(refusal: &Refusal) -> bool {
    use Refusal::*;
    matches!(
        refusal,
        Ambiguous { .. }
            | CastleByRook
            | CastlingAttacked { .. }
            | CastlingBlocked
            | CastlingRightLost
            | ChanceDue
            | DestroysOwnKing
            | KingAttacked { .. }
            | MarkDue
            | MustCapture
            | NoSuchMove
            | NotInHand
            | NothingReaches
            | NothingToPromoteTo
            | OpponentsPiece
            | OwnPiece
            | PickDue { .. }
            | SetUpBackRank { .. }
            | SetUpIncomplete
            | SetUpOutside
            | SetUpUnreadable
            | TwoPawns
            | Unreadable
    )
}

impl From<FenError> for PgnError {
    fn from(FenError(message): FenError) -> Self {
        Self { kind: PgnErrorKind::InvalidFen, message }
    }
}
