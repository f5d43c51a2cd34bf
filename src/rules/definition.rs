//! The parameters that make a variant. A definition amends a parent with `..parent()`.

use rand::Rng;
use strum::{Display, VariantArray};

use super::special_rules::SpecialRule;
use super::{ByColor, Color, Coordinates, PieceType, Position, Reason, Shape, SquareSet};

pub(super) struct Definition {
    pub key: &'static str,
    /// The PGN `Variant` tag. Never a name that other programs use for other rules.
    pub pgn_name: &'static str,
    /// The [`REVISION`](super::REVISION) in which these rules last changed.
    pub revised_in: i32,
    pub family: Family,
    pub appearance: Appearance,
    pub shape: Shape,
    /// The kinds of piece, in the order in which hands and captured pieces are listed.
    pub pieces: Vec<PieceType>,
    pub start: Start,
    pub procedure: Procedure,
    /// Whether each player sees only their own pieces and the squares that those reach.
    pub fog: bool,
    pub first_move: FirstMove,
    pub en_passant: bool,
    pub promotion: Promotion,
    pub captures: Captures,
    pub hands: Option<Hands>,
    pub king_safety: KingSafety,
    pub special_rule: Option<&'static dyn SpecialRule>,
    /// A way to win besides mate.
    pub goal: Option<Goal>,
    pub stalemate: Stalemate,
    pub repetition: Option<Repetition>,
    pub move_limit: Option<MoveLimit>,
    /// Whether the material left ends the game as a draw.
    pub is_dead: fn(&Position) -> bool,
    /// Whether the material shows that a side can no longer win a game that goes on.
    pub has_insufficient_material: fn(&Position, Color) -> bool,
    /// Whether the game goes on exactly as chess does, so that proofs about chess hold.
    pub is_orthodox: fn(&Position) -> bool,
    /// Amendments to the weights that the engine derives from the rest of this definition.
    pub weights: &'static str,
}

/// How the gallery groups variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Family {
    Classic,
    OtherArrays,
    OtherPieces,
    OtherGoals,
    OtherMoves,
    Uncertain,
}

#[derive(Clone, Copy)]
pub(super) struct Appearance {
    pub surface: Surface,
    pub coordinates: Coordinates,
    /// Each side's name is the message `side-{name}`.
    pub sides: ByColor<&'static str>,
    /// Whether both players see the board from White's side.
    pub one_sided: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Surface {
    Chequered,
    /// Squares of one colour, with wedge-shaped pieces that point at the opponent.
    Grid,
    /// Pieces stand on intersections; a river and two palaces are drawn.
    Intersections,
}

pub(super) enum Start {
    Fixed(&'static str),
    Shuffled {
        /// The start position that pictures of the variant show.
        sample: &'static str,
        draw: fn(&mut dyn Rng) -> String,
    },
    /// A start that is shuffled without symmetry, so that it may favour one side.
    Dealt {
        sample: &'static str,
        draw: fn(&mut dyn Rng) -> String,
    },
    /// The board is empty, and each player arranges the chess army in secret.
    SetUp {
        sample: &'static str,
        placement: Placement,
    },
}

/// The limits on a secret set-up.
#[derive(Clone, Copy)]
pub(super) enum Placement {
    Free,
    /// One pawn on each file, none on the back rank, and the bishops on both colours.
    Orderly,
}

/// The steps of a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Procedure {
    Plain,
    /// A die names the kind of piece to move.
    RollFirst,
    /// The mover names a square, and the opponent picks the move to it.
    MarkFirst,
    /// The Behemoth runs after each move.
    RampageAfter,
}

/// What a king that has not moved may do; the FEN's third field records it.
#[derive(Clone, Copy)]
pub(super) enum FirstMove {
    Nothing,
    Castling(Castling),
    /// The king may move, but not give check, like the piece with this symbol.
    MovesAs(&'static str),
}

#[derive(Clone, Copy)]
pub(super) struct Castling {
    /// The king's file after castling on the a side and on the other. The rook lands beside it,
    /// towards the middle.
    pub king_files: (u8, u8),
    /// Whether the king and the rooks may start on any file. Castling is then written as king takes
    /// rook.
    pub shuffled: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Promotion {
    Never,
    /// A pawn becomes one of `choices`: it may in `optional`, and must in `forced`.
    Exchange {
        choices: &'static str,
        optional: SquareSet,
        forced: SquareSet,
        stock: Stock,
    },
    /// A piece with a `+` form may turn over on a move that touches the zone, and must where it
    /// could never move again.
    TurnOver {
        zone: SquareSet,
    },
    /// A pawn that reaches the zone leaves the game.
    Vanish {
        zone: SquareSet,
    },
}

/// Which pieces are available for promotion.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stock {
    Unlimited,
    /// A pawn can only become a kind of piece of which the player has fewer than at the start.
    Lost,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Captures {
    Optional,
    /// A player who can capture must.
    Compulsory,
    /// Captures are the only moves.
    Only,
}

/// Which captured pieces come back, to be dropped on an empty square in place of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hands {
    Enemies,
    /// Like `Enemies`, but a `P` may be dropped neither on a file that has one nor to give mate.
    EnemiesWithPawnLimits,
    /// Players may capture their own pieces, and only those come back.
    OwnPieces,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum KingSafety {
    /// A move may not leave the mover's royal piece attacked.
    Check,
    /// A move may leave neither side's royal piece attacked.
    NoChecks,
    /// There is no check, but a move may not destroy the mover's own royal piece.
    Survival,
    /// Kings are pieces like any other.
    Ignored,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Checks(u8),
    CaptureEverything,
    LoseEverything,
    /// Take the opponent's last piece of any one kind.
    Extinction,
    /// Bring the king to the top rank; Black may answer White's arrival with its own.
    Race,
    /// Keep a royal piece when the opponent has none.
    Outlive(Reason),
    /// Have Black's king attacked when the set-ups are revealed.
    Ambush,
}

/// What it means to have no move without being in check.
#[derive(Clone, Copy)]
pub(super) enum Stalemate {
    Draws,
    Wins,
    Loses(Reason),
}

#[derive(Clone, Copy)]
pub(super) enum Repetition {
    /// The third occurrence may be claimed and the fifth draws.
    Claimable,
    /// This occurrence draws, unless just one side checked throughout: that side loses.
    EndsAt(usize),
}

impl Repetition {
    /// The occurrence of a position that ends the game without a claim.
    pub fn final_occurrence(self) -> usize {
        match self {
            Self::Claimable => 5,
            Self::EndsAt(last) => last,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveLimit {
    /// Fifty moves without progress may be claimed, and seventy-five draw.
    ClaimableThenAutomatic,
    ClaimableOnly,
    /// Fifty moves draw, since the players cannot count them.
    Automatic,
}

impl MoveLimit {
    /// The number of plies without progress that draws the game without a claim, if there is one.
    pub fn final_plies(self) -> Option<u32> {
        match self {
            Self::ClaimableThenAutomatic => Some(150),
            Self::ClaimableOnly => None,
            Self::Automatic => Some(100),
        }
    }
}
