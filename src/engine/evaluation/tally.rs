//! Where the evaluation's counts go: into a sum for the search, or into a list for tuning.

use slowmate_rules::{Color, Piece, Role, Shape, Square};

use super::Evaluator;
use super::geometry::{advance, centrality};
use super::terms::{PieceTerm, Term};
use super::weights::Weight;

/// Takes the counts of one side.
pub(super) trait Tally {
    fn add_at(&mut self, index: usize, count: i32);

    fn add(&mut self, term: Term, count: impl Into<i32>) {
        self.add_at(term.index(), count.into());
    }

    fn add_for(&mut self, role: Role, term: PieceTerm, count: impl Into<i32>) {
        self.add_at(term.index(role), count.into());
    }

    /// Adds the terms that depend only on a piece and its square.
    fn place(&mut self, shape: Shape, Piece { role, color }: Piece, square: Square) {
        let (advance, middle) = (advance(shape, color, square), i32::from(shape.ranks / 2));
        let file = if shape.wraps { 0 } else { centrality(square.file(), shape.files) };
        self.add_for(role, PieceTerm::OnBoard, 1);
        self.add_for(role, PieceTerm::CentralFile, file);
        self.add_for(role, PieceTerm::CentralRank, centrality(square.rank(), shape.ranks));
        self.add_for(role, PieceTerm::Advance, advance - 1);
        self.add_for(
            role,
            PieceTerm::CentralAdvance,
            file.max(0).pow(2).min(5) * (advance.min(middle) - 1),
        );
        self.add_for(role, PieceTerm::BackRank, advance == 0);
        self.add_for(role, PieceTerm::FarHalf, advance >= i32::from(shape.ranks) - middle);
    }
}

/// The weighted sum of the counts.
pub(super) struct Sum<'a> {
    evaluator: &'a Evaluator,
    pub total: Weight,
}

impl<'a> Sum<'a> {
    pub fn new(evaluator: &'a Evaluator) -> Self {
        Self { evaluator, total: [0; 2] }
    }

    fn add_weight(&mut self, [opening, ending]: Weight, count: i32) {
        self.total = [self.total[0] + opening * count, self.total[1] + ending * count];
    }
}

impl Tally for Sum<'_> {
    fn add_at(&mut self, index: usize, count: i32) {
        self.add_weight(self.evaluator.weights.values[index], count);
    }

    fn place(&mut self, _: Shape, piece: Piece, square: Square) {
        let side = usize::from(piece.color == Color::Black);
        self.add_weight(self.evaluator.kinds[piece.role.index()].placed[side][square.index()], 1);
    }
}

/// The count for each weight.
impl Tally for Vec<i32> {
    fn add_at(&mut self, index: usize, count: i32) {
        self[index] += count;
    }
}
