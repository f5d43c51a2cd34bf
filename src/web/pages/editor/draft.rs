//! A position that is being set up. It may break the rules, but it can always be written as a FEN.
//!
//! A draft knows no rule. It changes the fields of its FEN, and asks the rules to read them.

use crate::base::error::Result;
use crate::rules::{Cell, Color, Piece, Position, Square, Variant, View};

/// What a board may hold besides pieces, with its symbol in a FEN.
const TERRAIN: [(Cell, &str); 4] =
    [(Cell::Ice, "*"), (Cell::Hole, "_"), (Cell::Behemoth, "@"), (Cell::Fog, "?")];

/// The letters that can stand for a first-move right of White: a side, or a rook's file.
const RIGHTS: &str = "KQJIHGFEDCBA";
/// The field of a FEN that has nothing to say.
const NONE: &str = "-";

#[derive(Clone)]
pub struct Draft {
    pub position: Position,
    pub view: View,
    pub details: Details,
}

/// All that a FEN says besides the board.
#[derive(Clone)]
pub struct Details {
    /// A symbol for each piece in hand.
    pub hands: String,
    pub turn: Color,
    /// A letter for each right to castle, or to another first move.
    pub rights: String,
    pub en_passant: String,
    /// The checks that White and Black still need, in a variant that counts them.
    pub checks: Option<[String; 2]>,
    pub quiet_plies: String,
    pub move_number: String,
}

impl Draft {
    pub fn read(variant: Variant, fen: &str) -> Result<Self> {
        Ok(Self::of(Position::from_unchecked_fen(variant, fen)?))
    }

    pub fn of(position: Position) -> Self {
        Self { view: position.view(), details: Details::of(&position), position }
    }

    pub fn variant(&self) -> Variant {
        self.view.variant
    }

    /// Where a square is named twice, the last cell counts.
    pub fn with_cells(&self, changes: &[(Square, Cell)]) -> Result<Self> {
        let cell = |square| {
            let change = changes.iter().rfind(|(changed, _)| *changed == square);
            change.map_or(self.view.cell(square), |&(_, cell)| cell)
        };
        Self::assemble(self.variant(), &board_field(self.variant(), cell), &self.details)
    }

    pub fn with_details(&self, details: &Details) -> Result<Self> {
        Self::assemble(self.variant(), &self.board(), details)
    }

    pub fn emptied(variant: Variant) -> Result<Self> {
        Self::read(variant, &format!("{} w", board_field(variant, |_| Cell::Empty)))
    }

    /// Drops the rights and the en passant square that do not fit the board.
    fn assemble(variant: Variant, board: &str, wanted: &Details) -> Result<Self> {
        let read = |details: &Details| Position::from_unchecked_fen(variant, &details.fen(board));
        let mut kept = wanted.without_rights();
        let mut position = read(&kept)?;
        for letter in wanted.rights.chars() {
            let more = Details { rights: format!("{}{letter}", kept.rights), ..kept.clone() };
            if let Ok(fitting) = read(&more) {
                (position, kept) = (fitting, more);
            }
        }
        kept.en_passant.clone_from(&wanted.en_passant);
        Ok(Self::of(read(&kept).unwrap_or(position)))
    }

    fn board(&self) -> String {
        board_field(self.variant(), |square| self.view.cell(square))
    }

    /// The pieces that can stand on the board, or be held in a hand.
    pub fn pieces(&self, side: Color) -> impl Iterator<Item = Piece> + use<> {
        self.variant().roles().map(move |role| role.of(side))
    }

    pub fn can_hold(&self, piece: Piece) -> bool {
        let board = board_field(self.variant(), |_| Cell::Empty);
        let hand = symbol(self.variant(), Cell::Piece(piece));
        Self::read(self.variant(), &format!("{board}[{hand}] w")).is_ok()
    }

    pub fn terrain(&self) -> impl Iterator<Item = Cell> + use<> {
        let variant = self.variant();
        let fits = move |&cell: &Cell| {
            Self::read(variant, &format!("{} w", board_field(variant, |_| cell))).is_ok()
        };
        TERRAIN.into_iter().map(|(cell, _)| cell).filter(fits)
    }

    /// The letters of the rights that fit the board, White's first.
    pub fn possible_rights(&self) -> Vec<String> {
        let letters = RIGHTS.chars().chain(RIGHTS.chars().map(|it| it.to_ascii_lowercase()));
        self.possible(letters.map(String::from), |details| &mut details.rights)
    }

    /// The en passant fields that would allow a capture. A diagonal double step names two squares.
    pub fn possible_en_passant(&self) -> Vec<String> {
        let squares = self.variant().shape().squares();
        let fields = squares.flat_map(|skipped| {
            let is_diagonal = move |pawn: &Square| {
                pawn.file().abs_diff(skipped.file()) == 1 && pawn.rank() == skipped.rank() + 1
            };
            let pairs = squares.filter(is_diagonal).map(move |pawn| format!("{skipped}{pawn}"));
            pairs.chain([skipped.to_string()])
        });
        self.possible(fields, |details| &mut details.en_passant)
    }

