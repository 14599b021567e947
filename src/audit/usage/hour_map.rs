//! The mean power in every hour of every day.

use chrono::NaiveDate;

use super::{DAY, Period, midnight_before, overlap, part_of};
use crate::audit::readings::{ClockChange, Moment, Reading};

pub(crate) const HOURS: usize = 24;

/// What was read in one hour of the clock. The hour that autumn repeats has 120 minutes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hour {
    micro_kwh: i64,
    minutes: i32,
}

impl Hour {
    /// The mean power in the minutes that were read, if any were.
    pub(super) fn watts(self) -> Option<f64> {
        (self.minutes > 0).then(|| self.micro_kwh as f64 * 60.0 / f64::from(self.minutes) / 1000.0)
    }

    pub(super) fn is_whole(self) -> bool {
        self.minutes >= 60
    }
}

#[derive(Debug)]
pub(crate) struct HourMap {
    period: Period,
    pub(super) days: Vec<[Hour; HOURS]>,
    /// The watts at which the colours end: a round figure that all but one hour in a hundred stay under.
    top: f64,
}

impl HourMap {
    /// Of those readings in `channel` that tell the hours.
    pub(super) fn of(channel: &[Reading]) -> Option<Self> {
        let readings = || channel.iter().copied().filter(|reading| reading.tells_hours());
        let origin = midnight_before(readings().next()?.start);
        let period = Period::between(origin, readings().map(Reading::end).max()?);
        let mut days = vec![[Hour::default(); HOURS]; period.count()];
        for reading in readings() {
            let first = reading.start.minutes_since(origin) / 60;
            let last = reading.end().plus(-1).minutes_since(origin) / 60;
            for index in first..=last {
                let from = origin.plus(index * 60);
                let to = from.plus(60);
                let hour = days.get_mut((index * 60 / DAY) as usize)?.get_mut(index as usize % HOURS)?;
                hour.micro_kwh += part_of(reading, from, to).0;
                hour.minutes += overlap((reading.start, reading.end()), (from, to));
            }
        }
        Some(Self { period, top: top(&days), days })
    }

    /// The days of `period` that lie between the map's first and last.
    pub(crate) fn within(&self, period: Period) -> Option<Period> {
        let first = period.first.max(self.period.first);
        let last = period.last.min(self.period.last);
        (first <= last).then_some(Period { first, last })
    }

    /// `None` where nothing was read.
    pub(crate) fn watts(&self, date: NaiveDate, hour: usize) -> Option<f64> {
        let day = usize::try_from((date - self.period.first).num_days()).ok()?;
        self.days.get(day)?.get(hour)?.watts()
    }

    /// Whether some hour of `period` was not read. The one that spring skips is not missed.
    pub(crate) fn has_holes(&self, period: Period) -> bool {
        period.days().any(|date| {
            let mut unread = (0..HOURS).filter(|&hour| self.watts(date, hour).is_none());
            let is_skipped = |hour: usize| {
                let start = Moment::midnight(date).map(|midnight| midnight.plus(hour as i32 * 60));
                start.and_then(ClockChange::around) == Some(ClockChange::Forward)
            };
            unread.next().is_some_and(|hour| !is_skipped(hour)) || unread.next().is_some()
        })
    }

    /// The mean watts of each hour over `period`.
    pub(crate) fn usual_day(&self, period: Period) -> [Option<f64>; HOURS] {
        std::array::from_fn(|hour| {
            let read: Vec<f64> = period.days().filter_map(|date| self.watts(date, hour)).collect();
            (!read.is_empty()).then(|| read.iter().sum::<f64>() / read.len() as f64)
        })
    }

    /// How far along the colours `watts` is, from 0 to 1. The root keeps the quiet hours apart.
    pub(crate) fn shade(&self, watts: f64) -> f32 {
        (watts / self.top).min(1.0).sqrt() as f32
    }

    /// The watts at the start, the middle and the end of the colours.
    pub(crate) fn legend(&self) -> [f64; 3] {
        [0.0, self.top / 4.0, self.top]
    }
}

fn top(days: &[[Hour; HOURS]]) -> f64 {
    let mut watts: Vec<f64> = days.iter().flatten().filter_map(|hour| hour.watts()).collect();
    watts.sort_unstable_by(f64::total_cmp);
    let high = watts.get(watts.len() * 99 / 100).copied().unwrap_or_default();
    // Each has a round quarter, for the middle of the legend.
    let mut round = (1..12).flat_map(|power| {
        [10.0, 12.0, 16.0, 20.0, 24.0, 32.0, 40.0, 48.0, 60.0, 80.0].map(|digits| digits * 10_f64.powi(power))
    });
    round.find(|&round| round >= high).unwrap_or(high)
}
