//! A tariff's average week in each month, on which use without dates is tallied.

use std::collections::BTreeMap;

use chrono::Month;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use super::Tally;
use super::curve::{Curve, MINUTE};
use crate::audit::draw::{Draw, Shape};
use crate::audit::tariff::Grid;
use crate::audit::value::{MINUTES_A_DAY, Months, whole};
use crate::audit::{Cost, Energy, Hours, Standing, Tariff, Tax, TimeOfDay};

/// A year's energy, which falls equally in each of `months`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Load {
    pub(crate) energy: Energy,
    pub(crate) months: Months,
    pub(crate) shape: Shape,
}

impl Load {
    pub(crate) fn even(energy: Energy) -> Self {
        Self { energy, months: Months::ALL, shape: Shape::Even }
    }

    /// The energy of `loads` in each hour of the day.
    pub(crate) fn by_hour(loads: &[Self]) -> [Energy; 24] {
        std::array::from_fn(|hour| {
            let start = hour as u16 * 60;
            let steps = [(0..start, 0), (start..start + 60, 7), (start + 60..MINUTES_A_DAY, 0)];
            let steps = steps.into_iter().filter(|(minutes, _)| !minutes.is_empty());
            let only_then = Curve::of(steps.map(|(minutes, days)| (minutes, whole(days))));
            loads.iter().map(|load| load.weighed(&only_then).energy_at_one()).sum()
        })
    }

    fn weighed(self, curve: &Curve) -> Cost {
        Cost::from_parts(curve.weigh(self.energy.kilowatt_seconds(), self.shape))
    }

    pub(crate) fn taken_away(self) -> Self {
        Self { energy: Energy::default() - self.energy, ..self }
    }

    pub(in crate::audit) fn of(draw: Draw) -> impl Iterator<Item = Self> {
        let running = Self { energy: draw.running, months: draw.months, shape: draw.shape };
        [Self::even(draw.standby), running].into_iter().filter(|load| load.energy != Energy::default())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Week {
    /// The prices that have no tiers, and nothing where one has.
    untiered: Curve,
    /// For each price with tiers, one where it holds.
    tiered: Vec<Curve>,
    /// One where the month's lowest price holds.
    cheap: Curve,
    /// Every price, leaving tiers aside.
    prices: Curve,
}

impl Week {
    fn of(grid: &Grid, month: Month) -> Self {
        if let Some(list) = &grid.terms.price_list {
            let prices = Curve::of(list.usual_day(month).map(|(minutes, price)| (minutes, price * whole(7))));
            let cheap = Curve::of([(0..MINUTES_A_DAY, Decimal::ZERO)]);
            return Self { untiered: prices.clone(), tiered: Vec::new(), cheap, prices };
        }
        let days = grid.week_in(month);
        let rates: Vec<_> = grid.rates().collect();
        let curve = |figure: &dyn Fn(usize) -> Decimal| {
            Curve::of(grid.stretches().enumerate().map(|(place, minutes)| {
                let on_each = days.iter().map(|&(day, count)| figure(grid.on(day)[place].rate) * count);
                (minutes, on_each.sum())
            }))
        };
        let one_if = |holds: bool| Decimal::from(u8::from(holds));
        let lowest = grid.lowest_in(month);
        let with_tiers = (0..rates.len()).filter(|&rate| !rates[rate].1.is_empty());
        Self {
            untiered: curve(&|rate| rates[rate].0.get() * one_if(rates[rate].1.is_empty())),
            tiered: with_tiers.map(|tiered| curve(&|rate| one_if(rate == tiered))).collect(),
            cheap: curve(&|rate| one_if(Some(rates[rate].0) == lowest)),
            prices: curve(&|rate| rates[rate].0.get()),
        }
    }

    fn tally(&self, load: Load) -> Tally {
        let weigh = |curve: &Curve| load.weighed(curve);
        Tally {
            energy: load.energy,
            cheap: weigh(&self.cheap).energy_at_one(),
            untiered: weigh(&self.untiered),
            tiered: self.tiered.iter().map(|curve| weigh(curve).energy_at_one()).collect(),
            ..Tally::default()
        }
    }
}

/// A tariff, made ready to price with.
#[derive(Clone, Debug)]
pub(crate) struct Timetable {
    pub(crate) grid: Grid,
    pub(super) standing: Standing,
    pub(super) tax: Tax,
    /// The months that have the same week.
    seasons: Vec<(Months, Week)>,
}

impl Timetable {
    pub(crate) fn of(tariff: &Tariff) -> Self {
        let grid = Grid::of(tariff);
        let seasons = Months::grouped(|month| Week::of(&grid, month));
        Self { grid, standing: tariff.standing, tax: tariff.tax, seasons }
    }

    /// The year of some loads.
    pub(crate) fn year(&self, loads: impl Iterator<Item = Load>) -> Tally {
        let parts = loads.flat_map(|load| {
            self.seasons.iter().filter_map(move |(months, week)| {
                let shared = months.shared_with(load.months)?;
                Some(week.tally(load).scaled(shared.count(), load.months.count()))
            })
        });
        parts.sum()
    }

    /// Their twelve months, each as a year of its like.
    pub(crate) fn months(&self, loads: impl Iterator<Item = Load>) -> [Tally; 12] {
        // Most loads have the same months, so they are added up before they are shared out.
        let mut sums: BTreeMap<(Months, Months), Tally> = BTreeMap::new();
        for load in loads {
            for (season, week) in &self.seasons {
                if let Some(shared) = season.shared_with(load.months) {
                    *sums.entry((shared, load.months)).or_default() += &week.tally(load);
                }
            }
        }
        let mut tallies: [Tally; 12] = Default::default();
        for ((shared, months), sum) in sums {
            let sum = sum.scaled(12, months.count());
            for month in shared.iter() {
                tallies[month as usize] += &sum;
            }
        }
        tallies
    }

    pub(crate) fn leaving_tiers_aside(&self, load: Load) -> Cost {
        let part = |(season, week): &(Months, Week)| {
            let shared = season.shared_with(load.months)?;
            Some(load.weighed(&week.prices).scaled(shared.count().into(), load.months.count().into()))
        };
        self.seasons.iter().filter_map(part).sum()
    }

    pub(crate) fn has_cheap_hours(&self) -> bool {
        self.seasons.iter().any(|(_, week)| week.cheap.changes().next().is_some())
    }

    /// The start at which a run of `hours` in `months` costs least. Among equals, one that starts as a
    /// cheap stretch does.
    pub(crate) fn cheapest_start(&self, hours: Hours, months: Months) -> Option<TimeOfDay> {
        let seasons = self
            .seasons
            .iter()
            .filter_map(|(season, week)| Some((season.shared_with(months)?, &week.prices)));
        let cost = |start| -> Decimal {
            seasons.clone().map(|(shared, prices)| prices.run(start, hours) * whole(shared.count())).sum()
        };
        let mut changes: Vec<TimeOfDay> = seasons.clone().flat_map(|(_, prices)| prices.changes()).collect();
        changes.sort_unstable();
        changes.dedup();
        // A run's cost changes steadily until one of its ends meets a change of price, so the least
        // is at such a meeting, or within the minute beside it.
        let minutes = hours.seconds() / MINUTE;
        let mut lengths = vec![Decimal::ZERO, minutes.ceil(), minutes.floor()];
        lengths.dedup();
        let candidates = lengths.into_iter().filter_map(|length| length.to_u16()).flat_map(|length| {
            changes.iter().map(move |at| TimeOfDay::after_midnight(at.minute() + MINUTES_A_DAY - length))
        });
        candidates.min_by_key(|&start| cost(start))
    }
}
