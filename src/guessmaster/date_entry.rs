//! Reading dates as people write them: forgiving, but never guessing.

mod parts;
#[cfg(test)]
mod tests;

use chrono::{Datelike, Month, NaiveDate, Weekday};

use self::parts::{Number, Parts};
use super::text::spelt;
use crate::engine::DateOrder;

/// Why some text is not a date.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DateError {
    /// There is no text.
    #[error("The date is empty. Enter one such as March 9, 2009.")]
    Empty,
    /// It has this word or sign, which belongs in no date.
    #[error("\"{0}\" is not part of a date. Enter one such as March 9, 2009.")]
    Stray(String),
    /// It does not have exactly three parts.
    #[error("A date needs one month, one day and one year, as in March 9, 2009.")]
    Shape,
    /// No part is a year of four digits.
    #[error("Enter the year with four digits, as in 2009.")]
    ShortYear,
    /// A part has a minus sign, or the year is 0000.
    #[error(
        "A date has no negative numbers and no year 0. Enter a year from 0001 to 9999, with four digits."
    )]
    Negative,
    /// The month is 0 or over 12.
    #[error("There is no month {0}. Enter a month from 1 to 12, or its name.")]
    NoSuchMonth(u32),
    /// It is a date only in the order that is not set.
    #[error(
        "There is no month {month}: the date order is set to {}. Swap the numbers, or set it to {}.",
        order_name(*order),
        order_name(other(*order))
    )]
    OtherOrder {
        /// The number in the month's place.
        month: u32,
        /// The order that it was read in.
        order: DateOrder,
    },
    /// It is February 29 of this common year.
    #[error("{0} is not a leap year, so its February has 28 days. Enter another day.")]
    NotLeap(i32),
    /// The month does not have the day.
    #[error("{} {year} has no day {day}. Enter a day from 1 to {}.", month.name(), month.num_days(*year).unwrap_or(31))]
    NoSuchDay {
        /// The year.
        year: i32,
        /// The month.
        month: Month,
        /// The day that it lacks.
        day: u32,
    },
    /// The weekday in the text is not that of this date.
    #[error("{} is a {}. Correct the date, or leave the weekday out.", spelt(*.0), .0.format("%A"))]
    Weekday(NaiveDate),
}

/// The date in `text`. `order` decides only between two bare numbers that come before the year.
pub fn read_date(text: &str, order: DateOrder) -> Result<NaiveDate, DateError> {
    Written::parse(text)?.read(order)
}

pub(crate) fn order_name(order: DateOrder) -> &'static str {
    match order {
        DateOrder::MonthFirst => "month first",
        DateOrder::DayFirst => "day first",
    }
}

pub(super) fn other(order: DateOrder) -> DateOrder {
    match order {
        DateOrder::MonthFirst => DateOrder::DayFirst,
        DateOrder::DayFirst => DateOrder::MonthFirst,
    }
}

/// A date as it was written, perhaps with its month and day still to be told apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Written {
    year: i32,
    rest: MonthAndDay,
    weekday: Option<Weekday>,
}

#[derive(Clone, Copy, Debug)]
enum MonthAndDay {
    Known { month: u32, day: u32 },
    Either(u32, u32),
}

impl Written {
    pub(super) fn parse(text: &str) -> Result<Self, DateError> {
        use MonthAndDay::{Either, Known};
        let Parts { numbers, month, weekday } = Parts::of(text)?;
        let (year, rest) = match (month, &numbers[..]) {
            (Some(month), &[year, day]) if year.is_year() => (year, Known { month, day: day.value }),
            (Some(month), &[day, year]) => (year, Known { month, day: day.value }),
            (None, &[year, month, day]) if year.is_year() && !month.is_ordinal => (year, known(month, day)),
            (None, &[day, month, year]) if day.is_ordinal => (year, known(month, day)),
            (None, &[month, day, year]) if day.is_ordinal && !month.is_year() => (year, known(month, day)),
            (None, &[first, second, year]) if !first.is_year() && !second.is_year() => {
                (year, Either(first.value, second.value))
            }
            _ => return Err(DateError::Shape),
        };
        match year.value {
            _ if !year.is_year() => Err(DateError::ShortYear),
            0 => Err(DateError::Negative),
            year => Ok(Self { year: year.cast_signed(), rest, weekday }),
        }
    }

    pub(super) fn read(self, order: DateOrder) -> Result<NaiveDate, DateError> {
        match self.read_strictly(order) {
            Err(DateError::NoSuchMonth(month)) if self.settles() == Some(other(order)) => {
                Err(DateError::OtherOrder { month, order })
            }
            result => result,
        }
    }

    /// The order that this must be in, if a number is too large to be a month.
    pub(super) fn settles(self) -> Option<DateOrder> {
        match self.rest {
            MonthAndDay::Either(13..=31, 1..=12) => Some(DateOrder::DayFirst),
            MonthAndDay::Either(1..=12, 13..=31) => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    fn read_strictly(self, order: DateOrder) -> Result<NaiveDate, DateError> {
        let (year, (number, day)) = match (self.rest, order) {
            (MonthAndDay::Known { month, day }, _)
            | (MonthAndDay::Either(month, day), DateOrder::MonthFirst)
            | (MonthAndDay::Either(day, month), DateOrder::DayFirst) => (self.year, (month, day)),
        };
        let month = u8::try_from(number).ok().and_then(|number| Month::try_from(number).ok());
        match (month, NaiveDate::from_ymd_opt(year, number, day)) {
            (None, _) => Err(DateError::NoSuchMonth(number)),
            (Some(Month::February), None) if day == 29 => Err(DateError::NotLeap(year)),
            (Some(month), None) => Err(DateError::NoSuchDay { year, month, day }),
            (_, Some(date)) if self.weekday.is_some_and(|day| day != date.weekday()) => {
                Err(DateError::Weekday(date))
            }
            (_, Some(date)) => Ok(date),
        }
    }
}

fn known(month: Number, day: Number) -> MonthAndDay {
    MonthAndDay::Known { month: month.value, day: day.value }
}
