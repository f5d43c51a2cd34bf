//! Proofs that a side cannot win by any series of legal actions, however foolish its opponent's.

pub(super) mod orthodoxy;
mod search;
mod solver;

use self::search::Bounds;
use self::solver::Problem;
use super::{ByColor, Color, Due, Playthrough};

/// How much work a proof may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// For pages and the referee.
    Quick,
    /// For time-outs and claims. It proves all that `Quick` does.
    Full,
}

/// With more moves to choose from, a line is hardly forced.
const FEW_MOVES: usize = 3;

impl Playthrough {
    /// False for a side that is proved unable to win. The answer depends on the game, its history
    /// included, and on the effort alone. It can take seconds, so it must not run on an async
    /// thread or under a lock.
    pub fn who_can_win(&self, effort: Effort) -> ByColor<bool> {
        let outcome = self.outcome();
        ByColor::from_fn(|side| match outcome {
            Some(outcome) => outcome.winner == Some(side),
            None => !self.is_proved_hopeless(side, effort),
        })
    }

    /// As [`who_can_win`](Self::who_can_win), for one side.
    pub fn may_win(&self, side: Color, effort: Effort) -> bool {
        match self.outcome() {
            Some(outcome) => outcome.winner == Some(side),
            None => !self.is_proved_hopeless(side, effort),
        }
    }

    /// A guess, at the price of listing the moves, at whether it is worth trying to prove that
    /// neither side can win: play is forced, or nothing moves but pieces that pawns can lock in.
    pub fn may_be_dead(&self) -> bool {
        let position = self.position();
        let moves = position.legal_moves();
        let is_lockable = |role| ["K", "B", "P"].contains(&self.variant().piece_type(role).symbol);
        moves.len() <= FEW_MOVES
            || moves.iter().all(|&legal| position.moved_role(legal).is_some_and(is_lockable))
            || Color::BOTH.into_iter().any(|side| !position.can_win(side))
            || Bounds::QUICK.sees_move_limit(position)
            || Bounds::QUICK.sees_last_action(self.actions.len())
    }

    fn is_proved_hopeless(&self, side: Color, effort: Effort) -> bool {
        if self.due() == Due::SetUp {
            return false;
        }
        if !self.position().can_win(side) {
            return true;
        }
        // The solver knows neither the move limit nor the history, so its mates settle nothing.
        let problem = Problem::new(self.position(), side);
        let is_proved_quickly = problem.is_some_and(Problem::is_plainly_unwinnable)
            || search::finds_no_win(self, side, Bounds::QUICK);
        is_proved_quickly
            || (effort == Effort::Full
                && (problem.is_some_and(Problem::is_unwinnable)
                    || search::finds_no_win(self, side, Bounds::FULL)))
    }
}
