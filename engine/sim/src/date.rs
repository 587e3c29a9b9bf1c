//! A day of the calendar, as scripts and daily boards name it.

use std::{fmt, str::FromStr, time::Duration};

use coinop_packs::excerpt;
use serde::{Deserialize, Serialize};
use time::{Month, OffsetDateTime};

/// A day in UTC, written as `2027-01-02`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(time::Date);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("`{0}` is not a date, such as 2027-01-02")]
pub struct NotADate(String);

impl Date {
    /// The day of the moment that is this long after the start of 1970.
    pub fn at(since_1970: Duration) -> Self {
        let since_1970 = since_1970.try_into().unwrap_or(time::Duration::MAX);
        Self(OffsetDateTime::UNIX_EPOCH.saturating_add(since_1970).date())
    }

    pub fn previous(self) -> Option<Self> {
        self.0.previous_day().map(Self)
    }

    /// The seed of this day's runs: its digits. `base:daily` works out the same.
    pub fn seed(self) -> u64 {
        let (year, month, day) = self.0.to_calendar_date();
        u64::from(year.unsigned_abs()) * 10_000 + u64::from(u8::from(month)) * 100 + u64::from(day)
    }
}

impl FromStr for Date {
    type Err = NotADate;

    fn from_str(text: &str) -> Result<Self, NotADate> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            time::Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok().map(Self)
        };
        // A day has one spelling, since that is part of its board's name.
        read().filter(|date| date.to_string() == text).ok_or_else(|| NotADate(excerpt(text).to_string()))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl TryFrom<String> for Date {
    type Error = NotADate;

    fn try_from(text: String) -> Result<Self, NotADate> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_has_one_spelling() {
        let leap_day: Date = "2028-02-29".parse().unwrap();
        assert_eq!((leap_day.to_string().as_str(), leap_day.seed()), ("2028-02-29", 20_280_229));
        for text in ["2027-02-29", "2027-1-02", "2027-01-+2", "27-01-02", "2027-13-01", "2027-01-02 ", ""] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }

    #[test]
    fn the_day_changes_at_midnight_in_utc() {
        let at = |seconds| Date::at(Duration::from_secs(seconds));
        assert_eq!([1_798_761_599, 1_798_761_600].map(|it| at(it).to_string()), ["2026-12-31", "2027-01-01"]);
        assert_eq!(at(1_798_761_600).previous(), Some(at(1_798_761_599)));
        assert_eq!(at(u64::MAX).to_string(), "9999-12-31");
    }
}
