//! Imagines the positions that a game in fog may be in, from one player's views alone.

mod memory;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use slowmate_rules::{Class, Node, Outlook, Sight, Square, SquareSet, Variant};

use crate::{Dice, Limit};
use memory::{Memory, Trace};

/// Each position needs about this many nodes for a first look. In fog, looking at more positions
/// gains more than looking deeper into a few.
const NODES_PER_WORLD: u64 = 300;
const MOST_WORLDS: u64 = 128;
/// The most unseen moves that are imagined. More would only scatter the army.
const MOST_UNSEEN_MOVES: usize = 14;

/// Some positions that fit all that the viewer sees, and are likely after what they have seen.
pub(crate) fn imagine(sight: Sight<'_>, limit: Limit<'_>, dice: &mut Dice) -> Option<Vec<Node>> {
    let (outlook, memory) = (sight.outlook()?, Memory::of(sight));
    let count = limit.nodes().map_or(MOST_WORLDS / 8, |nodes| nodes / NODES_PER_WORLD);
    let worlds = (0..count.clamp(2, MOST_WORLDS)).map(|_| {
        let mut guess = Guess::new(sight.variant(), &outlook, &memory, dice);
        for _ in 0..memory.unseen_moves.min(MOST_UNSEEN_MOVES) {
            guess.move_one(dice);
        }
        outlook.suppose(guess.placed.iter().map(|trace| (trace.square, trace.piece)))
    });
    Some(worlds.collect())
}

/// One way in which the unseen pieces may stand.
struct Guess {
    variant: Variant,
    placed: Vec<Trace>,
    /// The hidden squares that are still empty.
    free: SquareSet,
    /// The squares that are known to hold a piece, seen or not.
    taken: SquareSet,
}

impl Guess {
    fn new(variant: Variant, outlook: &Outlook, memory: &Memory, dice: &mut Dice) -> Self {
        let (hidden, taken) = (outlook.hidden(), outlook.suppose([]).blockers());
        let mut guess = Self { variant, placed: Vec::new(), free: hidden, taken };
        let is_unseen = |trace: &&Trace| trace.has_left || hidden.contains(trace.square);
        let mut unseen: Vec<Trace> = memory.traces.iter().filter(is_unseen).copied().collect();
        for square in outlook.blocked() | (memory.struck & hidden) {
            let is_capture = memory.struck.contains(square);
            let is_royal = |trace: &Trace| variant.class(trace.piece.role) == Class::Royal;
            let doubt = |trace: &Trace| {
                trace.remoteness(variant, square, is_capture) + 4 * u32::from(is_royal(trace))
            };
            let likeliest =
                (0..unseen.len()).min_by_key(|&it| doubt(&unseen[it]) + dice.random_range(0..3));
            let piece = likeliest.map_or(memory.stranger, |index| unseen.swap_remove(index).piece);
            guess.place(Trace::at(square, piece));
            guess.taken |= square;
        }
        // Those that stay are placed first, but the king before all, since it must find a square.
        unseen
            .sort_by_key(|trace| (variant.class(trace.piece.role) != Class::Royal, trace.has_left));
        for trace in unseen {
            let stays = !trace.has_left && guess.free.contains(trace.square);
            let square = if stays { Some(trace.square) } else { guess.refuge(trace, dice) };
            if let Some(square) = square {
                guess.place(Trace::at(square, trace.piece));
            }
        }
        guess
    }

    fn place(&mut self, trace: Trace) {
        self.free -= trace.square;
        self.placed.push(trace);
    }

    /// A hidden square to which a piece may have gone.
    fn refuge(&self, trace: Trace, dice: &mut Dice) -> Option<Square> {
        let squares = self.free & self.variant.allowed_squares(trace.piece);
        squares
            .min_by_key(|&to| trace.remoteness(self.variant, to, false) + dice.random_range(0..4))
    }

    /// Makes a random move within the fog.
    fn move_one(&mut self, dice: &mut Dice) {
        let blockers =
            self.taken | self.placed.iter().map(|trace| trace.square).collect::<SquareSet>();
        let targets = |trace: &Trace| {
            let moves = self.variant.scope(trace.piece, trace.square, blockers).moves;
            moves & self.free & self.variant.allowed_squares(trace.piece)
        };
        let can_move =
            |trace: &Trace| !self.taken.contains(trace.square) && !targets(trace).is_empty();
        let movable: Vec<usize> =
            (0..self.placed.len()).filter(|&it| can_move(&self.placed[it])).collect();
        if let Some(&index) = movable.choose(dice)
            && let Some(to) = targets(&self.placed[index]).choose(dice)
        {
            let from = std::mem::replace(&mut self.placed[index].square, to);
            self.free = (self.free | from) - to;
        }
    }
}
