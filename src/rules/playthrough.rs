//! A game as the rules see it: a start and the actions since.

use super::action::Action;
use super::definition::{MoveLimit, Repetition, Start};
use super::turn_state::TurnState;
use super::{
    Actor, Color, Due, Origin, Outcome, Played, Position, Reason, Refusal, SquareSet, Variant,
};

const CLAIMABLE_OCCURRENCE: usize = 3;
pub(super) const CLAIMABLE_QUIET_PLIES: u32 = 100;
/// A game is drawn after this many actions. Some variants have no other draw that must come, and
/// every action makes a game costlier to show.
pub(super) const MOST_ACTIONS: usize = 5000;

/// A start position and the actions played since. It holds the true state, secrets included.
#[derive(Clone, Debug)]
pub struct Playthrough {
    /// The start, then the state after each action.
    pub(super) states: Vec<TurnState>,
    pub(super) actions: Vec<Action>,
}

impl Playthrough {
    pub fn new(start: Position) -> Self {
        Self { states: vec![TurnState::new(start)], actions: Vec::new() }
    }

    /// Replays stored actions without judging them, so that a corrected rule cannot break an old
    /// game. Returns `None` if one of them does not fit the board at all.
    pub fn recall(start: Position, actions: &[String]) -> Option<Self> {
        let mut game = Self::new(start);
        game.states.reserve(actions.len() + 1);
        game.actions.reserve(actions.len() + 1);
        for action in actions {
            game.push(game.present().recall(action)?);
        }
        Some(game)
    }

