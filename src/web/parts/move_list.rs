use askama::Template;

use super::Notation;
use crate::games::GameView;
use crate::rules::{ByColor, Color};
use crate::web::page::Page;

#[derive(Template)]
#[template(path = "parts/move_list.html")]
pub struct MoveList {
    rows: Vec<Row>,
}

struct Row {
    number: u32,
    moves: ByColor<Option<Item>>,
}

struct Item {
    text: String,
    href: String,
    is_current: bool,
}

impl MoveList {
    /// `current` and the argument of `href` count the actions up to and including one.
    pub fn new(
        page: &Page,
        game: &GameView,
        current: usize,
        href: impl Fn(usize) -> String,
    ) -> Self {
        let notation = Notation::new(game.variant(), page.language);
        let mut rows: Vec<Row> = Vec::new();
        for (seq, entry) in (1..).zip(game.entries()) {
            if entry.side == Color::White || rows.is_empty() {
                rows.push(Row { number: entry.move_number, moves: ByColor::default() });
            }
            let item = Item {
                text: notation.show(entry.notation),
                href: href(seq),
                is_current: seq == current,
            };
            if let Some(row) = rows.last_mut() {
                row.moves[entry.side] = Some(item);
            }
        }
        Self { rows }
    }
}
