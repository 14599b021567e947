//! Prices, charges and tax.

use std::fmt;

use rust_decimal::Decimal;

use super::figures::figure;
use super::numeral::folded;
use super::rule::{HUNDREDTH, Least, Rule, Unit};
use super::{Currency, Entry, Notation, Remark, Shown, Value, Word};
use crate::words::{phrase, words};

const CENTS: Unit = (&["c", "¢", "ct", "cent", "cents", "p", "pence"], HUNDREDTH);
const CURRENCY: Unit = (&["dollars"], Decimal::ONE);

figure! {
    /// The price of a kilowatt-hour: up to 100,000, since some currencies are small. It may be negative.
    Price,
    Rule {
        least: Least::MinusMost,
        units: &[CENTS, CURRENCY],
        ..Rule::up_to(100_000, || phrase!("audit-price-advice"))
    },
    read_money
}

figure! {
    /// A charge or a purchase price: 0 to 1,000,000,000.
    Money,
    Rule { units: &[CENTS, CURRENCY], ..Rule::up_to(1_000_000_000, || phrase!("audit-money-advice")) },
    read_money
}

figure! {
    /// A tax in percent: 0 to 100.
    Tax,
    Rule { units: &[(&["%", "percent"], Decimal::ONE)], ..Rule::up_to(100, || phrase!("audit-tax-advice")) }
}

/// Lets a sum be copied from a bill as it stands there: `$0.15`, `0,15 €/kWh`, `24.5p per kWh`.
fn read_money(rule: &Rule, text: &str, notation: Notation) -> Result<Entry<Decimal>, Remark> {
    let is_symbol = |c: char| matches!(c, '$' | '£' | '¥' | '\u{20a0}'..='\u{20c0}' | ' ');
    let folded = folded(text);
    let sum = Word::AKwh.before(&folded).unwrap_or(&folded);
    let (sign, size) = sum.strip_prefix('-').map_or(("", sum), |size| ("-", size));
    match format!("{sign}{}", size.trim_matches(is_symbol)) {
        sum if sum == sign || sum == folded => rule.read(text, notation),
        sum => rule.read(&sum, notation),
    }
}

impl Price {
    /// Where a new audit starts, for the many who do not know their price: about the US average, in dollars.
    pub const TYPICAL: Self = Self(Decimal::from_parts(17, 0, 0, false, 2));

    /// A warning if this looks like cents or pence entered as dollars, euros or pounds.
    pub fn doubt(self, currency: &Currency) -> Option<Remark> {
        let meant = Self::new(self.0 * HUNDREDTH).ok()?;
        let coins = currency.coins().filter(|_| self.0.abs() > Decimal::TWO)?;
        let meant = meant.shown();
        let message = words!("audit-price-dear", price = currency.beside(&self.shown()), coins, meant);
        Some(Remark::new(message).offering(meant))
    }
}

impl Money {
    /// Nothing to pay.
    pub const ZERO: Self = Self(Decimal::ZERO);
}

impl Tax {
    /// No tax.
    pub const NONE: Self = Self(Decimal::ZERO);

    pub(crate) fn fraction(self) -> Decimal {
        self.0 * HUNDREDTH
    }
}
