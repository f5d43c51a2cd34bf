//! Writes moves as canonical text and as SAN.

use super::spelling::Spelling;
use crate::piece::Class;
use crate::{Color, Coordinates, Move, Origin, Position, Reason, Role, Square, SquareSet, Variant};

impl Variant {
    /// The start of an action: `e2`, or `N@` for a piece in hand.
    pub fn origin_text(self, origin: Origin) -> String {
        match origin {
            Origin::Square(square) => square.name().to_owned(),
            Origin::Hand(role) => format!("{}@", self.piece_type(role).symbol),
        }
    }

    /// The squares that an action names.
    pub fn squares_of_action(self, action: &str) -> SquareSet {
        match Spelling::parse(self, action) {
            Some(Spelling::Board(spelled)) => SquareSet::from(spelled.to) | spelled.from(),
            Some(Spelling::Drop { to, .. }) => to.into(),
            Some(Spelling::Castle { .. }) | None => SquareSet::EMPTY,
        }
    }

    /// The file from which White's king castles, if it is the same in every game.
    pub fn castling_king_file(self) -> Option<u8> {
        self.0.castling().filter(|castling| !castling.shuffled)?;
        let king = self.0.start_board.squares_of(self.0.role("K")?.of(Color::White));
        king.first().map(Square::file)
    }

    pub fn parse_origin(self, text: &str) -> Option<Origin> {
        match text.strip_suffix('@') {
            Some(symbol) => self.0.role(symbol).map(Origin::Hand),
            None => self.shape().parse_square(text).map(Origin::Square),
        }
    }
}

impl Position {
    /// The canonical text of a move: `e2e4`, `a7a8q`, `c7c8+`, `N@b4`.
    pub fn action(&self, played: Move) -> String {
        let suffix = match played.promotion() {
            Some(_) if self.rules().turns_pieces_over() => "+".to_owned(),
            Some(role) => self.symbol(role).to_ascii_lowercase(),
            None => String::new(),
        };
        let to = self.destination(played).name();
        match played.origin() {
            Origin::Square(from) => [from.name(), to, &suffix].concat(),
            Origin::Hand(role) => [self.symbol(role), "@", to].concat(),
        }
    }

    /// The square that the action names last.
    #[inline]
    pub(crate) fn destination(&self, played: Move) -> Square {
        match played {
            Move::Normal { to, .. } | Move::EnPassant { to, .. } | Move::Drop { to, .. } => to,
            Move::Castle { king, rook } => match self.rules().castling() {
                Some(castling) if !castling.shuffled => castling.landings(king, rook).0,
                _ => rook,
            },
        }
    }

    #[inline]
    pub(crate) fn moved_role(&self, played: Move) -> Option<Role> {
        match played.origin() {
            Origin::Square(from) => self.board.piece(from).map(|piece| piece.role),
            Origin::Hand(role) => Some(role),
        }
    }

    /// A legal move in standard algebraic notation.
    pub fn san(&self, played: Move) -> String {
        let others = |from| Some(self.board.squares_of(self.board.piece(from)?) - from);
        let alike = played.origin().square().and_then(others);
        let is_rival = |other| self.are_rivals(played, other);
        let rivals = self.legal_moves_among(alike.unwrap_or_default(), is_rival);
        self.san_among(played, &rivals, &self.after(played))
    }

    /// `legal` holds at least those legal moves that this one could be mistaken for, and `after`
    /// is the position that it leads to.
    pub(crate) fn san_among(&self, played: Move, legal: &[Move], after: &Self) -> String {
        let body = match played {
            Move::Castle { king, rook } => if rook < king { "O-O-O" } else { "O-O" }.to_owned(),
            Move::Drop { .. } => self.action(played),
            Move::Normal { from, to, .. } | Move::EnPassant { from, to } => {
                let capture = if self.is_capture(played) { "x" } else { "" };
                [&self.san_mover(played, from, legal), capture, to.name()].concat()
            }
        };
        match played.promotion() {
            // The plus sign stands for promotion in shogi, so checks go unmarked.
            Some(_) if self.rules().turns_pieces_over() => body + "+",
            None if self.rules().turns_pieces_over() && self.could_promote(played) => body + "=",
            None if self.rules().turns_pieces_over() => body,
            Some(role) => format!("{body}={}{}", self.symbol(role), after.check_mark()),
            None => body + after.check_mark(),
        }
    }

    /// Whether the other move takes the same kind of piece across the board to the same square.
    fn are_rivals(&self, played: Move, other: Move) -> bool {
        matches!(other, Move::Normal { to, .. } | Move::EnPassant { to, .. } if to == self.destination(played))
            && self.moved_role(other) == self.moved_role(played)
    }

    /// The piece's letter and as much of its square as tells it from others that could go there.
    fn san_mover(&self, played: Move, from: Square, legal: &[Move]) -> String {
        let moves = legal.iter().filter(|&&other| self.are_rivals(played, other));
        let origins = moves.filter_map(|other| other.origin().square());
        let rivals: Vec<Square> = origins.filter(|&other| other != from).collect();
        let shares_file = rivals.iter().any(|rival| rival.file() == from.file());
        let shares_rank = rivals.iter().any(|rival| rival.rank() == from.rank());
        if self.holds(from, Class::Pawn) {
            return if shares_file {
                from.to_string()
            } else if self.is_straight_pawn_push(played) {
                String::new()
            } else {
                from.file_letter().to_string()
            };
        }
        let symbol = self.moved_role(played).map_or("", |role| self.symbol(role));
        match (shares_file, shares_rank) {
            _ if rivals.is_empty() => symbol.to_owned(),
            // Shogi's own notation, which is derived from this, names the whole square.
            _ if self.variant.coordinates() == Coordinates::Shogi => format!("{symbol}{from}"),
            (false, _) => format!("{symbol}{}", from.file_letter()),
            (true, false) => format!("{symbol}{}", from.rank() + 1),
            (true, true) => format!("{symbol}{from}"),
        }
    }

    pub(super) fn is_straight_pawn_push(&self, played: Move) -> bool {
        let Move::Normal { from, to, .. } = played else { return false };
        from.file() == to.file() && self.holds(from, Class::Pawn) && !self.is_capture(played)
    }

    fn could_promote(&self, played: Move) -> bool {
        let squares = |candidate: Move| (candidate.origin(), self.destination(candidate));
        let mut promotions = self
            .candidates_of(played.origin().square().into())
            .into_iter()
            .filter(|other| other.promotion().is_some());
        promotions.any(|other| squares(other) == squares(played))
    }

    fn check_mark(&self) -> &'static str {
        if !self.is_check() {
            ""
        } else if self.outcome().is_some_and(|outcome| outcome.reason == Reason::Checkmate) {
            "#"
        } else {
            "+"
        }
    }

    fn symbol(&self, role: Role) -> &'static str {
        self.rules().piece_type(role).symbol
    }
}
