//! What a change would do to the whole bill.

use std::iter::{empty, once};

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::amount::{DAYS, MONTHS};
use super::pricing::Load;
use super::{Appliance, Bill, BillDays, Cost, Energy, Kwh, Line, Money, Quantity, TimeOfDay};

/// When a purchase has paid for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payback {
    /// After this many years, unrounded.
    Years(Decimal),
    /// It saves nothing.
    Never,
}

impl Payback {
    /// For buying `quantity` appliances at the price `each`, which together bring `saving` a year.
    pub fn of(each: Money, quantity: Quantity, saving: Cost) -> Self {
        let years = saving.years_to_reach(each.get() * quantity.get()).filter(|_| saving > Cost::ZERO);
        years.map_or(Self::Never, Self::Years)
    }
}

/// The best time to run an appliance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shift {
    /// When to switch it on.
    pub start: TimeOfDay,
    /// How much the whole bill falls.
    pub saving: Cost,
}

/// The energy on a real bill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Metered {
    /// What the meter counted.
    pub kwh: Kwh,
    /// The days that the bill covers; `None` is a month.
    pub days: Option<BillDays>,
}

/// A real bill beside the list of appliances. Its kilowatt-hours are for the real bill's period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unexplained {
    /// What the list accounts for.
    pub listed_kwh: Decimal,
    /// What it does not; negative if the list comes to more than the bill.
    pub kwh: Decimal,
    /// That as a percentage of the real bill, unless the list is beyond all comparison with it.
    pub percent: Option<Decimal>,
    /// What that adds to a year's whole bill, if it is spread evenly over the day.
    pub cost: Cost,
}

impl Bill {
    /// How much the whole bill and its energy fall if `old`, one of its appliances, becomes `new`.
    pub fn saving(&self, old: &Appliance, new: &Appliance) -> Line {
        if old == new {
            return Line::default();
        }
        let cost = self.fall(self.spread.loads(old), self.spread.loads(new));
        Line { energy: old.energy() - new.energy(), cost }
    }

    /// The start time that makes `appliance` cheapest, if any is cheaper than its present use.
    pub fn shift(&self, appliance: &Appliance) -> Option<Shift> {
        let start = self.timetable.cheapest_start(appliance.hours, appliance.draw().months)?;
        let saving = self.saving(appliance, &Appliance { start: Some(start), ..appliance.clone() }).cost;
        is_worth_a_cent(saving).then_some(Shift { start, saving })
    }

    /// How much of a real bill the appliances do not explain.
    pub fn unexplained(&self, metered: Metered) -> Unexplained {
        let (listed, real) = (self.total().energy, metered.kwh.get());
        let (listed_kwh, real_year) = match metered.days {
            None => (listed.kwh_per_month(), real * MONTHS),
            Some(days) => (listed.kwh_in(days.get()), real * DAYS / days.get()),
        };
        let kwh = real - listed_kwh;
        let energy = Energy::from_kwh(real_year) - listed;
        let fall = self.fall(empty(), once(Load::even(energy)));
        let percent = (kwh * Decimal::ONE_HUNDRED).checked_div(real);
        Unexplained { listed_kwh, kwh, percent, cost: Cost::ZERO - fall }
    }
}

/// Whether a year's `saving` would show as more than 0.00.
pub(super) fn is_worth_a_cent(saving: Cost) -> bool {
    super::rounded(saving.per_year(), 2) > Decimal::ZERO
}
