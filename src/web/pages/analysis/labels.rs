//! Actions as they are written in a running line: `3… a6 4. Ba4`.

use askama::Template;

use crate::games::analysis::tree_of;
use crate::pgn::Node;
use crate::rules::{Actor, Color, Scoresheet, Step, Variant};
use crate::web::components::{Die, Notation};
use crate::web::page::Page;

#[derive(Template)]
#[template(path = "analysis/label.html")]
pub struct Label {
    number: Option<String>,
    die: Option<Die>,
    text: String,
    /// The label for screen readers, if the text is a symbol rather than a move.
    meaning: Option<String>,
}

/// A line of conditional moves: each action, and whether the line's owner plays it.
#[derive(Template)]
#[template(path = "analysis/line.html")]
pub struct LineText(Vec<(Label, bool)>);

pub struct Labeller<'a> {
    page: &'a Page,
    variant: Variant,
    notation: Notation,
}

impl<'a> Labeller<'a> {
    pub fn new(page: &'a Page, variant: Variant) -> Self {
        Self { page, variant, notation: Notation::new(variant, page.language) }
    }

    /// `previous` is the action that is written just before it.
    pub fn label(&self, node: &Node, previous: Option<&Node>) -> Label {
        let is_set_up = |node: &Node| matches!(node.step, Step::SetUp);
        let goes_on = previous
            .is_some_and(|before| before.move_number == node.move_number && !is_set_up(before));
        let dots = if node.side == Color::White { "." } else { "…" };
        let number = (!goes_on && !is_set_up(node)).then(|| format!("{}{dots}", node.move_number));
        Label { number, ..self.bare(node.side, &node.step, &node.played.notation) }
    }

    /// A label without a move number.
    pub fn bare(&self, side: Color, step: &Step, notation: &str) -> Label {
        let (page, mut die) = (self.page, None);
        let (text, meaning) = match step {
            Step::Move => (self.notation.show(notation), None),
            Step::SetUp => {
                let side = page.side_name(&self.variant, &side);
                (page.t("analysis-set-up-of").arg("side", side).to_string(), None)
            }
            Step::Mark(square) => {
                let meaning = page.t("moves-marked").arg("square", square.to_string());
                (format!("→{square}"), Some(meaning.to_string()))
            }
            Step::Roll(face) => {
                die = Some(Die::new(page, self.variant, *face));
                (String::new(), None)
            }
            Step::Rampage(run) => {
                let squares = run.path.iter().skip(1).map(|&at| self.variant.square_label(at));
                let squares: Vec<String> = squares.collect();
                let meaning = page.t("analysis-run").arg("path", squares.join("–"));
                (format!("{}{}", arrow(run.step), squares.len()), Some(meaning.to_string()))
            }
        };
        Label { number: None, die, text, meaning }
    }

    /// Writes out the lines that are legal after `sheet`, and skips the others.
    pub fn lines(&self, sheet: &Scoresheet, lines: &[Vec<String>], owner: Color) -> Vec<LineText> {
        let Ok((mut tree, present)) = tree_of(sheet) else { return Vec::new() };
        let text = |line: &Vec<String>| {
            let end = tree.play_line(tree.cursor(present), line).ok()?.node_id;
            Some(self.line(&tree.path(present, end), owner))
        };
        lines.iter().filter_map(text).collect()
    }

    pub fn line(&self, nodes: &[&Node], owner: Color) -> LineText {
        let previous = [None].into_iter().chain(nodes.iter().copied().map(Some));
        let label = |(node, previous): (&&Node, _)| {
            (self.label(node, previous), node.actor == Actor::Side(owner))
        };
        LineText(nodes.iter().zip(previous).map(label).collect())
    }
}

impl Label {
    /// The label as plain text, with its move number.
    pub fn plain(&self) -> String {
        let parts: Vec<&str> = self.number.iter().chain([&self.text]).map(String::as_str).collect();
        parts.join(" ")
    }
}

/// The arrow for a direction as White sees the board. The variation selector keeps it from being
/// drawn as an emoji.
fn arrow((files, ranks): (i8, i8)) -> String {
    const ROWS: [[char; 3]; 3] = [['↙', '↓', '↘'], ['←', '·', '→'], ['↖', '↑', '↗']];
    let index = |step: i8| usize::from((step.signum() + 1).cast_unsigned());
    format!("{}\u{fe0e}", ROWS[index(ranks)][index(files)])
}
