//! What a supplier charges.

mod dates;
pub(crate) mod describe;
pub(crate) mod file;
mod grid;
mod price_list;
mod rates;
mod standing;
mod terms;
#[cfg(test)]
mod tests;
mod urdb;
mod when;

use serde::{Deserialize, Serialize};

pub(super) use dates::Dates;
#[cfg(feature = "gui")]
pub(super) use grid::Day;
pub(super) use grid::{Cell, Grid};
pub(super) use price_list::{HALF_HOURS, PriceList};
pub use rates::{DayKind, Rates, RatesError, Tier, Window, WindowDays};
pub(crate) use standing::Per;
pub use standing::Standing;
pub(super) use terms::{Band, Export, ListedDays, PeakMinutes, Terms, TermsError, TierPeriod};
pub(super) use when::{OnDays, When};

use super::{Carbon, Money, Name, Price, Tax, TimeOfDay};

/// The prices and charges that make up a bill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tariff {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<Name>,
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
    /// All that `rates` cannot say. [`terms`](Self::terms) joins the two.
    #[serde(
        rename = "terms",
        default,
        skip_serializing_if = "Terms::is_empty",
        deserialize_with = "Terms::read_checked"
    )]
    pub(crate) further: Terms,
}

impl Tariff {
    /// One price at all times, with no standing charge or tax.
    pub fn flat(price: Price) -> Self {
        Self {
            name: None,
            price,
            rates: Rates::default(),
            standing: Standing::Monthly(Money::ZERO),
            tax: Tax::NONE,
            carbon: None,
            further: Terms::default(),
        }
    }

    /// The price at `time` on a weekday or at the weekend that its [`rates`](Self::rates) give, leaving
    /// tiers aside.
    pub fn price_at(&self, time: TimeOfDay, day: DayKind) -> Price {
        let applies = |window: &&Window| window.days.include(day) && window.span.contains(time);
        self.rates.windows().iter().find(applies).map_or(self.price, |window| window.price)
    }

    /// Everything besides the price, the standing charge and the tax.
    pub(super) fn terms(&self) -> Terms {
        let mut terms = self.further.clone();
        terms.tiers.splice(0..0, self.rates.tiers().iter().copied());
        terms.bands.splice(0..0, self.rates.windows().iter().copied().map(Band::from));
        terms
    }

    /// Tiers and windows go into `rates` wherever they fit, since programs read them there.
    pub(super) fn with_terms(self, mut terms: Terms) -> Result<Self, TermsError> {
        terms.check()?;
        let windows: Option<Vec<Window>> = terms.bands.iter().map(Band::as_window).collect();
        let windows = windows.filter(|_| terms.tier_period == TierPeriod::Month);
        let rates = windows.and_then(|windows| Rates::new(terms.tiers.clone(), windows).ok());
        if rates.is_some() {
            terms.tiers.clear();
            terms.bands.clear();
        }
        Ok(Self { rates: rates.unwrap_or_default(), further: terms, ..self })
    }

    /// Puts `rates` in the place of every tier, window and listed price.
    pub(crate) fn set_rates(&mut self, rates: Rates) {
        self.rates = rates;
        self.further.tiers.clear();
        self.further.bands.clear();
        self.further.tier_period = TierPeriod::Month;
        self.further.price_list = None;
    }

    /// Whether every kilowatt-hour costs the same.
    #[cfg(feature = "gui")]
    pub(super) fn has_one_price(&self) -> bool {
        let terms = self.terms();
        terms.tiers.is_empty() && terms.bands.is_empty() && terms.price_list.is_none()
    }

    /// Whether the time of day changes the price of a kilowatt-hour.
    pub(crate) fn has_hours(&self) -> bool {
        let terms = self.terms();
        terms.price_list.is_some() || terms.bands.iter().flat_map(|band| &band.times).any(When::has_hours)
    }

    pub(super) fn listed_prices(&self) -> usize {
        self.further.price_list.as_ref().map_or(0, PriceList::len)
    }
}

impl Default for Tariff {
    fn default() -> Self {
        Self::flat(Price::TYPICAL)
    }
}
