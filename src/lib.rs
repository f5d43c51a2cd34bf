//! Slowmate, a correspondence-chess server.
//!
//! The product's interface is its commands and routes. This library exists for the program and
//! its tests only.

mod accounts;
mod adjudication;
mod challenges;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod db;
mod error;
mod games;
mod i18n;
mod input;
#[doc(hidden)]
pub mod jobs;
mod message;
mod paging;
mod pgn;
mod referee;
#[doc(hidden)]
pub mod rules;
mod stats;
#[doc(hidden)]
pub mod web;
