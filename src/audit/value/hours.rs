//! How long an appliance runs in a day.

use std::fmt;

use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use super::rule::{Fault, MOST_DECIMALS, Rule, whole};
use super::vocabulary::{Word, in_english};
use super::{Entry, Notation, Remark, Shown, Value};
use crate::words::number::figure;
use crate::words::phrase;

const HOUR: Decimal = whole(3600);
pub(super) const MINUTE: Decimal = whole(60);
pub(super) const HOUR_WORDS: &[&str] = &["hours", "hour", "hrs", "hr", "h", "std"];
pub(super) const MINUTE_WORDS: &[&str] = &["minutes", "minute", "mins", "min", "m"];

const RULE: Rule = Rule {
    bare: HOUR,
    units: &[(HOUR_WORDS, HOUR), (MINUTE_WORDS, MINUTE), (&["s", "sec", "seconds"], Decimal::ONE)],
    excess: Fault::OverADay,
    ..Rule::up_to(86_400, || phrase!("audit-hours-advice"))
};

/// The time that an appliance runs in a day: 0 to 24 hours.
///
/// It is kept in seconds, so that twenty minutes is exactly a third of an hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hours(Decimal);

impl Hours {
    pub(crate) const NONE: Self = Self(Decimal::ZERO);
    pub(crate) const ALL_DAY: Self = Self(RULE.most);

    /// To the nearest second, and within a day.
    pub(crate) fn nearest(seconds: Decimal) -> Self {
        Self(seconds.round().clamp(Decimal::ZERO, RULE.most).normalize())
    }

    /// This many hours, if a day has them.
    pub fn new(hours: Decimal) -> Result<Self, Remark> {
        RULE.check(&figure(hours), hours.saturating_mul(HOUR)).map(Self)
    }

    /// The time in seconds.
    pub fn seconds(self) -> Decimal {
        self.0
    }

    /// This time stretched as `from` is to `to`, to the nearest second and within a day.
    pub(crate) fn scaled(self, from: Self, to: Self) -> Self {
        let stretched = (self.0 * to.0).checked_div(from.0).filter(|_| from != to);
        stretched.map_or(self, Self::nearest)
    }
}

impl Value for Hours {
    fn read(text: &str, notation: Notation) -> Result<Entry<Self>, Remark> {
        let folded = in_english(text, &[Word::Hours, Word::Minutes]);
        match clock_seconds(&folded) {
            Some(seconds) => RULE.check(text, seconds.into()).map(|seconds| Entry::plain(Self(seconds))),
            None if folded.contains(':') => Err(RULE.refusal(text, Fault::NotHoursAndMinutes)),
            None => RULE.read(text, notation).map(|entry| entry.map(Self)),
        }
    }
}

/// The seconds in `1:30`, `1:30:00`, `1h30` or `1 h 30 min`.
fn clock_seconds(text: &str) -> Option<u64> {
    let number = |part: &str| {
        let part = part.trim();
        part.parse::<u32>().ok().filter(|_| !part.starts_with('+')).map(u64::from)
    };
    let sixtieths = |part: &str| number(part).filter(|&count| count < 60);
    let without =
        |text, words: &[&str]| words.iter().find_map(|w| str::strip_suffix(text, w)).unwrap_or(text);
    let (hours, minutes, seconds) = match without(text, HOUR_WORDS).trim().split_once(':') {
        Some((hours, rest)) => {
            let (minutes, seconds) = rest.split_once(':').unwrap_or((rest, "00"));
            (minutes.len() == 2).then_some((hours, minutes, seconds))?
        }
        None => {
            let (hours, rest) = HOUR_WORDS.iter().find_map(|word| text.split_once(word))?;
            (hours, without(rest, MINUTE_WORDS), "00")
        }
    };
    Some(number(hours)? * 3600 + sixtieths(minutes)? * 60 + sixtieths(seconds)?)
}

impl fmt::Display for Hours {
    /// Decimal hours where they are exact, and otherwise `0:20`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hours = (self.0 / HOUR).round_dp(MOST_DECIMALS).normalize();
        match self.0.to_u32().filter(|_| self.0.is_integer()) {
            _ if hours * HOUR == self.0 => write!(f, "{hours}"),
            Some(all) if all % 60 == 0 => write!(f, "{}:{:02}", all / 3600, all / 60 % 60),
            Some(all) => write!(f, "{}:{:02}:{:02}", all / 3600, all / 60 % 60, all % 60),
            None => write!(f, "{} s", self.0),
        }
    }
}

impl Shown for Hours {
    fn shown(&self) -> String {
        figure(self)
    }
}

stored_as_text!(Hours);
