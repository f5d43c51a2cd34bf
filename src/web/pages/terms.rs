//! The fields for the terms, which the forms for a challenge and for a competition share.

use askama::Template;
use serde::Deserialize;
use strum::VariantArray;

use crate::base::error::{Error, Result};
use crate::games::{Aid, Clock, Help, Options, Terms};
use crate::play::rating_range::RatingRange;
use crate::play::terms::ProposedTerms;
use crate::rules::{Variant, catalogue};
use crate::web::App;
use crate::web::extract::with_parameter;
use crate::web::page::Page;

const DAY: i64 = 86_400;
const PRESET_DAYS: [i64; 6] = [1, 2, 3, 5, 7, 14];
const UNITS: [(&str, i64); 3] = [("minutes", 60), ("hours", 3600), ("days", DAY)];
const CUSTOM: &str = "custom";
/// The choice of so many moves in so many days.
const SERIES: &str = "series";

/// Its numbers are strings, so that whatever was typed can be shown again.
#[derive(Deserialize)]
#[serde(default)]
pub struct TermsForm {
    pub variant: String,
    /// A preset's seconds per move, or [`SERIES`] or [`CUSTOM`].
    clock: String,
    series_moves: String,
    series_days: String,
    initial: String,
    initial_unit: String,
    increment: String,
    increment_unit: String,
    cap: String,
    cap_unit: String,
    pub rated: bool,
    days_off: bool,
    vacation: bool,
    tablebase_claims: bool,
    books: bool,
    databases: bool,
    tablebases: bool,
    engines: bool,
    min_rating: String,
    max_rating: String,
    pub fen: String,
}

impl Default for TermsForm {
    fn default() -> Self {
        Self {
            variant: String::new(),
            clock: (3 * DAY).to_string(),
            series_moves: "10".into(),
            series_days: "50".into(),
            initial: "7".into(),
            initial_unit: "days".into(),
            increment: "1".into(),
            increment_unit: "days".into(),
            cap: "14".into(),
            cap_unit: "days".into(),
            // A browser sends nothing for a box that is not ticked.
            rated: false,
            days_off: false,
            vacation: false,
            tablebase_claims: false,
            books: false,
            databases: false,
            tablebases: false,
            engines: false,
            min_rating: String::new(),
            max_rating: String::new(),
            fen: String::new(),
        }
    }
}

impl TermsForm {
    /// Ticks the boxes that a new form proposes.
    pub fn with_usual_boxes(self) -> Self {
        Self { days_off: true, vacation: true, books: true, databases: true, ..self }
    }

    /// The form that gives these terms again.
    pub fn of(terms: &Terms, range: RatingRange) -> Self {
        let Terms { clock, options, .. } = *terms;
        let allows = |aid| options.help.is_some_and(|help| help.aids().any(|it| it == aid));
        let [(initial, initial_unit), (increment, increment_unit), (cap, cap_unit)] =
            [clock.initial, clock.increment, clock.cap].map(amount_and_unit);
        let is_preset =
            clock.is_per_move() && PRESET_DAYS.iter().any(|it| it * DAY == clock.initial);
        let mut form = Self {
            variant: terms.variant.key().to_owned(),
            clock: if is_preset { clock.initial.to_string() } else { CUSTOM.to_owned() },
            initial,
            initial_unit,
            increment,
            increment_unit,
            cap,
            cap_unit,
            rated: options.rated,
            days_off: options.days_off,
            vacation: options.vacation,
            tablebase_claims: options.tablebase_claims,
            books: allows(Aid::Books),
            databases: allows(Aid::Databases),
            tablebases: allows(Aid::Tablebases),
            engines: allows(Aid::Engines),
            min_rating: range.min.map(|it| it.to_string()).unwrap_or_default(),
            max_rating: range.max.map(|it| it.to_string()).unwrap_or_default(),
            fen: terms.start.as_ref().map(|start| start.fen()).unwrap_or_default(),
            ..Self::default()
        };
        if clock.moves > 1 {
            form.clock = SERIES.to_owned();
            form.series_moves = clock.moves.to_string();
            form.series_days = (clock.initial / DAY).to_string();
        }
        form
    }

