//! A game as one viewer may know it. This is the one place that keeps secrets: whatever shows a
//! game is given a [`Sight`], from which the true position cannot be reached.

use super::action::Action;
use super::playthrough::CLAIMABLE_QUIET_PLIES;
use super::steps::{DieFace, Rampage};
use super::turn_state::TurnState;
use super::{
    ByColor, Choice, Color, Due, Origin, Outcome, Played, Playthrough, Position, Reason, Refusal,
    Square, SquareSet, Variant, View,
};

/// Who is looking at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player(Color),
    Spectator,
    /// A viewer from whom no secret is kept.
    Arbiter,
}

/// A playthrough with the texts of its actions, as they were written when they were played.
#[derive(Clone, Debug)]
pub struct Scoresheet {
    play: Playthrough,
    played: Vec<Played>,
}

impl Playthrough {
    /// Whether some of the game is kept from a player or a spectator, who must then learn nothing
    /// that was worked out from the true position. Fog lifts once the game `is_over`. A set-up
    /// that was never revealed stays secret for good.
    pub fn has_secrets(&self, is_over: bool) -> bool {
        self.due() == Due::SetUp || (self.variant().has_fog() && !is_over)
    }
}

impl Scoresheet {
    pub fn new(start: Position) -> Self {
        Self { play: Playthrough::new(start), played: Vec::new() }
    }

    /// Replays stored actions without judging them, as [`Playthrough::recall`] does.
    pub fn recall(start: Position, actions: Vec<String>, notation: Vec<String>) -> Option<Self> {
        let play = Playthrough::recall(start, &actions)?;
        let texts = actions.into_iter().zip(notation);
        Some(Self {
            play,
            played: texts.map(|(action, notation)| Played { action, notation }).collect(),
        })
    }

    /// Judges an action in any accepted spelling, and plays it.
    pub fn play(&mut self, text: &str) -> Result<&Played, Refusal> {
        self.played.push(self.play.play(text)?);
        Ok(&self.played[self.played.len() - 1])
    }

    /// Plays an action regardless of draws by rule, as [`Playthrough::play_on`] does.
    pub fn play_on(&mut self, text: &str) -> Result<(), Refusal> {
        self.played.push(self.play.play_on(text)?);
        Ok(())
    }

    /// Keeps the first `seq` actions.
    pub fn take_back_to(&mut self, seq: usize) {
        self.played.truncate(seq);
        self.play.take_back_to(seq);
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.play
    }

    pub fn played(&self) -> &[Played] {
        &self.played
    }

    pub fn seen_by(&self, viewer: Viewer, is_over: bool) -> Sight<'_> {
        let has_secrets = self.play.has_secrets(is_over);
        Sight {
            sheet: self,
            viewer,
            is_over,
            has_secrets: has_secrets && viewer != Viewer::Arbiter,
        }
    }
}

/// A game as one viewer may know it. Get one from [`Scoresheet::seen_by`].
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    sheet: &'a Scoresheet,
    viewer: Viewer,
    is_over: bool,
    has_secrets: bool,
}

/// One action, as far as the viewer may know it.
pub struct SeenAction<'a> {
    /// The number of actions up to and including this one.
    pub seq: usize,
    /// The side whose move it is a step of.
    pub side: Color,
    pub move_number: u32,
    pub step: Step,
    /// The action's texts, or `None` if they are hidden from the viewer.
    pub played: Option<&'a Played>,
}

/// The kind of step that an action was, with what pages show of it.
#[derive(Clone, Debug)]
pub enum Step {
    Move,
    SetUp,
    Roll(DieFace),
    /// A mark that left the opponent a pick.
    Mark(Square),
    Rampage(Rampage),
}

/// What an action would do, before it is confirmed. Chance has not acted, and no new square is
/// revealed.
#[derive(Debug)]
pub struct Preview {
    pub played: Played,
    pub board: View,
    pub outcome: Option<Outcome>,
    /// The draw that could be claimed together with the action. Repetition comes first.
    pub claim: Option<Reason>,
}

/// The facts that bear on whether a game should be drawn.
pub struct DrawFacts {
    /// The draws that the position allows a player to claim, even if the game has since ended.
    pub claims: Vec<Reason>,
    pub occurrences: usize,
    pub quiet_plies: u32,
    /// The further plies without progress that end the game or allow a claim, or `None` if the
    /// variant has no such rule.
    pub plies_to_move_limit: Option<u32>,
    /// The number of actions up to the last capture or pawn move, or 0 if there has been none.
    pub last_progress: usize,
    /// Whether each side can win, by the material alone.
    pub can_win: ByColor<bool>,
}

