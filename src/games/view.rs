//! A game as one person may see it: what pages, JSON and PGN are made from.

use chrono::{DateTime, Utc};

use super::{Clock, Game, Options, State};
use crate::accounts::{Account, Player};
use crate::rules::{
    ByColor, Choice, Color, Origin, Outcome, Played, Reason, Refusal, Variant, View,
};

pub struct GameView {
    game: Game,
    /// The viewer's side, if they play in this game.
    pub side: Option<Color>,
}

/// What an action would do, before it is confirmed.
pub struct Preview {
    pub played: Played,
    pub board: View,
    pub outcome: Option<Outcome>,
    /// Whether a draw could be claimed together with it.
    pub allows_claim: bool,
}

/// One entry of the move list.
pub struct Entry<'a> {
    pub side: Color,
    pub move_number: u32,
    pub notation: &'a str,
}

/// What the server can tell an admin about a drawn-looking game.
pub struct Findings {
    pub occurrences: usize,
    pub quiet_plies: u32,
    pub can_win: ByColor<bool>,
}

impl GameView {
    pub(super) fn new(game: Game, viewer: Option<&Account>) -> Self {
        Self { side: viewer.and_then(|account| game.side_of(account)), game }
    }

    pub fn id(&self) -> i64 {
        self.game.id
    }

    pub fn variant(&self) -> Variant {
        self.game.play.variant()
    }

    pub fn player(&self, side: Color) -> &Player {
        &self.game.players[side]
    }

    pub fn names(&self) -> ByColor<&str> {
        ByColor::from_fn(|side| self.player(side).name.as_str())
    }

    pub fn state(&self) -> State {
        self.game.state
    }

    pub fn clock(&self) -> Clock {
        self.game.clock
    }

    pub fn options(&self) -> Options {
        self.game.options
    }

    pub fn created_at(&self) -> DateTime<Utc> {
        self.game.created_at
    }

    pub fn has_custom_start(&self) -> bool {
        self.game.custom_start
    }

    pub fn seconds_left(&self, side: Color) -> i64 {
        self.game.time_left(side).num_seconds()
    }

    pub fn seq(&self) -> usize {
        self.game.actions.len()
    }

    pub fn actions(&self) -> &[String] {
        &self.game.actions
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let turns = self.game.play.turns().zip(&self.game.notation);
        turns.map(|((side, move_number), notation)| Entry { side, move_number, notation })
    }

    pub fn board(&self) -> View {
        self.game.play.view()
    }

    pub fn board_after(&self, seq: usize) -> View {
        self.game.play.view_after(seq)
    }

    pub fn is_my_turn(&self) -> bool {
        self.side.is_some() && self.state().to_act() == self.side
    }

    pub fn has_offered_draw(&self) -> bool {
        self.side.is_some() && self.state().draw_offer() == self.side
    }

    /// The opponent's name, while their offer of a draw to the viewer stands.
    pub fn draw_offered_by(&self) -> Option<&str> {
        let offerer = self.state().draw_offer().filter(|&side| self.side == Some(!side))?;
        Some(self.names()[offerer])
    }

    pub fn can_cancel(&self) -> bool {
        self.state().is_running() && !self.game.both_have_moved()
    }

    /// Empty unless it is the viewer's turn.
    pub fn choices(&self) -> Vec<Choice> {
        if self.is_my_turn() { self.game.play.choices() } else { Vec::new() }
    }

    /// Empty unless it is the viewer's turn.
    pub fn legal_actions(&self) -> Vec<String> {
        if self.is_my_turn() { self.game.play.legal_actions() } else { Vec::new() }
    }

    pub fn claims(&self) -> Vec<Reason> {
        if self.state().is_running() { self.game.play.claims() } else { Vec::new() }
    }

    pub fn explain_immobility(&self, origin: Origin) -> Refusal {
        self.game.play.position().explain_immobility(origin)
    }

    pub fn preview(&self, action: &str) -> Result<Preview, Refusal> {
        let mut play = self.game.play.clone();
        let played = play.play(action)?;
        Ok(Preview {
            played,
            board: play.view(),
            outcome: play.outcome(),
            allows_claim: !play.claims().is_empty(),
        })
    }

    pub fn findings(&self) -> Findings {
        let play = &self.game.play;
        Findings {
            occurrences: play.occurrences(),
            quiet_plies: play.quiet_plies(),
            can_win: ByColor::from_fn(|side| play.position().can_win(side)),
        }
    }
}
