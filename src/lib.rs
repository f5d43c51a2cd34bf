//! Slowmate, a correspondence-chess server.
//!
//! The product's interface is its commands and routes. This library exists for the program and
//! its tests only.

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod db;
mod error;
mod i18n;
mod input;
mod message;
mod referee;
#[doc(hidden)]
pub mod rules;
