//! Tariffs in files: Parlour's own, URDB records, and a supplier's list of prices.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{PriceList, Tariff, Terms, urdb};
use crate::audit::{Currency, Name, meter};
use crate::engine::{document, storage};
use crate::words::words;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    tariff: Tariff,
    /// What the prices were entered in. Nothing is converted.
    currency: Currency,
}

/// The tariffs in a file, each with a name.
#[derive(Debug)]
pub(crate) struct Found {
    pub(crate) tariffs: Vec<Tariff>,
    pub(crate) currency: Option<Currency>,
}

impl Found {
    /// A warning, if the file says that its prices are not in `ours`.
    pub(crate) fn other_currency(&self, file: &str, ours: &Currency) -> Option<String> {
        let theirs = self.currency.as_ref().filter(|&theirs| theirs != ours)?;
        Some(words!("tariff-other-currency", file, theirs = theirs.as_str(), ours = ours.as_str()))
    }
}

pub(crate) fn write(tariff: &Tariff, currency: &Currency) -> String {
    document::write(&Stored { version: VERSION, currency: currency.clone(), tariff: tariff.clone() })
}

/// `None` if the file is of no kind that holds tariffs. One without a name takes the file's.
pub(crate) fn read(path: &Path, bytes: &[u8]) -> Option<Result<Found, String>> {
    let start = storage::decode_start(bytes);
    let found = if document::is_a_tariff(&start) {
        own(&storage::decode(bytes))
    } else if start.trim_start().starts_with(['{', '[']) {
        urdb::read(&storage::decode(bytes)).map(|tariffs| Found { tariffs, currency: None })
    } else {
        meter::price_list(bytes)?.and_then(PriceList::new).and_then(listed)
    };
    let name: Option<Name> = path.file_stem().and_then(|stem| stem.to_string_lossy().parse().ok());
    Some(found.map(|mut found| {
        for tariff in &mut found.tariffs {
            tariff.name = tariff.name.take().or_else(|| name.clone());
        }
        found
    }))
}

fn own(text: &str) -> Result<Found, String> {
    let stored: Stored = document::read(text, VERSION).map_err(|error| error.to_string())?;
    Ok(Found { tariffs: vec![stored.tariff], currency: Some(stored.currency) })
}

fn listed(list: PriceList) -> Result<Found, String> {
    let terms = Terms { price_list: Some(list), ..Terms::default() };
    let tariff = Tariff::default().with_terms(terms).map_err(|error| error.to_string())?;
    Ok(Found { tariffs: vec![tariff], currency: None })
}
