//! What a supplier charges.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::amount::{DAYS, MONTHS};
use super::{Carbon, Cost, Kwh, Money, Price, Span, Tax, TimeOfDay};

/// The prices and charges that make up a bill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tariff {
    /// The price of a kilowatt-hour that no tier or window covers.
    pub price: Price,
    /// The exceptions to that price.
    pub rates: Rates,
    /// What is paid whatever is used.
    pub standing: Standing,
    /// The tax on energy and standing charge alike.
    pub tax: Tax,
    /// The CO2 of a kilowatt-hour, if it is known.
    pub carbon: Option<Carbon>,
}

impl Tariff {
    /// One price at all times, with no standing charge or tax.
    pub fn flat(price: Price) -> Self {
        let standing = Standing::Monthly(Money::ZERO);
        Self { price, rates: Rates::default(), standing, tax: Tax::NONE, carbon: None }
    }

    /// The price at `time` on a weekday or at the weekend, leaving tiers aside.
    pub fn price_at(&self, time: TimeOfDay, day: DayKind) -> Price {
        let applies = |window: &&Window| window.days.include(day) && window.span.contains(time);
        self.rates.windows.iter().find(applies).map_or(self.price, |window| window.price)
    }
}

impl Default for Tariff {
    fn default() -> Self {
        Self::flat(Price::TYPICAL)
    }
}

/// A fixed charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// So much a day.
    Daily(Money),
    /// So much a month.
    Monthly(Money),
}

impl Standing {
    /// What it comes to in a year.
    pub fn cost(self) -> Cost {
        match self {
            Self::Daily(money) => Cost::yearly(money.get() * DAYS),
            Self::Monthly(money) => Cost::yearly(money.get() * MONTHS),
        }
    }
}

/// The price of the next so many kilowatt-hours in a month.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tier {
    /// How many kilowatt-hours it covers.
    pub kwh: Kwh,
    /// The price of each.
    pub price: Price,
}

/// The price during part of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Window {
    /// Its hours.
    pub span: Span,
    /// The days of the calendar on which those hours count.
    pub days: WindowDays,
    /// The price of a kilowatt-hour.
    pub price: Price,
}

/// A weekday or a day of the weekend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayKind {
    /// Five sevenths of all days.
    Weekday,
    /// The other two sevenths.
    Weekend,
}

/// The days on which a window applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WindowDays {
    /// All seven.
    Every,
    /// Monday to Friday.
    Weekdays,
    /// Saturday and Sunday.
    Weekends,
}

impl WindowDays {
    fn include(self, day: DayKind) -> bool {
        !matches!((self, day), (Self::Weekdays, DayKind::Weekend) | (Self::Weekends, DayKind::Weekday))
    }
}

impl fmt::Display for WindowDays {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Every => "every day",
            Self::Weekdays => "weekdays",
            Self::Weekends => "weekends",
        })
    }
}

/// Monthly tiers, or time-of-use windows that do not overlap, or neither.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedRates")]
pub struct Rates {
    tiers: Vec<Tier>,
    windows: Vec<Window>,
}

#[derive(Deserialize)]
#[serde(rename = "Rates", deny_unknown_fields)]
struct UncheckedRates {
    tiers: Vec<Tier>,
    windows: Vec<Window>,
}

impl TryFrom<UncheckedRates> for Rates {
    type Error = RatesError;

    fn try_from(rates: UncheckedRates) -> Result<Self, RatesError> {
        Self::new(rates.tiers, rates.windows)
    }
}

/// Why tiers and windows do not make a tariff.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RatesError {
    /// It has both.
    #[error("A tariff cannot have both tiers and time-of-use windows. Keep one kind.")]
    Mixed,
    /// Two windows claim the same minute.
    #[error("The windows {0} and {1} overlap. Give each minute one price.")]
    Overlap(Span, Span),
    /// It has more than [`Rates::LIMIT`].
    #[error("A tariff can have up to {} tiers or windows. Merge some.", Rates::LIMIT)]
    TooMany,
}

impl Rates {
    /// The most tiers or windows: one for each half hour.
    pub const LIMIT: usize = 48;

    /// Tiers, in the order in which a month uses them up, or else windows.
    pub fn new(tiers: Vec<Tier>, windows: Vec<Window>) -> Result<Self, RatesError> {
        if !tiers.is_empty() && !windows.is_empty() {
            return Err(RatesError::Mixed);
        }
        if tiers.len() + windows.len() > Self::LIMIT {
            return Err(RatesError::TooMany);
        }
        for (index, later) in windows.iter().enumerate() {
            let clashes = |earlier: &&Window| {
                let on_both = |day| earlier.days.include(day) && later.days.include(day);
                (on_both(DayKind::Weekday) || on_both(DayKind::Weekend)) && earlier.span.overlaps(later.span)
            };
            if let Some(earlier) = windows.iter().take(index).find(clashes) {
                return Err(RatesError::Overlap(earlier.span, later.span));
            }
        }
        Ok(Self { tiers, windows })
    }

    /// The tiers.
    pub fn tiers(&self) -> &[Tier] {
        &self.tiers
    }

    /// The windows.
    pub fn windows(&self) -> &[Window] {
        &self.windows
    }
}
