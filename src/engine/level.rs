//! The eight levels: how long each thinks, and how it errs.

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// The mistakes of a weak player.
#[derive(Clone, Copy)]
pub(crate) struct Flaws {
    /// By how many centipawns it may misjudge an action.
    pub misjudgement: i32,
    /// The share of its turns in which it does not ask what the opponent can reply.
    pub carelessness: f64,
}

impl Level {
    pub const STRONGEST: Self = Self(8);

    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|level| level.0 == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The levels, the weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::STRONGEST.0).map(Self)
    }

    pub(crate) fn nodes(self) -> u64 {
        [1_000, 1_300, 1_800, 3_000, 3_000, 10_000, 36_000, 135_000][usize::from(self.0 - 1)]
    }

    pub(crate) fn flaws(self) -> Option<Flaws> {
        let flaws = [(260, 0.6), (160, 0.3), (90, 0.12), (25, 0.02)];
        let &(misjudgement, carelessness) = flaws.get(usize::from(self.0 - 1))?;
        Some(Flaws { misjudgement, carelessness })
    }
}
