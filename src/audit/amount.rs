//! A year's energy and a year's cost, kept in units so small that no sum needs a division.
//!
//! Thirds of an hour and sevenths of a week have no exact decimal. Dividing only when a figure is
//! asked for keeps a cost of exactly 246.375 from rounding down as 246.37499….

use std::iter::Sum;
use std::ops::{Add, Sub};

use rust_decimal::{Decimal, RoundingStrategy};

use super::value::whole;

pub(super) const SECONDS_A_DAY: Decimal = whole(86_400);
const MINUTES_A_WEEK: Decimal = whole(10_080);
pub(super) const MONTHS: Decimal = whole(12);
pub(super) const DAYS: Decimal = whole(365);
const SECONDS_AN_HOUR: Decimal = whole(3600);
/// The parts into which a [`Cost`] divides one unit of money.
const PARTS: Decimal = whole(3600 * 10_080);

/// `value` rounded half up, away from zero, to `decimals` places: done once, for display.
pub fn rounded(value: Decimal, decimals: u32) -> Decimal {
    let mut value =
        value.round_dp_with_strategy(decimals, RoundingStrategy::MidpointAwayFromZero).normalize();
    value.rescale(decimals);
    value
}

/// `amount` times `times` over `over`, or nothing if that is zero.
pub(super) fn scaled(amount: Decimal, times: Decimal, over: Decimal) -> Decimal {
    // Dividing first is a digit less exact, so it is left for sums too large for the other order.
    let exact = amount.checked_mul(times).and_then(|product| product.checked_div(over));
    exact.or_else(|| amount.checked_mul(times.checked_div(over)?)).unwrap_or_default()
}

/// The energy of a year.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Energy(Decimal);

impl Energy {
    pub(super) fn from_kilowatt_seconds(amount: Decimal) -> Self {
        Self(amount)
    }

    pub(super) fn from_kwh(kwh: Decimal) -> Self {
        Self(kwh * SECONDS_AN_HOUR)
    }

    /// Kilowatt-hours in a year of 365 days.
    pub fn kwh_per_year(self) -> Decimal {
        self.0 / SECONDS_AN_HOUR
    }

    /// Kilowatt-hours in a twelfth of a year.
    pub fn kwh_per_month(self) -> Decimal {
        self.0 / (SECONDS_AN_HOUR * MONTHS)
    }

    /// Kilowatt-hours in this many days.
    pub(super) fn kwh_in(self, days: Decimal) -> Decimal {
        self.0 * days / (SECONDS_AN_HOUR * DAYS)
    }

    /// Its cost at one price.
    pub(super) fn at(self, price: Decimal) -> Cost {
        Cost(self.0 * MINUTES_A_WEEK * price)
    }

    pub(super) fn kilowatt_seconds(self) -> Decimal {
        self.0
    }

    pub(super) fn scaled(self, times: Decimal, over: Decimal) -> Self {
        Self(scaled(self.0, times, over))
    }
}

/// The cost of a year. A saving is a cost too, and is negative if the bill would rise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(Decimal);

impl Cost {
    /// Nothing.
    pub const ZERO: Self = Self(Decimal::ZERO);

    /// From kilowatt-seconds times a price summed over every minute of a week.
    pub(super) fn from_parts(parts: Decimal) -> Self {
        Self(parts)
    }

    pub(super) fn of_money(money: Decimal) -> Self {
        Self(money * PARTS)
    }

    /// For a year of 365 days, unrounded.
    pub fn per_year(self) -> Decimal {
        self.0 / PARTS
    }

    /// For a twelfth of a year, unrounded.
    pub fn per_month(self) -> Decimal {
        self.0 / (PARTS * MONTHS)
    }

    /// For a 365th of a year, unrounded.
    pub fn per_day(self) -> Decimal {
        self.0 / (PARTS * DAYS)
    }

    /// This as a percentage of `whole`, unless that is nothing.
    pub fn percent_of(self, whole: Self) -> Option<Decimal> {
        self.0.checked_mul(Decimal::ONE_HUNDRED)?.checked_div(whole.0)
    }

    /// The same size without its sign.
    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub(super) fn times(self, factor: Decimal) -> Self {
        Self(self.0 * factor)
    }

    /// The share of this that falls to `part` of `all`.
    pub(super) fn shared(self, part: Energy, all: Energy) -> Self {
        if part == all && all != Energy::default() { self } else { self.scaled(part.0, all.0) }
    }

    pub(super) fn scaled(self, times: Decimal, over: Decimal) -> Self {
        Self(scaled(self.0, times, over))
    }

    /// The energy that costs this at a price of one.
    pub(super) fn energy_at_one(self) -> Energy {
        Energy(self.0 / MINUTES_A_WEEK)
    }

    /// How many years of this add up to `money`, unless it is too many to count.
    pub(super) fn years_to_reach(self, money: Decimal) -> Option<Decimal> {
        (money * PARTS).checked_div(self.0)
    }
}

macro_rules! adds_up {
    ($($name:ident),+) => {$(
        impl Add for $name {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl Sub for $name {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl Sum for $name {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self::default(), Add::add)
            }
        }
    )+};
}

adds_up!(Energy, Cost);
