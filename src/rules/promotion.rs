//! Where a piece may or must change, and into what.

use super::definition::{Definition, Promotion, Stock};
use super::piece::Class;
use super::tables::Tables;
use super::{Move, Piece, Position, Role, Square, SquareSet};

/// One piece's promotion, worked out from its variant's [`Promotion`].
#[derive(Default)]
pub(super) struct PromotionZones {
    /// A move from one of these squares may promote, wherever it ends.
    leaving: SquareSet,
    /// A move to one of these squares may promote.
    pub entering: SquareSet,
    /// The squares on which the piece cannot stay unpromoted.
    pub forced: SquareSet,
    choices: Vec<Role>,
}

impl PromotionZones {
    pub fn new(rules: &Definition, tables: &Tables, piece: Piece) -> Self {
        let own = |region| rules.shape.region_for(piece.color, region);
        let is_pawn = rules.is(piece.role, Class::Pawn);
        match rules.promotion {
            Promotion::Exchange { choices, optional, forced, .. } if is_pawn => {
                let role =
                    |symbol| rules.role(symbol).expect("a promotion choice is in the variant");
                let choices = choices.split(' ').map(role).collect();
                Self {
                    entering: own(optional | forced),
                    forced: own(forced),
                    choices,
                    ..Self::default()
                }
            }
            Promotion::Vanish { zone } if is_pawn => Self { forced: own(zone), ..Self::default() },
            Promotion::TurnOver { zone } => {
                let Some(turned) = rules.turned_over(piece.role) else { return Self::default() };
                let stuck =
                    rules.shape.squares().filter(|&at| tables.routes(piece, at).rays.is_empty());
                Self {
                    leaving: own(zone),
                    entering: own(zone),
                    forced: stuck.collect(),
                    choices: vec![turned],
                }
            }
            _ => Self::default(),
        }
    }
}

impl Definition {
    pub fn turns_pieces_over(&self) -> bool {
        matches!(self.promotion, Promotion::TurnOver { .. })
    }

    pub fn turned_over(&self, role: Role) -> Option<Role> {
        self.role(&format!("+{}", self.piece_type(role).symbol))
    }

    /// What a piece is once it has been captured.
    pub fn unpromoted(&self, role: Role) -> Role {
        let face = self.piece_type(role).symbol.strip_prefix('+');
        face.and_then(|symbol| self.role(symbol)).unwrap_or(role)
    }
}

impl Position {
    /// Adds the moves to `targets`, once for each thing that the piece can be afterwards.
    pub(super) fn push_with_promotions(
        &self,
        piece: Piece,
        from: Square,
        targets: SquareSet,
        moves: &mut Vec<Move>,
    ) {
        let zones = self.rules().zones(piece);
        let staying = if zones.choices.is_empty() { targets } else { targets - zones.forced };
        for to in staying {
            moves.push(Move::Normal { from, to, promotion: None });
        }
        let promoting =
            if zones.leaving.contains(from) { targets } else { targets & zones.entering };
        for to in promoting {
            let choices =
                zones.choices.iter().filter(|role| self.is_in_stock(role.of(piece.color)));
            moves.extend(choices.map(|&role| Move::Normal { from, to, promotion: Some(role) }));
        }
    }

    fn is_in_stock(&self, piece: Piece) -> bool {
        match self.rules().promotion {
            Promotion::Exchange { stock: Stock::Lost, .. } => {
                self.board.squares_of(piece).len()
                    < self.rules().start_board.squares_of(piece).len()
            }
            _ => true,
        }
    }
}
