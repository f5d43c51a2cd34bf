//! The terms of a challenge or a competition, as they are entered and as they are stored.

use super::limits::Limits;
use crate::base::error::{Error, Result};
use crate::base::input;
use crate::base::message::Message;
use crate::games::{Aid, Clock, Options, Terms};
use crate::rules::{Playthrough, Position, Variant};

/// Terms as they were entered, not yet validated.
pub struct ProposedTerms<'a> {
    pub variant: &'a str,
    pub clock: Clock,
    pub options: Options,
    pub fen: Option<&'a str>,
}

impl ProposedTerms<'_> {
    pub fn check(&self, limits: Limits) -> Result<Terms> {
        let variant = input::variant(self.variant)?;
        self.clock.check(limits.shortest_clock)?;
        let start = self.fen.map(|fen| read_start(variant, fen)).transpose()?.flatten();
        if self.options.rated && start.is_some() {
            return Err(Error::invalid("rated", "rated-custom-start"));
        }
        let options = self.checked_options(limits, variant)?;
        Ok(Terms { variant, clock: self.clock, options, start })
    }

    fn checked_options(&self, limits: Limits, variant: Variant) -> Result<Options> {
        if !self.options.tablebase_claims {
            Ok(self.options)
        } else if !limits.has_tablebases {
            Err(Error::invalid("tablebase_claims", "no-tablebases"))
        } else if !variant.has_orthodox_endgames() {
            Err(Error::invalid("tablebase_claims", "tablebase-variant"))
        } else {
            // Even a claim that fails tells its player what the tables say.
            let help = self.options.help.map(|help| help.with(Aid::Tablebases));
            Ok(Options { help, ..self.options })
        }
    }
}

/// Returns `None` if the position is the variant's usual start.
pub fn read_start(variant: Variant, fen: &str) -> Result<Option<Position>> {
    let start = Position::from_fen(variant, fen)?;
    if let Some(outcome) = Playthrough::new(start.clone()).outcome() {
        let reason = Message::new(format!("reason-{}", outcome.reason));
        return Err(
            Error::invalid("fen", "start-is-over").with(|message| message.nested("reason", reason))
        );
    }
    Ok(Some(start).filter(|start| Some(start) != variant.fixed_start().as_ref()))
}

/// Reads the terms from a row that has the usual columns for them. Each checked query has a row
/// type of its own, so this cannot be a function.
macro_rules! stored_terms {
    ($row:ident) => {{
        use $crate::base::db::stored;
        use $crate::games::{Clock, Help, Options, Terms};
        let variant = stored::variant(&$row.variant)?;
        Terms {
            variant,
            clock: Clock {
                initial: $row.clock_initial,
                increment: $row.clock_increment,
                cap: $row.clock_cap,
                moves: $row.clock_moves,
            },
            options: Options {
                rated: $row.rated,
                days_off: $row.days_off,
                vacation: $row.vacation,
                tablebase_claims: $row.tablebase_claims,
                help: $row.help.as_deref().map(Help::from_stored),
            },
            start: $row.start_fen.map(|fen| stored::position(variant, &fen)).transpose()?,
        }
    }};
}
pub(super) use stored_terms;
