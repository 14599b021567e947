//! The audit as a document, and the text that it is stored as.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::readings::Readings;
use super::{Appliance, Bill, Cost, Currency, Metered, Remark, Spread, Tariff, report, tariff};
use crate::engine::save::{AUDIT_VERSION as VERSION, Heading};
use crate::engine::user_file::FileKind;
use crate::engine::{Activity, LoadError, ModeId, document};
use crate::words::{grouped, phrase, words};

/// A home's appliances and what it pays for electricity.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Audit {
    /// The symbol on every sum.
    pub currency: Currency,
    /// What the home pays now.
    pub tariff: Tariff,
    /// A second tariff to compare it with.
    pub other_tariff: Option<Tariff>,
    /// A real bill to check the list against.
    pub metered: Option<Metered>,
    pub(super) appliances: Vec<Appliance>,
    pub(crate) readings: Readings,
    /// Those after the second.
    pub(super) more_tariffs: Vec<Tariff>,
    pub(crate) spread: Spread,
}

/// There is no room for more appliances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", phrase!("audit-full"))]
#[non_exhaustive]
pub struct Full;

impl From<Full> for Remark {
    fn from(full: Full) -> Self {
        Self::new(full.to_string())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save<Appliances, Draft> {
    version: u32,
    activity: Activity,
    currency: Currency,
    tariff: Tariff,
    other_tariff: Option<Tariff>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    more_tariffs: Vec<Tariff>,
    metered: Option<Metered>,
    #[serde(default)]
    spread: Spread,
    appliances: Appliances,
    #[serde(default, skip_serializing_if = "Readings::is_empty")]
    readings: Readings,
    /// An appliance that is half entered. Only the window's autosave has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<Draft>,
}

impl Audit {
    /// The most appliances in one audit.
    pub const LIMIT: usize = 10_000;

    /// The most tariffs, its own included.
    pub(crate) const TARIFFS: usize = 100;

    /// The most prices in all their lists, which keeps a save within the size that Parlour reads.
    const LISTED_PRICES: usize = 1_000_000;

    /// A home with no appliances yet.
    pub fn new(currency: Currency, tariff: Tariff) -> Self {
        Self { currency, tariff, ..Self::default() }
    }

    /// The appliances, in the order in which they were added.
    pub fn appliances(&self) -> &[Appliance] {
        &self.appliances
    }

    /// The appliances, to change in place.
    pub fn appliances_mut(&mut self) -> &mut [Appliance] {
        &mut self.appliances
    }

    /// Adds all of `appliances` at the end, or none if they do not fit.
    pub fn add(&mut self, appliances: Vec<Appliance>) -> Result<(), Full> {
        if self.appliances.len() + appliances.len() > Self::LIMIT {
            return Err(Full);
        }
        self.appliances.extend(appliances);
        Ok(())
    }

    /// Takes out the appliance at `row`, counted from 0.
    pub fn remove(&mut self, row: usize) -> Option<Appliance> {
        (row < self.appliances.len()).then(|| self.appliances.remove(row))
    }

    /// Its own tariff, then the others.
    pub(crate) fn tariffs(&self) -> impl Iterator<Item = &Tariff> + Clone {
        [&self.tariff].into_iter().chain(&self.other_tariff).chain(&self.more_tariffs)
    }

    /// The first becomes its own.
    pub(crate) fn set_tariffs(&mut self, tariffs: Vec<Tariff>) {
        let mut tariffs = tariffs.into_iter();
        self.tariff = tariffs.next().unwrap_or_default();
        self.other_tariff = tariffs.next();
        self.more_tariffs = tariffs.collect();
    }

    /// Refuses more than an audit holds.
    pub(crate) fn check_room(tariffs: &[Tariff]) -> Result<(), String> {
        let prices: usize = tariffs.iter().map(Tariff::listed_prices).sum();
        if tariffs.len() > Self::TARIFFS || prices > Self::LISTED_PRICES {
            return Err(words!(
                "compare-too-many",
                most = Self::TARIFFS,
                prices = grouped(Self::LISTED_PRICES)
            ));
        }
        Ok(())
    }

    /// What the tariff at `place` in [`tariffs`](Self::tariffs) is called.
    pub(crate) fn tariff_name(&self, place: usize) -> String {
        let name = self.tariffs().nth(place).and_then(|tariff| tariff.name.as_ref());
        name.map_or_else(|| Self::unnamed_tariff(place), ToString::to_string)
    }

    pub(crate) fn unnamed_tariff(place: usize) -> String {
        if place == 0 {
            words!("compare-my-tariff")
        } else {
            words!("compare-numbered-tariff", number = place + 1)
        }
    }

    /// The bill on the home's own tariff.
    pub fn bill(&self) -> Bill {
        self.bill_on(&self.tariff)
    }

    /// The bill of the same appliances on any tariff.
    pub fn bill_on(&self, tariff: &Tariff) -> Bill {
        Bill::new(&self.appliances, tariff, self.spread)
    }

    /// How much the whole bill would fall on the second tariff, if there is one.
    pub fn saving_on_other_tariff(&self) -> Option<Cost> {
        let other = self.bill_on(self.other_tariff.as_ref()?);
        Some(self.bill().total().cost - other.total().cost)
    }

    /// The text of a save. Even the fullest audit fits the size that Parlour reads.
    pub fn to_save(&self) -> String {
        self.to_save_with(None::<()>)
    }

    /// The bytes of a file of `kind`. A tariff's file holds the home's own.
    pub(crate) fn to_file(&self, kind: FileKind) -> Result<Vec<u8>, String> {
        match kind {
            FileKind::Save => Ok(self.to_save().into_bytes()),
            FileKind::Table => Ok(self.to_csv()),
            FileKind::Tariff => Ok(tariff::file::write(&self.tariff, &self.currency).into_bytes()),
            FileKind::Page => Ok(report::html(self)),
            FileKind::Workbook => report::workbook(self),
        }
    }

    pub(super) fn to_save_with(&self, draft: Option<impl Serialize>) -> String {
        document::write(&Save {
            version: VERSION,
            activity: Activity::Audit,
            currency: self.currency.clone(),
            tariff: self.tariff.clone(),
            other_tariff: self.other_tariff.clone(),
            more_tariffs: self.more_tariffs.clone(),
            metered: self.metered,
            spread: self.spread,
            readings: self.readings.clone(),
            appliances: &self.appliances,
            draft,
        })
    }

    /// The audit in the text of a save. Every value is checked as if it had been typed.
    pub fn from_save(text: &str) -> Result<Self, LoadError> {
        Self::from_save_with::<IgnoredAny>(text).map(|(audit, _)| audit)
    }

    pub(super) fn from_save_with<Draft: DeserializeOwned>(
        text: &str,
    ) -> Result<(Self, Option<Draft>), LoadError> {
        Heading::read(text)?.expect(ModeId::solo(Activity::Audit))?;
        let Save {
            currency,
            tariff,
            other_tariff,
            more_tariffs,
            metered,
            spread,
            appliances,
            readings,
            draft,
            ..
        } = document::read(text, VERSION)?;
        let tariffs: Vec<Tariff> = [tariff].into_iter().chain(other_tariff).chain(more_tariffs).collect();
        Self::check_room(&tariffs).map_err(LoadError::Illegal)?;
        let mut audit = Self { currency, metered, spread, readings, ..Self::default() };
        audit.set_tariffs(tariffs);
        audit.add(appliances).map_err(|full| LoadError::Illegal(full.to_string()))?;
        Ok((audit, draft))
    }
}