impl<'a> Sight<'a> {
    fn play(self) -> &'a Playthrough {
        &self.sheet.play
    }

    pub fn variant(self) -> Variant {
        self.play().variant()
    }

    /// Whether anything is being kept from this viewer.
    pub fn has_secrets(self) -> bool {
        self.has_secrets
    }

    /// The same game to look at, in which the viewer cannot act.
    pub fn read_only(self) -> Self {
        Self { is_over: true, ..self }
    }

    /// The number of actions so far.
    pub fn seq(self) -> usize {
        self.sheet.played.len()
    }

    pub fn due(self) -> Due {
        self.play().due()
    }

    /// The whole game, or `None` if any of it is secret.
    pub fn disclosed(self) -> Option<&'a Scoresheet> {
        (!self.has_secrets).then_some(self.sheet)
    }

    /// The FEN of the start, or `None` while it would tell a secret.
    pub fn start_fen(self) -> Option<String> {
        let start = &self.play().states[0].position;
        let is_known = !self.has_secrets || self.variant().fixed_start().as_ref() == Some(start);
        is_known.then(|| start.fen())
    }

    fn knows_actions_of(self, side: Color) -> bool {
        !self.has_secrets || self.viewer == Viewer::Player(side)
    }

    pub fn actions(self) -> impl DoubleEndedIterator<Item = SeenAction<'a>> {
        (0..self.seq()).map(move |index| {
            let states = &self.play().states;
            let before = &states[index].position;
            let (step, mover) = match self.play().actions[index] {
                Action::Move(_) | Action::MarkAndMove(_) => (Step::Move, before),
                Action::SetUp(_) => (Step::SetUp, before),
                Action::Roll(face) => (Step::Roll(face), before),
                Action::Mark(square) => (Step::Mark(square), before),
                Action::Rampage(run) => {
                    (Step::Rampage(before.rampage(run)), &states[index.saturating_sub(1)].position)
                }
            };
            let played = self.knows_actions_of(mover.turn).then_some(&self.sheet.played[index]);
            SeenAction {
                seq: index + 1,
                side: mover.turn,
                move_number: mover.move_number,
                step,
                played,
            }
        })
    }

    /// Each action's canonical text and its notation, with `None` for an action that is hidden.
    pub fn texts(self) -> (Vec<Option<String>>, Vec<Option<String>>) {
        let texts = |played: &Played| (played.action.clone(), played.notation.clone());
        self.actions().map(|entry| entry.played.map(texts).unzip()).unzip()
    }

    /// The last board move among the first `seq` actions.
    pub fn last_move(self, seq: usize) -> Option<SeenAction<'a>> {
        self.actions().rev().find(|entry| entry.seq <= seq && matches!(entry.step, Step::Move))
    }

    /// The numbers of actions after which the game stood still: those where chance did not go on.
    pub fn stops(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..=self.seq()).filter(move |&seq| self.is_stop(seq))
    }

    fn is_stop(self, seq: usize) -> bool {
        !self.play().actions.get(seq).is_some_and(Action::is_chance)
    }

    pub fn board(self) -> View {
        self.board_after(self.seq())
    }

    /// The board as the viewer saw it after the first `seq` actions.
    pub fn board_after(self, seq: usize) -> View {
        let seq = seq.min(self.seq());
        self.as_seen(self.play().view_after(seq), seq)
    }

    /// Each of the [stops](Self::stops), with the board as the viewer saw it there.
    pub fn boards(self) -> impl Iterator<Item = (usize, View)> {
        let views = self.play().views().enumerate().filter(move |&(seq, _)| self.is_stop(seq));
        views.map(move |(seq, view)| (seq, self.as_seen(view, seq)))
    }

    /// Turns the true board after `seq` actions into the one that the viewer saw.
    fn as_seen(self, view: View, seq: usize) -> View {
        let states = &self.play().states;
        let mut view = self.conceal(view, &states[seq]);
        if let Some(before) = seq.checked_sub(1).map(|last| &states[last].position)
            && !self.knows_actions_of(before.turn)
        {
            // Of the opponent's move, a player knows only which of their pieces it captured.
            view.last_move = match self.viewer {
                Viewer::Player(side) => {
                    before.board.side(side) - states[seq].position.board.side(side)
                }
                Viewer::Spectator | Viewer::Arbiter => SquareSet::EMPTY,
            };
        }
        view
    }

    /// Covers what the viewer could not see at `state`.
    fn conceal(self, mut view: View, state: &TurnState) -> View {
        if !self.has_secrets {
            return view;
        }
        let visible = match self.viewer {
            Viewer::Player(side) if state.due == Due::SetUp => self.variant().half(side),
            Viewer::Player(side) => state.position.visible_squares(side),
            Viewer::Spectator | Viewer::Arbiter => {
                view.lost = ByColor::default();
                SquareSet::EMPTY
            }
        };
        view.limited_to(visible)
    }

    /// The game, if the viewer is the one to act in it. What they can do tells them no secret.
    pub(super) fn to_act_in(self) -> Option<&'a Playthrough> {
        let is_actor = match self.viewer {
            Viewer::Player(side) => self.play().actor().side() == Some(side),
            Viewer::Spectator => false,
            Viewer::Arbiter => true,
        };
        (is_actor && !self.is_over).then(|| self.play())
    }

    pub fn can_act(self) -> bool {
        self.to_act_in().is_some()
    }

    pub fn legal_actions(self) -> Vec<String> {
        self.to_act_in().map(Playthrough::legal_actions).unwrap_or_default()
    }

    pub fn markable(self) -> SquareSet {
        self.to_act_in().map(Playthrough::markable).unwrap_or_default()
    }

    pub fn explain_immobility(self, origin: Origin) -> Refusal {
        self.to_act_in().map_or(Refusal::NotDue, |play| play.explain_immobility(origin))
    }

    pub fn preview(self, action: &str) -> Result<Preview, Refusal> {
        let mut play = self.to_act_in().ok_or(Refusal::NotDue)?.clone();
        let played = play.play(action)?;
        Ok(self.preview_of(&play, play.view(), played))
    }

    /// Each way to take the step that is due on a board, with its preview. A mark is listed for each
    /// piece that can go there. Promotions that all come to the same, as in an explosion, count once.
    pub fn previews(self) -> Vec<(Choice, Preview)> {
        let Some(play) = self.to_act_in().filter(|play| play.outcome().is_none()) else {
            return Vec::new();
        };
        let (present, past) = (play.present(), play.past(self.seq()));
        let (legal, mut after) = (present.position.legal_moves(), play.clone());
        let mut previews: Vec<(Choice, Preview)> = Vec::with_capacity(legal.len());
        let mut preview = |candidate| {
            let action = present.action_by(candidate)?;
            after.take_back_to(self.seq());
            after.push(action.clone());
            let played = present.write_among(&action, &legal, after.position());
            let choice = present.position.choice(candidate, played.action.clone())?;
            let view = after.view_of(&after.following(&past)?);
            Some((choice, self.preview_of(&after, view, played)))
        };
        for (choice, preview) in legal.iter().filter_map(|&candidate| preview(candidate)) {
            let is_same = |(other, its): &(Choice, Preview)| {
                (other.origin, other.to) == (choice.origin, choice.to)
                    && its.board.changed_squares(&preview.board).is_empty()
            };
            if !choice.promotes || !previews.iter().any(is_same) {
                previews.push((choice, preview));
            }
        }
        previews
    }

    /// `play` is the game with the action played, and `view` is its true board.
    fn preview_of(self, play: &Playthrough, view: View, played: Played) -> Preview {
        // The player sees the king that they take. Any other ending rests on what they cannot see.
        let is_foreseeable =
            |outcome: &Outcome| !self.has_secrets || outcome.reason == Reason::KingCaptured;
        Preview {
            played,
            board: self.conceal(view, self.play().present()),
            outcome: play.outcome().filter(is_foreseeable),
            claim: play.claims().first().copied().filter(|_| !self.has_secrets),
        }
    }

    pub fn claims(self) -> Vec<Reason> {
        if self.has_secrets || self.is_over { Vec::new() } else { self.play().claims() }
    }

    /// Returns `None` while any of the game is secret.
    pub fn draw_facts(self) -> Option<DrawFacts> {
        let play = &self.disclosed()?.play;
        let is_progress = |&seq: &usize| {
            play.actions[seq - 1].board_move().is_some()
                && play.states[seq].position.quiet_plies == 0
        };
        let plies_left = CLAIMABLE_QUIET_PLIES.saturating_sub(play.quiet_plies());
        Some(DrawFacts {
            claims: play.claims(),
            plies_to_move_limit: play.position().rules().move_limit.map(|_| plies_left),
            last_progress: (1..=self.seq()).rfind(is_progress).unwrap_or(0),
            occurrences: play.occurrences(),
            quiet_plies: play.quiet_plies(),
            can_win: ByColor::from_fn(|side| play.can_win(side)),
        })
    }
}
