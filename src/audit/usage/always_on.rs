//! The load that never stops: the lower quartile, over the days, of each day's quietest hour.

use std::ops::Range;

use rust_decimal::Decimal;

use super::hour_map::{HOURS, Hour, HourMap};
use crate::audit::readings::Readings;

/// The hours in which panels may hide part of the load.
const DAYLIGHT: Range<usize> = 5..22;
const MIDDAY: Range<usize> = 10..15;
const LEAST_DAYS: usize = 3;

/// Whether the home seems to make power of its own, which the meter does not see it use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solar {
    Seen,
    Unseen,
}

impl Solar {
    /// Some files leave export out. Panels then show as midday hours in which nothing was taken, on days
    /// whose first hour was not such an hour too.
    pub(super) fn of(readings: &Readings, import: Option<&HourMap>) -> Self {
        let exports = readings.export().iter().any(|reading| reading.energy.0 > 0);
        let is_idle = |hour: &Hour| hour.watts() == Some(0.0);
        let days = || import.iter().flat_map(|map| &map.days).filter(|day| day[MIDDAY.start].is_whole());
        let sunny = days().filter(|day| day[MIDDAY].iter().any(is_idle) && !is_idle(&day[0])).count();
        if exports || (sunny >= LEAST_DAYS && sunny * 10 >= days().count()) {
            Self::Seen
        } else {
            Self::Unseen
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AlwaysOn {
    pub(crate) watts: u64,
    /// How many days it rests on.
    pub(crate) days: usize,
}

impl AlwaysOn {
    /// `None` with too few days, or if most have an hour of no use at all, as behind a battery.
    pub(super) fn of(map: &HourMap, solar: Solar) -> Option<Self> {
        let hours: Vec<usize> =
            (0..HOURS).filter(|hour| solar == Solar::Unseen || !DAYLIGHT.contains(hour)).collect();
        let mut lows: Vec<f64> = map.days.iter().filter_map(|day| quietest(day, &hours)).collect();
        let days_read = lows.len();
        // An hour of nothing is a power cut, or a gap that the utility filled with zeros.
        lows.retain(|&watts| watts > 0.0);
        let days = lows.len();
        if days < LEAST_DAYS || days * 2 < days_read {
            return None;
        }
        lows.sort_unstable_by(f64::total_cmp);
        // Not the median, which heating that runs for half the year would lift, nor the least, which is a holiday.
        Some(Self { watts: lows[days / 4].round() as u64, days })
    }

    pub(crate) fn kilowatts(self) -> Decimal {
        Decimal::from(self.watts) / Decimal::ONE_THOUSAND
    }

    pub(crate) fn kwh_in(self, days: Decimal) -> Decimal {
        self.kilowatts() * Decimal::from(HOURS) * days
    }
}

/// The least watts among `hours`, if three quarters of them were read whole.
fn quietest(day: &[Hour; HOURS], hours: &[usize]) -> Option<f64> {
    let read = || hours.iter().map(|&hour| day[hour]).filter(|hour| hour.is_whole());
    if read().count() * 4 < hours.len() * 3 {
        return None;
    }
    read().filter_map(Hour::watts).reduce(f64::min)
}
