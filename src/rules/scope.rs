//! Where a piece reaches among blockers, worked out on whole sets of squares at once.

use super::movement::Mode;
use super::tables::Ray;
use super::{Square, SquareSet};

/// What a piece commands from its square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    /// The squares to which it could move, if they were empty.
    pub moves: SquareSet,
    /// The squares on which it could capture, if an enemy stood there.
    pub attacks: SquareSet,
}

/// A piece's rays from one square, sorted by how much work they need.
#[derive(Debug, Default)]
pub(super) struct Paths {
    /// The leaps that nothing can block.
    leaps: Scope,
    /// The ordinary slides, in pairs of a rising and a falling one. Either may be empty.
    slides: Box<[(SquareSet, SquareSet)]>,
    others: Box<[Stretch]>,
}

/// A part of a ray whose squares come in their own order, or in the reverse.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    squares: SquareSet,
    must_be_empty: SquareSet,
    is_rising: bool,
    mode: Mode,
}

impl Stretch {
    /// A ray is one stretch, unless it goes round the board: then the first leads to a second.
    fn split(ray: &Ray) -> impl Iterator<Item = Self> {
        let mut before = SquareSet::from(ray.must_be_empty);
        let is_in_order = |near: &Square, far: &Square| (near < far) == ray.is_rising;
        ray.squares().chunk_by(is_in_order).map(move |squares| {
            let is_whole = squares.len() == ray.squares().len();
            assert!(is_whole || ray.mode != Mode::ScreenedCapture, "no cannon fires round a board");
            let (squares, must_be_empty) = (squares.iter().copied().collect(), before);
            before |= squares;
            Self { squares, must_be_empty, is_rising: ray.is_rising, mode: ray.mode }
        })
    }

    /// Those of `squares` that come no later than the first blocker among them.
    #[inline]
    fn until(&self, squares: SquareSet, blockers: SquareSet) -> SquareSet {
        if self.is_rising { squares.up_to(blockers) } else { squares.down_to(blockers) }
    }

    #[inline]
    fn widen(&self, scope: &mut Scope, blockers: SquareSet) {
        if self.must_be_empty.meets(blockers) {
            return;
        }
        let open = self.until(self.squares, blockers);
        match self.mode {
            Mode::MoveOrCapture => {
                scope.moves |= open;
                scope.attacks |= open;
            }
            Mode::MoveOnly => scope.moves |= open,
            Mode::CaptureOnly => scope.attacks |= open,
            Mode::ScreenedCapture => scope.attacks |= self.until(self.squares - open, blockers),
            Mode::FlyingGeneral => {}
        }
    }
}

impl Paths {
    pub fn new(rays: &[Ray]) -> Self {
        let mut leaps = Scope::default();
        let (mut rising, mut falling, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for stretch in rays.iter().flat_map(Stretch::split) {
            match stretch.mode {
                Mode::FlyingGeneral => {}
                _ if !stretch.must_be_empty.is_empty() => others.push(stretch),
                _ if stretch.squares.len() == 1 => stretch.widen(&mut leaps, SquareSet::EMPTY),
                Mode::MoveOrCapture if stretch.is_rising => rising.push(stretch.squares),
                Mode::MoveOrCapture => falling.push(stretch.squares),
                _ => others.push(stretch),
            }
        }
        let pairs = rising.len().max(falling.len());
        rising.resize(pairs, SquareSet::EMPTY);
        falling.resize(pairs, SquareSet::EMPTY);
        Self { leaps, slides: rising.into_iter().zip(falling).collect(), others: others.into() }
    }

    #[inline]
    pub fn scope(&self, blockers: SquareSet) -> Scope {
        let slid = self.slides.iter().fold(SquareSet::EMPTY, |slid, (rising, falling)| {
            slid | rising.up_to(blockers) | falling.down_to(blockers)
        });
        let mut scope =
            Scope { moves: self.leaps.moves | slid, attacks: self.leaps.attacks | slid };
        for stretch in &self.others {
            stretch.widen(&mut scope, blockers);
        }
        scope
    }
}
