//! The simple exceptions to a price: monthly tiers, or windows that hold all year.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::audit::{Kwh, Price, Span};
use crate::words::{phrase, words};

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
    pub(super) fn include(self, day: DayKind) -> bool {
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

/// Monthly tiers, or time-of-use windows that overlap only at one price, or neither.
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
    #[error("{}", phrase!("tariff-rates-mixed"))]
    Mixed,
    /// Two windows give one minute two prices.
    #[error("{}", words!("tariff-rates-overlap", first = .0.to_string(), second = .1.to_string()))]
    Overlap(Span, Span),
    /// It has more than [`Rates::LIMIT`].
    #[error("{}", words!("tariff-rates-too-many", most = Rates::LIMIT))]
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
                let share_a_day = on_both(DayKind::Weekday) || on_both(DayKind::Weekend);
                share_a_day && earlier.span.overlaps(later.span) && earlier.price != later.price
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
