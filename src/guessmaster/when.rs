//! A guess that need not name the day.

use std::fmt;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Span;
use crate::words::date;

/// It prints as `1968`, `March 1968` or `March 30, 1968`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum When {
    Year(i32),
    /// The year, and the month from 1.
    Month(i32, u32),
    Day(NaiveDate),
}

impl When {
    /// Its days, if it is in the calendar.
    pub(crate) fn span(self) -> Option<Span> {
        let first = match self {
            Self::Year(year) => NaiveDate::from_yo_opt(year, 1)?,
            Self::Month(year, month) => NaiveDate::from_ymd_opt(year, month, 1)?,
            Self::Day(date) => date,
        };
        let day = Span::new(first, first)?;
        Some(match self {
            Self::Year(year) => Span::years(year, year),
            Self::Month(..) => Span::month_of(first),
            Self::Day(_) => day,
        })
    }

    /// What a message selects on.
    #[cfg(feature = "gui")]
    pub(super) fn grain(self) -> &'static str {
        match self {
            Self::Year(_) => "year",
            Self::Month(..) => "month",
            Self::Day(_) => "day",
        }
    }

    /// Whether any of its days is among `days`.
    pub(super) fn meets(self, days: Span) -> bool {
        self.span().and_then(|span| span.within(days)).is_some()
    }

    /// The year or the month of `date` where `possible` has several, or else the day itself.
    #[cfg(feature = "gui")]
    pub(super) fn coarsest(date: NaiveDate, possible: Span) -> Self {
        use chrono::Datelike;

        if possible.first().year() != possible.last().year() {
            Self::Year(date.year())
        } else if possible.first().month() != possible.last().month() {
            Self::Month(date.year(), date.month())
        } else {
            Self::Day(date)
        }
    }
}

impl fmt::Display for When {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Year(year) => format!("{year:04}"),
            Self::Month(year, month) => NaiveDate::from_ymd_opt(year, month, 1)
                .map_or_else(|| format!("{year:04}-{month:02}"), date::month_and_year),
            Self::Day(day) => date::long(day),
        })
    }
}
