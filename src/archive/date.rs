//! The date of a game, of which often only a part is known.

use std::fmt;

use chrono::NaiveDate;

/// Displayed as `1997-05-11`, `1997-05` or `1997`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u16,
    pub month: Option<u8>,
    /// Only together with a month.
    pub day: Option<u8>,
}

impl Date {
    /// Reads `1997.05.??`, `1997-05-11`, `19970511` and `11. 5. 1997`. Of `05/11/1997`, which
    /// could be either of two days, only the year is certain.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() == 8 && text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Self::read(&[&text[..4], &text[4..6], &text[6..]].join("."));
        }
        let parts = text.split(['.', '-', '/', ' ']).filter(|part| !part.is_empty());
        let parts: Vec<&str> = parts.take(3).collect();
        let year_at = parts.iter().position(|part| part.len() == 4 && part != &"????")?;
        let year = parts[year_at].parse().ok().filter(|&year| year > 0)?;
        let number = |index: usize| parts.get(index)?.parse::<u8>().ok();
        let (month, day) = match (year_at, number(0), number(1)) {
            (0, ..) => (number(1), number(2)),
            (1, month, _) => (month, None),
            (_, month, day @ Some(13..)) => (month, day),
            (_, day, month) if text.contains('.') || day > Some(12) || day == month => (month, day),
            _ => (None, None),
        };
        let exists = |month: u8, day: u8| {
            NaiveDate::from_ymd_opt(i32::from(year), month.into(), day.into()).is_some()
        };
        let month = month.filter(|&month| exists(month, 1));
        let day = day.filter(|&day| month.is_some_and(|month| exists(month, day)));
        Some(Self { year, month, day })
    }

    /// Nothing, unless the day is known.
    pub fn whole(self) -> Option<NaiveDate> {
        NaiveDate::from_ymd_opt(self.year.into(), self.month?.into(), self.day?.into())
    }

    /// Whether `text` has numbers that [`read`](Self::read) could not place.
    pub(super) fn is_partly_unread(text: &str) -> bool {
        let runs = text.split(|symbol: char| !symbol.is_ascii_digit());
        let numbers = runs.filter(|run| !run.trim_start_matches('0').is_empty()).count();
        numbers > Self::read(text).map_or(0, |date| date.to_string().split('-').count())
    }

    /// As the `Date` tag has it.
    pub(super) fn tag(date: Option<Self>) -> String {
        let known = date.map_or_else(String::new, |date| date.to_string().replace('-', "."));
        format!("{known}{}", &"????.??.??"[known.len()..])
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        [self.month, self.day].into_iter().flatten().try_for_each(|part| write!(f, "-{part:02}"))
    }
}

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn as_much_of_a_date_is_kept_as_is_certain() {
        for (written, tag) in [
            ("1997.05.11", "1997.05.11"),
            ("1997-5-11", "1997.05.11"),
            ("19970511", "1997.05.11"),
            ("11. 5. 1997", "1997.05.11"),
            ("5/1997", "1997.05.??"),
            ("1997.??.11", "1997.??.??"),
            ("1997.02.30", "1997.02.??"),
            ("1997.00.00", "1997.??.??"),
            ("05/11/1997", "1997.??.??"),
            ("05/25/1997", "1997.05.25"),
            ("25/05/1997", "1997.05.25"),
            ("????.??.??", "????.??.??"),
            ("last summer", "????.??.??"),
        ] {
            assert_eq!(Date::tag(Date::read(written)), tag, "{written}");
        }
    }
}
