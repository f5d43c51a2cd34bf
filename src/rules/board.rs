use super::square::MAX_SQUARES;
use super::{ByColor, Color, Piece, Square, SquareSet};

/// What is on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Piece(Piece),
    /// A neutral obstacle that blocks like a piece, and that either side may capture.
    Ice,
    /// A square that is gone: moves pass over it, and nothing lands there.
    Hole,
    /// A neutral monster that blocks like a piece and cannot be captured.
    Behemoth,
    /// A square that the viewer cannot see. It never occurs in a game's true position, and analysis
    /// treats it as empty.
    Fog,
}

impl Cell {
    #[inline]
    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Piece(piece) => Some(piece),
            _ => None,
        }
    }

    pub(super) fn blocks(self) -> bool {
        matches!(self, Self::Piece(_) | Self::Ice | Self::Behemoth)
    }
}

/// What stands where. The sets always mirror the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    by_color: ByColor<SquareSet>,
    /// The squares with ice or the Behemoth.
    obstacles: SquareSet,
    holes: SquareSet,
    cells: [Cell; MAX_SQUARES],
}

impl Board {
    pub fn empty() -> Self {
        Self {
            by_color: ByColor::default(),
            obstacles: SquareSet::EMPTY,
            holes: SquareSet::EMPTY,
            cells: [Cell::Empty; MAX_SQUARES],
        }
    }

    #[inline]
    pub fn cell(&self, square: Square) -> Cell {
        self.cells[square.index()]
    }

    #[inline]
    pub fn piece(&self, square: Square) -> Option<Piece> {
        self.cell(square).piece()
    }

    /// Puts `cell` on the square and returns what was there.
    pub fn replace(&mut self, square: Square, cell: Cell) -> Cell {
        let old = std::mem::replace(&mut self.cells[square.index()], cell);
        if let Some(set) = self.set_of(old) {
            *set -= square;
        }
        if let Some(set) = self.set_of(cell) {
            *set |= square;
        }
        old
    }

    fn set_of(&mut self, cell: Cell) -> Option<&mut SquareSet> {
        match cell {
            Cell::Empty | Cell::Fog => None,
            Cell::Piece(piece) => Some(&mut self.by_color[piece.color]),
            Cell::Ice | Cell::Behemoth => Some(&mut self.obstacles),
            Cell::Hole => Some(&mut self.holes),
        }
    }

    #[inline]
    pub fn side(&self, color: Color) -> SquareSet {
        self.by_color[color]
    }

    /// The pieces of both sides.
    #[inline]
    pub fn men(&self) -> SquareSet {
        self.by_color.white | self.by_color.black
    }

    pub fn obstacles(&self) -> SquareSet {
        self.obstacles
    }

    pub fn has_fog(&self) -> bool {
        self.cells.contains(&Cell::Fog)
    }

    #[inline]
    pub fn holes(&self) -> SquareSet {
        self.holes
    }

    #[inline]
    pub fn blockers(&self) -> SquareSet {
        self.men() | self.obstacles
    }

    pub fn pieces(&self, among: SquareSet) -> impl Iterator<Item = (Square, Piece)> {
        among.filter_map(|square| Some((square, self.piece(square)?)))
    }

    pub fn squares_of(&self, piece: Piece) -> SquareSet {
        self.side(piece.color).filter(|&square| self.piece(square) == Some(piece)).collect()
    }
}
