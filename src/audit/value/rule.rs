//! Checks a number and its unit against what a field allows.

use rust_decimal::Decimal;

use super::numeral::{Flaw, Notation, Numeral};
use super::{Entry, Remark, quoted};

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

#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub(super) least: Least,
    pub(super) most: Decimal,
    pub(super) decimals: u32,
    /// The size of the unit of a number that names none.
    pub(super) bare: Decimal,
    pub(super) units: &'static [Unit],
    /// Completes "25 is …" for a number over the limit.
    pub(super) excess: &'static str,
    /// The way out of any refusal.
    pub(super) advice: &'static str,
}

impl Rule {
    /// From 0 to `most`, with no unit.
    pub(super) const fn up_to(most: u32, advice: &'static str) -> Self {
        Self {
            least: Least::Zero,
            most: whole(most),
            decimals: MOST_DECIMALS,
            bare: Decimal::ONE,
            units: &[],
            excess: "too much",
            advice,
        }
    }

    pub(super) fn read(&self, text: &str, notation: Notation) -> Result<Entry<Decimal>, Remark> {
        let (numeral, unit) = Numeral::split(text).map_err(|flaw| match flaw {
            _ if text.trim().is_empty() => Remark::new(format!("This is empty. {}", self.advice)),
            Flaw::NotANumber => self.refusal(text, "is not a number"),
            Flaw::TooManyDigits => self.refusal(text, "has too many digits"),
        })?;
        let size = self.size_of(&unit).ok_or_else(|| self.refusal(text, "is not understood"))?;
        let check = |number: Decimal| self.check(text, number * size);
        let (mark, as_fraction, as_thousands) = match numeral {
            Numeral::Plain { value, .. } => return check(value).map(Entry::plain),
            Numeral::Twofold { mark, as_fraction, as_thousands } => (mark, as_fraction, as_thousands),
        };
        if let Some(is_fraction) = notation.is_decimal_mark(mark) {
            return check(if is_fraction { as_fraction } else { as_thousands }).map(Entry::plain);
        }
        let (text, small, large) = (quoted(text), as_fraction.normalize(), as_thousands.normalize());
        let settled = |value, taken, other| {
            let warning = Remark::new(format!("{text} is read as {taken}, since {other} is not allowed."));
            Ok(Entry { value, warning: Some(warning) })
        };
        match (check(as_fraction), check(as_thousands)) {
            (Ok(value), Err(_)) => settled(value, small, large),
            (Err(_), Ok(value)) => settled(value, large, small),
            (Err(refusal), Err(_)) => Err(refusal),
            (Ok(_), Ok(_)) => {
                // A fourth decimal settles it whichever mark is used.
                let small = if small.scale() == 3 { format!("{small}0") } else { small.to_string() };
                Err(Remark::new(format!("{text} is ambiguous. Write {large} or {small}.")))
            }
        }
    }

    /// `value` if it is allowed; `text` is how it was written.
    pub(super) fn check(&self, text: &str, value: Decimal) -> Result<Decimal, Remark> {
        let value = value.normalize();
        if value < Decimal::ZERO && self.least != Least::MinusMost {
            Err(self.refusal(text, "is negative"))
        } else if value.is_zero() && self.least == Least::OverZero {
            Err(self.refusal(text, "is too little"))
        } else if value.abs() > self.most {
            Err(self.refusal(text, &format!("is {}", self.excess)))
        } else if value.scale() > self.decimals {
            Err(self.refusal(text, if self.decimals == 0 { "is not whole" } else { "has too many decimals" }))
        } else {
            Ok(value)
        }
    }

    pub(super) fn refusal(&self, text: &str, fault: &str) -> Remark {
        let text = quoted(text);
        let is_number = text.chars().all(|c| c.is_ascii_digit() || ".,-".contains(c));
        let text = if is_number { text } else { format!("\"{text}\"") };
        Remark::new(format!("{text} {fault}. {}", self.advice))
    }

    fn size_of(&self, unit: &str) -> Option<Decimal> {
        let unit = unit.trim_end_matches('.');
        let named = || self.units.iter().find(|(spellings, _)| spellings.contains(&unit)).map(|unit| unit.1);
        if unit.is_empty() { Some(self.bare) } else { named() }
    }
}
