//! Slowmate, a correspondence-chess server.

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod db;
