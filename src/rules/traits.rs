//! What a variant's definition tells a program that plays it.

use super::definition::{Hands, KingSafety, Repetition};
use super::{Captures, Class, Goal, Piece, Role, Scope, Square, SquareSet, Variant};

impl Variant {
    /// The way to win besides mate.
    pub fn goal(self) -> Option<Goal> {
        self.0.goal
    }

    pub fn captures(self) -> Captures {
        self.0.captures
    }

    /// Whether a capture can destroy more than it takes.
    pub fn has_destructive_captures(self) -> bool {
        self.0.king_safety == KingSafety::Survival
    }

    /// Whether a captured piece joins the hand of its captor.
    pub fn has_captives(self) -> bool {
        matches!(self.0.hands, Some(Hands::Enemies | Hands::EnemiesWithPawnLimits))
    }

    /// Whether a repeated position ends the game, or lets a player end it.
    pub fn has_repetition(self) -> bool {
        self.0.repetition.is_some()
    }

    /// Whether a side loses if it brings a repetition about by checks alone.
    pub fn forbids_perpetual_check(self) -> bool {
        matches!(self.0.repetition, Some(Repetition::EndsAt(_)))
    }

    pub fn has_move_limit(self) -> bool {
        self.0.move_limit.is_some()
    }

    /// The variant's amendments to the weights of the engine's evaluation.
    pub fn weights(self) -> &'static str {
        self.0.weights
    }

    pub fn class(self, role: Role) -> Class {
        self.0.piece_type(role).class
    }

    /// What a piece is once it has been captured.
    pub fn unpromoted(self, role: Role) -> Role {
        self.0.unpromoted(role)
    }

    /// The squares on which a piece can ever stand.
    pub fn allowed_squares(self, piece: Piece) -> SquareSet {
        self.0.allowed_squares(piece)
    }

    /// The squares on entering which a piece may promote.
    pub fn promotion_zone(self, piece: Piece) -> SquareSet {
        self.0.zones(piece).entering
    }

    /// What a piece commands by its own movements. Special rules are left out.
    #[inline]
    pub fn scope(self, piece: Piece, from: Square, blockers: SquareSet) -> Scope {
        self.0.tables.routes(piece, from).paths.scope(blockers)
    }

    /// The squares that a piece would attack if just the right squares were empty.
    #[inline]
    pub fn threats(self, piece: Piece, from: Square) -> SquareSet {
        self.0.tables.routes(piece, from).threats
    }
}
