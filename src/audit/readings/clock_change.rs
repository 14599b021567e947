//! The nights on which clocks change. Readings name no country, so the nights of all of them count.

use chrono::{Datelike, Weekday};

use super::Moment;

/// Every change is over by this minute of the day.
const DAWN: u16 = 4 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClockChange {
    /// An hour is skipped.
    Forward,
    /// An hour comes twice.
    Back,
}

#[derive(Clone, Copy)]
enum Sunday {
    First,
    Second,
    Last,
}

/// With their months.
const CHANGES: [(Sunday, u32, ClockChange); 7] = [
    // North America.
    (Sunday::Second, 3, ClockChange::Forward),
    (Sunday::First, 11, ClockChange::Back),
    // Europe.
    (Sunday::Last, 3, ClockChange::Forward),
    (Sunday::Last, 10, ClockChange::Back),
    // Australia, and New Zealand a week earlier in spring.
    (Sunday::First, 10, ClockChange::Forward),
    (Sunday::Last, 9, ClockChange::Forward),
    (Sunday::First, 4, ClockChange::Back),
];

impl ClockChange {
    /// The change that some country makes in the small hours in which `moment` lies.
    pub(crate) fn around(moment: Moment) -> Option<Self> {
        if moment.minute_of_day() > DAWN {
            return None;
        }
        let date = Some(moment.date()).filter(|date| date.weekday() == Weekday::Sun)?;
        let is_that = |sunday| match sunday {
            Sunday::First => date.day() <= 7,
            Sunday::Second => (8..=14).contains(&date.day()),
            Sunday::Last => date.day() + 7 > date.num_days_in_month().into(),
        };
        let change = CHANGES.into_iter().find(|&(sunday, month, _)| month == date.month() && is_that(sunday));
        change.map(|(.., change)| change)
    }
}
