//! The numbers in a meter's cells, as millionths.

use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use super::{Refusal, Setting, Unit};
use crate::audit::Notation;
use crate::audit::value::Numeral;
use crate::engine::text::excerpt;
use crate::words::words;

pub(super) const MILLION: i64 = 1_000_000;

/// What meters write where they have no value.
const BLANKS: [&str; 11] =
    ["", "-", "--", "\u{2013}", "\u{2014}", "n/a", "na", "nan", "null", "unavailable", "unknown"];

/// `None` for a cell that says there is no value.
pub(super) fn read(cell: &str, notation: Notation) -> Result<Option<i64>, Refusal> {
    if let Some(millionths) = plain(cell, notation) {
        return Ok(Some(millionths));
    }
    if is_blank(cell) {
        return Ok(None);
    }
    let text = excerpt(cell, 24);
    let not_a_number = || Refusal::faulty(words!("meter-not-a-number", text));
    let value = match numeral(cell).ok_or_else(not_a_number)? {
        Numeral::Plain { value, .. } => value,
        Numeral::Twofold { mark, as_fraction, as_thousands } => match notation.is_decimal_mark(mark) {
            Some(true) => as_fraction,
            Some(false) => as_thousands,
            None => return Err(Refusal::asking(Setting::Notation, words!("meter-ask-notation", text))),
        },
    };
    let millionths = value.checked_mul(Decimal::from(MILLION)).and_then(|value| value.round().to_i64());
    // Leaves room for the difference of any two.
    millionths.filter(|millionths| millionths.unsigned_abs() < 1 << 62).map(Some).ok_or_else(not_a_number)
}

pub(super) fn is_blank(cell: &str) -> bool {
    BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(cell))
}

pub(super) fn is_number(cell: &str) -> bool {
    let (figure, _) = with_unit(cell);
    plain(figure, Notation::DecimalPoint).is_some() || numeral(figure).is_some()
}

/// The two parts of `0.25 kWh`.
pub(super) fn with_unit(cell: &str) -> (&str, Option<Unit>) {
    let figure = cell.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let symbol = cell.get(figure.len()..).unwrap_or_default();
    match Unit::ALL.into_iter().find(|unit| unit.symbol().eq_ignore_ascii_case(symbol)) {
        Some(unit) => (figure.trim_end(), Some(unit)),
        None => (cell, None),
    }
}

fn numeral(cell: &str) -> Option<Numeral> {
    let could_be = cell.len() < 50 && !cell.starts_with(char::is_alphabetic);
    let (numeral, rest) = Numeral::split(could_be.then_some(cell)?).ok()?;
    rest.is_empty().then_some(numeral)
}

/// Reads digits with at most the decimal mark of `notation`, which is nearly every cell, without allocating.
fn plain(cell: &str, notation: Notation) -> Option<i64> {
    let unsigned = cell.strip_prefix('-').unwrap_or(cell);
    let mark = if notation == Notation::DecimalComma { ',' } else { '.' };
    let (whole, fraction) = unsigned.split_once(mark).unwrap_or((unsigned, ""));
    let is_open = notation == Notation::Unknown && fraction.len() == 3;
    let is_digits = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    if is_open || !is_digits || whole.len() > 11 || whole.len() + fraction.len() == 0 {
        return None;
    }
    let seven_places = fraction.bytes().chain(std::iter::repeat(b'0')).take(7);
    let tenths = whole.bytes().chain(seven_places).fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0'));
    let millionths = (tenths + 5) / 10;
    Some(if unsigned.len() < cell.len() { -millionths } else { millionths })
}
