//! Reading dates as people write them: forgiving, but never guessing.

mod parts;
#[cfg(test)]
mod tests;
mod vocabulary;

use chrono::{Datelike, Month, NaiveDate, Weekday};

use self::parts::{Number, Parts};
use super::text::spelt;
use super::{Span, When};
use crate::engine::DateOrder;
use crate::words::{date, phrase, words};

/// Why some text is not a date.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DateError {
    /// There is no text.
    #[error("{}", phrase!("guessmaster-date-empty"))]
    Empty,
    /// It has this word or sign, which belongs in no date.
    #[error("{}", words!("guessmaster-date-stray", text = .0))]
    Stray(String),
    /// It does not have exactly three parts.
    #[error("{}", phrase!("guessmaster-date-shape"))]
    Shape,
    /// No part is a year of four digits.
    #[error("{}", phrase!("guessmaster-date-short-year"))]
    ShortYear,
    /// A part has a minus sign, or the year is 0000.
    #[error("{}", phrase!("guessmaster-date-negative"))]
    Negative,
    /// The month is 0 or over 12.
    #[error("{}", words!("guessmaster-date-no-such-month", month = .0))]
    NoSuchMonth(u32),
    /// It is a date only in the order that is not set.
    #[error("{}", match order {
        DateOrder::MonthFirst => words!("guessmaster-date-not-month-first", month),
        DateOrder::DayFirst => words!("guessmaster-date-not-day-first", month),
    })]
    OtherOrder {
        /// The number in the month's place.
        month: u32,
        /// The order that it was read in.
        order: DateOrder,
    },
    /// It is February 29 of this common year.
    #[error("{}", words!("guessmaster-date-not-leap", year = .0))]
    NotLeap(i32),
    /// The month does not have the day.
    #[error("{}", words!(
        "guessmaster-date-no-such-day",
        month = date::month(*month), year, day, last = month.num_days(*year).unwrap_or(31)
    ))]
    NoSuchDay {
        /// The year.
        year: i32,
        /// The month.
        month: Month,
        /// The day that it lacks.
        day: u32,
    },
    /// The weekday in the text is not that of this date.
    #[error("{}", words!(
        "guessmaster-date-other-weekday", date = spelt(*.0), weekday = date::weekday(.0.weekday())
    ))]
    Weekday(NaiveDate),
}

/// The date in `text`. `order` decides only between two bare numbers that come before the year.
pub fn read_date(text: &str, order: DateOrder) -> Result<NaiveDate, DateError> {
    Written::parse(text)?.read(order)
}

/// As [`read_date`], for what the player types.
pub(super) fn read_typed(text: &str, order: DateOrder) -> Result<NaiveDate, DateError> {
    read_date(text, order_of_typed(text, order))
}

/// Dots may overrule the order that is `set`.
fn order_of_typed(text: &str, set: DateOrder) -> DateOrder {
    let cannot_be = || Written::parse(text).is_ok_and(|it| it.settles() == Some(DateOrder::MonthFirst));
    if date::is_dotted_day_first(text) && !cannot_be() { DateOrder::DayFirst } else { set }
}

/// As [`read_date`], but a year alone will do, or a month and a year.
fn read_when(text: &str, order: DateOrder) -> Result<When, DateError> {
    let Parts { numbers, month, weekday: None, .. } = Parts::of(text)? else {
        return read_date(text, order).map(When::Day);
    };
    let (year, month) = match (month, &numbers[..]) {
        (month, &[year]) if year.is_year() => (year, month),
        (Some(_), &[number]) if number.value > 31 => return Err(DateError::ShortYear),
        (None, &[_]) => return Err(DateError::ShortYear),
        (None, &[month, year] | &[year, month]) if year.is_year() && !month.is_year() => {
            (year, Some(month.value))
        }
        _ => return read_date(text, order).map(When::Day),
    };
    let year = year.value.cast_signed();
    match month {
        _ if year == 0 => Err(DateError::Negative),
        None => Ok(When::Year(year)),
        Some(month @ 1..=12) => Ok(When::Month(year, month)),
        Some(month) => Err(DateError::NoSuchMonth(month)),
    }
}

/// As `read_when`, for what the player types: the year may be left out if `possible` settles it, and so may the month.
pub(super) fn read_within(text: &str, order: DateOrder, possible: Span) -> Result<When, DateError> {
    let (first, last) = (possible.first(), possible.last());
    let order = order_of_typed(text, order);
    read_when(text, order).or_else(|error| {
        let is_settled = first.year() == last.year() && error != DateError::Empty;
        let in_the_year = format!("{text} {:04}", first.year());
        let in_the_month = (first.month() == last.month())
            .then(|| format!("{} {in_the_year}", date::month(date::month_of(first))));
        let completed = in_the_month.into_iter().chain([in_the_year]).filter(|_| is_settled);
        completed.filter_map(|text| read_when(&text, order).ok()).next().ok_or(error)
    })
}

/// Whether `text` is another date in the other order.
pub(super) fn hangs_on_the_order(text: &str) -> bool {
    let [one, other] = [DateOrder::MonthFirst, DateOrder::DayFirst].map(|order| read_date(text, order).ok());
    one.zip(other).is_some_and(|(one, other)| one != other)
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
        let Parts { numbers, month, weekday, .. } = Parts::of(text)?;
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