    /// The candidates that the rules accept in a field, and write back unchanged.
    fn possible(
        &self,
        candidates: impl Iterator<Item = String>,
        field: fn(&mut Details) -> &mut String,
    ) -> Vec<String> {
        let (board, mut details) = (self.board(), self.details.without_rights());
        let is_kept = |candidate: &String| {
            field(&mut details).clone_from(candidate);
            let read = Position::from_unchecked_fen(self.variant(), &details.fen(&board));
            read.is_ok_and(|position| field(&mut Details::of(&position)) == candidate)
        };
        candidates.filter(is_kept).collect()
    }
}

impl Details {
    fn of(position: &Position) -> Self {
        let fen = position.fen();
        let fields: Vec<&str> = fen.split(' ').collect();
        let [board, _, rights, en_passant, ref checks @ .., quiet_plies, move_number] = fields[..]
        else {
            unreachable!("a FEN has at least six fields");
        };
        let hands = board.strip_suffix(']').and_then(|rest| rest.split_once('['));
        let checks = checks.first().and_then(|field| field.split_once('+'));
        Self {
            hands: hands.map_or("", |(_, hands)| hands).to_owned(),
            turn: position.turn(),
            rights: rights.replace(NONE, ""),
            en_passant: en_passant.replace(NONE, ""),
            checks: checks.map(|(white, black)| [white.to_owned(), black.to_owned()]),
            quiet_plies: quiet_plies.to_owned(),
            move_number: move_number.to_owned(),
        }
    }

    fn without_rights(&self) -> Self {
        Self { rights: String::new(), en_passant: String::new(), ..self.clone() }
    }

    fn fen(&self, board: &str) -> String {
        let Self { hands, quiet_plies, move_number, .. } = self;
        let turn = if self.turn == Color::White { 'w' } else { 'b' };
        let [rights, en_passant] = [&self.rights, &self.en_passant]
            .map(|field| if field.is_empty() { NONE } else { field.as_str() });
        let checks = self.checks.as_ref().map(|checks| checks.join("+")).unwrap_or_default();
        format!(
            "{board}[{hands}] {turn} {rights} {en_passant} {checks} {quiet_plies} {move_number}"
        )
    }
}

/// A cell's symbol in a FEN. That of an empty square is empty.
pub fn symbol(variant: Variant, cell: Cell) -> String {
    let Cell::Piece(piece) = cell else {
        let terrain = TERRAIN.iter().find(|(listed, _)| *listed == cell);
        return terrain.map_or("", |(_, symbol)| symbol).to_owned();
    };
    let symbol = variant.piece_type(piece.role).symbol;
    if piece.color == Color::White { symbol.to_owned() } else { symbol.to_ascii_lowercase() }
}

fn board_field(variant: Variant, cell: impl Fn(Square) -> Cell) -> String {
    let shape = variant.shape();
    let row = |rank| {
        let cells = Vec::from_iter((0..shape.files).map(|file| cell(Square::new(file, rank))));
        let runs = cells.chunk_by(|one, next| (*one, *next) == (Cell::Empty, Cell::Empty));
        String::from_iter(runs.map(|run| match run[0] {
            Cell::Empty => run.len().to_string(),
            filled => symbol(variant, filled),
        }))
    };
    Vec::from_iter((0..shape.ranks).rev().map(row)).join("/")
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::base::input;
    use crate::rules::catalogue;

    #[test]
    fn any_cell_of_any_variant_can_be_put_on_any_square() {
        let mut random = StdRng::seed_from_u64(1);
        for variant in catalogue::all() {
            let mut draft = Draft::of(variant.sample_start());
            assert_eq!(draft.with_cells(&[]).unwrap().position, draft.position);
            let pieces = Color::BOTH.into_iter().flat_map(|side| draft.pieces(side));
            let cells = Vec::from_iter(pieces.map(Cell::Piece).chain(draft.terrain()));
            let squares = Vec::from_iter(variant.shape().squares());
            for _ in 0..60 {
                let [to, from] = [(); 2].map(|()| *squares.choose(&mut random).unwrap());
                let cell = *cells.choose(&mut random).unwrap();
                draft = draft.with_cells(&[(from, Cell::Empty), (to, cell)]).unwrap();
                assert_eq!(draft.view.cell(to), cell, "{variant:?}");
            }
        }
    }

    #[test]
    fn only_the_rights_that_fit_the_board_are_offered() {
        for (variant, fen, rights, en_passant) in [
            ("chess", "r3k3/8/8/1pP2p2/8/8/8/4K2R w", "K q", "b6"),
            ("fischer-random", "1r1k2r1/8/8/8/8/8/8/2K2R2 w", "F g b", ""),
            ("cheshire-cat", "4k3/8/8/8/8/8/8/4K3 w", "K k", ""),
            ("berolina", "4k3/8/8/1pPp4/8/8/8/4K3 w", "", "b5c6 d5c6"),
            ("shogi", "4k4/9/9/9/9/9/9/9/4K4 w", "", ""),
        ] {
            let draft = Draft::read(input::variant(variant).unwrap(), fen).unwrap();
            assert_eq!(draft.possible_rights().join(" "), rights, "{variant}");
            assert_eq!(draft.possible_en_passant().join(" "), en_passant, "{variant}");
        }
    }
}
