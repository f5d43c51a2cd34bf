//! Each player arranges an army in secret, in their own half of the board.

use crate::board::Board;
use crate::definition::{Placement, Start};
use crate::{Cell, Color, Position, Refusal, Square, SquareSet, Variant, View, fen};

const USUAL_ARRAY: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

/// One side's full set of pieces in its own half. It may still break the variant's limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Army {
    /// A position that holds only this army, with its side to move.
    position: Position,
}

impl Variant {
    /// The squares on which a side sets up.
    pub fn half(self, color: Color) -> SquareSet {
        self.shape().region_for(color, SquareSet::ranks(0..self.shape().ranks / 2))
    }

    pub fn has_set_up(self) -> bool {
        matches!(self.0.start, Start::SetUp { .. })
    }
}

impl Position {
    pub(crate) fn awaits_set_up(&self) -> bool {
        self.variant.has_set_up() && self == &Self::empty(self.variant)
    }

    pub(crate) fn after_set_up(&self, army: &Army) -> Self {
        let mut next = Self { turn: !self.turn, ..self.clone() };
        for (square, piece) in army.board().pieces(army.board().men()) {
            next.board.replace(square, Cell::Piece(piece));
        }
        next
    }
}

impl Army {
    /// The array of ordinary chess, which every set-up allows.
    pub fn usual(variant: Variant, color: Color) -> Self {
        let mut board = fen::read_board(variant.0, USUAL_ARRAY).expect("the chess army on 8x8");
        for square in variant.half(!color) {
            board.replace(square, Cell::Empty);
        }
        Self::on(variant, color, board)
    }

    fn on(variant: Variant, turn: Color, board: Board) -> Self {
        Self { position: Position { board, turn, ..Position::empty(variant) } }
    }

    /// Reads a set-up. `half` holds the ranks of the side's own half as a FEN writes them, the
    /// highest first.
    pub fn read(variant: Variant, color: Color, half: &str) -> Result<Self, Refusal> {
        let shape = variant.shape();
        let other_half = vec![shape.files.to_string(); usize::from(shape.ranks / 2)].join("/");
        let placement = match color {
            Color::White => format!("{other_half}/{half}"),
            Color::Black => format!("{half}/{other_half}"),
        };
        let board = fen::read_board(variant.0, &placement);
        let army = Self::on(variant, color, board.map_err(|_| Refusal::SetUpUnreadable)?);
        let usual = Self::usual(variant, color);
        let is_complete = Color::BOTH
            .iter()
            .all(|&side| army.position.piece_counts(side) == usual.position.piece_counts(side));
        if is_complete { Ok(army) } else { Err(Refusal::SetUpIncomplete) }
    }

    fn board(&self) -> &Board {
        &self.position.board
    }

    pub fn variant(&self) -> Variant {
        self.position.variant
    }

    pub fn squares(&self) -> SquareSet {
        self.position.variant.half(self.position.turn)
    }

    /// The set-up in the form that [`read`](Self::read) takes.
    pub fn text(&self) -> String {
        let placement = fen::write_board(self.position.rules(), self.board());
        let rows: Vec<&str> = placement.split('/').collect();
        let (upper, lower) = rows.split_at(rows.len() / 2);
        if self.position.turn == Color::White { lower } else { upper }.join("/")
    }

    pub fn action(&self) -> String {
        format!("setup:{}", self.text())
    }

    /// Exchanges what stands on two squares, which are written like a move.
    pub fn swap(&mut self, text: &str) -> Result<(), Refusal> {
        match self.position.variant.squares_of_action(text).collect::<Vec<_>>()[..] {
            [a, b] => self.exchange(a, b),
            _ => Err(Refusal::SetUpSwap),
        }
    }

    /// Exchanges what stands on two squares.
    pub fn exchange(&mut self, a: Square, b: Square) -> Result<(), Refusal> {
        if !self.squares().contains(a) || !self.squares().contains(b) {
            return Err(Refusal::SetUpOutside);
        }
        let board = &mut self.position.board;
        let displaced = board.replace(b, board.cell(a));
        board.replace(a, displaced);
        Ok(())
    }

    /// A limit of the variant that the army breaks, or `None` if the set-up is legal.
    pub fn objection(&self) -> Option<Refusal> {
        let (position, color) = (&self.position, self.position.turn);
        let Start::SetUp { placement: Placement::Orderly, .. } = position.rules().start else {
            return None;
        };
        let (pawns, bishops) = (position.squares_of(color, "P"), position.squares_of(color, "B"));
        let at_home = pawns & SquareSet::rank(position.rules().shape.home_rank(color));
        let doubled: SquareSet =
            pawns.filter(|pawn| (pawns & SquareSet::file(pawn.file())).len() > 1).collect();
        if !at_home.is_empty() {
            Some(Refusal::SetUpBackRank { pawns: at_home })
        } else if !doubled.is_empty() {
            Some(Refusal::SetUpPawnFile { pawns: doubled })
        } else {
            let dark = bishops.filter(|bishop| bishop.is_dark()).count();
            (dark != 1).then_some(Refusal::SetUpBishops { bishops })
        }
    }

    /// The squares of the opponent's half from which some piece would attack the king.
    pub fn threats_to_king(&self) -> SquareSet {
        let (variant, enemy) = (self.position.variant, !self.position.turn);
        let Some(king) = self.position.king(self.position.turn) else { return SquareSet::EMPTY };
        let attacks_from = |&from: &Square| {
            variant.roles().any(|role| self.position.walk(role.of(enemy), from).contains(king))
        };
        variant.half(enemy).filter(attacks_from).collect()
    }

    /// The board with this army on it, and the opponent's half in fog.
    pub fn view(&self) -> View {
        self.position.view().limited_to(self.squares())
    }
}
