//! What readings cover, whatever the tariff.

use std::collections::BTreeMap;
use std::ops::Range;

use chrono::{Datelike, NaiveDate};
use rust_decimal::Decimal;

use super::Extent;
use crate::audit::draw::DayShape;
use crate::audit::readings::{MicroKwh, Moment, Reading, Readings};
use crate::audit::tariff::HALF_HOURS;
use crate::audit::value::MINUTES_A_DAY;

const DAY: i32 = MINUTES_A_DAY as i32;

/// A calendar month that has readings.
#[derive(Clone, Debug)]
pub(crate) struct Covered {
    pub(crate) first_day: NaiveDate,
    /// A bit for each date with a reading.
    dates: u32,
    /// The minutes that lie in no gap.
    minutes: i32,
}

impl Covered {
    pub(crate) fn length(&self) -> Decimal {
        self.first_day.num_days_in_month().into()
    }

    /// The dates that have readings, for which the fixed charges are counted.
    pub(crate) fn extent(&self) -> Extent {
        let days = Decimal::from(self.dates.count_ones());
        Extent { months: days / self.length(), days }
    }

    /// The part of the month's time that is known, over 0 and up to 1.
    pub(crate) fn share(&self) -> Decimal {
        Decimal::from(self.minutes.max(1)) / (self.length() * Decimal::from(DAY))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Survey {
    /// In order. There is at least one.
    pub(crate) months: Vec<Covered>,
    pub(crate) first: NaiveDate,
    pub(crate) last: NaiveDate,
    /// All that was taken in each half hour of the day.
    pub(crate) import_by_time: [MicroKwh; HALF_HOURS],
    pub(crate) export_by_time: [MicroKwh; HALF_HOURS],
    /// What was taken in readings too long to tell the hours.
    pub(crate) timeless: MicroKwh,
}

impl Survey {
    /// `None` if nothing is known of what the home took.
    pub(crate) fn of(readings: &Readings) -> Option<Self> {
        let start = readings.import().first()?.start;
        let end = readings.import().iter().map(|reading| reading.end()).max()?;
        let gaps = readings.gaps();
        let starts = [start].into_iter().chain(gaps.iter().map(|gap| gap.end));
        let ends = gaps.iter().map(|gap| gap.start).chain([end]);
        let mut months: BTreeMap<NaiveDate, Covered> = BTreeMap::new();
        for day in starts.zip(ends).flat_map(|(start, end)| cut(start..end, DAY)) {
            let date = day.start.date();
            let first_day = date.with_day(1)?;
            let month = months.entry(first_day).or_insert(Covered { first_day, dates: 0, minutes: 0 });
            month.dates |= 1 << date.day0();
            month.minutes += day.end.minutes_since(day.start);
        }
        let timeless = readings.import().iter().filter(|reading| !reading.tells_hours());
        Some(Self {
            months: months.into_values().collect(),
            first: start.date(),
            last: end.plus(-1).date(),
            import_by_time: by_time(readings.import(), DayShape::household()),
            export_by_time: by_time(readings.export(), DAYLIGHT),
            timeless: MicroKwh(timeless.map(|reading| reading.energy.0).sum()),
        })
    }

    pub(crate) fn import(&self) -> MicroKwh {
        MicroKwh(self.import_by_time.iter().map(|energy| energy.0).sum())
    }

    /// The dates that have readings.
    pub(crate) fn days(&self) -> u32 {
        self.months.iter().map(|month| month.dates.count_ones()).sum()
    }

    /// How many days' worth of time is known.
    pub(crate) fn days_known(&self) -> Decimal {
        self.months.iter().map(|month| Decimal::from(month.minutes.max(1))).sum::<Decimal>()
            / Decimal::from(DAY)
    }

    /// How many months' worth of time is known.
    pub(crate) fn months_known(&self) -> Decimal {
        self.months.iter().map(Covered::share).sum()
    }
}

/// Where exports that do not tell their hours are put: evenly from 08:00 to 17:00.
pub(super) const DAYLIGHT: DayShape =
    DayShape(&[0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]);

fn by_time(readings: &[Reading], usual: DayShape) -> [MicroKwh; HALF_HOURS] {
    let mut sums = [MicroKwh(0); HALF_HOURS];
    for &reading in readings {
        slice(reading, usual, |slice| {
            for half in split(slice, |moment| 30 - i32::from(moment.minute_of_day() % 30)) {
                sums[usize::from(half.start.minute_of_day() / 30)].0 += half.energy.0;
            }
        });
    }
    sums
}

/// `time` in pieces that end where the clock shows a multiple of `step` minutes.
fn cut(time: Range<Moment>, step: i32) -> impl Iterator<Item = Range<Moment>> + Clone {
    let piece = move |start: Moment| {
        let end = start.plus(step - i32::from(start.minute_of_day()) % step).min(time.end);
        (start < end).then_some(start..end)
    };
    std::iter::successors(piece(time.start), move |last| piece(last.end))
}

/// The part of `energy` that falls between `from` and `to` of `whole`. Such parts add up to all of it.
fn part(energy: MicroKwh, from: i64, to: i64, whole: i64) -> MicroKwh {
    if to - from == whole {
        return energy;
    }
    let until = |place: i64| (i128::from(energy.0) * i128::from(place) / i128::from(whole.max(1))) as i64;
    MicroKwh(until(to) - until(from))
}

/// `reading` in even pieces. `room` says how many minutes a piece may last from a moment.
pub(super) fn split(reading: Reading, mut room: impl FnMut(Moment) -> i32) -> impl Iterator<Item = Reading> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let start = Some(reading.start.plus(done)).filter(|_| done < reading.minutes)?;
        let minutes = room(start).clamp(1, reading.minutes - done);
        let energy = part(reading.energy, done.into(), (done + minutes).into(), reading.minutes.into());
        done += minutes;
        Some(Reading { start, minutes, energy })
    })
}

/// Hands over `reading` in pieces that each lie in one date and have an even power. One that does not
/// tell its hours is spread evenly over its days, and over a day as is `usual`.
pub(super) fn slice(reading: Reading, usual: DayShape, mut take: impl FnMut(Reading)) {
    for day in split(reading, |moment| DAY - i32::from(moment.minute_of_day())) {
        if reading.tells_hours() {
            take(day);
            continue;
        }
        let hours = cut(day.start..day.end(), 60);
        // The one keeps an hour in which little is usual from holding nothing at all.
        let weight = |hour: &Range<Moment>| {
            let usual = i64::from(usual.0[usize::from(hour.start.minute_of_day() / 60)]) * 10_000 + 1;
            usual * i64::from(hour.end.minutes_since(hour.start))
        };
        let whole: i64 = hours.clone().map(|hour| weight(&hour)).sum();
        let mut done = 0;
        for hour in hours {
            let energy = part(day.energy, done, done + weight(&hour), whole);
            done += weight(&hour);
            take(Reading { start: hour.start, minutes: hour.end.minutes_since(hour.start), energy });
        }
    }
}
