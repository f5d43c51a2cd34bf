//! Checks that input from any source goes through.

use std::fmt::{self, Display};

use serde::de::DeserializeOwned;
use serde_json::Value;
use sha2::{Digest, Sha256};
use strum::VariantArray;

use crate::base::error::{Error, ErrorKind, Result};
use crate::engine::Level;
use crate::rules::{Variant, catalogue};

/// The most bytes in a JSON body or a line for the referee.
pub const LARGEST_INPUT: usize = 64 * 1024;

pub fn too_large(limit: usize) -> Error {
    ErrorKind::TooLarge.error("too-large").with(|message| message.number("most", limit))
}

pub fn json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    // Serde would also fill a struct from an array.
    if bytes.trim_ascii_start().first() != Some(&b'{') {
        return Err(ErrorKind::Unreadable.error("not-an-object"));
    }
    serde_json::from_slice(bytes).or_else(|error| {
        let retried = serde_json::from_slice(bytes).map(with_integers).and_then(T::deserialize);
        let cause: String = error.to_string().chars().take(200).collect();
        retried.map_err(|_| {
            ErrorKind::Unreadable.error("unreadable-json").with(|m| m.text("cause", cause))
        })
    })
}

/// Turns whole floats into integers: JSON Schema counts `3.0` as an integer, and serde does not.
fn with_integers(value: Value) -> Value {
    const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    match value {
        Value::Object(fields) => {
            fields.into_iter().map(|(name, field)| (name, with_integers(field))).collect()
        }
        other => match other.as_f64() {
            Some(number) if number.fract() == 0.0 && number.abs() < LARGEST_EXACT => {
                Value::from(number as i64)
            }
            _ => other,
        },
    }
}

pub fn variant(key: &str) -> Result<Variant> {
    let unknown = || Error::invalid("variant", "unknown-variant").with(|m| m.excerpt("text", key));
    catalogue::find(key).ok_or_else(unknown)
}

/// A level of the computer.
pub fn level(field: &'static str, number: i64) -> Result<Level> {
    u8::try_from(number).ok().and_then(Level::new).ok_or_else(|| {
        let most = i64::from(Level::STRONGEST.number());
        Error::invalid(field, "unknown-level").with(|message| message.number("most", most))
    })
}

/// Parses `text` as a variant of the enum `T`. The error lists the words that are allowed.
pub fn word<T: VariantArray + Display + Copy>(field: &'static str, text: &str) -> Result<T> {
    T::VARIANTS.iter().copied().find(|word| word.to_string() == text).ok_or_else(|| {
        let words: Vec<String> = T::VARIANTS.iter().map(T::to_string).collect();
        Error::invalid(field, "unknown-word")
            .with(|m| m.text("field", field).text("words", words.join(", ")))
    })
}

/// Checks free text, and returns it trimmed and with `\n` as its line break. It may be empty.
pub fn text(field: &'static str, text: &str, longest: usize) -> Result<String> {
    let text = text.trim().replace("\r\n", "\n");
    let length = text.chars().count();
    if length > longest {
        return Err(Error::invalid(field, "text-too-long")
            .with(|m| m.number("most", longest).number("length", length)));
    }
    if text.chars().any(|symbol| symbol.is_control() && !matches!(symbol, '\n' | '\t')) {
        return Err(Error::invalid(field, "text-control-characters"));
    }
    Ok(text)
}

/// Like [`text`], but the text must not be empty.
pub fn filled_text(field: &'static str, typed: &str, longest: usize) -> Result<String> {
    let text = Some(text(field, typed, longest)?).filter(|text| !text.is_empty());
    text.ok_or_else(|| Error::invalid(field, "text-empty"))
}

/// Checks a name or a title, and returns it with single spaces. It may be empty. It stands among
/// other words, so it may hold no character that would turn those around.
pub fn line(field: &'static str, typed: &str, longest: usize) -> Result<String> {
    let line = text(field, &Vec::from_iter(typed.split_whitespace()).join(" "), longest)?;
    if line.contains(|symbol| matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')) {
        return Err(Error::invalid(field, "text-control-characters"));
    }
    Ok(line)
}

/// Like [`line`], but the line must not be empty.
pub fn filled_line(field: &'static str, typed: &str, longest: usize) -> Result<String> {
    filled_text(field, &line(field, typed, longest)?, longest)
}

/// Writes a name in lower-case ASCII, so that it is found without its accents or its script.
pub fn plain(name: &str) -> String {
    deunicode::deunicode(name).trim().to_ascii_lowercase()
}

/// Tells whether what somebody is about to replace is still what they saw. As a digest of the
/// content it needs no storing, and is the same on every server and after a restore.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version(u64);

impl Version {
    pub fn of(content: &str) -> Self {
        let digest = Sha256::digest(content);
        Self(u64::from_be_bytes(std::array::from_fn(|index| digest[index])))
    }

    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }

    /// Whether a save based on the version `seen` would overwrite a different version. A save that
    /// names no version never conflicts.
    pub fn conflicts_with(self, seen: Option<&str>) -> bool {
        seen.is_some_and(|seen| Self::parse(seen) != Some(self))
    }
}

impl Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
