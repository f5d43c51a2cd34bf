//! A game as the rules see it: a start and the moves since.

use super::definition::{MoveLimit, Repetition};
use super::{Color, Move, Outcome, Position, Reason, Refusal, Variant};

const CLAIMABLE_OCCURRENCE: usize = 3;
const FINAL_OCCURRENCE: usize = 5;
const CLAIMABLE_QUIET_PLIES: u32 = 100;
const FINAL_QUIET_PLIES: u32 = 150;

#[derive(Clone, Debug)]
pub struct Playthrough {
    /// The start, then the position after each move.
    pub(super) positions: Vec<Position>,
    pub(super) moves: Vec<Move>,
}

/// An action that was played, in the two forms that are stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub action: String,
    pub notation: String,
}

impl Playthrough {
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    /// Replays stored actions without judging them, so that a corrected rule cannot break an old
    /// game. `None` if one of them does not fit the board at all.
    pub fn recall(start: Position, actions: &[String]) -> Option<Self> {
        let mut game = Self::new(start);
        for action in actions {
            game.push(game.position().recall_move(action)?);
        }
        Some(game)
    }

    /// Judges an action in any accepted spelling, and plays it.
    pub fn play(&mut self, text: &str) -> Result<Played, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let position = self.position();
        let chosen = position.read_move(text)?;
        let played = Played { action: position.action(chosen), notation: position.san(chosen) };
        self.push(chosen);
        Ok(played)
    }

    fn push(&mut self, played: Move) {
        self.positions.push(self.position().after(played));
        self.moves.push(played);
    }

    pub fn variant(&self) -> Variant {
        self.position().variant
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// For each action, the side that made it and the number of its move.
    pub fn turns(&self) -> impl Iterator<Item = (Color, u32)> {
        self.positions[..self.moves.len()].iter().map(|before| (before.turn, before.move_number))
    }

    /// The side that must act, unless the rules have ended the game.
    pub fn to_act(&self) -> Option<Color> {
        self.outcome().is_none().then(|| self.position().turn)
    }

    /// The actions that may be played now, sorted.
    pub fn legal_actions(&self) -> Vec<String> {
        let mut actions: Vec<String> =
            self.choices().into_iter().map(|choice| choice.action).collect();
        actions.sort();
        actions
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let rules = position.rules();
        let out_of_moves = rules.move_limit == Some(MoveLimit::ClaimableThenAutomatic)
            && position.quiet_plies >= FINAL_QUIET_PLIES;
        position
            .outcome()
            .or_else(|| self.repetition_outcome())
            .or_else(|| out_of_moves.then_some(Outcome::draw(Reason::MoveLimit)))
            .or_else(|| (rules.is_dead)(position).then_some(Outcome::draw(Reason::DeadPosition)))
    }

    /// The draws that either player may claim in the position as it stands.
    pub fn claims(&self) -> Vec<Reason> {
        let rules = self.position().rules();
        let repeated = matches!(rules.repetition, Some(Repetition::Claimable))
            && self.occurrences() >= CLAIMABLE_OCCURRENCE;
        let stalled = rules.move_limit.is_some() && self.quiet_plies() >= CLAIMABLE_QUIET_PLIES;
        let claims = [(repeated, Reason::Repetition), (stalled, Reason::MoveLimit)];
        let held = claims.into_iter().filter(|&(holds, _)| holds && self.outcome().is_none());
        held.map(|(_, reason)| reason).collect()
    }

    /// How often the present position has stood on the board, this time included.
    pub fn occurrences(&self) -> usize {
        self.plies_with_this_position().count()
    }

    /// Plies since the last capture or pawn move.
    pub fn quiet_plies(&self) -> u32 {
        self.position().quiet_plies
    }

    /// The whole history is searched: in some variants captures and pawn moves can be undone.
    fn plies_with_this_position(&self) -> impl Iterator<Item = usize> {
        (0..self.positions.len()).filter(|&ply| self.positions[ply].repeats(self.position()))
    }

    fn repetition_outcome(&self) -> Option<Outcome> {
        let draw = Outcome::draw(Reason::Repetition);
        match self.position().rules().repetition? {
            Repetition::Claimable => (self.occurrences() >= FINAL_OCCURRENCE).then_some(draw),
            Repetition::EndsAt(last) if self.occurrences() >= last => {
                let cycle = &self.positions[self.plies_with_this_position().next()? + 1..];
                let always_in_check = |color| {
                    cycle.iter().filter(|position| position.turn == color).all(Position::is_check)
                };
                Some(match Color::BOTH.map(always_in_check) {
                    [true, false] => Outcome::win(Color::White, Reason::PerpetualCheck),
                    [false, true] => Outcome::win(Color::Black, Reason::PerpetualCheck),
                    _ => draw,
                })
            }
            Repetition::EndsAt(_) => None,
        }
    }
}

impl Position {
    fn repeats(&self, other: &Self) -> bool {
        self.turn == other.turn
            && self.board == other.board
            && self.hands == other.hands
            && self.unmoved == other.unmoved
            && self.checks_given == other.checks_given
            && self.legal_en_passant() == other.legal_en_passant()
    }
}
