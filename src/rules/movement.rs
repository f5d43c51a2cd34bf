//! The vocabulary in which pieces are described, always from White's side of the board.

use super::square::Step;
use super::{Color, Shape, SquareSet};

pub(super) const ORTHOGONAL: &[Step] = &[(0, 1), (1, 0), (0, -1), (-1, 0)];
pub(super) const DIAGONAL: &[Step] = &[(1, 1), (1, -1), (-1, -1), (-1, 1)];
pub(super) const AROUND: &[Step] =
    &[(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
pub(super) const KNIGHTWISE: &[Step] =
    &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
pub(super) const FORWARD: &[Step] = &[(0, 1)];
pub(super) const FORWARD_DIAGONAL: &[Step] = &[(-1, 1), (1, 1)];
pub(super) const SIDEWAYS: &[Step] = &[(-1, 0), (1, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    MoveOrCapture,
    MoveOnly,
    CaptureOnly,
    /// Captures the first piece behind exactly one other.
    ScreenedCapture,
    /// Never played, but the enemy's royal piece may not stand in its way.
    Stare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gait {
    Leap,
    /// A leap that a piece on the square halfway there (rounded towards the start) blocks.
    BlockableLeap,
    /// The step, repeated until something is in the way.
    Ride,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Movement {
    pub step: Step,
    pub gait: Gait,
    pub mode: Mode,
    pub from: SquareSet,
    pub to: SquareSet,
}

impl Movement {
    /// Black's movements are White's, turned half a circle.
    pub fn for_side(self, color: Color, shape: Shape) -> Self {
        let (files, ranks) = self.step;
        let step = if color == Color::White { (files, ranks) } else { (-files, -ranks) };
        let [from, to] = [self.from, self.to].map(|region| shape.region_for(color, region));
        Self { step, from, to, ..self }
    }
}

pub(super) fn leaps(steps: &[Step]) -> Vec<Movement> {
    movements(steps, Gait::Leap)
}

pub(super) fn blockable_leaps(steps: &[Step]) -> Vec<Movement> {
    movements(steps, Gait::BlockableLeap)
}

pub(super) fn rides(steps: &[Step]) -> Vec<Movement> {
    movements(steps, Gait::Ride)
}

/// Two of the same step in one move, the square between being empty.
pub(super) fn double_steps(steps: &[Step]) -> Vec<Movement> {
    let doubled: Vec<Step> = steps.iter().map(|(files, ranks)| (2 * files, 2 * ranks)).collect();
    blockable_leaps(&doubled)
}

fn movements(steps: &[Step], gait: Gait) -> Vec<Movement> {
    let (mode, from, to) = (Mode::MoveOrCapture, SquareSet::ALL, SquareSet::ALL);
    steps.iter().map(|&step| Movement { step, gait, mode, from, to }).collect()
}

/// Narrows a group of movements.
pub(super) trait Restrict {
    fn only(self, mode: Mode) -> Self;
    fn starting_in(self, region: SquareSet) -> Self;
    fn ending_in(self, region: SquareSet) -> Self;
}

impl Restrict for Vec<Movement> {
    fn only(self, mode: Mode) -> Self {
        self.into_iter().map(|movement| Movement { mode, ..movement }).collect()
    }

    fn starting_in(self, from: SquareSet) -> Self {
        self.into_iter().map(|movement| Movement { from, ..movement }).collect()
    }

    fn ending_in(self, to: SquareSet) -> Self {
        self.into_iter().map(|movement| Movement { to, ..movement }).collect()
    }
}