    pub fn proposed(&self) -> Result<ProposedTerms<'_>> {
        Ok(ProposedTerms {
            variant: &self.variant,
            clock: self.clock().ok_or_else(|| Error::invalid("clock", "clock-unreadable"))?,
            options: Options {
                rated: self.rated,
                days_off: self.days_off,
                vacation: self.vacation,
                tablebase_claims: self.tablebase_claims,
                help: Some(self.help()),
            },
            fen: filled(&self.fen),
        })
    }

    /// The lowest and the highest rating.
    pub fn rating_range(&self) -> Result<(Option<i64>, Option<i64>)> {
        let [min, max] = self.rating_limits().map(|(field, text)| {
            filled(text).map(str::parse).transpose().map_err(|_| RatingRange::bad_limit(field))
        });
        Ok((min?, max?))
    }

    fn rating_limits(&self) -> [(&'static str, &str); 2] {
        [("min_rating", &self.min_rating), ("max_rating", &self.max_rating)]
    }

    /// The name, amount and unit of each part of a custom clock.
    fn clock_parts(&self) -> [(&'static str, &str, &str); 3] {
        [
            ("initial", &self.initial, &self.initial_unit),
            ("increment", &self.increment, &self.increment_unit),
            ("cap", &self.cap, &self.cap_unit),
        ]
    }

    fn help(&self) -> Help {
        let ticks = [self.books, self.databases, self.tablebases, self.engines];
        Aid::VARIANTS
            .iter()
            .zip(ticks)
            .filter_map(|(&aid, is_ticked)| is_ticked.then_some(aid))
            .collect()
    }

    fn clock(&self) -> Option<Clock> {
        match self.clock.as_str() {
            CUSTOM => {
                let [initial, increment, cap] =
                    self.clock_parts().map(|(_, amount, unit)| seconds(amount, unit));
                Some(Clock { initial: initial?, increment: increment?, cap: cap?, moves: 1 })
            }
            SERIES => {
                let moves = self.series_moves.trim().parse().ok()?;
                Some(Clock::per_series(moves, seconds(&self.series_days, "days")?))
            }
            preset => preset.parse().ok().map(Clock::per_move),
        }
    }
}

/// Returns what was typed into a field, or `None` if it was left empty.
pub fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

fn seconds(amount: &str, unit: &str) -> Option<i64> {
    let (_, size) = UNITS.into_iter().find(|&(name, _)| name == unit)?;
    Some(amount.trim().parse::<i64>().ok()?.saturating_mul(size))
}

/// Takes the largest unit that fits a whole number of times.
fn amount_and_unit(seconds: i64) -> (String, String) {
    let (unit, size) = UNITS.into_iter().rfind(|(_, size)| seconds % size == 0).unwrap_or(UNITS[0]);
    ((seconds / size).to_string(), unit.to_owned())
}

#[derive(Template)]
#[template(path = "terms/fields.html")]
pub struct TermsFields<'a> {
    page: &'a Page,
    form: &'a TermsForm,
    is_challenge: bool,
    has_rating_range: bool,
    sample_fen: String,
    /// Whether the site and the variant allow tablebase claims.
    offers_claims: bool,
    /// Each preset's value and label.
    clocks: Vec<(String, String)>,
}

impl<'a> TermsFields<'a> {
    pub fn without_rating_range(self) -> Self {
        Self { has_rating_range: false, ..self }
    }

    /// `variant` is that of a challenge. A competition's is chosen in the same form.
    pub fn new(app: &App, page: &'a Page, form: &'a TermsForm, variant: Option<Variant>) -> Self {
        let presets = PRESET_DAYS.map(|days| days * DAY).into_iter();
        let presets = presets.filter(|&time| time >= app.limits().shortest_clock);
        Self {
            page,
            form,
            has_rating_range: true,
            is_challenge: variant.is_some(),
            sample_fen: variant.map(|variant| variant.sample_start().fen()).unwrap_or_default(),
            offers_claims: app.limits().has_tablebases
                && variant.is_none_or(|it| it.has_orthodox_endgames()),
            clocks: presets
                .map(|time| (time.to_string(), page.language.exact_span(time)))
                .collect(),
        }
    }

    /// The address of the position editor, with the form's variant and start.
    fn editor(&self) -> String {
        let variant = catalogue::find(&self.form.variant).unwrap_or_else(catalogue::standard);
        with_parameter(&format!("/editor/{}", variant.key()), "fen", &self.form.fen)
    }

    /// The name of each checkbox, and whether it is ticked.
    fn boxes(&self) -> Vec<(&'static str, bool)> {
        let form = self.form;
        let claims = (self.offers_claims || form.tablebase_claims)
            .then_some(("tablebase_claims", form.tablebase_claims));
        let usual =
            [("rated", form.rated), ("days_off", form.days_off), ("vacation", form.vacation)];
        usual.into_iter().chain(claims).collect()
    }
}
