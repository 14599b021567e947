//! All that the dialog shows of a file, worked out beside the UI thread.

use crate::audit::meter::{self, Attempt, Format, Refusal, Settings, summary};
use crate::audit::readings::Readings;

pub(super) struct Findings {
    /// With which the file was read.
    pub(super) settings: Settings,
    /// The audit's readings at the time.
    pub(super) known: Readings,
    pub(super) format: Option<Format>,
    pub(super) outcome: Result<Found, Refusal>,
}

pub(super) struct Found {
    pub(super) readings: Readings,
    /// With those that were known, unless an audit cannot hold them all.
    pub(super) merged: Option<Readings>,
    pub(super) headline: String,
    pub(super) sentences: Vec<String>,
}

impl Findings {
    pub(super) fn of(bytes: &[u8], settings: Settings, known: Readings) -> Self {
        let Attempt { format, readings, remarks } = meter::read(bytes, &settings);
        let outcome = readings.map(|readings| {
            let merged = meter::merged(&known, &readings);
            let beside_known = match &merged {
                Ok(merged) => summary::overlap(&known, &readings, merged),
                Err(refusal) => Some(refusal.to_string()),
            };
            let sentences =
                [summary::coverage(&readings)].into_iter().chain(beside_known).chain(remarks).collect();
            Found { headline: summary::found(&readings), sentences, merged: merged.ok(), readings }
        });
        Self { settings, known, format, outcome }
    }
}
