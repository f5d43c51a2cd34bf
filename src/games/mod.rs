//! A game's life. One function [starts](start) a game, and one path [changes](change) it.
//!
//! This layer knows nothing of what follows from a change, such as ratings. It reports each change
//! as an [`Event`], and `reactions.rs` lists what happens then.

pub mod analysis;
pub(crate) mod chance;
pub(crate) mod change;
pub(crate) mod clocks;
mod competition;
pub(crate) mod computer;
pub(crate) mod conditionals;
mod dead_position;
mod endings;
mod event;
pub(crate) mod export;
mod game;
mod game_player;
mod help;
pub(crate) mod lists;
pub(crate) mod messages;
mod moves;
pub(crate) mod notes;
pub(crate) mod notices;
pub(crate) mod outages;
pub(crate) mod overruled;
pub(crate) mod proofs;
mod read;
pub(crate) mod referee;
mod rulings;
mod start;
mod state;
mod store;
mod summary;
mod tablebase_claims;
pub mod tablebases;
mod terms;
pub(crate) mod timeouts;
pub(crate) mod verify;
mod view;

pub(crate) use clocks::Clock;
pub(crate) use competition::CompetitionGame;
pub(crate) use computer::ComputerOpponent;
pub(crate) use dead_position::prove as prove_dead;
pub(crate) use endings::{annul_unreadable, answer_draw, cancel, resign};
pub(crate) use event::{Ending, Event, Reactions};
pub(crate) use game::{DrawAnswer, Game, Submission};
pub(crate) use game_player::GamePlayer;
pub(crate) use help::{Aid, Help};
pub(crate) use moves::play;
pub(crate) use read::is_unreadable;
pub(crate) use rulings::Remedy;
pub(crate) use start::{GameOrigin, NewGame, start, start_all};
pub(crate) use state::State;
pub(crate) use summary::{Summary, summarise};
pub(crate) use tablebase_claims::{TablebaseClaim, claim_by_tablebase};
pub(crate) use terms::{Options, Policy, Terms};
pub(crate) use view::{GameView, view, view_even_unreadable};

use crate::base::db::Db;
use tablebases::Tablebases;

/// What an operation needs if it may change a game: the database, and the reactions to a change.
#[derive(Clone)]
pub struct Games {
    pub db: Db,
    pub tablebases: Tablebases,
    react: Reactions,
}

impl Games {
    pub(crate) fn new(db: Db, react: Reactions) -> Self {
        Self { db, tablebases: Tablebases::default(), react }
    }

    pub(crate) fn with_tablebases(self, tablebases: Tablebases) -> Self {
        Self { tablebases, ..self }
    }
}
