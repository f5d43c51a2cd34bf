//! A game's card in a list, and the words for its status.

use askama::Template;
use chrono::TimeDelta;

use super::{Board, Notation};
use crate::base::competition;
use crate::base::ids::{AccountId, GameId};
use crate::base::message::Message;
use crate::games::clocks::Countdown;
use crate::games::lists::{PlayerResult, RunningGame, Sort};
use crate::games::{State, Summary};
use crate::people::calendars::Timestamp;
use crate::rules::{ByColor, Color, Due, Variant};
use crate::web::page::Page;

/// Less time than this is shown as a warning.
pub const URGENT_SECONDS: i64 = 12 * 3600;

/// A game in a list. Without a board it is a row of two or three lines.
#[derive(Template)]
#[template(path = "components/game_card.html")]
pub struct GameCard<'a> {
    page: &'a Page,
    id: GameId,
    title: String,
    variant: Variant,
    competition: Option<Message>,
    /// The side of the player whose list the card is in.
    side: Option<Color>,
    position: Option<Thumbnail>,
    status: Option<String>,
    /// How the game ended for the player whose list the card is in.
    result: Option<PlayerResult>,
    /// `None` for a running game without a clock.
    time: Option<Time>,
    is_urgent: bool,
    offers_me_a_draw: bool,
    is_unreadable: bool,
    pub has_unread_message: bool,
}

struct Thumbnail {
    board: Board,
    last_move: Option<String>,
}

/// The time that a card shows. It is the one by which its list is sorted.
enum Time {
    /// This is longer than the time on the clock if days off or a vacation lie before the deadline.
    UntilDeadline(Countdown),
    SinceLastMove(TimeDelta),
    Ended(Timestamp),
}

impl<'a> GameCard<'a> {
    /// A card with a board. `owner` is the player whose list the card is in.
    pub fn new(page: &'a Page, game: &Summary, owner: Option<AccountId>) -> Self {
        Self::row(page, game, owner).with_board(game)
    }

    pub fn row(page: &'a Page, game: &Summary, owner: Option<AccountId>) -> Self {
        let side = Color::BOTH.into_iter().find(|&side| Some(game.players[side].id) == owner);
        let my_side = side.filter(|&side| page.is_own(&game.players[side]));
        let names = names(game);
        let result = |side| match game.state.outcome()?.winner {
            None => Some(PlayerResult::Drawn),
            Some(winner) if winner == side => Some(PlayerResult::Won),
            Some(_) => Some(PlayerResult::Lost),
        };
        Self {
            page,
            id: game.id,
            title: match side {
                Some(side) => page.player_name(names[!side]).into_owned(),
                None => format!("{} – {}", names.white, names.black),
            },
            variant: game.board.variant,
            competition: game.competition.as_deref().map(competition::title),
            side,
            position: None,
            status: Some(step_text(page, game.state, game.board.due, names, my_side)),
            result: side.and_then(result),
            time: match game.state {
                State::Running { deadline, .. } => {
                    deadline.map(|at| Time::UntilDeadline(Countdown::unbroken(at - game.read_at)))
                }
                State::Finished { at, .. } | State::Cancelled { at } => Some(Time::Ended(at)),
            },
            is_urgent: false,
            offers_me_a_draw: false,
            is_unreadable: game.is_unreadable,
            has_unread_message: false,
        }
    }

    /// A row in a list whose heading tells whose turn it is. `is_own` is whether the reader plays
    /// in the game.
    pub fn running(page: &'a Page, game: &RunningGame, sort: Sort, is_own: bool) -> Self {
        let countdown = Countdown::unbroken(game.deadline - game.read_at);
        Self {
            page,
            id: game.id,
            title: game.opponent.clone(),
            variant: game.variant,
            competition: game.competition.as_deref().map(competition::title),
            side: Some(game.side),
            position: None,
            status: None,
            result: None,
            time: Some(if sort.is_by_last_move() {
                Time::SinceLastMove(game.read_at - game.turn_started_at)
            } else {
                Time::UntilDeadline(countdown)
            }),
            is_urgent: is_own && game.is_my_turn && countdown.seconds_left < URGENT_SECONDS,
            offers_me_a_draw: is_own && game.opponent_offers_draw,
            is_unreadable: game.is_stalled,
            has_unread_message: false,
        }
    }

    /// Adds the board and the last move, and names the step that is due unless it is a move.
    pub fn with_board(self, game: &Summary) -> Self {
        let (page, variant) = (self.page, game.board.variant);
        let bottom = variant.orientation(self.side.unwrap_or(Color::White));
        let show = |san: &String| Notation::new(variant, page.language).show(san);
        let my_side = self.side.filter(|&side| page.is_own(&game.players[side]));
        let step = || {
            matches!(game.board.due, Due::SetUp | Due::Mark | Due::Pick(_))
                .then(|| step_text(page, game.state, game.board.due, names(game), my_side))
        };
        Self {
            position: Some(Thumbnail {
                board: Board::thumbnail(page, &game.board, bottom),
                last_move: game.last_notation.as_ref().map(show),
            }),
            status: self.status.or_else(step),
            is_unreadable: game.is_unreadable,
            ..self
        }
    }

    /// Whether a mark must tell of the urgency, since the deadline is not shown.
    fn needs_urgent_mark(&self) -> bool {
        self.is_urgent && matches!(self.time, Some(Time::SinceLastMove(_)))
    }

    fn has_ended(&self) -> bool {
        matches!(self.time, Some(Time::Ended(_)))
    }

    fn has_marks(&self) -> bool {
        self.offers_me_a_draw
            || self.has_unread_message
            || self.is_unreadable
            || self.needs_urgent_mark()
    }
}

fn names(game: &Summary) -> ByColor<&str> {
    ByColor::from_fn(|side| game.players[side].name.as_str())
}

/// Like [`status_text`], but names the step that is due if it is not an ordinary move.
pub fn step_text(
    page: &Page,
    state: State,
    due: Due,
    names: ByColor<&str>,
    my_side: Option<Color>,
) -> String {
    let Some(actor) = state.to_act() else { return status_text(page, state, names, my_side) };
    let key = match (due, my_side == Some(actor)) {
        (Due::SetUp, true) => "status-your-set-up",
        (Due::SetUp, false) => "status-setting-up",
        (Due::Mark, true) => "status-your-mark",
        (Due::Mark, false) => "status-to-mark",
        (Due::Pick(_), true) => "status-your-pick",
        (Due::Pick(_), false) => "status-to-pick",
        _ => return status_text(page, state, names, my_side),
    };
    page.t(key).arg("name", &*page.player_name(names[actor])).to_string()
}

/// Where a game stands, in a few words, for somebody who plays `my_side` in it.
pub fn status_text(
    page: &Page,
    state: State,
    names: ByColor<&str>,
    my_side: Option<Color>,
) -> String {
    let phrase = match state {
        State::Cancelled { .. } => page.t("status-cancelled"),
        State::Running { to_act, .. } if my_side == Some(to_act) => page.t("status-your-move"),
        State::Running { to_act, .. } => {
            page.t("status-to-move").arg("name", &*page.player_name(names[to_act]))
        }
        State::Finished { outcome, .. } => match (outcome.winner, my_side) {
            (None, _) => page.t("status-draw"),
            (Some(winner), Some(side)) => {
                page.t(if winner == side { "status-you-won" } else { "status-you-lost" })
            }
            (Some(winner), None) => {
                page.t("status-winner").arg("name", &*page.player_name(names[winner]))
            }
        }
        .arg("reason", page.word("reason", outcome.reason).to_string()),
    };
    phrase.to_string()
}
