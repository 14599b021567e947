//! What a meter counted, and when.

mod clock_change;
mod merge;
mod stored;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use chrono::{DateTime, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};
pub(crate) use clock_change::ClockChange;
pub(crate) use merge::added;
use rust_decimal::Decimal;

use super::value::MINUTES_A_DAY;

/// A minute on the home's own clock, by which tariffs go. In autumn an hour's minutes come twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Moment(i32);

impl Moment {
    /// The years in which a reading or a price may lie.
    pub(crate) const YEARS: std::ops::RangeInclusive<i32> = 1990..=2099;

    /// Seconds are dropped. `None` outside [`YEARS`](Self::YEARS).
    pub(crate) fn at(clock: NaiveDateTime) -> Option<Self> {
        let minutes = i32::try_from(clock.and_utc().timestamp() / 60).ok()?;
        Self::YEARS.contains(&chrono::Datelike::year(&clock)).then_some(Self(minutes))
    }

    pub(crate) fn midnight(date: NaiveDate) -> Option<Self> {
        Self::at(date.and_time(NaiveTime::MIN))
    }

    pub(crate) fn clock(self) -> NaiveDateTime {
        DateTime::UNIX_EPOCH.naive_utc() + TimeDelta::minutes(self.0.into())
    }

    pub(crate) fn date(self) -> NaiveDate {
        self.clock().date()
    }

    pub(crate) fn minute_of_day(self) -> u16 {
        self.0.rem_euclid(MINUTES_A_DAY.into()) as u16
    }

    pub(crate) fn plus(self, minutes: i32) -> Self {
        Self(self.0.saturating_add(minutes))
    }

    pub(crate) fn minutes_since(self, earlier: Self) -> i32 {
        self.0.saturating_sub(earlier.0)
    }
}

/// An amount of energy, in millionths of a kilowatt-hour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct MicroKwh(pub(crate) i64);

impl MicroKwh {
    pub(crate) fn kwh(self) -> Decimal {
        Decimal::new(self.0, 6).normalize()
    }

    /// What falls to `part` of so many minutes in the `whole`.
    fn share(self, part: i32, whole: i32) -> Self {
        Self((i128::from(self.0) * i128::from(part) / i128::from(whole.max(1))) as i64)
    }
}

/// The energy of one stretch of time: a quarter of an hour, or all of a bill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) start: Moment,
    /// From 1 to [`Reading::LONGEST`].
    pub(crate) minutes: i32,
    /// From 0 to [`Reading::MOST`].
    pub(crate) energy: MicroKwh,
}

impl Reading {
    /// A yearly bill that came late.
    pub(crate) const LONGEST: i32 = 500 * MINUTES_A_DAY as i32;
    /// A million kilowatt-hours, which keeps the sum of a full channel in range.
    pub(crate) const MOST: MicroKwh = MicroKwh(1_000_000_000_000);

    pub(crate) fn end(self) -> Moment {
        self.start.plus(self.minutes)
    }

    /// Whether it is short enough to say at which hours the energy was used.
    pub(crate) fn tells_hours(self) -> bool {
        self.minutes <= 120
    }
}

/// A stretch between two readings of which nothing is known. The hour that spring skips is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    pub(crate) start: Moment,
    pub(crate) end: Moment,
}

impl Gap {
    pub(crate) fn minutes(self) -> i32 {
        self.end.minutes_since(self.start)
    }

    /// Whether any time passed in it.
    fn is_real(self) -> bool {
        let is_skipped =
            self.minutes() == 60 && ClockChange::around(self.start) == Some(ClockChange::Forward);
        self.minutes() > 0 && !is_skipped
    }
}

/// Both channels are sorted by start, and overlap only in the hour that autumn repeats, where the
/// earlier of two readings with one start comes first. Clones share them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Readings(Arc<Channels>);

#[derive(Debug, Default, PartialEq, Eq)]
struct Channels {
    import: Vec<Reading>,
    export: Vec<Reading>,
}

impl Readings {
    /// The most readings in a channel: over ten years of five minutes each.
    pub(crate) const LIMIT: usize = 1_200_000;

    pub(crate) fn new(mut import: Vec<Reading>, mut export: Vec<Reading>) -> Self {
        import.sort_by_key(|reading| reading.start);
        export.sort_by_key(|reading| reading.start);
        Self(Arc::new(Channels { import, export }))
    }

    /// What the home took from the grid.
    pub(crate) fn import(&self) -> &[Reading] {
        &self.0.import
    }

    /// What it gave to the grid.
    pub(crate) fn export(&self) -> &[Reading] {
        &self.0.export
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.import().is_empty() && self.export().is_empty()
    }

    /// Whether these are `other` or a clone of it, which is quicker to tell than that they are equal.
    #[cfg(feature = "gui")]
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// From the start of the first reading to the end of the last.
    pub(crate) fn extent(&self) -> Option<(Moment, Moment)> {
        let channels = [self.import(), self.export()];
        let start = channels.iter().filter_map(|channel| channel.first()).map(|first| first.start).min()?;
        let end = channels.iter().flat_map(|channel| channel.iter()).map(|reading| reading.end()).max()?;
        Some((start, end))
    }

    /// The gaps in what the home took, in order.
    pub(crate) fn gaps(&self) -> Vec<Gap> {
        let Some(first) = self.import().first() else { return Vec::new() };
        let mut reached = first.start;
        let before = |reading: &Reading| {
            let gap = Gap { start: reached, end: reading.start };
            reached = reached.max(reading.end());
            gap
        };
        self.import().iter().map(before).filter(|gap| gap.is_real()).collect()
    }

    /// These and `newer`, with no time counted twice. Of two readings that overlap the shorter counts, or else
    /// the newer; what the other has beyond it is spread over the rest of its time.
    pub(crate) fn merged(&self, newer: &Self) -> Self {
        if self.is_empty() {
            return newer.clone();
        }
        Self::new(merge::merged(self.import(), newer.import()), merge::merged(self.export(), newer.export()))
    }
}

/// The energy of all of `readings`.
pub(crate) fn total(readings: &[Reading]) -> MicroKwh {
    MicroKwh(readings.iter().fold(0, |sum, reading| sum.saturating_add(reading.energy.0)))
}

/// The price of a kilowatt-hour during one stretch of time, from a supplier's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quote {
    pub(crate) start: Moment,
    pub(crate) minutes: i32,
    pub(crate) price: super::Price,
}
