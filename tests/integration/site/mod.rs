//! The pages and the JSON API, through the real router.

mod access;
mod accounts;
mod bad_input;
mod challenges;
mod clocks;
mod dead_positions;
mod draw_requests;
mod endings;
mod first_admin;
mod languages;
mod limits;
pub mod lists;
mod moves;
mod offers;
mod pgn;
mod races;
pub mod routes;
mod security;
mod standstills;
mod statistics;
mod variants;
