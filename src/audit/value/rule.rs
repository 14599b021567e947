//! Checks a number and its unit against what a field allows.

use rust_decimal::Decimal;

use super::numeral::{Flaw, Notation, Numeral};
use super::vocabulary::is_among;
use super::{Entry, Remark, quoted};
use crate::words::number::figure;
use crate::words::{grouped, words};

/// Enough for any float that a spreadsheet prints, and few enough that a full audit fits its file.
pub(super) const MOST_DECIMALS: u32 = 20;

pub(crate) const fn whole(number: u32) -> Decimal {
    Decimal::from_parts(number, 0, 0, false, 0)
}

pub(super) const HUNDREDTH: Decimal = Decimal::from_parts(1, 0, 0, false, 2);
pub(super) const THOUSANDTH: Decimal = Decimal::from_parts(1, 0, 0, false, 3);

/// The spellings of a unit, in lower case, and its size in the unit that the value is kept in.
pub(super) type Unit = (&'static [&'static str], Decimal);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Least {
    MinusMost,
    Zero,
    OverZero,
}

pub(super) type Advice = fn() -> &'static str;

/// What is wrong with an entry.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    NotANumber,
    TooManyDigits,
    UnknownUnit,
    NotHoursAndMinutes,
    Negative,
    TooLittle,
    TooMuch,
    TooMany,
    OverFiftyKilowatts,
    OverADay,
    OverAYear,
    NotWhole,
    TooManyDecimals,
}

#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub(super) least: Least,
    pub(super) most: Decimal,
    pub(super) decimals: u32,
    /// The size of the unit of a number that names none.
    pub(super) bare: Decimal,
    pub(super) units: &'static [Unit],
    /// What a number over the limit is.
    pub(super) excess: Fault,
    /// The way out of any refusal.
    pub(super) advice: Advice,
}

impl Rule {
    /// From 0 to `most`, with no unit.
    pub(super) const fn up_to(most: u32, advice: Advice) -> Self {
        Self {
            least: Least::Zero,
            most: whole(most),
            decimals: MOST_DECIMALS,
            bare: Decimal::ONE,
            units: &[],
            excess: Fault::TooMuch,
            advice,
        }
    }

    pub(super) fn read(&self, text: &str, notation: Notation) -> Result<Entry<Decimal>, Remark> {
        let (numeral, unit) = Numeral::split(text).map_err(|flaw| match flaw {
            _ if text.trim().is_empty() => Remark::new(words!("audit-entry-empty", advice = (self.advice)())),
            Flaw::NotANumber => self.refusal(text, Fault::NotANumber),
            Flaw::TooManyDigits => self.refusal(text, Fault::TooManyDigits),
        })?;
        let size = self.size_of(&unit).ok_or_else(|| self.refusal(text, Fault::UnknownUnit))?;
        let check = |number: Decimal| self.check(text, number * size);
        let (mark, as_fraction, as_thousands) = match numeral {
            Numeral::Plain { value, .. } => return check(value).map(Entry::plain),
            Numeral::Twofold { mark, as_fraction, as_thousands } => (mark, as_fraction, as_thousands),
        };
        if let Some(is_fraction) = notation.is_decimal_mark(mark) {
            return check(if is_fraction { as_fraction } else { as_thousands }).map(Entry::plain);
        }
        let text = quoted(text);
        let [small, large] = [as_fraction, as_thousands].map(|reading| figure(reading.normalize()));
        let settled = |value, taken: String, other: String| {
            let warning = Remark::new(words!("audit-entry-settled", text, taken, other));
            Ok(Entry { value, warning: Some(warning) })
        };
        match (check(as_fraction), check(as_thousands)) {
            (Ok(value), Err(_)) => settled(value, small, large),
            (Err(_), Ok(value)) => settled(value, large, small),
            (Err(refusal), Err(_)) => Err(refusal),
            (Ok(_), Ok(value)) if notation == Notation::TypedWithComma && grouped(1000).contains(mark) => {
                let warning = words!("audit-entry-thousands", text, taken = large, other = small);
                Ok(Entry { value, warning: Some(Remark::new(warning)) })
            }
            (Ok(_), Ok(_)) => {
                // A fourth decimal settles it whichever mark is used.
                let small = if as_fraction.normalize().scale() == 3 { small + "0" } else { small };
                Err(Remark::new(words!("audit-entry-ambiguous", text, large, small)))
            }
        }
    }

    /// `value` if it is allowed; `text` is how it was written.
    pub(super) fn check(&self, text: &str, value: Decimal) -> Result<Decimal, Remark> {
        let value = value.normalize();
        if value < Decimal::ZERO && self.least != Least::MinusMost {
            Err(self.refusal(text, Fault::Negative))
        } else if value.is_zero() && self.least == Least::OverZero {
            Err(self.refusal(text, Fault::TooLittle))
        } else if value.abs() > self.most {
            Err(self.refusal(text, self.excess))
        } else if value.scale() > self.decimals {
            Err(self.refusal(text, if self.decimals == 0 { Fault::NotWhole } else { Fault::TooManyDecimals }))
        } else {
            Ok(value)
        }
    }

    pub(super) fn refusal(&self, text: &str, fault: Fault) -> Remark {
        let text = quoted(text);
        let is_number = text.chars().all(|c| c.is_ascii_digit() || ".,-".contains(c));
        let text = if is_number { text } else { words!("audit-entry-quoted", text) };
        let advice = (self.advice)();
        Remark::new(match fault {
            Fault::NotANumber => words!("audit-entry-not-a-number", text, advice),
            Fault::TooManyDigits => words!("audit-entry-too-many-digits", text, advice),
            Fault::UnknownUnit => words!("audit-entry-unknown-unit", text, advice),
            Fault::NotHoursAndMinutes => words!("audit-entry-not-hours-and-minutes", text, advice),
            Fault::Negative => words!("audit-entry-negative", text, advice),
            Fault::TooLittle => words!("audit-entry-too-little", text, advice),
            Fault::TooMuch => words!("audit-entry-too-much", text, advice),
            Fault::TooMany => words!("audit-entry-too-many", text, advice),
            Fault::OverFiftyKilowatts => words!("audit-entry-over-fifty-kilowatts", text, advice),
            Fault::OverADay => words!("audit-entry-over-a-day", text, advice),
            Fault::OverAYear => words!("audit-entry-over-a-year", text, advice),
            Fault::NotWhole => words!("audit-entry-not-whole", text, advice),
            Fault::TooManyDecimals => words!("audit-entry-too-many-decimals", text, advice),
        })
    }

    fn size_of(&self, unit: &str) -> Option<Decimal> {
        let unit = unit.trim_end_matches('.');
        let named = || self.units.iter().find(|(spellings, _)| is_among(unit, spellings)).map(|unit| unit.1);
        if unit.is_empty() { Some(self.bare) } else { named() }
    }
}