    /// Judges an action in any accepted spelling, and plays it.
    pub fn play(&mut self, text: &str) -> Result<Played, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        self.play_on(text)
    }

    /// Like [`play`](Self::play), but ignores draws by rule, which would end a diagram with few
    /// pieces before its first move.
    pub fn play_on(&mut self, text: &str) -> Result<Played, Refusal> {
        let action = self.present().read(text)?;
        let played = self.present().write(&action);
        self.push(action);
        Ok(played)
    }

    pub(super) fn push(&mut self, action: Action) {
        self.states.push(self.present().after(&action));
        self.actions.push(action);
    }

    /// Keeps the first `seq` actions.
    pub(super) fn take_back_to(&mut self, seq: usize) {
        self.actions.truncate(seq);
        self.states.truncate(seq + 1);
    }

    pub(super) fn present(&self) -> &TurnState {
        &self.states[self.actions.len()]
    }

    pub fn variant(&self) -> Variant {
        self.position().variant
    }

    pub fn position(&self) -> &Position {
        &self.present().position
    }

    pub fn due(&self) -> Due {
        self.present().due
    }

    /// Each action with the state before it.
    pub(super) fn history(&self) -> impl Iterator<Item = (&TurnState, &Action)> {
        self.states.iter().zip(&self.actions)
    }

    /// For each board move, the side that made it and its number.
    pub fn turns(&self) -> impl Iterator<Item = (Color, u32)> {
        let moves = self.history().filter(|(_, action)| action.board_move().is_some());
        moves.map(|(before, _)| (before.position.turn, before.position.move_number))
    }

    /// Who made each action.
    pub fn actors(&self) -> impl Iterator<Item = Actor> {
        self.history().map(|(before, _)| before.actor())
    }

    /// Whether a side has taken a turn of its own. Picking the opponent's move does not count.
    pub fn has_moved(&self, side: Color) -> bool {
        self.turns_of(side).next().is_some()
    }

    /// How many moves a side has made, as a time control counts them. A set-up is no move.
    pub fn moves_made(&self, side: Color) -> usize {
        self.turns_of(side).filter(|before| before.due != Due::SetUp).count()
    }

    /// The state before each of a side's own turns.
    fn turns_of(&self, side: Color) -> impl Iterator<Item = &TurnState> {
        let states = self.history().map(|(before, _)| before);
        states.filter(move |before| {
            before.actor() == Actor::Side(side) && before.position.turn == side
        })
    }

    /// Whether the players have seen an outcome of chance that may favour one of them.
    /// `is_own_start` says that the start is the variant's own, not a custom position.
    pub fn has_shown_luck(&self, is_own_start: bool) -> bool {
        let is_dealt = is_own_start && matches!(self.variant().0.start, Start::Dealt { .. });
        is_dealt || self.actions.iter().any(Action::is_chance)
    }

    /// Who acts next, if the game goes on.
    pub fn actor(&self) -> Actor {
        self.present().actor()
    }

    /// Who must act, or `None` if the rules have ended the game.
    pub fn to_act(&self) -> Option<Actor> {
        self.outcome().is_none().then(|| self.actor())
    }

    /// The actions that may be played now, sorted. For chance they are equally likely.
    pub fn legal_actions(&self) -> Vec<String> {
        let present = self.present();
        let legal = if self.outcome().is_some() { Vec::new() } else { present.legal_actions() };
        let mut actions: Vec<String> = legal.iter().map(|action| present.text(action)).collect();
        actions.sort_unstable();
        actions
    }

    /// The squares that can be marked, if a mark is due.
    pub fn markable(&self) -> SquareSet {
        let is_due = self.due() == Due::Mark && self.outcome().is_none();
        if is_due { self.position().markable() } else { SquareSet::EMPTY }
    }

    /// Why a piece that the player picked up has no move.
    pub fn explain_immobility(&self, origin: Origin) -> Refusal {
        self.present().explain_immobility(origin)
    }

    /// Whether `color` can win by the material alone, which is cheap to find out.
    /// [`who_can_win`](Self::who_can_win) proves more.
    pub fn can_win(&self, color: Color) -> bool {
        match self.outcome() {
            Some(outcome) => outcome.winner == Some(color),
            None => self.due() == Due::SetUp || self.position().can_win(color),
        }
    }

    /// A key that is equal for all games that can go on in the same ways after their first `seq`
    /// actions, the move counters aside. It is stored, so its form must not change.
    pub fn key_after(&self, seq: usize) -> String {
        self.states[seq.min(self.actions.len())].key()
    }

    /// How the rules have ended the game, or `None` if it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let (present, position) = (self.present(), self.position());
        match (present.due, self.actions.last()) {
            (Due::SetUp | Due::Rampage, _) => return present.outcome(),
            (_, Some(Action::Rampage(_))) if position.goal_reached().is_some() => {
                let reason = Reason::KingDestroyed;
                return position.goal_reached().map(|outcome| Outcome { reason, ..outcome });
            }
            _ => {}
        }
        let out_of_moves = present.is_out_of_moves(self.actions.len());
        let is_dead = || (position.rules().is_dead)(position);
        present
            .outcome()
            .or_else(|| self.repetition_outcome())
            .or_else(|| out_of_moves.then_some(Outcome::draw(Reason::MoveLimit)))
            .or_else(|| is_dead().then_some(Outcome::draw(Reason::DeadPosition)))
    }

    /// The draws that either player may claim by the counters, which need no proof.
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
        self.occurrences_of(self.position()).count()
    }

    /// Plies since the last capture or pawn move.
    pub fn quiet_plies(&self) -> u32 {
        self.position().quiet_plies
    }

    /// The indices of the states in which the position occurred. The whole history is searched,
    /// since in some variants captures and pawn moves can be undone.
    pub(super) fn occurrences_of(&self, position: &Position) -> impl Iterator<Item = usize> {
        // Few states pass the first test, which is far cheaper than the others.
        let men = position.board.men();
        let alike =
            self.states.iter().enumerate().filter(move |(_, it)| it.position.board.men() == men);
        let repeats = move |it: &Position| std::ptr::eq(it, position) || it.repeats(position);
        alike
            .filter(move |(_, state)| state.is_occurrence() && repeats(&state.position))
            .map(|(seq, _)| seq)
    }

    fn repetition_outcome(&self) -> Option<Outcome> {
        let draw = Outcome::draw(Reason::Repetition);
        let rule = self.position().rules().repetition?;
        match rule {
            _ if self.occurrences() < rule.final_occurrence() => None,
            Repetition::Claimable => Some(draw),
            Repetition::EndsAt(_) => {
                let cycle = &self.states[self.occurrences_of(self.position()).next()? + 1..];
                let always_in_check = |color| {
                    let positions = cycle.iter().map(|state| &state.position);
                    positions.filter(|position| position.turn == color).all(Position::is_check)
                };
                Some(match Color::BOTH.map(always_in_check) {
                    [true, false] => Outcome::win(Color::White, Reason::PerpetualCheck),
                    [false, true] => Outcome::win(Color::Black, Reason::PerpetualCheck),
                    _ => draw,
                })
            }
        }
    }
}

impl TurnState {
    /// Whether this state counts towards a repetition. A roll or a mark leaves the position
    /// standing; it does not bring it about again.
    pub(super) fn is_occurrence(&self) -> bool {
        !matches!(self.due, Due::Rolled(_) | Due::Pick(_))
    }

    /// Whether a limit on its length ends a game of `seq` actions here. A run of the Behemoth that
    /// is due comes first.
    pub(super) fn is_out_of_moves(&self, seq: usize) -> bool {
        self.due != Due::Rampage && (self.position.plies_left() == Some(0) || seq >= MOST_ACTIONS)
    }
}

impl Position {
    /// How many more plies without progress draw the game without a claim. Returns `None` if the
    /// variant has no such limit.
    pub(super) fn plies_left(&self) -> Option<u32> {
        let limit = self.rules().move_limit.and_then(MoveLimit::final_plies)?;
        Some(limit.saturating_sub(self.quiet_plies))
    }

    fn repeats(&self, other: &Self) -> bool {
        self.turn == other.turn
            && self.board == other.board
            && self.hands == other.hands
            && self.unmoved == other.unmoved
            && self.checks_given == other.checks_given
            && self.legal_en_passant() == other.legal_en_passant()
    }
}
