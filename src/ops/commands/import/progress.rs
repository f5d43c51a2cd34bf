//! An import's progress and messages. The bar is drawn only if standard error is a terminal.

use std::fmt;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard};

use indicatif::{ProgressBar, ProgressStyle};

use super::super::output::printable;
use crate::base::i18n::Language;
use crate::records::archive::Stored;

pub(super) struct Progress {
    bar: ProgressBar,
    totals: Mutex<Totals>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    imported: usize,
    duplicate: usize,
    enriched: usize,
    pub failed: usize,
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} imported, {} duplicate, {} failed",
            self.imported, self.duplicate, self.failed
        )
    }
}

impl Progress {
    /// `size` is the number of bytes to read, if it is known.
    pub fn new(size: Option<u64>) -> Self {
        let (bar, template) = match size {
            Some(size) => (ProgressBar::new(size), "{wide_bar} {percent:>3} %, {eta} left  {msg}"),
            None => (ProgressBar::no_length(), "{spinner} {decimal_bytes}  {msg}"),
        };
        let style = ProgressStyle::with_template(template).expect("a valid template");
        Self { bar: bar.with_style(style), totals: Mutex::default() }
    }

    pub fn advance(&self, bytes: u64) {
        self.bar.inc(bytes);
    }

    pub fn stored(&self, stored: &Stored) {
        stored.failures.iter().for_each(|cause| self.fail(Language::English.format(cause)));
        let mut totals = self.totals();
        totals.imported += stored.imported;
        totals.duplicate += stored.duplicate;
        totals.enriched += stored.enriched;
        self.bar.set_message(totals.to_string());
    }

    pub fn fail(&self, report: impl fmt::Display) {
        self.totals().failed += 1;
        self.note(report);
    }

    pub fn note(&self, text: impl fmt::Display) {
        let line = printable(text) + "\n";
        let _ = self.bar.suspend(|| io::stderr().write_all(line.as_bytes()));
    }

    /// Prints the text only if standard error is a terminal.
    pub fn hint(&self, text: fmt::Arguments<'_>) {
        if !self.bar.is_hidden() {
            self.note(text);
        }
    }

    pub fn finish(&self) -> Totals {
        self.bar.finish_and_clear();
        let totals = *self.totals();
        if totals.enriched > 0 {
            let count = totals.enriched;
            self.note(format_args!("{count} enriched: duplicates that added annotations or tags."));
        }
        totals
    }

    fn totals(&self) -> MutexGuard<'_, Totals> {
        crate::base::lock(&self.totals)
    }
}
