//! What other features learn of a change to a game.

use futures_util::future::BoxFuture;
use sqlx::PgConnection;

use super::{Game, Options, State};
use crate::base::competition::CompetitionLink;
use crate::base::error::Result;
use crate::base::ids::{AccountId, GameId};
use crate::base::topic::Topic;
use crate::rules::{ByColor, Color, Playthrough, Variant};

/// Runs in the transaction of the changes, and returns further pages to hint at. An error undoes them.
pub type Reactions =
    for<'a> fn(&'a mut PgConnection, &'a [Event<'a>]) -> BoxFuture<'a, Result<Vec<Topic>>>;

/// One change to a game: a move, an offer, an ending or a ruling. Only its `ending` holds a
/// position, so a reaction to a move cannot pass a secret on.
pub struct Event<'a> {
    pub game: GameId,
    pub players: ByColor<AccountId>,
    pub competition: Option<&'a CompetitionLink>,
    /// The side that the computer plays, or `None` in a game between people.
    pub computer: Option<Color>,
    /// The player who made the change in person, or `None` for the clock or an admin.
    pub actor: Option<Color>,
    pub has_moves: bool,
    pub is_annulled: bool,
    /// It is proved that neither side can win.
    pub is_dead: bool,
    pub before: State,
    pub after: State,
    /// Present if the [result changed](Self::changes_result), unless the game's row is so damaged
    /// that even its variant is unknown.
    pub ending: Option<Ending<'a>>,
}

/// A game has ended, or its result has been replaced or taken back.
pub struct Ending<'a> {
    pub game: GameId,
    pub players: ByColor<AccountId>,
    pub options: Options,
    /// Whether the result belongs in the site's statistics and the explorer.
    pub counts_for_site: bool,
    pub variant: Variant,
    /// The number of turns played.
    pub plies: usize,
    /// The whole game, or the readable beginning of a damaged one that is being annulled.
    pub play: &'a Playthrough,
    pub before: State,
    pub after: State,
}

impl<'a> Event<'a> {
    pub(super) fn new(game: &'a Game, before: State, actor: Option<Color>) -> Self {
        let (players, after, play) = (game.player_ids(), game.state, game.playthrough());
        let is_variant_known = game.damage.as_ref().is_none_or(|damage| damage.is_variant_known);
        let ending = (changes_result(before, after) && is_variant_known).then(|| Ending {
            game: game.id,
            players,
            options: game.options,
            counts_for_site: game.policy.counts && !game.custom_start,
            variant: play.variant(),
            plies: game.damage.as_ref().map_or(play.turns().count(), |damage| damage.actions),
            play,
            before,
            after,
        });
        Self {
            game: game.id,
            players,
            competition: game.competition.as_ref().map(|it| &it.link),
            computer: game.computer.map(|it| it.side),
            actor,
            has_moves: !game.unstored_actions().is_empty(),
            is_annulled: game.is_annulled,
            is_dead: game.is_dead,
            before,
            after,
            ending,
        }
    }

    /// Whether the game has ended, has another result than it had, or runs again.
    pub fn changes_result(&self) -> bool {
        changes_result(self.before, self.after)
    }

    /// The pages that show the change. Spectators see only actions and the state.
    pub(super) fn topics(&self) -> impl Iterator<Item = Topic> + use<> {
        let is_public = self.has_moves || self.before != self.after;
        let players = Color::BOTH.map(|side| Topic::Player(self.players[side]));
        players.into_iter().chain(is_public.then_some(Topic::Game(self.game)))
    }
}

fn changes_result(before: State, after: State) -> bool {
    before != after && !(before.is_running() && after.is_running())
}
