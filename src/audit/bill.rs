//! What a home's appliances come to on a tariff.

use std::cmp::Reverse;

use rust_decimal::Decimal;

use super::amount::MONTHS;
use super::timetable::Timetable;
use super::{Appliance, Cost, Energy, Tariff};

/// A year's energy and what it costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The energy.
    pub energy: Energy,
    /// Its cost.
    pub cost: Cost,
}

/// A year's bill, with a line for each appliance.
#[derive(Clone, Debug)]
pub struct Bill {
    tariff: Tariff,
    pub(super) timetable: Timetable,
    lines: Vec<Line>,
    /// The lines added up, as they would be without tiers.
    untiered: Line,
}

impl Bill {
    /// The bill of `appliances` on `tariff`. An [`Audit`](super::Audit) limits their number, and
    /// with it the sums.
    pub(super) fn new(appliances: &[Appliance], tariff: &Tariff) -> Self {
        let timetable = Timetable::of(tariff);
        let line =
            |appliance: &Appliance| Line { energy: appliance.energy(), cost: timetable.cost(appliance) };
        let lines: Vec<Line> = appliances.iter().map(line).collect();
        let untiered = Line {
            energy: lines.iter().map(|line| line.energy).sum(),
            cost: lines.iter().map(|line| line.cost).sum(),
        };
        let mut bill = Self { tariff: tariff.clone(), timetable, lines, untiered };
        if bill.is_tiered() {
            let cost = bill.energy_cost();
            for line in &mut bill.lines {
                line.cost = cost.shared(line.energy, untiered.energy);
            }
        }
        bill
    }

    /// A line for each appliance, in their order, without standing charge or tax.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The places of the appliances in [`lines`](Self::lines), the costliest first.
    pub fn ranking(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.lines.len()).collect();
        places.sort_by_key(|&place| Reverse((self.lines[place].cost, self.lines[place].energy)));
        places
    }

    /// What the lines add up to.
    pub fn energy_cost(&self) -> Cost {
        self.with_tiers(self.untiered)
    }

    /// The standing charge, before tax.
    pub fn standing_charge(&self) -> Cost {
        self.tariff.standing.cost()
    }

    /// The tax on energy and standing charge.
    pub fn tax(&self) -> Cost {
        (self.energy_cost() + self.standing_charge()).times(self.tariff.tax.fraction())
    }

    /// What the total has besides the lines, by name, leaving out what is nothing.
    pub(crate) fn charges(&self) -> Vec<(&'static str, Cost)> {
        let charges = [("Standing charge", self.standing_charge()), ("Tax", self.tax())];
        charges.into_iter().filter(|&(_, cost)| cost != Cost::ZERO).collect()
    }

    /// All the energy, and all there is to pay.
    pub fn total(&self) -> Line {
        Line { energy: self.untiered.energy, cost: self.total_of(self.untiered) }
    }

    /// The kilograms of CO2 that `energy` gives off in a year, if the tariff says.
    pub fn co2_kg(&self, energy: Energy) -> Option<Decimal> {
        self.tariff.carbon.map(|carbon| energy.kwh_per_year() * carbon.get() / Decimal::ONE_THOUSAND)
    }

    /// The line that `new` would have, in place of `old` or else as one more appliance.
    pub fn line_for(&self, new: &Appliance, old: Option<&Appliance>) -> Line {
        let line = self.untiered_line(new);
        if !self.is_tiered() {
            return line;
        }
        let home = self.changed(old.map(|old| self.untiered_line(old)).unwrap_or_default(), line);
        Line { cost: self.with_tiers(home).shared(line.energy, home.energy.max(line.energy)), ..line }
    }

    /// How much the whole bill would fall with `added` in place of `removed`.
    pub(super) fn fall(&self, removed: Line, added: Line) -> Line {
        let home = self.changed(removed, added);
        Line { energy: removed.energy - added.energy, cost: self.total().cost - self.total_of(home) }
    }

    pub(super) fn untiered_line(&self, appliance: &Appliance) -> Line {
        Line { energy: appliance.energy(), cost: self.timetable.cost(appliance) }
    }

    fn changed(&self, removed: Line, added: Line) -> Line {
        Line {
            energy: self.untiered.energy - removed.energy + added.energy,
            cost: self.untiered.cost - removed.cost + added.cost,
        }
    }

    fn total_of(&self, untiered: Line) -> Cost {
        (self.with_tiers(untiered) + self.standing_charge()).times(Decimal::ONE + self.tariff.tax.fraction())
    }

    fn is_tiered(&self) -> bool {
        !self.tariff.rates.tiers().is_empty()
    }

    fn with_tiers(&self, untiered: Line) -> Cost {
        if !self.is_tiered() {
            return untiered.cost;
        }
        let (mut left, mut cost) = (untiered.energy, Cost::ZERO);
        for tier in self.tariff.rates.tiers() {
            let used = left.min(Energy::from_kwh(tier.kwh.get() * MONTHS));
            (left, cost) = (left - used, cost + used.at(tier.price.get()));
        }
        cost + left.at(self.tariff.price.get())
    }
}
