//! Reading the words that rows hold. One that this release does not know is the server's fault.

use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::engine::Level;
use crate::rules::{Position, Variant, catalogue};

pub fn word<T: FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| Error::fault(format!("unknown stored word {text:?}")))
}

pub fn variant(key: &str) -> Result<Variant> {
    catalogue::find(key).ok_or_else(|| Error::fault(format!("unknown stored variant {key:?}")))
}

pub fn position(variant: Variant, fen: &str) -> Result<Position> {
    Position::from_unchecked_fen(variant, fen)
        .map_err(|_| Error::fault(format!("unreadable stored position {fen:?}")))
}

pub fn level(number: i32) -> Result<Level> {
    let level = u8::try_from(number).ok().and_then(Level::new);
    level.ok_or_else(|| Error::fault(format!("unknown stored level {number}")))
}
