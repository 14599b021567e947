//! The bill that a tally comes to.

use rust_decimal::Decimal;

use super::{Tally, Timetable};
use crate::audit::amount::{DAYS, MONTHS};
use crate::audit::tariff::{Per, TierPeriod};
use crate::audit::{Cost, Energy, Price, Tier};
use crate::words::phrase;

/// The time that a bill is for. Doubling it and the use doubles the bill, so an average month is
/// priced exactly as a year of such months.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Extent {
    pub(crate) months: Decimal,
    pub(crate) days: Decimal,
}

impl Extent {
    pub(crate) const YEAR: Self = Self { months: MONTHS, days: DAYS };
}

/// A line of a bill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Energy,
    Standing,
    Demand,
    /// What brings the bill up to its minimum.
    Minimum,
    Tax,
    /// It is negative.
    Export,
}

impl Part {
    pub(crate) const ALL: [Self; 6] =
        [Self::Energy, Self::Standing, Self::Demand, Self::Minimum, Self::Tax, Self::Export];

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Energy => phrase!("bill-energy"),
            Self::Standing => phrase!("bill-standing"),
            Self::Demand => phrase!("bill-demand"),
            Self::Minimum => phrase!("bill-minimum"),
            Self::Tax => phrase!("bill-tax"),
            Self::Export => phrase!("bill-export"),
        }
    }
}

/// A bill, line by line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Charges([Cost; Part::ALL.len()]);

impl Charges {
    pub(crate) fn get(self, part: Part) -> Cost {
        self.0[part as usize]
    }

    pub(crate) fn total(self) -> Cost {
        self.0.into_iter().sum()
    }

    /// The lines that are not nothing.
    pub(crate) fn lines(self) -> impl Iterator<Item = (Part, Cost)> {
        Part::ALL.into_iter().zip(self.0).filter(|&(_, cost)| cost != Cost::ZERO)
    }

    /// The year whose months, each as a year of its like, are `months`.
    pub(crate) fn mean_of(months: &[Self]) -> Self {
        let sum = |part| months.iter().map(|month| month.get(part)).sum::<Cost>();
        Self(Part::ALL.map(|part| sum(part).scaled(Decimal::ONE, months.len().into())))
    }

    fn set(&mut self, part: Part, cost: Cost) {
        self.0[part as usize] = cost;
    }
}

impl Timetable {
    /// The bills of months that follow one another.
    pub(crate) fn charge<'a>(&self, months: impl IntoIterator<Item = (&'a Tally, Extent)>) -> Vec<Charges> {
        let mut bills: Vec<(Charges, Extent)> =
            months.into_iter().map(|(tally, extent)| (self.before_minimum(tally, extent), extent)).collect();
        if let Some(minimum) = self.grid.terms.minimum {
            // A yearly minimum is made up in the year's last month.
            for run in bills.chunks_mut(if minimum.per() == Per::Year { 12 } else { 1 }) {
                let short: Cost = run.iter().map(|&(bill, extent)| minimum.over(extent) - bill.total()).sum();
                if let Some((last, _)) = run.last_mut() {
                    last.set(Part::Minimum, short.max(Cost::ZERO));
                }
            }
        }
        let taxed = |(mut bill, _): (Charges, Extent)| {
            bill.set(Part::Tax, (bill.total() - bill.get(Part::Export)).times(self.tax.fraction()));
            bill
        };
        bills.into_iter().map(taxed).collect()
    }

    fn before_minimum(&self, tally: &Tally, extent: Extent) -> Charges {
        let mut bill = Charges::default();
        bill.set(Part::Energy, tally.untiered + self.tiered_costs(tally, extent).sum());
        bill.set(Part::Standing, self.standing.over(extent));
        bill.set(Part::Demand, tally.demand);
        bill.set(Part::Export, Cost::ZERO - tally.export);
        bill
    }

    /// The cost of each of [`Tally::tiered`]. The month's total fills the tiers, and each price has them
    /// in proportion to its share of that total.
    pub(crate) fn tiered_costs(&self, tally: &Tally, extent: Extent) -> impl Iterator<Item = Cost> {
        let total = tally.energy - tally.netted;
        let periods = match self.grid.terms.tier_period {
            TierPeriod::Month => extent.months,
            TierPeriod::Day => extent.days,
        };
        let rates = self.grid.rates().filter(|(_, tiers)| !tiers.is_empty());
        rates.zip(&tally.tiered).map(move |((price, tiers), &energy)| match tiers.first() {
            Some(first) if total <= Energy::default() => energy.at(first.price.get()),
            _ => through_tiers(total, tiers, price, periods).shared(energy, total),
        })
    }
}

fn through_tiers(energy: Energy, tiers: &[Tier], beyond: Price, periods: Decimal) -> Cost {
    let mut left = energy;
    let mut cost = Cost::ZERO;
    for tier in tiers {
        let used = left.min(Energy::from_kwh(tier.kwh.get() * periods));
        left = left - used;
        cost = cost + used.at(tier.price.get());
    }
    cost + left.at(beyond.get())
}
