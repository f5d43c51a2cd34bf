//! A game as one person may see it: what pages, JSON and PGN are made from.

use std::time::Duration;

use chrono::{DateTime, Utc};

use super::clocks::{Countdown, DeadlineBreakdown};
use super::outages::stalls;
use super::{
    Clock, CompetitionGame, ComputerOpponent, Game, Games, Options, State, dead_position, read,
};
use crate::base::error::{ErrorKind, Result};
use crate::base::ids::GameId;
use crate::people::accounts::{Account, Player};
use crate::people::calendars::Vacation;
use crate::rules::{ByColor, Color, Reason, Sight, Variant, Viewer};

/// How long a page waits to learn that its position is dead. Nearly every proof is quicker.
const PROOF_PATIENCE: Duration = Duration::from_millis(500);

/// The game as `viewer` may see it.
pub async fn view(games: &Games, id: GameId, viewer: Option<&Account>) -> Result<GameView> {
    let game = read::latest(&games.db, id).await;
    if game.as_ref().is_err_and(read::is_unreadable) {
        // This also makes lists look at the game more closely.
        stalls::record_whole_turn(games.db.pool(), id).await?;
    }
    let mut game = game?;
    game.use_tablebases(games);
    Ok(GameView::new(dead_position::detect(games, game, PROOF_PATIENCE).await, viewer))
}

/// As [`view`], but an unreadable game comes as far as it can be read.
pub async fn view_even_unreadable(
    games: &Games,
    id: GameId,
    viewer: Option<&Account>,
) -> Result<GameView> {
    match view(games, id, viewer).await {
        Err(error) if read::is_unreadable(&error) => {
            Ok(GameView::new(read::salvaged(games.db.pool(), id).await?, viewer))
        }
        viewed => viewed,
    }
}

pub struct GameView {
    pub(super) game: Game,
    viewer: Viewer,
    /// The viewer's side, if they play in this game.
    pub side: Option<Color>,
}

impl GameView {
    pub(super) fn new(game: Game, viewer: Option<&Account>) -> Self {
        let side = viewer.and_then(|account| game.side_of(account));
        Self { viewer: side.map_or(Viewer::Spectator, Viewer::Player), side, game }
    }

    /// The game with all its secrets. Only a recorded inspection may ask for this.
    pub fn for_arbiter(game: Game) -> Self {
        Self { viewer: Viewer::Arbiter, side: None, game }
    }

    /// The game as the computer may know it, or `None` if it does not play in it.
    pub fn for_computer(self) -> Option<Self> {
        let side = self.computer()?.side;
        Some(Self { viewer: Viewer::Player(side), side: Some(side), ..self })
    }

    /// The board and the actions, as far as the viewer may know them.
    pub fn sight(&self) -> Sight<'_> {
        self.game.sheet.seen_by(self.viewer, !self.state().is_running())
    }

    pub fn id(&self) -> GameId {
        self.game.id
    }

    pub fn variant(&self) -> Variant {
        self.sight().variant()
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

    pub fn competition(&self) -> Option<&CompetitionGame> {
        self.game.competition.as_ref()
    }

    pub fn computer(&self) -> Option<ComputerOpponent> {
        self.game.computer
    }

    pub fn require_side(&self) -> Result<Color> {
        self.side.ok_or_else(|| ErrorKind::Forbidden.error("not-a-player"))
    }

    pub fn require_between_people(&self) -> Result<()> {
        self.game.require_between_people()
    }

    /// Whether the account is an admin, or directs the game's competition.
    pub fn is_overseen_by(&self, account: &Account) -> bool {
        account.is_admin || self.game.is_directed_by(account)
    }

    pub fn require_overseer(&self, account: &Account) -> Result<()> {
        if self.is_overseen_by(account) { Ok(()) } else { account.require_admin() }
    }

    pub fn created_at(&self) -> DateTime<Utc> {
        self.game.created_at
    }

    pub fn has_custom_start(&self) -> bool {
        self.game.custom_start
    }

    /// Whether there are draw requests, decisions or rulings to read.
    pub fn has_admin_history(&self) -> bool {
        self.game.has_admin_history
    }

    pub fn seconds_left(&self, side: Color) -> i64 {
        self.game.time_left(side).num_seconds()
    }

    pub fn countdown(&self, side: Color) -> Countdown {
        self.game.countdown(side)
    }

    /// The side to act, and how its deadline comes about.
    pub fn deadline_breakdown(&self) -> Option<(Color, DeadlineBreakdown)> {
        self.game.deadline_breakdown()
    }

    /// The player's vacation, if it counts in this game.
    pub fn absence(&self, side: Color) -> Option<Vacation> {
        self.game.absence(side)
    }

    pub fn move_ends_vacation(&self) -> bool {
        self.side.and_then(|side| self.absence(side)).is_some_and(|away| !away.is_automatic)
    }

    pub fn seq(&self) -> usize {
        self.sight().seq()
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

    /// The draws that either player can claim.
    pub fn claims(&self) -> Vec<Reason> {
        let is_dead = self.game.is_dead && self.state().is_running();
        let by_counters = self.sight().claims().into_iter().filter(|&it| !self.sets_aside(it));
        is_dead.then_some(Reason::DeadPosition).into_iter().chain(by_counters).collect()
    }

    /// Whether a draw on this ground cannot be claimed, since tablebase claims take its place.
    pub fn sets_aside(&self, claim: Reason) -> bool {
        self.game.sets_aside(claim)
    }

    /// Whether either player can now claim the tablebase's result.
    pub fn is_open_to_tablebase_claims(&self) -> bool {
        self.state().is_running() && self.game.is_open_to_tablebase_claims()
    }

    /// Whether so few pieces are left that a move could open the game to tablebase claims.
    pub fn is_near_tablebase_claims(&self) -> bool {
        let pieces = self.sight().disclosed().map(|sheet| sheet.playthrough().pieces());
        pieces.zip(self.game.tablebases.most_pieces()).is_some_and(|(left, most)| left <= most + 1)
    }

    /// How many more moves bring a side its next time, or `None` if every move does.
    pub fn moves_to_control(&self, side: Color) -> Option<usize> {
        self.clock().moves_to_control(self.game.playthrough().moves_made(side))
    }

    /// Whether an admin has stopped the clocks.
    pub fn are_clocks_stopped(&self) -> bool {
        self.game.are_clocks_stopped()
    }

    /// Whether the game's end shows the players what they must not know while it runs.
    pub fn end_reveals_secrets(&self) -> bool {
        self.game.end_reveals_secrets()
    }

    pub fn is_annulled(&self) -> bool {
        self.game.is_annulled
    }

    /// Whether only the beginning of the game could be read, or not even that.
    pub fn is_damaged(&self) -> bool {
        self.game.damage.is_some()
    }

    /// Whether the game is too damaged to be opened. An annulled one opens as far as it can be read.
    pub fn is_unreadable(&self) -> bool {
        self.is_damaged() && !self.is_annulled()
    }

    /// The late side if the game can be resumed, or else why not. `None` unless it ended on time.
    pub fn resumability(&self) -> Option<Result<Color>> {
        self.game.require_timed_out().ok().map(|_| self.game.require_resumable())
    }

    pub fn can_cancel(&self) -> bool {
        self.game.can_cancel()
    }
}
