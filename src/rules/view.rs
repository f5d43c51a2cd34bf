//! What people are shown of a game. Boards are drawn from a [`View`] only, so a variant with
//! secrets has one place to keep them.

use super::board::Board;
use super::definition::{Goal, Hands};
use super::piece::MAX_ROLES;
use super::{
    ByColor, Cell, Color, Move, Origin, Piece, Playthrough, Position, Role, Square, SquareSet,
    Variant,
};
use crate::message::Message;

#[derive(Clone, Debug)]
pub struct View {
    pub variant: Variant,
    board: Board,
    pub fen: String,
    pub turn: Color,
    pub hands: ByColor<Vec<(Role, u8)>>,
    /// The square of a royal piece in check.
    pub check: Option<Square>,
    /// Where checks are counted: how many each side has given, and how many win.
    pub checks: Option<(ByColor<u8>, u8)>,
    /// Something that the rules will do by themselves, such as the next ice age.
    pub forecast: Option<Message>,
    pub last_move: SquareSet,
    /// The pieces of each colour that have left the game for good, with their numbers.
    pub lost: ByColor<Vec<(Role, u8)>>,
}

impl View {
    pub fn cell(&self, square: Square) -> Cell {
        self.board.cell(square)
    }

    /// A side's pieces on the board: each role that is present, with its squares.
    pub fn army(&self, color: Color) -> impl Iterator<Item = (Role, SquareSet)> {
        let by_role =
            self.variant.roles().map(move |role| (role, self.board.squares_of(role.of(color))));
        by_role.filter(|(_, squares)| !squares.is_empty())
    }
}

/// A legal move as a player makes it on a board: pick up, put down, and perhaps promote.
#[derive(Clone, Debug)]
pub struct Choice {
    pub origin: Origin,
    pub to: Square,
    /// The piece as it lands.
    pub piece: Piece,
    pub action: String,
}

impl Position {
    pub fn view(&self) -> View {
        let checks = match self.rules().goal {
            Some(Goal::Checks(needed)) => Some((self.checks_given, needed)),
            _ => None,
        };
        View {
            variant: self.variant,
            board: self.board.clone(),
            fen: self.fen(),
            turn: self.turn,
            hands: ByColor::from_fn(|color| self.hand(color).collect()),
            check: self.king(self.turn).filter(|_| self.is_check()),
            checks,
            forecast: self.rules().twist.and_then(|twist| twist.forecast(self)),
            last_move: SquareSet::EMPTY,
            lost: ByColor::default(),
        }
    }

    /// The squares that a move names, and those that gain or lose a piece by it.
    pub fn squares_touched(&self, played: Move) -> SquareSet {
        let (before, after) = (self.board.men(), self.trial(played).board.men());
        (before - after) | (after - before) | self.destination(played) | played.origin().square()
    }

    pub fn choices(&self) -> Vec<Choice> {
        let choice = |legal: Move| {
            let role = legal.promotion().or(self.moved_role(legal))?;
            let (origin, to, action) =
                (legal.origin(), self.destination(legal), self.action(legal));
            Some(Choice { origin, to, piece: role.of(self.turn), action })
        };
        self.legal_moves().into_iter().filter_map(choice).collect()
    }

    /// How many pieces of each role a side owns, on the board and in hand.
    fn census(&self, color: Color) -> [u8; MAX_ROLES] {
        let mut census = self.hands[color];
        for (_, piece) in self.board.pieces(self.board.side(color)) {
            census[piece.role.index()] += 1;
        }
        census
    }
}

impl Playthrough {
    pub fn view(&self) -> View {
        self.view_after(self.moves.len())
    }

    /// The game after its first `plies` actions, or after all of them if it has fewer.
    pub fn view_after(&self, plies: usize) -> View {
        let plies = plies.min(self.moves.len());
        let mut view = self.positions[plies].view();
        if let Some(last) = plies.checked_sub(1) {
            view.last_move = self.positions[last].squares_touched(self.moves[last]);
        }
        if matches!(self.variant().0.hands, None | Some(Hands::OwnPieces)) {
            view.lost = ByColor::from_fn(|color| self.losses(color, plies));
        }
        view
    }

    /// The legal moves, unless the game is over.
    pub fn choices(&self) -> Vec<Choice> {
        if self.outcome().is_some() { Vec::new() } else { self.position().choices() }
    }

    fn losses(&self, color: Color, plies: usize) -> Vec<(Role, u8)> {
        let mut expected = self.positions[0].census(color);
        for (pair, &played) in self.positions.windows(2).zip(&self.moves).take(plies) {
            let (before, after) = (&pair[0], &pair[1]);
            // A pawn that promoted is not lost, unless it did not survive its own move.
            if let (Some(promoted), Some(pawn)) = (played.promotion(), before.moved_role(played))
                && after.board.piece(before.destination(played)) == Some(promoted.of(color))
            {
                expected[pawn.index()] -= 1;
                expected[promoted.index()] += 1;
            }
        }
        let present = self.positions[plies].census(color);
        let missing =
            |role: Role| (role, expected[role.index()].saturating_sub(present[role.index()]));
        self.variant().roles().map(missing).filter(|&(_, count)| count > 0).collect()
    }
}
