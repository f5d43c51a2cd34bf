//! Follows the opponent's pieces through one player's views of a game.

use slowmate_rules::{Cell, Class, Color, Piece, Role, Sight, Square, SquareSet, Variant, View};

use crate::evaluation::distance;

/// Where one of the opponent's pieces was last known to be.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    pub piece: Piece,
    pub square: Square,
    /// Whether the square has since been seen without it.
    pub has_left: bool,
}

impl Trace {
    pub fn at(square: Square, piece: Piece) -> Self {
        Self { piece, square, has_left: false }
    }

    /// How unlikely it is that the piece has come to a square. Zero means that it stood there.
    pub fn remoteness(self, variant: Variant, to: Square, by_capture: bool) -> u32 {
        let scope = |from| variant.scope(self.piece, from, SquareSet::EMPTY);
        let arrives =
            |from| if by_capture { scope(from).attacks } else { scope(from).moves }.contains(to);
        if self.square == to && !self.has_left {
            0
        } else if arrives(self.square) {
            3
        } else if scope(self.square).moves.any(arrives) {
            6
        } else {
            8 + distance(self.square, to).unsigned_abs()
        }
    }
}

pub(super) struct Memory {
    /// The opponent's pieces that have not been captured.
    pub traces: Vec<Trace>,
    /// How many of the opponent's moves have left no sign.
    pub unseen_moves: usize,
    /// The square on which the opponent has just captured.
    pub struck: SquareSet,
    /// What to suppose where there must be a piece, and no known one is left.
    pub stranger: Piece,
    variant: Variant,
}

impl Memory {
    /// The memory of the player to act. A custom start is secret, so it assumes the usual army.
    pub fn of(sight: Sight<'_>) -> Self {
        let (variant, opponent) = (sight.variant(), !sight.board().turn);
        let traces = pieces(&variant.sample_start().view(), opponent);
        let stranger = variant.roles().last().expect("every variant has pieces").of(opponent);
        let mut memory =
            Self { traces, unseen_moves: 0, struck: SquareSet::EMPTY, stranger, variant };
        for (seq, view) in sight.boards() {
            let has_opponent_moved = seq > 0 && view.turn != opponent;
            memory.observe(&view, has_opponent_moved);
        }
        memory
    }

    fn observe(&mut self, view: &View, has_opponent_moved: bool) {
        let (variant, opponent) = (self.variant, self.stranger.color);
        let is_royal = |trace: &Trace| variant.class(trace.piece.role) == Class::Royal;
        if has_opponent_moved {
            self.unseen_moves += 1;
            self.struck = view.last_move;
        } else {
            // The player has seen whatever they captured, so its trace is on a square of the move.
            let is_taken = |trace: &Trace| !trace.has_left && view.last_move.contains(trace.square);
            self.traces.retain(|trace| is_royal(trace) || !is_taken(trace));
        }
        let mut known = SquareSet::EMPTY;
        for trace in &mut self.traces {
            match view.cell(trace.square) {
                Cell::Piece(piece) if piece == trace.piece && !trace.has_left => {
                    known |= trace.square
                }
                Cell::Fog => {}
                _ => trace.has_left = true,
            }
        }
        for seen in pieces(view, opponent) {
            if !known.contains(seen.square) {
                self.identify(seen, known);
                known |= seen.square;
                self.unseen_moves = self.unseen_moves.saturating_sub(1);
            }
        }
    }

    /// Moves the likeliest trace to a piece that has come into view. Those on `known` are not it.
    fn identify(&mut self, seen: Trace, known: SquareSet) {
        let variant = self.variant;
        let doubt = |trace: &Trace| {
            let may_have_promoted = !variant.promotion_zone(trace.piece).is_empty();
            let change =
                if trace.piece == seen.piece { 0 } else { may_have_promoted.then_some(100)? };
            let remoteness = trace.remoteness(variant, seen.square, false);
            Some(change + remoteness + u32::from(!trace.has_left))
        };
        let unknown = self.traces.iter_mut().filter(|it| it.has_left || !known.contains(it.square));
        match unknown.filter_map(|trace| Some((doubt(trace)?, trace))).min_by_key(|it| it.0) {
            Some((_, trace)) => *trace = seen,
            None => self.traces.push(seen),
        }
    }
}

fn pieces(view: &View, color: Color) -> Vec<Trace> {
    let traces =
        |(role, squares): (Role, SquareSet)| squares.map(move |at| Trace::at(at, role.of(color)));
    view.army(color).flat_map(traces).collect()
}
