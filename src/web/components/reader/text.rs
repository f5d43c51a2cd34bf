//! An article's text, laid out as in a chess book. The main line, its comments and its variations
//! have paragraphs of their own, and deeper variations stand in brackets.

use std::mem::take;

use super::{Article, Places};
use crate::pgn::{Comment, Glyph, Node, NodeId, START, Tree, TreeToken};
use crate::rules::{Color, Step};
use crate::web::components::{Die, Notation};
use crate::web::page::Page;

pub struct Paragraph<'a> {
    pub class: &'static str,
    pub parts: Vec<Part<'a>>,
}

pub enum Part<'a> {
    Action(Action),
    Prose(&'a str),
    Score(&'static str),
    Open,
    Close,
}

pub struct Action {
    /// The place of the position after it.
    pub at: usize,
    /// The move number with its dots, unless the action before it has the same.
    pub number: Option<String>,
    pub die: Option<Die>,
    pub text: String,
}

const MAIN_LINE: &str = "main-line";
const COMMENT: &str = "remark";
const VARIATION: &str = "side-line";

struct Writer<'a> {
    page: &'a Page,
    tree: &'a Tree,
    notation: Notation,
    paragraphs: Vec<Paragraph<'a>>,
    /// The paragraph that is being written.
    parts: Vec<Part<'a>>,
    depth: usize,
    /// The move number that the next action need not repeat.
    numbered: Option<u32>,
}

pub fn paragraphs<'a>(page: &'a Page, article: &'a Article, places: &Places) -> Vec<Paragraph<'a>> {
    let tree = &article.tree;
    let (paragraphs, parts) = Default::default();
    let notation = Notation::new(tree.variant(), page.language);
    let mut writer = Writer { page, tree, notation, paragraphs, parts, depth: 0, numbered: None };
    let last_played = article.ending.and_then(|(played, _)| tree.line_from(START).nth(played));
    for token in [TreeToken::Action(START)].into_iter().chain(tree.tokens()) {
        match token {
            TreeToken::Open => writer.open(),
            TreeToken::Close => writer.close(),
            TreeToken::Action(node_id) => {
                let score = article.ending.filter(|_| last_played == Some(node_id));
                writer.position(node_id, places[&node_id], score.map(|(_, score)| score));
            }
        }
    }
    writer.end_paragraph(MAIN_LINE);
    writer.paragraphs
}

impl<'a> Writer<'a> {
    fn position(&mut self, node_id: NodeId, at: usize, score: Option<&'static str>) {
        let annotations = self.tree.annotations(node_id);
        self.comment(&annotations.introduction);
        if let Some(node) = self.tree.node(node_id) {
            let action = self.action(node, at, annotations.glyphs.iter().copied());
            self.parts.push(Part::Action(action));
        }
        self.parts.extend(score.map(Part::Score));
        if score.is_some() {
            self.end_paragraph(MAIN_LINE);
        }
        self.comment(&annotations.comment);
    }

    fn action(&mut self, node: &Node, at: usize, glyphs: impl Iterator<Item = Glyph>) -> Action {
        let (page, variant, mut die) = (self.page, self.tree.variant(), None);
        let mut text = match &node.step {
            Step::Move => self.notation.show(&node.played.notation),
            Step::SetUp => page.t("moves-set-up").to_string(),
            Step::Mark(square) => format!("→{square}"),
            Step::Roll(face) => {
                die = Some(Die::new(page, variant, *face));
                String::new()
            }
            Step::Rampage(run) => {
                Vec::from_iter(run.path.iter().map(|&at| variant.square_label(at))).join("–")
            }
        };
        for glyph in glyphs {
            let Some(sign) = glyph.sign() else { continue };
            text.extend([if glyph.judges_move() { "" } else { " " }, sign]);
        }
        let is_numbered = !matches!(node.step, Step::SetUp)
            && self.numbered.replace(node.move_number) != Some(node.move_number);
        let dots = if node.side == Color::White { "." } else { "…" };
        Action { at, number: is_numbered.then(|| format!("{}{dots}", node.move_number)), die, text }
    }

    fn comment(&mut self, comment: &'a Comment) {
        for prose in comment.paragraphs() {
            self.numbered = None;
            if self.depth == 0 {
                self.end_paragraph(MAIN_LINE);
                self.paragraphs.push(Paragraph { class: COMMENT, parts: vec![Part::Prose(prose)] });
            } else {
                self.parts.push(Part::Prose(prose));
            }
        }
    }

    fn open(&mut self) {
        if self.depth == 0 {
            self.end_paragraph(MAIN_LINE)
        } else {
            self.parts.push(Part::Open)
        }
        (self.depth, self.numbered) = (self.depth + 1, None);
    }

    fn close(&mut self) {
        (self.depth, self.numbered) = (self.depth - 1, None);
        if self.depth == 0 { self.end_paragraph(VARIATION) } else { self.parts.push(Part::Close) }
    }

    fn end_paragraph(&mut self, class: &'static str) {
        if !self.parts.is_empty() {
            self.paragraphs.push(Paragraph { class, parts: take(&mut self.parts) });
            self.numbered = None;
        }
    }
}

impl<'a> Paragraph<'a> {
    /// Each part, and whether a space stands before it.
    pub fn spaced(&self) -> impl Iterator<Item = (&Part<'a>, bool)> {
        self.parts.iter().enumerate().map(|(index, part)| {
            let follows_word = index > 0 && !matches!(self.parts[index - 1], Part::Open);
            (part, follows_word && !matches!(part, Part::Close))
        })
    }
}
