//! The editor's board and its tools. Each square and each tool is a link to the next state.

use askama::Template;
use serde::Deserialize;

use super::draft::{Draft, symbol};
use crate::base::error::Result;
use crate::rules::{Cell, Color, Square, Variant};
use crate::web::components::{Board, Legend, Marks, Sprite};
use crate::web::extract::{flag, with_parameter};
use crate::web::page::Page;

/// A tool or a square that the variant does not have is ignored.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct EditorQuery {
    tool: String,
    #[serde(deserialize_with = "flag")]
    flip: bool,
    /// The square of the piece that has been picked up.
    from: String,
    /// The square to use the tool on. A piece that is moved to no square of the board is removed.
    square: Option<String>,
    /// A tool for this square only, as after a drag or a typed letter.
    put: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Move,
    /// Fills a square, or empties one that holds the same already.
    Put(Cell),
}

impl Tool {
    const ERASE: Self = Self::Put(Cell::Empty);

    /// White's pieces, Black's pieces, and the other tools.
    fn rows(draft: &Draft) -> [Vec<Self>; 3] {
        let [white, black] =
            Color::BOTH.map(|side| draft.pieces(side).map(Cell::Piece).map(Self::Put).collect());
        let others = [Self::Move, Self::ERASE].into_iter().chain(draft.terrain().map(Self::Put));
        [white, black, others.collect()]
    }

    fn name(self, variant: Variant) -> String {
        match self {
            Self::Move => "move".to_owned(),
            Self::ERASE => "erase".to_owned(),
            Self::Put(cell) => symbol(variant, cell),
        }
    }
}

pub struct Editor {
    pub draft: Draft,
    tool: Tool,
    pub is_flipped: bool,
    selected: Option<Square>,
}

impl Editor {
    /// Takes the step that the query names, if it names one.
    pub fn new(draft: Draft, query: &EditorQuery) -> Result<Self> {
        let (variant, tools) = (draft.variant(), Tool::rows(&draft).concat());
        let find = |name: &str| tools.iter().copied().find(|tool| tool.name(variant) == name);
        let filled = |square: &Square| draft.view.cell(*square) != Cell::Empty;
        let tool = find(&query.tool).unwrap_or(Tool::Move);
        let mut selected = variant.shape().parse_square(&query.from).filter(filled);
        let mut changes = Vec::new();
        if let Some(name) = &query.square {
            let square = variant.shape().parse_square(name);
            match (query.put.as_deref().map_or(Some(tool), find), selected.take()) {
                (Some(Tool::Move), None) => selected = square.filter(filled),
                (Some(Tool::Move), Some(from)) => {
                    changes.push((from, Cell::Empty));
                    changes.extend(square.map(|to| (to, draft.view.cell(from))));
                }
                (Some(Tool::Put(cell)), _) => changes.extend(square.map(|square| {
                    let is_there = query.put.is_none() && draft.view.cell(square) == cell;
                    (square, if is_there { Cell::Empty } else { cell })
                })),
                (None, _) => {}
            }
        }
        let selected = selected.filter(|_| tool == Tool::Move);
        Ok(Self { draft: draft.with_cells(&changes)?, tool, is_flipped: query.flip, selected })
    }

    pub fn path(&self) -> String {
        format!("/editor/{}", self.draft.variant().key())
    }

    /// The parameters that show this state again, besides the position.
    pub fn options(&self) -> Vec<(&'static str, String)> {
        let tool =
            (self.tool != Tool::Move).then(|| ("tool", self.tool.name(self.draft.variant())));
        tool.into_iter().chain(self.is_flipped.then(|| ("flip", true.to_string()))).collect()
    }

    pub fn address(&self) -> String {
        let start = with_parameter(&self.path(), "fen", self.draft.position.fen());
        let from = self.selected.map(|square| ("from", square.to_string()));
        let parameters = self.options().into_iter().chain(from);
        parameters.fold(start, |address, (name, value)| with_parameter(&address, name, value))
    }

    pub fn bottom(&self) -> Color {
        if self.is_flipped { Color::Black } else { Color::White }
    }
}

#[derive(Template)]
#[template(path = "editor/board.html")]
pub struct EditorBoard<'a> {
    page: &'a Page,
    /// The pieces above the board, and those below it.
    palettes: [Vec<ToolButton>; 2],
    others: Vec<ToolButton>,
    drawing: Board,
}

struct ToolButton {
    name: String,
    label: String,
    sprite: Option<Sprite>,
    href: String,
    is_chosen: bool,
}

impl<'a> EditorBoard<'a> {
    pub fn new(page: &'a Page, editor: &Editor) -> Self {
        let (variant, view, bottom) = (editor.draft.variant(), &editor.draft.view, editor.bottom());
        let (address, legend) = (editor.address(), Legend::of(page.language, variant));
        let button = |tool: Tool| {
            let (label, cell) = match tool {
                Tool::Move => (page.t("editor-move").to_string(), Cell::Empty),
                Tool::ERASE => (page.t("editor-erase").to_string(), Cell::Empty),
                Tool::Put(cell @ Cell::Piece(_)) => (legend.content(cell).to_owned(), cell),
                Tool::Put(cell) => (page.t(terrain_name(cell)).to_string(), cell),
            };
            ToolButton {
                name: tool.name(variant),
                label,
                sprite: Sprite::of_cell(variant, cell, page.plain_pieces, bottom),
                href: with_parameter(&address, "tool", tool.name(variant)),
                is_chosen: tool == editor.tool,
            }
        };
        let link = |square: Square| {
            let key = if editor.selected == Some(square) { "square-selected" } else { "square" };
            let label = page.t(key).arg("square", variant.square_label(square));
            let label = label.arg("content", legend.content(view.cell(square)));
            Some((format!("{address}&square={square}"), label.to_string()))
        };
        let marks = Marks { selected: editor.selected.into(), ..Marks::default() };
        let [white, black, others] =
            Tool::rows(&editor.draft).map(|row| row.into_iter().map(button).collect());
        Self {
            page,
            palettes: if editor.is_flipped { [white, black] } else { [black, white] },
            others,
            drawing: Board::full_size(page, view, bottom, marks, Some(&link)),
        }
    }
}

fn terrain_name(cell: Cell) -> &'static str {
    match cell {
        Cell::Ice => "position-ice",
        Cell::Hole => "position-holes",
        Cell::Behemoth => "position-behemoth",
        _ => "position-fog",
    }
}
