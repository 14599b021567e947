//! Numbers as they are written in different countries.

use crate::words::number;
use rust_decimal::Decimal;

/// What to make of a number such as `1,500`, which is 1500 in London and 1.5 in Berlin.
///
/// Other numbers need no help: `9,5` and `9.5` read alike in every notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `1.500` is 1.5, as Parlour itself prints numbers; `1,500` could be either.
    Typed,
    /// `1.500` is 1.5 and `1,500` is 1500.
    DecimalPoint,
    /// `1,500` is 1.5 and `1.500` is 1500.
    DecimalComma,
    /// Both could be either.
    Unknown,
    /// `1,500` is 1.5, as Parlour prints numbers in a language with a decimal comma; `1.500` could be either.
    #[doc(hidden)]
    TypedWithComma,
}

impl Notation {
    /// That of what a person types, in the language that is being spoken.
    pub(crate) fn typed() -> Self {
        if number::decimal_mark() == ',' { Self::TypedWithComma } else { Self::Typed }
    }

    /// The notation that `cells` agree on, or `otherwise` if none of them shows one.
    pub(crate) fn shown_by<'a>(cells: impl IntoIterator<Item = &'a str>, otherwise: Self) -> Self {
        let mut marks = cells.into_iter().filter_map(|cell| match Numeral::split(cell) {
            Ok((Numeral::Plain { decimal_mark, .. }, _)) => decimal_mark,
            _ => None,
        });
        match marks.next() {
            None => otherwise,
            Some(first) if marks.any(|mark| mark != first) => Self::Unknown,
            Some('.') => Self::DecimalPoint,
            Some(_) => Self::DecimalComma,
        }
    }

    /// Whether `mark` stands before the fraction, if this notation says.
    pub(crate) fn is_decimal_mark(self, mark: char) -> Option<bool> {
        match self {
            Self::Typed => (mark == '.').then_some(true),
            Self::TypedWithComma => (mark == ',').then_some(true),
            Self::DecimalPoint => Some(mark == '.'),
            Self::DecimalComma => Some(mark == ','),
            Self::Unknown => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numeral {
    /// Has one reading, which may show how its author marks decimals.
    Plain { value: Decimal, decimal_mark: Option<char> },
    /// Has one `mark`, before exactly three digits.
    Twofold { mark: char, as_fraction: Decimal, as_thousands: Decimal },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NotANumber,
    TooManyDigits,
}

const GAPS: [char; 2] = [' ', '\''];

impl Numeral {
    /// The number that `text` starts with, and the rest of it in lower case.
    pub(crate) fn split(text: &str) -> Result<(Self, String), Flaw> {
        let text = folded(text);
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text);
        let sign = if text.starts_with('-') { Decimal::NEGATIVE_ONE } else { Decimal::ONE };
        let in_body = |c: char| c.is_ascii_digit() || c == '.' || c == ',' || GAPS.contains(&c);
        let (body, rest) = unsigned.split_at(unsigned.find(|c| !in_body(c)).unwrap_or(unsigned.len()));
        let (exponent, rest) = split_exponent(rest)?;
        let body = body.trim();

        let (integer, fraction, decimal_mark) = split_fraction(body);
        let digits = ungrouped(integer).ok_or(Flaw::NotANumber)?;
        if !fraction.bytes().all(|b| b.is_ascii_digit()) || digits.is_empty() && fraction.is_empty() {
            return Err(Flaw::NotANumber);
        }
        let value = exact(&digits, fraction, exponent.unwrap_or(0))? * sign;
        let could_be_thousands =
            (1..=3).contains(&integer.len()) && !integer.starts_with('0') && fraction.len() == 3;
        let numeral = match decimal_mark {
            Some(mark) if could_be_thousands && exponent.is_none() => {
                Self::Twofold { mark, as_fraction: value, as_thousands: value * Decimal::ONE_THOUSAND }
            }
            _ => Self::Plain { value, decimal_mark },
        };
        Ok((numeral, rest.trim().to_owned()))
    }
}

/// `text` in lower case, with the spaces, signs and digits of other keyboards made plain.
pub(crate) fn folded(text: &str) -> String {
    let fold = |c: char| match c {
        '\u{2212}' | '\u{2013}' | '\u{2014}' => '-',
        '\u{2019}' => '\'',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.trim().chars().map(fold).flat_map(char::to_lowercase).collect()
}

fn split_exponent(text: &str) -> Result<(Option<i32>, &str), Flaw> {
    let Some(signed) = text.strip_prefix('e') else { return Ok((None, text)) };
    let unsigned = signed.strip_prefix(['-', '+']).unwrap_or(signed);
    let rest = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == unsigned.len() {
        return Ok((None, text));
    }
    let exponent: i8 = signed[..signed.len() - rest.len()].parse().map_err(|_| Flaw::TooManyDigits)?;
    Ok((Some(exponent.into()), rest))
}

/// The digits before and after the decimal mark, and that mark. One that occurs twice only groups.
fn split_fraction(body: &str) -> (&str, &str, Option<char>) {
    let Some(mark) = body.chars().rfind(|c| matches!(c, '.' | ',')) else { return (body, "", None) };
    match body.split_once(mark) {
        Some((integer, fraction)) if !fraction.contains(mark) => (integer, fraction, Some(mark)),
        _ => (body, "", Some(if mark == '.' { ',' } else { '.' })),
    }
}

/// The digits of `1234567` or `1,234,567`, but not of `12,34`.
fn ungrouped(integer: &str) -> Option<String> {
    let Some(gap) = integer.chars().find(|c| !c.is_ascii_digit()) else { return Some(integer.to_owned()) };
    let mut groups = integer.split(gap);
    let first = groups.next()?;
    let in_threes = (1..=3).contains(&first.len()) && !first.starts_with('0') && groups.all(|g| g.len() == 3);
    Some(integer.replace(gap, "")).filter(|digits| in_threes && digits.bytes().all(|b| b.is_ascii_digit()))
}

/// The value with no digit lost, and small enough to multiply by any unit.
fn exact(integer: &str, fraction: &str, exponent: i32) -> Result<Decimal, Flaw> {
    let fraction = fraction.trim_end_matches('0');
    let build = || {
        let digits: i128 = format!("0{integer}{fraction}").parse().ok()?;
        let scale = i32::try_from(fraction.len()).ok()?.checked_sub(exponent)?;
        let digits = digits.checked_mul(10_i128.checked_pow(scale.min(0).unsigned_abs())?)?;
        let value = Decimal::try_from_i128_with_scale(digits, scale.max(0).unsigned_abs()).ok()?;
        (digits < 10_i128.pow(26) && scale <= 24 && value < Decimal::from(10_u64.pow(15))).then_some(value)
    };
    build().ok_or(Flaw::TooManyDigits)
}
