//! The editor's form for all that the board does not show: the turn, rights, hands and counters.

use askama::Template;

use super::board::Editor;
use super::draft::{Details, Draft, symbol};
use crate::base::error::{Error, Result};
use crate::rules::{Cell, Color, Piece};
use crate::web::components::Sprite;
use crate::web::page::Page;

/// The most pieces of one kind that the form puts into a hand.
const MOST_IN_HAND: usize = 99;

/// Applies the form's fields, if the query has them. Their names depend on the variant, and the
/// rights share one, so they come as a list.
pub fn apply(draft: &Draft, fields: &[(String, String)]) -> Result<Draft> {
    let all = |wanted: &str| {
        let named = fields.iter().filter(|(name, _)| name == wanted);
        String::from_iter(named.map(|(_, value)| value.trim()))
    };
    let turn = match all("turn").as_str() {
        "white" => Color::White,
        "black" => Color::Black,
        _ => return Ok(draft.clone()),
    };
    let or =
        |name, usual: &str| Some(all(name)).filter(|it| !it.is_empty()).unwrap_or(usual.into());
    let mut hands = String::new();
    for piece in Color::BOTH.into_iter().flat_map(|side| draft.pieces(side)) {
        let symbol = symbol(draft.variant(), Cell::Piece(piece));
        let typed = all(&format!("hand_{symbol}"));
        let count = if typed.is_empty() { Some(0) } else { typed.parse().ok() };
        let count = count.filter(|&count| count <= MOST_IN_HAND).ok_or_else(|| {
            Error::invalid("details", "hand-count").with(|m| m.number("most", MOST_IN_HAND))
        })?;
        hands += &symbol.repeat(count);
    }
    let checks = draft.details.checks.as_ref();
    let details = Details {
        hands,
        turn,
        rights: all("right"),
        en_passant: all("en_passant"),
        checks: checks.map(|[white, black]| [or("checks_white", white), or("checks_black", black)]),
        quiet_plies: or("quiet_plies", "0"),
        move_number: or("move_number", "1"),
    };
    draft.with_details(&details).map_err(|error| error.at("details"))
}

#[derive(Template)]
#[template(path = "editor/details.html")]
pub struct DetailsForm<'a> {
    pub page: &'a Page,
    pub editor: &'a Editor,
}

/// The field for the number of one kind of piece in a hand.
struct HandField {
    symbol: String,
    label: &'static str,
    sprite: Sprite,
    count: usize,
}

impl DetailsForm<'_> {
    fn side_name(&self, side: &Color) -> &'static str {
        self.page.side_name(&self.editor.draft.variant(), side)
    }

    /// Each possible right's letter and label, and whether it is held.
    fn rights(&self) -> Vec<(String, String, bool)> {
        let draft = &self.editor.draft;
        let castles = draft.variant().castling_king_file().is_some();
        let describe = |letter: String| {
            let lower = letter.to_ascii_lowercase();
            let key = match lower.as_str() {
                "k" if !castles => "editor-king-unmoved",
                "k" => "editor-castles-kingside",
                "q" => "editor-castles-queenside",
                _ => "editor-castles-with-rook",
            };
            let side = if letter == lower { Color::Black } else { Color::White };
            let label = self.page.t(key).arg("side", self.side_name(&side)).arg("file", lower);
            let is_held = draft.details.rights.contains(&letter);
            (letter, label.to_string(), is_held)
        };
        draft.possible_rights().into_iter().map(describe).collect()
    }

    fn hand(&self, side: &Color) -> Vec<HandField> {
        let (draft, variant) = (&self.editor.draft, self.editor.draft.variant());
        let field = |piece: Piece| {
            let symbol = symbol(variant, Cell::Piece(piece));
            HandField {
                count: draft.details.hands.matches(&symbol).count(),
                symbol,
                label: self.page.piece_name(variant, piece),
                sprite: Sprite::of_piece(variant, piece, self.page.plain_pieces, *side),
            }
        };
        draft.pieces(*side).filter(|&piece| draft.can_hold(piece)).map(field).collect()
    }

    /// Each side, with the checks that it still needs. It is empty unless the variant counts them.
    fn checks(&self) -> Vec<(Color, &String)> {
        Color::BOTH.into_iter().zip(self.editor.draft.details.checks.iter().flatten()).collect()
    }
}
