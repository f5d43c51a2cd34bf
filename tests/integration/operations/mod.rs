//! What an operator does to a site: checks, backups and upgrades.

mod backup;
mod check;
mod guards;
mod observing;
