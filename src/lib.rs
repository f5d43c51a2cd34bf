//! Slowmate, a correspondence-chess server.
//!
//! The modules below are layers: each imports only from those that are declared before it.
//!
//! The product's interface is its commands and routes. This library exists for the program and
//! its tests only.

pub use slowmate_rules as rules;

pub use slowmate_engine as engine;

pub mod pgn;

pub mod base;

mod people;

mod inbox;

pub mod games;

mod records;

mod play;

pub mod mail;

pub mod push;

mod admin;

pub mod reactions;

pub mod web;

pub mod ops;
