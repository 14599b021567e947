//! What an appliance takes, for how long and how often, as its owner said it; and what that comes to in a year.

use rust_decimal::{Decimal, RoundingStrategy};

use crate::audit::amount::SECONDS_A_DAY;
use crate::audit::value::{Duty, Months, Often, Period, Rating, Recurring, Runtime, whole};
use crate::audit::{Days, Hours, Power, Remark};
use crate::words::phrase;

const SECONDS_AN_HOUR: Decimal = whole(3600);

/// The kilowatt-seconds of 50 kW all year, which is the most that a power and hours can come to.
const MOST_ENERGY: Decimal = whole(50 * 8760 * 3600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Routine {
    pub(crate) rating: Rating,
    pub(crate) runtime: Runtime,
    pub(crate) often: Often,
    /// Of a power. A label has allowed for it.
    pub(crate) duty: Duty,
    /// A figure for a year falls wholly in these, and one for a shorter time counts only in them.
    pub(crate) months: Months,
}

/// A power, the hours of a day of use, and the days of use in a year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plain {
    pub(super) power: Power,
    pub(super) hours: Hours,
    pub(super) days: Days,
}

/// So much in a year. Weeks come in sevenths, which are divided out last.
#[derive(Clone, Copy)]
enum Tally {
    Whole(Decimal),
    Sevenths(Decimal),
}

impl Tally {
    fn times(self, factor: Decimal) -> Self {
        match self {
            Self::Whole(count) => Self::Whole(count * factor),
            Self::Sevenths(count) => Self::Sevenths(count * factor),
        }
    }

    /// Rounded up, so that a cost of exactly half a cent still shows as a cent.
    fn get(self) -> Decimal {
        match self {
            Self::Whole(count) => count,
            Self::Sevenths(count) => {
                (count / whole(7)).round_dp_with_strategy(9, RoundingStrategy::AwayFromZero)
            }
        }
    }

    fn at_most(self, most: Decimal) -> Self {
        if self.get() > most { Self::Whole(most) } else { self }
    }
}

impl From<Plain> for Routine {
    fn from(Plain { power, hours, days }: Plain) -> Self {
        Self {
            rating: Rating::Power(power),
            runtime: Runtime::Hours(hours),
            often: Often::Days(days),
            duty: Duty::default(),
            months: Months::ALL,
        }
    }
}

impl Routine {
    /// Why its parts do not fit together, if they do not.
    pub(super) fn check(&self) -> Result<(), Remark> {
        let is_label = self.rating.power().is_none();
        let cause = if !is_label && self.runtime.is_unsaid() {
            phrase!("audit-routine-no-hours")
        } else if is_label && !self.duty.is_full() {
            phrase!("audit-routine-label-has-duty")
        } else if self.seconds().get() > (self.days().times(SECONDS_A_DAY)).get() {
            phrase!("audit-routine-too-long")
        } else if is_label && self.running(Decimal::ZERO) > MOST_ENERGY {
            phrase!("audit-routine-too-much")
        } else {
            return Ok(());
        };
        Err(Remark::new(cause))
    }

    /// The kilowatt-seconds that running adds in a year to a `standby` power that never stops.
    pub(super) fn running(&self, standby: Decimal) -> Decimal {
        let kwh = match self.rating {
            Rating::Power(power) => {
                return self.seconds().times(self.duty.fraction()).times(power.get() - standby).get();
            }
            Rating::Energy(Recurring { amount, period: Period::Day }) => self.days().times(amount),
            Rating::Energy(energy) => self.in_season(energy),
            cycle => self.uses().times(cycle.kwh_a_cycle().unwrap_or_default()),
        };
        kwh.times(SECONDS_AN_HOUR).get()
    }

    /// The nearest figures that come to the same. `assumed` are the hours if none were said.
    pub(super) fn plain(&self, assumed: Hours) -> Plain {
        let count = self.days().get();
        let days = match self.often {
            Often::Days(days) if days.get() == count => days,
            _ => Days::nearest(count),
        };
        let hours = match self.runtime.each_use() {
            Some(hours) if self.uses().get() == count => hours,
            _ if self.runtime.is_unsaid() => assumed,
            _ => Hours::nearest(self.seconds().get().checked_div(count).unwrap_or_default()),
        };
        let mean = || self.running(Decimal::ZERO).checked_div(hours.seconds() * count).unwrap_or_default();
        Plain { power: self.rating.power().unwrap_or_else(|| Power::nearest(mean())), hours, days }
    }

    /// How many times a year it is used, to order rows by.
    pub(crate) fn uses_a_year(&self) -> Decimal {
        self.uses().get()
    }

    fn in_season(&self, Recurring { amount, period }: Recurring) -> Tally {
        let periods = match period {
            Period::Day => Tally::Whole(self.months.days().into()),
            Period::Week => Tally::Sevenths(self.months.days().into()),
            Period::Month => Tally::Whole(self.months.count().into()),
            Period::Year => Tally::Whole(Decimal::ONE),
        };
        periods.times(amount)
    }

    fn uses(&self) -> Tally {
        match self.often {
            Often::Days(days) => Tally::Whole(days.get()).at_most(self.months.days().into()),
            Often::DaysIn(days) => self.in_season(days).at_most(self.months.days().into()),
            Often::Times(times) => self.in_season(times),
        }
    }

    fn days(&self) -> Tally {
        self.uses().at_most(self.months.days().into())
    }

    fn seconds(&self) -> Tally {
        match self.runtime {
            Runtime::Unsaid => Tally::Whole(Decimal::ZERO),
            Runtime::Hours(each) | Runtime::Minutes(each) => self.uses().times(each.seconds()),
            Runtime::Total(hours) => self.in_season(hours).times(SECONDS_AN_HOUR),
        }
    }
}
