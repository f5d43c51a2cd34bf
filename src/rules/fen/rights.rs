//! The FEN's third and fourth fields: first-move rights and en passant.

use crate::definition::{Castling, FirstMove};
use crate::message::Message;
use crate::piece::Class;
use crate::position::EnPassant;
use crate::{Color, Position, Square, SquareSet};

/// What to do with a right that is well formed, but that the board rules out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OnImpossibleRight {
    Refuse,
    Drop,
}

pub(super) fn read_first_moves(
    position: &Position,
    field: &str,
    on_impossible: OnImpossibleRight,
) -> Result<SquareSet, Message> {
    let mut unmoved = SquareSet::EMPTY;
    if field == "-" {
        return Ok(unmoved);
    }
    for letter in field.chars() {
        let color = Color::of_letter(letter);
        let misfit = || Message::new("fen-castling").text("text", letter);
        let right = match position.rules().first_move {
            FirstMove::MovesAs(_) if letter.eq_ignore_ascii_case(&'k') => {
                position.king(color).map(SquareSet::from).ok_or_else(misfit)
            }
            FirstMove::Nothing | FirstMove::MovesAs(_) => Err(Message::new("fen-no-castling")),
            FirstMove::Castling(castling) => {
                castling_pair(position, castling, letter, unmoved).ok_or_else(misfit)
            }
        };
        if right.is_ok() || on_impossible == OnImpossibleRight::Refuse || !"KQkq".contains(letter) {
            unmoved |= right?;
        }
    }
    Ok(unmoved)
}

/// The king and the rook that a letter stands for. A king has one rook on each side at most.
fn castling_pair(
    position: &Position,
    castling: Castling,
    letter: char,
    known: SquareSet,
) -> Option<SquareSet> {
    let rules = position.rules();
    let color = Color::of_letter(letter);
    let home = SquareSet::rank(rules.shape.home_rank(color));
    let candidates = |symbol| {
        let at_start = rules.start_board.squares_of(rules.role(symbol)?.of(color));
        Some(position.squares_of(color, symbol) & if castling.shuffled { home } else { at_start })
    };
    let king = candidates("K")?.first()?;
    let mut rooks = candidates("R")?;
    let rook = match letter.to_ascii_lowercase() {
        'k' => rooks.next_back().filter(|&rook| rook > king),
        'q' => rooks.first().filter(|&rook| rook < king),
        file => rooks.find(|rook| rook.file_letter() == file),
    }?;
    let mut others = (known & home) - king - rook;
    (!others.any(|other| (other < king) == (rook < king))).then_some(SquareSet::from(king) | rook)
}

pub(super) fn write_first_moves(position: &Position) -> String {
    let mut field = String::new();
    for color in Color::BOTH {
        let Some(king) = position.unmoved_king(color) else { continue };
        let mut letters: Vec<char> = match position.rules().castling() {
            Some(Castling { shuffled: true, .. }) => {
                position.castling_rooks(color).map(Square::file_letter).collect()
            }
            Some(_) => position
                .castling_rooks(color)
                .map(|rook| if rook < king { 'q' } else { 'k' })
                .collect(),
            None => vec!['k'],
        };
        letters.reverse();
        field += &color.cased(&String::from_iter(letters));
    }
    if field.is_empty() { "-".to_owned() } else { field }
}

/// Accepts any double step that can just have been made, whether or not it can be captured.
pub(super) fn read_en_passant(
    position: &Position,
    field: &str,
    on_impossible: OnImpossibleRight,
) -> Result<Option<EnPassant>, Message> {
    if field == "-" {
        return Ok(None);
    }
    let names = |&EnPassant { skipped, victim }: &EnPassant| {
        [skipped.to_string(), format!("{skipped}{victim}"), format!("{victim}{skipped}")]
            .contains(&field.to_owned())
    };
    let fitting: Vec<EnPassant> = possible_double_steps(position).filter(names).collect();
    match fitting[..] {
        [passed] => Ok(position.rules().en_passant.then_some(passed)),
        [] if on_impossible == OnImpossibleRight::Drop
            && position.rules().shape.parse_square(field).is_some() =>
        {
            Ok(None)
        }
        _ => Err(Message::new("fen-en-passant").excerpt("text", field)),
    }
}

fn possible_double_steps(position: &Position) -> impl Iterator<Item = EnPassant> {
    let (rules, board) = (position.rules(), &position.board);
    let vacant = rules.shape.squares() - board.blockers();
    // The Behemoth may have come to the square that the pawn left.
    let origins = rules.shape.squares() - board.men();
    let pawns = board
        .pieces(board.side(!position.turn))
        .filter(|(_, piece)| rules.is(piece.role, Class::Pawn));
    pawns
        .flat_map(move |(to, pawn)| {
            origins.filter_map(move |from| rules.double_step(pawn, from, to))
        })
        .filter(move |passed| vacant.contains(passed.skipped))
}

/// After a diagonal double step both squares are named, the lower one first.
pub(super) fn write_en_passant(position: &Position) -> String {
    match position.legal_en_passant() {
        None => "-".to_owned(),
        Some(EnPassant { skipped, victim }) if skipped.file() == victim.file() => {
            skipped.to_string()
        }
        Some(EnPassant { skipped, victim }) => {
            format!("{}{}", skipped.min(victim), skipped.max(victim))
        }
    }
}
