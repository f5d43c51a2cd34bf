//! Slowmate, a correspondence-chess server.
//!
//! The product's interface is its commands and routes. This library exists for the program and
//! its tests only.

mod accounts;
mod adjudication;
mod archive;
mod audit;
mod calendar;
mod challenges;
#[doc(hidden)]
pub mod cli;
mod conditionals;
#[doc(hidden)]
pub mod db;
mod error;
mod explorer;
mod games;
mod health;
mod i18n;
mod input;
#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod mail;
mod message;
mod moderation;
mod notation;
mod notify;
mod paging;
mod personal_data;
#[doc(hidden)]
pub mod pgn;
mod ratings;
mod referee;
#[doc(hidden)]
pub mod rules;
mod stats;
mod talk;
#[doc(hidden)]
pub mod web;
mod workers;

/// Locks a collection that no panic can leave half changed.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
