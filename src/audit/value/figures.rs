//! The plain numbers of an audit, each with its range and units.
//!
//! The upper limits also keep every sum in a bill far inside what a `Decimal` holds.

use std::fmt;

use rust_decimal::Decimal;

use super::rule::{Fault, Least, Rule, THOUSANDTH, Unit, whole};
use super::{Entry, Notation, Remark, Shown, Value};
use crate::words::{number, phrase, words};

/// A number within the range of `$rule`, which `$read` finds in a text.
macro_rules! figure {
    ($(#[$doc:meta])* $name:ident, $rule:expr) => {
        figure!($(#[$doc])* $name, $rule, Rule::read);
    };
    ($(#[$doc:meta])* $name:ident, $rule:expr, $read:path) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(Decimal);

        impl $name {
            const RULE: Rule = $rule;

            /// The value, if it is in range.
            pub fn new(value: Decimal) -> Result<Self, Remark> {
                Self::RULE.check(&$crate::words::number::figure(value), value).map(Self)
            }

            /// The number.
            pub fn get(self) -> Decimal {
                self.0
            }
        }

        impl Value for $name {
            fn read(text: &str, notation: Notation) -> Result<Entry<Self>, Remark> {
                $read(&Self::RULE, text, notation).map(|entry| entry.map(Self))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl Shown for $name {
            fn shown(&self) -> String {
                $crate::words::number::figure(self.0)
            }
        }

        stored_as_text!($name);
    };
}

pub(super) use figure;

const WATTS: &[&str] = &["w", "watt", "watts"];
const KILOWATTS: &[&str] = &["kw", "kilowatt", "kilowatts"];

figure! {
    /// What an appliance draws while it runs, in kilowatts: over 0, to 50.
    Power,
    Rule {
        least: Least::OverZero,
        units: &[(KILOWATTS, Decimal::ONE), (WATTS, THOUSANDTH)],
        excess: Fault::OverFiftyKilowatts,
        ..Rule::up_to(50, || phrase!("audit-power-advice"))
    },
    read_power
}

figure! {
    /// How many of an appliance there are: 0 to 1000.
    Quantity,
    Rule {
        decimals: 0,
        units: &[(&["x", "×", "pcs"], Decimal::ONE)],
        excess: Fault::TooMany,
        ..Rule::up_to(1000, || phrase!("audit-quantity-advice"))
    }
}

const DAYS: Unit = (&["d", "day", "days"], Decimal::ONE);

figure! {
    /// The days in a year on which an appliance is used: 0 to 365.
    Days,
    Rule {
        units: &[DAYS],
        excess: Fault::OverAYear,
        ..Rule::up_to(365, || phrase!("audit-days-advice"))
    }
}

figure! {
    /// What an appliance draws while it is not in use, in watts: 0 to 1000.
    Standby,
    Rule {
        units: &[(WATTS, Decimal::ONE), (KILOWATTS, Decimal::ONE_THOUSAND)],
        ..Rule::up_to(1000, || phrase!("audit-standby-advice"))
    }
}

figure! {
    /// The kilowatt-hours of a tier or of a real bill: over 0, to 10,000,000.
    Kwh,
    Rule {
        least: Least::OverZero,
        units: &[(&["kwh"], Decimal::ONE), (&["mwh"], Decimal::ONE_THOUSAND)],
        ..Rule::up_to(10_000_000, || phrase!("audit-kwh-advice"))
    }
}

figure! {
    /// The days that a real bill covers: 1 to 3650.
    BillDays,
    Rule {
        least: Least::OverZero,
        decimals: 0,
        units: &[DAYS],
        excess: Fault::TooMany,
        ..Rule::up_to(3650, || phrase!("audit-bill-days-advice"))
    }
}

figure! {
    /// The grams of CO2 given off in making a kilowatt-hour: 0 to 2000.
    Carbon,
    Rule {
        units: &[(&["g", "g/kwh"], Decimal::ONE), (&["kg", "kg/kwh"], Decimal::ONE_THOUSAND)],
        ..Rule::up_to(2000, || phrase!("audit-carbon-advice"))
    }
}

fn read_power(rule: &Rule, text: &str, notation: Notation) -> Result<Entry<Decimal>, Remark> {
    rule.read(text, notation).map_err(|refusal| match Power::read_watts(text, notation) {
        Ok(Entry { value: kw, .. }) => {
            let meant = kw.shown();
            Remark::new(words!("audit-power-in-watts", text = super::quoted(text), meant)).offering(meant)
        }
        Err(_) => refusal,
    })
}

impl Power {
    /// A milliwatt.
    pub(crate) const LEAST: Self = Self(Decimal::from_parts(1, 0, 0, false, 6));

    /// To the nearest milliwatt, and within range.
    pub(crate) fn nearest(kilowatts: Decimal) -> Self {
        Self(kilowatts.round_dp(6).clamp(Self::LEAST.0, Self::RULE.most).normalize())
    }

    /// Reads a text in which a number with no unit is watts.
    pub fn read_watts(text: &str, notation: Notation) -> Result<Entry<Self>, Remark> {
        let rule = Rule { bare: THOUSANDTH, advice: || phrase!("audit-watts-advice"), ..Self::RULE };
        rule.read(text, notation).map(|entry| entry.map(Self))
    }

    /// A warning if this is over ten times the `usual` power of its kind of appliance.
    pub fn doubt(self, usual: Self) -> Option<Remark> {
        let meant = Self::new(self.0 * THOUSANDTH).ok().filter(|_| self.0 > usual.0 * Decimal::TEN)?;
        let power = self.shown();
        let usual = usual.with_unit();
        // Under one, nobody has mistaken watts for kilowatts.
        Some(if self.0 < Decimal::ONE {
            Remark::new(words!("audit-power-high", power, usual))
        } else {
            Remark::new(words!("audit-power-high-or-watts", power, usual)).offering(meant.with_unit())
        })
    }

    /// `9 W` or `1.5 kW`, as a label would have it.
    pub fn with_unit(self) -> String {
        if self.0 < Decimal::ONE {
            format!("{} W", number::figure((self.0 * Decimal::ONE_THOUSAND).normalize()))
        } else {
            format!("{} kW", self.shown())
        }
    }
}

impl Quantity {
    /// A single one.
    pub const ONE: Self = Self(Decimal::ONE);
}

impl Days {
    /// All 365.
    pub const EVERY: Self = Self(whole(365));

    /// To six decimals, and within a year.
    pub(crate) fn nearest(days: Decimal) -> Self {
        Self(days.round_dp(6).clamp(Decimal::ZERO, Self::RULE.most).normalize())
    }
}

impl Standby {
    /// Nothing drawn.
    pub const NONE: Self = Self(Decimal::ZERO);

    pub(crate) fn kilowatts(self) -> Decimal {
        self.0 * THOUSANDTH
    }
}
