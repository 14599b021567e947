//! The share of its hours in which an appliance draws its power, as a thermostat makes it do.

use std::fmt;

use rust_decimal::Decimal;

use super::numeral::Numeral;
use super::rule::{HUNDREDTH, Rule};
use super::{Entry, Notation, Remark, Shown, Value};
use crate::words::{number, phrase};

/// A percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Duty(Decimal);

impl Default for Duty {
    fn default() -> Self {
        Self(Decimal::ONE_HUNDRED)
    }
}

impl Duty {
    pub(crate) fn is_full(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn fraction(self) -> Decimal {
        (self.0 * HUNDREDTH).normalize()
    }
}

impl Value for Duty {
    /// `25%`, `25` or `0.25`: a bare number up to 1 is a fraction.
    fn read(text: &str, notation: Notation) -> Result<Entry<Self>, Remark> {
        let rule = Rule {
            units: &[(&["%", "percent"], Decimal::ONE)],
            ..Rule::up_to(100, || phrase!("audit-duty-advice"))
        };
        let is_bare = Numeral::split(text).is_ok_and(|(_, unit)| unit.is_empty());
        Ok(rule.read(text, notation)?.map(|number| {
            let is_fraction = is_bare && number <= Decimal::ONE;
            Self(if is_fraction { (number * Decimal::ONE_HUNDRED).normalize() } else { number })
        }))
    }
}

impl fmt::Display for Duty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

impl Shown for Duty {
    fn shown(&self) -> String {
        number::percent(number::figure(self.0))
    }
}

stored_as_text!(Duty);
