//! What a tariff may have besides a price, a standing charge and tax.

use chrono::NaiveDate;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Dates, Grid, OnDays, PriceList, Rates, Standing, Tier, When, Window, describe};
use crate::audit::value::Months;
use crate::audit::{Name, Price, TimeOfDay};
use crate::words::words;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Terms {
    /// The tiers of the tariff's own price, which holds outside the bands.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) tiers: Vec<Tier>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) bands: Vec<Band>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) tier_period: TierPeriod,
    /// It takes the place of the price, the tiers and the bands.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) price_list: Option<PriceList>,
    /// They are priced as weekends.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) holidays: Dates,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) listed_days: Vec<ListedDays>,
    /// When a listed day begins and the one before it ends, if not at midnight.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) day_start: Option<TimeOfDay>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) minimum: Option<Standing>,
    /// Each is the price of a kilowatt of the month's peak within its times. They add up.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) demand: Vec<Band>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) peak_minutes: PeakMinutes,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) export: Export,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A price, and the times at which it holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Band {
    /// Beyond the tiers.
    pub(crate) price: Price,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) tiers: Vec<Tier>,
    pub(crate) times: Vec<When>,
}

impl From<Window> for Band {
    fn from(Window { span, days, price }: Window) -> Self {
        Self { price, tiers: Vec::new(), times: vec![When { span, days: days.into(), months: Months::ALL }] }
    }
}

impl Band {
    pub(super) fn as_window(&self) -> Option<Window> {
        let ([when], []) = (self.times.as_slice(), self.tiers.as_slice()) else { return None };
        let days = when.days.of_the_week().filter(|_| when.months.is_all())?;
        Some(Window { span: when.span, days, price: self.price })
    }
}

/// What a tier's kilowatt-hours are counted for. A day's are multiplied by the days of the month.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TierPeriod {
    #[default]
    Month,
    Day,
}

/// A kind of day that the supplier announces, such as a red one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ListedDays {
    pub(crate) name: Name,
    pub(crate) dates: Dates,
}

/// The time over which power is averaged, to find a peak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PeakMinutes {
    Fifteen = 15,
    Thirty = 30,
    #[default]
    Sixty = 60,
}

impl PeakMinutes {
    pub(crate) const ALL: [Self; 3] = [Self::Fifteen, Self::Thirty, Self::Sixty];
}

/// What the home gets for a kilowatt-hour that it gives to the grid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Export {
    #[default]
    Unpaid,
    /// `price` holds outside the bands.
    Paid { price: Price, bands: Vec<Band> },
    /// It is taken off what the home used at the same price.
    Netted,
}

impl Export {
    pub(crate) fn bands(&self) -> &[Band] {
        match self {
            Self::Paid { bands, .. } => bands,
            Self::Unpaid | Self::Netted => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TermsError {
    #[error("{}", words!("tariff-clash", first = describe::when(.0), second = describe::when(.1)))]
    Clash(When, When),
    #[error("{}", words!("tariff-too-large", prices = Rates::LIMIT, times = Terms::TIMES, lists = Terms::LISTS))]
    TooLarge,
    #[error("{}", words!("tariff-no-such-list", name = .0.as_str()))]
    NoSuchList(Name),
    #[error("{}", words!("tariff-list-twice", name = .0.as_str()))]
    ListTwice(Name),
    #[error("{}", words!("tariff-date-twice", date = .0.to_string()))]
    DateTwice(NaiveDate),
    #[error("{}", words!("tariff-band-malformed"))]
    Malformed,
}

impl Terms {
    /// The most times that all the bands may have between them.
    pub(crate) const TIMES: usize = 200;
    /// The most kinds of listed day.
    pub(crate) const LISTS: usize = 6;

    pub(super) fn is_empty(&self) -> bool {
        is_default(self)
    }

    pub(super) fn all_bands(&self) -> impl Iterator<Item = &Band> {
        self.bands.iter().chain(self.export.bands()).chain(&self.demand)
    }

    pub(super) fn check(&self) -> Result<(), TermsError> {
        let times = || self.all_bands().flat_map(|band| &band.times);
        let tiers = self.bands.iter().map(|band| band.tiers.len()).chain([self.tiers.len()]);
        let mut lengths = tiers.chain([self.bands.len(), self.export.bands().len(), self.demand.len()]);
        if lengths.any(|length| length > Rates::LIMIT)
            || times().count() > Self::TIMES
            || self.listed_days.len() > Self::LISTS
        {
            return Err(TermsError::TooLarge);
        }
        let mut untiered = self.export.bands().iter().chain(&self.demand);
        if self.all_bands().any(|band| band.times.is_empty()) || untiered.any(|band| !band.tiers.is_empty()) {
            return Err(TermsError::Malformed);
        }
        for when in times() {
            if let OnDays::Listed(name) = &when.days
                && !self.listed_days.iter().any(|list| list.name == *name)
            {
                return Err(TermsError::NoSuchList(name.clone()));
            }
        }
        self.check_lists()?;
        Grid::clash_in(self).map_or(Ok(()), |(first, second)| Err(TermsError::Clash(first, second)))
    }

    fn check_lists(&self) -> Result<(), TermsError> {
        for (index, later) in self.listed_days.iter().enumerate() {
            for earlier in self.listed_days.iter().take(index) {
                if earlier.name == later.name {
                    return Err(TermsError::ListTwice(later.name.clone()));
                }
                if let Some(date) = earlier.dates.first_shared_with(&later.dates) {
                    return Err(TermsError::DateTwice(date));
                }
            }
        }
        Ok(())
    }

    pub(super) fn read_checked<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let terms = Self::deserialize(deserializer)?;
        terms.check().map_err(serde::de::Error::custom)?;
        Ok(terms)
    }
}
