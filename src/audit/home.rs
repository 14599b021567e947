//! The audit as a document, and the text that it is stored as.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::readings::Readings;
use super::{Appliance, Bill, Cost, Currency, Metered, Remark, Tariff};
use crate::engine::save::{AUDIT_VERSION as VERSION, Heading};
use crate::engine::{Activity, LoadError, ModeId, document};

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
}

/// There is no room for more appliances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("An audit holds up to 10,000 appliances. Give alike ones one row and a quantity.")]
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
    metered: Option<Metered>,
    appliances: Appliances,
    /// An appliance that is half entered. Only the window's autosave has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<Draft>,
}

impl Audit {
    /// The most appliances in one audit.
    pub const LIMIT: usize = 10_000;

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

    /// The bill on the home's own tariff.
    pub fn bill(&self) -> Bill {
        self.bill_on(&self.tariff)
    }

    /// The bill of the same appliances on any tariff.
    pub fn bill_on(&self, tariff: &Tariff) -> Bill {
        Bill::new(&self.appliances, tariff)
    }

    /// What a load that never stops adds to the year's bill, tax included. It is part of the home's use.
    pub(crate) fn steady_cost(&self, kilowatts: rust_decimal::Decimal) -> Cost {
        super::Energy::from_kwh(kilowatts * super::value::whole(8760)).at(self.tariff.price.get())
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

    pub(super) fn to_save_with(&self, draft: Option<impl Serialize>) -> String {
        document::write(&Save {
            version: VERSION,
            activity: Activity::Audit,
            currency: self.currency.clone(),
            tariff: self.tariff.clone(),
            other_tariff: self.other_tariff.clone(),
            metered: self.metered,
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
        let Save { currency, tariff, other_tariff, metered, appliances, draft, .. } =
            document::read(text, VERSION)?;
        let mut audit = Self { currency, tariff, other_tariff, metered, ..Self::default() };
        audit.add(appliances).map_err(|full| LoadError::Illegal(full.to_string()))?;
        Ok((audit, draft))
    }
}
