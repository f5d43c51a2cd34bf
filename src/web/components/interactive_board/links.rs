//! The highlights on an interactive board, and the links of its squares.

use super::{InputState, InteractiveBoard};
use crate::rules::{Army, Color, Due, Origin, Square, SquareSet};
use crate::web::components::legend::Legend;
use crate::web::components::{Board, Marks, Tray};
use crate::web::extract::with_parameter;

/// A button that lies over a square, and completes a move on a board that posts its moves.
pub struct SquareButton {
    pub square: Square,
    pub href: String,
    pub label: String,
}

impl InteractiveBoard<'_> {
    pub fn drawing(&self) -> Board {
        let (marks, legend) = (self.marks(), Legend::of(self.page.language, self.variant));
        let link = |square| {
            let href = self.link(square, marks).filter(|_| !self.is_button(square, marks))?;
            Some((href, self.label(legend, square, marks)))
        };
        Board::full_size(
            self.page,
            &self.view,
            self.bottom,
            marks,
            self.has_links().then_some(&link),
        )
    }

    pub fn square_buttons(&self) -> Vec<SquareButton> {
        if !self.posts_moves || !self.has_links() {
            return Vec::new();
        }
        let (marks, legend) = (self.marks(), Legend::of(self.page.language, self.variant));
        let button = |square| {
            let (href, label) = (self.link(square, marks)?, self.label(legend, square, marks));
            Some(SquareButton { square, href, label })
        };
        let squares = self.variant.shape().squares();
        squares.filter(|&square| self.is_button(square, marks)).filter_map(button).collect()
    }

    fn is_button(&self, square: Square, marks: Marks) -> bool {
        let is_pick = matches!(self.present.due, Due::Pick(_));
        self.posts_moves && self.army.is_none() && (is_pick || marks.targets.contains(square))
    }

    /// Returns `None` in a variant without hands.
    pub fn hand(&self, side: Color) -> Option<Tray> {
        let hand = Tray::hand(self.page, &self.view, side, self.bottom)?;
        Some(if self.is_open() && side == self.view.turn {
            hand.linked(&self.view, self.selected(), |origin| self.pick_up(origin))
        } else {
            hand
        })
    }

    /// Whether the reader has a step to take on the board, in the present position.
    pub fn takes_input(&self) -> bool {
        self.sight.can_act() && !matches!(self.present.due, Due::Roll | Due::Rampage)
    }

    /// Whether the board shows that position, with no move chosen.
    fn is_open(&self) -> bool {
        self.takes_input() && self.state() == "present"
    }

    /// A move that awaits confirmation can be replaced by beginning another.
    fn has_links(&self) -> bool {
        self.takes_input() && matches!(self.state(), "present" | "confirm")
    }

    fn selected(&self) -> Option<Origin> {
        if let InputState::Selected(origin) = self.input { Some(origin) } else { None }
    }

    fn targets(&self, origin: Origin) -> SquareSet {
        if let Some(army) = &self.army {
            return army.squares() - origin.square();
        }
        self.choices().filter(|choice| choice.origin == origin).map(|choice| choice.to).collect()
    }

    /// The pieces that the die or the mark leaves to choose among.
    pub(super) fn candidates(&self) -> SquareSet {
        let is_narrowed = matches!(self.present.due, Due::Rolled(_) | Due::Pick(_));
        self.choices().filter(|_| is_narrowed).filter_map(|it| it.origin.square()).collect()
    }

    pub(super) fn culprits(&self) -> SquareSet {
        let objection = self.army.as_ref().and_then(Army::objection);
        let refusal = if let InputState::Refused(it) = &self.input { Some(it) } else { None };
        objection.iter().chain(refusal).flat_map(|cause| cause.culprits()).collect()
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks::default();
        if self.is_open() {
            marks.targets = self.sight.markable();
            (marks.candidates, marks.culprits) = (self.candidates(), self.culprits());
        }
        match self.input {
            InputState::Selected(origin) => {
                (marks.selected, marks.targets) = (origin.square().into(), self.targets(origin));
            }
            InputState::Promotion(origin, to) => {
                (marks.selected, marks.targets) = (origin.square().into(), to.into());
            }
            _ => {}
        }
        marks
    }

    fn link(&self, square: Square, marks: Marks) -> Option<String> {
        let origin = Origin::Square(square);
        match (self.present.due, self.selected()) {
            (Due::Mark, _) => {
                let is_markable = self.choices().any(|choice| choice.to == square);
                is_markable.then(|| with_parameter(&self.base, "action", format!("mark:{square}")))
            }
            (Due::Pick(to), _) => (self.candidates().contains(square))
                .then(|| with_parameter(&self.address_of(origin), "to", to)),
            (_, Some(selected)) if marks.targets.contains(square) => {
                Some(with_parameter(&self.address_of(selected), "to", square))
            }
            // A piece that cannot move leads to the reason why.
            _ => (self.present.cell(square).piece())
                .filter(|piece| piece.color == self.present.turn)
                .map(|_| self.pick_up(origin)),
        }
    }

    /// What a screen reader calls the link of a square.
    fn label(&self, legend: &Legend, square: Square, marks: Marks) -> String {
        let key = match square {
            _ if self.present.due == Due::Mark => "square-markable",
            _ if marks.targets.contains(square) => "square-target",
            _ if marks.selected.contains(square) => "square-selected",
            _ => "square",
        };
        let label = self.page.t(key).arg("square", self.variant.square_label(square));
        label.arg("content", legend.content(self.present.cell(square))).to_string()
    }

    /// The address that selects a piece, or that deselects it if it is selected already.
    fn pick_up(&self, origin: Origin) -> String {
        if self.selected() == Some(origin) { self.base.clone() } else { self.address_of(origin) }
    }

    fn address_of(&self, origin: Origin) -> String {
        with_parameter(&self.base, "from", self.variant.origin_text(origin))
    }
}
