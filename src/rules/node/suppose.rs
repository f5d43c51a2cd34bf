//! Nodes for a player who does not know the true one. They are built from a guess and from what
//! that player sees, and hold nothing else of the game.

use super::Node;
use crate::position::EnPassant;
use crate::turn_state::TurnState;
use crate::{Army, Cell, Color, Move, Piece, Position, Sight, Square, SquareSet};

/// What the player to act knows of a board in fog.
pub struct Outlook {
    /// The visible pieces, with the rights that the player's legal moves show.
    known: Position,
    hidden: SquareSet,
}

impl Sight<'_> {
    /// Returns `None` unless the viewer is to act.
    pub fn outlook(self) -> Option<Outlook> {
        let legal = self.to_act_in()?.position().legal_moves();
        let view = self.board();
        let mut known = Position { turn: view.turn, ..Position::empty(view.variant) };
        let hidden = view.squares_with(Cell::Fog);
        for square in view.variant.shape().squares() - hidden {
            known.board.replace(square, view.cell(square));
        }
        for played in legal {
            match played {
                Move::Castle { king, rook } => known.unmoved = known.unmoved | king | rook,
                Move::EnPassant { from, to } => {
                    let victim = Square::new(to.file(), from.rank());
                    known.en_passant = Some(EnPassant { skipped: to, victim });
                }
                Move::Normal { .. } | Move::Drop { .. } => {}
            }
        }
        Some(Outlook { known, hidden })
    }
}

impl Outlook {
    pub fn hidden(&self) -> SquareSet {
        self.hidden
    }

    /// The hidden squares that must hold a piece, since the player would see them otherwise.
    pub fn blocked(&self) -> SquareSet {
        self.known.visible_squares(self.known.turn) & self.hidden
    }

    /// The node in which these pieces stand in the fog. Those on other squares are left out.
    pub fn suppose(&self, pieces: impl IntoIterator<Item = (Square, Piece)>) -> Node {
        let mut position = self.known.clone();
        for (square, piece) in pieces.into_iter().filter(|&(at, _)| self.hidden.contains(at)) {
            position.board.replace(square, Cell::Piece(piece));
        }
        Node::new(TurnState::new(position))
    }
}

impl Node {
    /// The start of a game in which the two sides have set up these armies.
    pub fn of_armies(armies: [&Army; 2]) -> Self {
        let empty = Position::empty(armies[0].variant());
        let position = armies.iter().fold(empty, |position, army| position.after_set_up(army));
        Self::new(TurnState::new(Position { turn: Color::White, ..position }))
    }
}
