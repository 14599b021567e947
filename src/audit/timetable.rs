//! A tariff's prices around the clock, summed so that any run is priced in a few steps.

use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use super::amount::SECONDS_A_DAY;
use super::value::{MINUTES_A_DAY, whole};
use super::{Appliance, Cost, DayKind, Energy, Hours, Tariff, TimeOfDay};

const MINUTE: Decimal = whole(60);

/// Part of the day during which no price changes.
#[derive(Clone, Debug)]
struct Stretch {
    start: TimeOfDay,
    /// Its price on the seven days of a week, added up.
    weekly: Decimal,
    /// The sum of `weekly` over every second from midnight to `start`.
    before: Decimal,
}

impl Stretch {
    fn start_second(&self) -> Decimal {
        whole(u32::from(self.start.minute()) * 60)
    }

    fn sum_until(&self, second: Decimal) -> Decimal {
        self.before + self.weekly * (second - self.start_second())
    }
}

#[derive(Clone, Debug)]
pub(super) struct Timetable {
    /// In order, the first from midnight.
    stretches: Vec<Stretch>,
    /// The price summed over every minute of a week.
    week: Decimal,
}

impl Timetable {
    pub(super) fn of(tariff: &Tariff) -> Self {
        let edges = tariff.rates.windows().iter().flat_map(|window| [window.span.start(), window.span.end()]);
        let mut starts: Vec<_> = edges.chain([TimeOfDay::after_midnight(0)]).collect();
        starts.sort_unstable();
        starts.dedup();
        let ends = starts.iter().skip(1).map(|end| end.minute()).chain([MINUTES_A_DAY]);

        let (mut stretches, mut week) = (Vec::new(), Decimal::ZERO);
        for (&start, end) in starts.iter().zip(ends) {
            let price = |day| tariff.price_at(start, day).get();
            let weekly = price(DayKind::Weekday) * whole(5) + price(DayKind::Weekend) * whole(2);
            stretches.push(Stretch { start, weekly, before: week * MINUTE });
            week += weekly * Decimal::from(end - start.minute());
        }
        Self { stretches, week }
    }

    /// What `appliance` costs in a year, before tiers, standing charge and tax.
    pub(super) fn cost(&self, appliance: &Appliance) -> Cost {
        match appliance.start {
            None => self.spread_evenly(appliance.energy()),
            Some(start) => {
                let run = self.run(start, appliance.hours) * Decimal::from(MINUTES_A_DAY);
                Cost::from_parts(appliance.over_a_year(run, SECONDS_A_DAY * self.week))
            }
        }
    }

    pub(super) fn spread_evenly(&self, energy: Energy) -> Cost {
        energy.at_weekly(self.week)
    }

    /// The start at which a run of `hours` costs least. Among equals, one that starts as a cheap
    /// stretch does.
    pub(super) fn cheapest_start(&self, hours: Hours) -> Option<TimeOfDay> {
        // A run's cost changes steadily until one of its ends meets a change of price, so the least
        // is at such a meeting, or within the minute beside it.
        let minutes = hours.seconds() / MINUTE;
        let lengths = [Decimal::ZERO, minutes.ceil(), minutes.floor()];
        let candidates = lengths.into_iter().filter_map(|length| length.to_u16()).flat_map(|length| {
            self.changes().map(move |at| TimeOfDay::after_midnight(at.minute() + MINUTES_A_DAY - length))
        });
        candidates.min_by_key(|&start| self.run(start, hours))
    }

    /// The times at which the price changes.
    fn changes(&self) -> impl Iterator<Item = TimeOfDay> {
        let previous = self.stretches.last().into_iter().chain(&self.stretches);
        self.stretches
            .iter()
            .zip(previous)
            .filter(|(now, was)| now.weekly != was.weekly)
            .map(|(now, _)| now.start)
    }

    /// The weekly price summed over every second of a run.
    fn run(&self, start: TimeOfDay, hours: Hours) -> Decimal {
        let first = Decimal::from(start.minute()) * MINUTE;
        let last = first + hours.seconds();
        let until_last = if last > SECONDS_A_DAY {
            self.week * MINUTE + self.sum_until(last - SECONDS_A_DAY)
        } else {
            self.sum_until(last)
        };
        until_last - self.sum_until(first)
    }

    fn sum_until(&self, second: Decimal) -> Decimal {
        let begun = self.stretches.partition_point(|stretch| stretch.start_second() <= second);
        self.stretches[..begun].last().map_or(Decimal::ZERO, |stretch| stretch.sum_until(second))
    }
}
