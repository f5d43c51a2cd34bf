//! How well a side stands.

use std::ops::Neg;

/// A score inside the search: centipawns, or [`WIN`] less the plies to a forced win.
pub(crate) type Value = i32;

pub(crate) const INFINITY: Value = 32_000;
pub(crate) const WIN: Value = 31_000;
/// Values beyond this are forced wins.
pub(crate) const FORCED: Value = 30_000;
/// No evaluation goes beyond this.
pub(crate) const OVERWHELMING: Value = 20_000;

/// The lead in centipawns that multiplies the odds of winning by e.
const SPREAD: f64 = 220.0;

/// How well a side stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// In hundredths of a chess pawn.
    Centipawns(i32),
    /// It can force a win in this many moves.
    WinIn(u32),
    LossIn(u32),
}

impl Score {
    pub(crate) fn of(value: Value) -> Self {
        let moves = (WIN - value.abs()).unsigned_abs().div_ceil(2).max(1);
        match value {
            _ if value > FORCED => Self::WinIn(moves),
            _ if value < -FORCED => Self::LossIn(moves),
            _ => Self::Centipawns(value),
        }
    }

    /// The share of the point that the side can expect, from 0 to 1.
    pub fn expectation(self) -> f32 {
        match self {
            Self::Centipawns(lead) => expectation(lead) as f32,
            Self::WinIn(_) => 1.0,
            Self::LossIn(_) => 0.0,
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Centipawns(lead) => Self::Centipawns(lead.saturating_neg()),
            Self::WinIn(moves) => Self::LossIn(moves),
            Self::LossIn(moves) => Self::WinIn(moves),
        }
    }
}

/// Uncertain outcomes are averaged on this scale, on which a win is worth only so much.
pub(crate) fn expectation(value: Value) -> f64 {
    1.0 / (1.0 + (-f64::from(value) / SPREAD).exp())
}

/// The inverse of [`expectation`]. It is infinite from 0 down and from 1 up.
pub(crate) fn lead_for(expectation: f64) -> f64 {
    let expectation = expectation.clamp(0.0, 1.0);
    SPREAD * (expectation / (1.0 - expectation)).ln()
}

/// The value of an average of expectations, which is never a forced result.
pub(crate) fn value_for(expectation: f64) -> Value {
    (lead_for(expectation).round() as Value).clamp(-OVERWHELMING, OVERWHELMING)
}
