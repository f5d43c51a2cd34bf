//! Judgements by material alone, for definitions to choose from: which positions are dead, and
//! when one side can no longer win.

use super::piece::Class;
use super::{Color, Position, SquareSet};

impl Position {
    /// The squares of both sides' pieces with one of these symbols.
    fn all_of(&self, symbols: &[&str]) -> SquareSet {
        let listed = |role| symbols.contains(&self.rules().piece_type(role).symbol);
        let pieces = self.board.pieces(self.board.men());
        pieces.filter(|(_, piece)| listed(piece.role)).map(|(square, _)| square).collect()
    }

    /// The squares of both sides' pieces that are not royal.
    fn forces(&self) -> SquareSet {
        self.board.men().filter(|&square| !self.holds(square, Class::Royal)).collect()
    }

    fn is_lone(&self, symbols: &[&str]) -> bool {
        self.forces().len() == 1 && self.forces() == self.all_of(symbols)
    }
}

fn on_one_color(squares: SquareSet) -> bool {
    let dark: SquareSet = squares.filter(|square| square.is_dark()).collect();
    dark.is_empty() || dark == squares
}

pub(super) fn never_dead(_: &Position) -> bool {
    false
}

pub(super) fn bare_kings(position: &Position) -> bool {
    position.forces().is_empty() && Color::BOTH.iter().all(|&side| position.hand(side).count() == 0)
}

/// Bare kings, one knight, or any number of bishops on squares of one colour.
pub(super) fn no_mating_material(position: &Position) -> bool {
    let forces = position.forces();
    position.is_lone(&["N"]) || (forces == position.all_of(&["B"]) && on_one_color(forces))
}

pub(super) fn at_most_one_minor_piece(position: &Position) -> bool {
    bare_kings(position) || position.is_lone(&["B", "N"])
}

pub(super) fn only_knights_or_one_bishop(position: &Position) -> bool {
    position.forces() == position.all_of(&["N"]) || position.is_lone(&["B"])
}

/// Nothing but bishops, which can never meet the other side's.
pub(super) fn bishops_apart(position: &Position) -> bool {
    let men = position.board.men();
    men == position.all_of(&["B"])
        && !on_one_color(men)
        && Color::BOTH.iter().all(|&side| on_one_color(position.board.side(side)))
}

/// Nothing is left that could cross the river.
pub(super) fn only_defenders(position: &Position) -> bool {
    position.forces() == position.all_of(&["A", "B"])
}

pub(super) fn never_helpless(_: &Position, _: Color) -> bool {
    false
}

pub(super) fn bare_king(position: &Position, color: Color) -> bool {
    position.board.side(color) == position.squares_of(color, "K")
        && position.hand(color).count() == 0
}

/// No series of legal moves leads to mate, even with the opponent's pieces hemming in their king.
pub(super) fn cannot_mate(position: &Position, color: Color) -> bool {
    let own = position.forces() & position.board.side(color);
    let theirs = position.forces() - own;
    let (bishops, knights) = (position.all_of(&["B"]), position.all_of(&["N"]));
    if own.is_empty() {
        true
    } else if own.len() == 1 && own.meets(knights) {
        // A queen beside her king could always take the knight.
        (theirs - position.all_of(&["Q"])).is_empty()
    } else {
        (own - bishops).is_empty()
            && on_one_color(bishops)
            && position.all_of(&["N", "P"]).is_empty()
    }
}

/// Where the aim is to lose everything: the opponent can never take this side's last piece.
pub(super) fn cannot_be_taken(position: &Position, color: Color) -> bool {
    let (own, theirs) = (position.board.side(color), position.board.side(!color));
    let men = own | theirs;
    if own.is_empty() || theirs.is_empty() {
        !own.is_empty()
    } else if men == position.all_of(&["B"]) {
        own.into_iter()
            .any(|bishop| theirs.into_iter().all(|other| other.is_dark() != bishop.is_dark()))
    } else if men == position.all_of(&["N"]) && men.len() == 2 {
        // Knights change colour with every move, so only one of the two can ever capture.
        (position.turn == color) != on_one_color(men)
    } else {
        false
    }
}
