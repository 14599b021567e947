//! How often an appliance is used, in the terms in which that was said.

use rust_decimal::Decimal;

use super::numeral::{Numeral, folded};
use super::period::{Period, Recurring, split_period};
use super::rule::{Advice, Rule};
use super::vocabulary::is_among;
use super::{Days, Entry, Notation, Remark, Shown, Value, Word};
use crate::words::number::figure;
use crate::words::phrase;

const DAY_WORDS: &[&str] = &["d", "day", "days", "tage", "jours", "días", "dias"];
const TIMES_WORDS: &[&str] = &[
    "time", "times", "x", "×", "cycle", "cycles", "use", "uses", "load", "loads", "wash", "washes", "mal",
    "fois", "veces",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Often {
    /// In a year.
    Days(Days),
    /// In a week or a month.
    DaysIn(Recurring),
    /// Uses or cycles, of which a day may have several.
    Times(Recurring),
}

impl Default for Often {
    fn default() -> Self {
        Self::Days(Days::EVERY)
    }
}

impl Often {
    pub(crate) fn is_every_day(&self) -> bool {
        *self == Self::default()
    }

    /// Reads a text in which a bare number is cycles a week.
    pub(crate) fn read_cycles(text: &str, notation: Notation) -> Result<Entry<Self>, Remark> {
        let (amount, period) = split_period(text).unwrap_or_else(|| (text.to_owned(), Period::Week));
        Self::read_in(&amount, period, notation)
    }

    /// As it is shown, but with a unit on the days of a year too.
    pub(crate) fn with_unit(self) -> String {
        if matches!(self, Self::Days(_)) {
            format!("{} {}", self.shown(), Word::Days.shown())
        } else {
            self.shown()
        }
    }

    fn read_in(amount: &str, period: Period, notation: Notation) -> Result<Entry<Self>, Remark> {
        let amount = match folded(amount).as_str() {
            count if count.is_empty() || Word::Once.is(count) => "1",
            count if Word::Twice.is(count) => "2",
            _ => amount,
        };
        let says_days = Numeral::split(amount).is_ok_and(|(_, unit)| is_among(&unit, DAY_WORDS));
        let days =
            |most, advice: Advice| Rule { units: &[(DAY_WORDS, Decimal::ONE)], ..Rule::up_to(most, advice) };
        let (rule, variant): (Rule, fn(Recurring) -> Self) = match period {
            Period::Year if says_days => return Ok(Days::read(amount, notation)?.map(Self::Days)),
            Period::Month if says_days => (days(31, || phrase!("audit-often-month-advice")), Self::DaysIn),
            Period::Week if says_days => (days(7, || phrase!("audit-often-week-advice")), Self::DaysIn),
            _ => {
                let any = Rule::up_to(10_000, || phrase!("audit-often-times-advice"));
                (Rule { units: &[(TIMES_WORDS, Decimal::ONE)], ..any }, Self::Times)
            }
        };
        Ok(rule.read(amount, notation)?.map(|amount| variant(Recurring { amount, period })))
    }
}

impl Value for Often {
    fn read(text: &str, notation: Notation) -> Result<Entry<Self>, Remark> {
        match split_period(text) {
            _ if Word::EveryDay.is(&folded(text)) => Ok(Entry::plain(Self::default())),
            Some((amount, period)) => Self::read_in(&amount, period, notation),
            None => Ok(Days::read(text, notation)?.map(Self::Days)),
        }
    }
}

impl Shown for Often {
    fn shown(&self) -> String {
        let (unit, Recurring { amount, period }) = match *self {
            Self::Days(days) => return days.shown(),
            Self::Times(Recurring { amount, period }) if amount == Decimal::ONE => {
                return format!("{} {}", Word::Once.shown(), period.shown());
            }
            Self::Times(times) => (Word::Times, times),
            Self::DaysIn(days) if days.amount == Decimal::ONE => (Word::Day, days),
            Self::DaysIn(days) => (Word::Days, days),
        };
        format!("{} {} {}", figure(amount), unit.shown(), period.shown())
    }
}

printed_in_english!(Often);
stored_as_text!(Often);
