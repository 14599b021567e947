//! What the readings say of the home.

mod always_on;
#[cfg(feature = "gui")]
pub(crate) mod bills;
mod explained;
mod gaps;
mod hour_map;
mod months;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
pub(crate) mod text;

pub(crate) use always_on::{AlwaysOn, Solar};
use chrono::NaiveDate;
pub(crate) use explained::Explained;
use gaps::Gaps;
pub(crate) use hour_map::{HOURS, HourMap};
pub(crate) use months::MonthUse;
use rust_decimal::Decimal;

use super::readings::{MicroKwh, Moment, Reading};
use super::value::MINUTES_A_DAY;
use super::{Audit, Cost, Tariff};

const DAY: i32 = MINUTES_A_DAY as i32;

/// Some days, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub(crate) first: NaiveDate,
    pub(crate) last: NaiveDate,
}

impl Period {
    /// The days that the time from `start` up to `end` touches.
    pub(crate) fn between(start: Moment, end: Moment) -> Self {
        Self { first: start.date(), last: end.plus(-1).date() }
    }

    pub(crate) fn count(self) -> usize {
        usize::try_from((self.last - self.first).num_days() + 1).unwrap_or(0)
    }

    pub(crate) fn days(self) -> impl Iterator<Item = NaiveDate> {
        self.first.iter_days().take(self.count())
    }
}

/// A home as its meter saw it.
#[derive(Debug)]
pub(crate) struct Usage {
    /// From the first reading to the last, in either direction.
    pub(crate) period: Period,
    /// Every calendar month that the period touches.
    pub(crate) months: Vec<MonthUse>,
    gaps: Gaps,
    /// Each is absent if no reading tells the hours.
    pub(crate) import_map: Option<HourMap>,
    pub(crate) export_map: Option<HourMap>,
    pub(crate) solar: Solar,
    /// With what it adds to a year's bill.
    pub(crate) always_on: Option<(AlwaysOn, Cost)>,
    /// Whether that cost is at the price that a new audit starts with.
    is_price_typical: bool,
    pub(crate) explained: Option<Explained>,
    /// Whether some readings are longer than a day.
    pub(crate) has_bills: bool,
}

impl Usage {
    /// `None` for an audit without readings.
    pub(crate) fn of(audit: &Audit) -> Option<Self> {
        let readings = &audit.readings;
        let (start, end) = readings.extent()?;
        let gaps = readings.gaps();
        let months = months::of(readings, &gaps, start, end);
        let import_map = HourMap::of(readings.import());
        let solar = Solar::of(readings, import_map.as_ref());
        let always_on = import_map.as_ref().and_then(|map| AlwaysOn::of(map, solar));
        Some(Self {
            period: Period::between(start, end),
            explained: Explained::of(audit.appliances(), &months),
            always_on: always_on.map(|load| (load, audit.steady_cost(load.kilowatts()))),
            is_price_typical: audit.tariff == Tariff::default(),
            export_map: HourMap::of(readings.export()),
            has_bills: readings.import().iter().any(|&reading| is_bill(reading)),
            months,
            gaps: Gaps::of(gaps),
            import_map,
            solar,
        })
    }

    /// All the kilowatt-hours that the home took, unless the readings are of export alone.
    pub(crate) fn import(&self) -> Option<Decimal> {
        self.months.iter().filter_map(|month| month.import).reduce(|sum, kwh| sum + kwh)
    }

    pub(crate) fn export(&self) -> Option<Decimal> {
        self.months.iter().filter_map(|month| month.export).reduce(|sum, kwh| sum + kwh)
    }

    /// The time that readings of import cover.
    pub(crate) fn days_covered(&self) -> Decimal {
        self.months.iter().map(|month| Decimal::from(month.minutes_covered)).sum::<Decimal>()
            / Decimal::from(DAY)
    }

    /// Gaps count neither way.
    pub(crate) fn kwh_a_day(&self) -> Option<Decimal> {
        self.import()?.checked_div(self.days_covered())
    }

    /// The months by twelves, counted back from the last, leaving out years without a reading. A year
    /// that begins in the middle of a month touches thirteen, so one that is left over joins the first twelve.
    pub(crate) fn years(&self) -> Vec<&[MonthUse]> {
        let count = self.months.len();
        let (first, rest) = self.months.split_at(if count % 12 == 1 { count.min(13) } else { count % 12 });
        let has_readings =
            |year: &&[MonthUse]| year.iter().any(|month| month.import.or(month.export).is_some());
        std::iter::once(first).chain(rest.chunks(12)).filter(has_readings).collect()
    }
}

/// Whether `reading` is longer than any one day.
fn is_bill(reading: Reading) -> bool {
    reading.minutes > DAY + 60
}

fn midnight_before(moment: Moment) -> Moment {
    moment.plus(-i32::from(moment.minute_of_day()))
}

/// The part of `reading` that falls from `from` up to `to`, if it is spread evenly. The parts of a reading
/// add up to exactly the whole.
fn part_of(reading: Reading, from: Moment, to: Moment) -> MicroKwh {
    let until = |moment: Moment| {
        let minutes = moment.minutes_since(reading.start).clamp(0, reading.minutes);
        // The limits of a reading keep this product in range.
        reading.energy.0 * i64::from(minutes) / i64::from(reading.minutes)
    };
    MicroKwh(until(to) - until(from))
}

/// The minutes that two stretches of time share.
fn overlap((start, end): (Moment, Moment), (from, to): (Moment, Moment)) -> i32 {
    end.min(to).minutes_since(start.max(from)).max(0)
}
