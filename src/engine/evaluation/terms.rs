//! What the evaluation counts. Its value is the sum of each count times a weight.

use slowmate_rules::{MAX_ROLES, Role};
use strum::{Display, EnumCount, VariantArray};

/// What is counted once for a side.
#[derive(Clone, Copy, Display, EnumCount, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Term {
    /// It is the side's turn.
    Tempo,
    /// Pieces that the side to move attacks with a cheaper one.
    Prey,
    /// The same for the side that has just moved.
    Threat,
    /// Unguarded pieces that the side to move attacks.
    LoosePrey,
    /// The same for the side that has just moved.
    LooseThreat,
    /// Squares that the side attacks in the opponent's half.
    Space,
    DoubledPawn,
    IsolatedPawn,
    /// The ranks by which pawns have advanced that have another beside or behind them.
    ConnectedPawn,
    /// Grows steeply as a pawn that no pawn can stop nears its promotion.
    PassedPawn,
    /// The same, if its next square is empty and safe.
    FreePawn,
    /// The same, times how much nearer to it the own king is than the other.
    EscortedPawn,
    /// A passed pawn that the opponent's last piece, the king, cannot catch.
    RunawayPawn,
    /// Own pawns just before the king count twice, and those a step further once.
    Shelter,
    /// Files at or beside the king with no own pawn ahead of it.
    OpenKingFile,
    /// Grows with the square of the force around the opponent's king.
    Siege,
    /// Attacked squares beside the opponent's king that nothing else guards.
    WeakSquare,
    /// Up to two attacks on the opponent's king, where it may be left attacked.
    KingThreat,
    /// Kinds of piece that can safely give check by a move.
    SafeCheck,
    /// Kinds of piece that can safely give check by a drop.
    SafeDrop,
    /// The pieces in hand, times the gaps around the opponent's king.
    Reserves,
    /// Up to three safe squares beside the own king.
    Flight,
    /// How near the king is to a nearly bare opponent's, and that one to a corner.
    Chase,
    /// The square of the checks given, where they are counted.
    Checks,
    /// The square of the king's rank, in a race.
    Race,
}

/// What is counted for each kind of piece.
#[derive(Clone, Copy, Display, EnumCount, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum PieceTerm {
    OnBoard,
    InHand,
    /// The side holds at least one.
    FirstInHand,
    /// The side has at least two on the board.
    Pair,
    CentralFile,
    CentralRank,
    Advance,
    /// The advance on the central files, as far as the middle of the board.
    CentralAdvance,
    BackRank,
    FarHalf,
    /// Its safe squares, compared with the usual number. Each further one counts less.
    Mobility,
    /// No own pawn is on its file.
    OpenFile,
    Guarded,
    /// The enemy pieces that it attacks.
    Contact,
    /// The squares around the opponent's king that it attacks.
    KingAttack,
    NearOwnKing,
    NearOtherKing,
    /// It is in line with the opponent's king, with nothing between.
    Aim,
    /// The same, with one piece between.
    AimPastOne,
    /// The same, with two pieces between.
    AimPastTwo,
}

/// The number of weights that a variant can have.
pub(super) const WEIGHTS: usize = Term::COUNT + MAX_ROLES * PieceTerm::COUNT;

impl Term {
    pub fn index(self) -> usize {
        self as usize
    }
}

impl PieceTerm {
    pub fn index(self, role: Role) -> usize {
        Term::COUNT + role.index() * Self::COUNT + self as usize
    }
}
