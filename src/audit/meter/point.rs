//! One value of a file, with its time as the file gives it.

use chrono::{DateTime, Local, Months, Offset, TimeZone};

use super::Refusal;
use super::stamp::{Period, Stamp, Zone};
use crate::audit::readings::{ClockChange, Moment};
use crate::audit::value::MINUTES_A_DAY;
use crate::words::words;

pub(super) const DAY: i32 = MINUTES_A_DAY as i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub(super) clock: Moment,
    /// How many minutes the clock is ahead of UTC.
    pub(super) offset: Option<i16>,
    /// If this is known, `clock` is the start.
    pub(super) minutes: Option<i32>,
    /// In millionths of the file's unit.
    pub(super) value: i64,
    pub(super) line: u32,
    pub(super) spelling: Spelling,
}

/// What the way in which a time was written says about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    Plain,
    /// No hour is given. If there is a last day, that may or may not be part of the reading.
    Days,
    /// `24:00`: hours are counted from midnight, whatever the clock does.
    Hour24,
    /// The last hour of the day on which one comes twice.
    Hour25,
    Universal,
}

impl Point {
    /// A point without a value at the time of `period`. `None` if that lacks a date.
    pub(super) fn during(period: Period, line: u32) -> Option<Result<Self, Refusal>> {
        let Period { first, last } = period;
        let date = first.date?;
        let point = moment(first, first).and_then(|clock| {
            let minutes = match last {
                Some(last) => Some(length(first, last)?),
                None if first.is_month => Some(((date + Months::new(1)) - date).num_minutes() as i32),
                None => None,
            };
            let spelling = match first.minute {
                _ if first.zone == Some(Zone::Universal) => Spelling::Universal,
                None if !first.is_month && last.is_none_or(|last| last.minute.is_none()) => Spelling::Days,
                Some(DAY) => Spelling::Hour24,
                Some(minute) if minute > DAY => Spelling::Hour25,
                _ => Spelling::Plain,
            };
            Ok(Self { clock, offset: offset(first), minutes, value: 0, line, spelling })
        });
        Some(point)
    }

    /// The time on a clock that never changes, for ordering and for distances.
    pub(super) fn instant(self) -> Moment {
        self.clock.plus(-i32::from(self.offset.unwrap_or(0)))
    }

    /// The same instant on this computer's clock.
    pub(super) fn localised(self) -> Self {
        let instant = self.instant();
        let ahead = Local.offset_from_utc_datetime(&instant.clock()).fix().local_minus_utc() / 60;
        Self { clock: instant.plus(ahead), offset: Some(ahead as i16), ..self }
    }
}

/// The moment that is so many `seconds` after 1970 began.
pub(super) fn unix_moment(seconds: i64) -> Result<Moment, Refusal> {
    let time = DateTime::from_timestamp(seconds, 0).ok_or_else(out_of_range)?;
    Moment::at(time.naive_utc()).ok_or_else(out_of_range)
}

pub(super) fn out_of_range() -> Refusal {
    let (first, last) = Moment::YEARS.into_inner();
    Refusal::faulty(words!("meter-out-of-years", first = first.to_string(), last = last.to_string()))
}

/// `stamp`, on the date of `other` if it has none.
fn moment(stamp: Stamp, other: Stamp) -> Result<Moment, Refusal> {
    let midnight = stamp.date.or(other.date).and_then(Moment::midnight).ok_or_else(out_of_range)?;
    Ok(midnight.plus(stamp.minute.unwrap_or(0)))
}

fn offset(stamp: Stamp) -> Option<i16> {
    stamp.zone.map(|zone| match zone {
        Zone::Universal => 0,
        Zone::Ahead(minutes) => minutes,
    })
}

/// The minutes that really pass from `first` to `last`.
fn length(first: Stamp, last: Stamp) -> Result<i32, Refusal> {
    let start = moment(first, first)?;
    let mut minutes = moment(last, first)?.minutes_since(start);
    // An interval that ends at 00:14 or 00:59 includes that minute.
    if minutes.rem_euclid(5) == 4 {
        minutes += 1;
    }
    if let (Some(before), Some(after)) = (offset(first), offset(last)) {
        return Ok(minutes + i32::from(before - after));
    }
    let has_hours = last.minute.is_some();
    Ok(match (minutes, ClockChange::around(start)) {
        (-59..=0, Some(ClockChange::Back)) if has_hours => minutes + 60,
        (61..=120, Some(ClockChange::Forward)) if start.minute_of_day() > 0 => minutes - 60,
        (..=0, _) if has_hours && last.date.is_none_or(|date| Some(date) == first.date) => minutes + DAY,
        _ => minutes,
    })
}
