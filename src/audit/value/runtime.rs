//! How long an appliance runs, in the terms in which that was said.

use rust_decimal::Decimal;

use super::numeral::Numeral;
use super::period::{Period, Recurring, split_period};
use super::rule::Rule;
use super::vocabulary::is_among;
use super::{Entry, Hours, Notation, Often, Remark, Shown, Value, Word, hours, quoted};
use crate::words::number::figure;
use crate::words::{phrase, words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Runtime {
    /// An energy label needs none.
    #[default]
    Unsaid,
    /// Each time that it is used.
    Hours(Hours),
    /// The same, said in minutes.
    Minutes(Hours),
    /// Hours in all, in a week or longer.
    Total(Recurring),
}

impl Runtime {
    pub(crate) fn is_unsaid(&self) -> bool {
        *self == Self::Unsaid
    }

    /// The length of one use, if that is what was said.
    pub(crate) fn each_use(self) -> Option<Hours> {
        match self {
            Self::Hours(hours) | Self::Minutes(hours) => Some(hours),
            Self::Unsaid | Self::Total(_) => None,
        }
    }

    /// This time stretched as `from` is to `to`.
    pub(crate) fn scaled(self, from: Hours, to: Hours) -> Self {
        match self {
            _ if from == to => self,
            Self::Unsaid => self,
            Self::Hours(each) | Self::Minutes(each) => Self::Hours(each.scaled(from, to)),
            Self::Total(total) => {
                let amount = (total.amount * to.seconds()).checked_div(from.seconds()).unwrap_or_default();
                Self::Total(Recurring { amount: amount.round_dp(2).normalize(), ..total })
            }
        }
    }

    /// As it is shown, but with a unit on plain hours too.
    pub(crate) fn with_unit(self) -> String {
        if matches!(self, Self::Hours(_)) {
            format!("{} {}", self.shown(), Word::Hours.shown())
        } else {
            self.shown()
        }
    }

    fn read_one_use(text: &str, notation: Notation) -> Result<Entry<Self>, Remark> {
        let is_minutes = Numeral::split(text).is_ok_and(|(_, unit)| is_among(&unit, hours::MINUTE_WORDS));
        Ok(Hours::read(text, notation)?.map(if is_minutes { Self::Minutes } else { Self::Hours }))
    }
}

impl Value for Runtime {
    fn read(text: &str, notation: Notation) -> Result<Entry<Self>, Remark> {
        let rule = Rule {
            units: &[(hours::HOUR_WORDS, Decimal::ONE)],
            ..Rule::up_to(8760, || phrase!("audit-runtime-advice"))
        };
        let read = match split_period(text) {
            None => Self::read_one_use(text, notation),
            Some((amount, Period::Day)) => Self::read_one_use(&amount, notation),
            Some((amount, period)) => rule
                .read(&amount, notation)
                .map(|entry| entry.map(|amount| Self::Total(Recurring { amount, period }))),
        };
        read.map_err(|refusal| match Often::read(text, notation).map(|entry| entry.value) {
            Ok(Often::DaysIn(_) | Often::Times(_)) => {
                Remark::new(words!("audit-runtime-is-often", text = quoted(text)))
            }
            _ => refusal,
        })
    }
}

impl Shown for Runtime {
    fn shown(&self) -> String {
        match self {
            Self::Unsaid => String::new(),
            Self::Hours(hours) => hours.shown(),
            Self::Minutes(hours) => {
                let minutes = (hours.seconds() / hours::MINUTE).normalize();
                format!("{} {}", figure(minutes), Word::Minutes.shown())
            }
            Self::Total(Recurring { amount, period }) => {
                format!("{} {} {}", figure(amount), Word::Hours.shown(), period.shown())
            }
        }
    }
}

printed_in_english!(Runtime);
stored_as_text!(Runtime);
