//! A run of days, and what halving it takes.

use std::fmt;
use std::ops::RangeInclusive;

use chrono::{Datelike, Days, Months, NaiveDate};
use serde::{Deserialize, Serialize};

use super::text::spelt;
use crate::words::{phrase, words};

/// The years that can be typed with four digits.
pub(super) const YEARS: RangeInclusive<i32> = 1..=9999;

/// One or more days in a row, within the years 1 to 9999. It prints as `March 1, 1968 to May 5, 1970`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(NaiveDate, NaiveDate)", into = "(NaiveDate, NaiveDate)")]
pub struct Span {
    first: NaiveDate,
    last: NaiveDate,
}

impl Span {
    /// The days from `first` to `last`, both included, if there are any.
    pub fn new(first: NaiveDate, last: NaiveDate) -> Option<Self> {
        (first <= last && YEARS.contains(&first.year()) && YEARS.contains(&last.year()))
            .then_some(Self { first, last })
    }

    /// The whole of the years `first` to `last`, as far as they can be typed.
    pub(super) fn years(first: i32, last: i32) -> Self {
        let day = |year: i32, month, day| {
            NaiveDate::from_ymd_opt(year.clamp(*YEARS.start(), *YEARS.end()), month, day).unwrap_or_default()
        };
        Self { first: day(first, 1, 1), last: day(last.max(first), 12, 31) }
    }

    /// The month that `date` is in.
    pub(super) fn month_of(date: NaiveDate) -> Self {
        let first = date - Days::new(date.day0().into());
        Self { first, last: first + Months::new(1) - Days::new(1) }
    }

    pub(super) fn day(date: NaiveDate) -> Self {
        Self { first: date, last: date }
    }

    /// The earliest day.
    pub fn first(self) -> NaiveDate {
        self.first
    }

    /// The latest day.
    pub fn last(self) -> NaiveDate {
        self.last
    }

    /// How many days there are.
    pub fn days(self) -> u32 {
        self.last.num_days_from_ce().abs_diff(self.first.num_days_from_ce()) + 1
    }

    /// Whether `date` is one of the days.
    pub fn contains(self, date: NaiveDate) -> bool {
        (self.first..=self.last).contains(&date)
    }

    /// The day in the middle; of two, the earlier.
    pub fn middle(self) -> NaiveDate {
        self.first + Days::new(u64::from(self.days() - 1) / 2)
    }

    /// The days before `date`, if there are any.
    pub fn before(self, date: NaiveDate) -> Option<Self> {
        Self::new(self.first, date.pred_opt()?.min(self.last))
    }

    /// The days after `date`, if there are any.
    pub fn after(self, date: NaiveDate) -> Option<Self> {
        Self::new(date.succ_opt()?.max(self.first), self.last)
    }

    /// The days that are also in `other`, if there are any.
    pub fn within(self, other: Self) -> Option<Self> {
        Self::new(self.first.max(other.first), self.last.min(other.last))
    }

    /// The most guesses that halving needs to find one of these days.
    pub fn most_guesses(self) -> u32 {
        self.days().ilog2() + 1
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self.days() {
            1 => spelt(self.first),
            _ => words!("guessmaster-span", first = spelt(self.first), last = spelt(self.last)),
        })
    }
}

impl TryFrom<(NaiveDate, NaiveDate)> for Span {
    type Error = &'static str;

    fn try_from((first, last): (NaiveDate, NaiveDate)) -> Result<Self, Self::Error> {
        Self::new(first, last).ok_or(phrase!("guessmaster-illegal-span"))
    }
}

impl From<Span> for (NaiveDate, NaiveDate) {
    fn from(span: Span) -> Self {
        (span.first, span.last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guessmaster::date;

    #[test]
    fn a_month_knows_its_leap_day() {
        assert_eq!(Span::month_of(date(2000, 2, 10)).to_string(), "February 1, 2000 to February 29, 2000");
        assert_eq!(Span::month_of(date(1900, 2, 28)).days(), 28);
        assert_eq!(Span::month_of(date(9999, 12, 31)).days(), 31);
    }

    #[test]
    fn a_date_outside_cuts_off_all_or_nothing() {
        let year = Span::years(1968, 1968);
        assert_eq!((year.before(date(1968, 1, 1)), year.after(date(1900, 1, 1))), (None, Some(year)));
        assert_eq!((year.before(NaiveDate::MAX), year.after(NaiveDate::MAX)), (Some(year), None));
    }
}
