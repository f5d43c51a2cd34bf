//! A player's private analysis of a game.
