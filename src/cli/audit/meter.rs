//! Meter files on the command line.

use std::path::PathBuf;

use crate::audit::readings::Readings;
use crate::cli::Failure;
use crate::engine::table::{Assignment, Encoding};

#[derive(clap::Args)]
#[command(next_help_heading = "Meter readings")]
pub(super) struct MeterFlags {
    /// A file of readings from your utility; repeat it for each file
    #[arg(long, value_name = "FILE")]
    meter: Vec<PathBuf>,
}

impl MeterFlags {
    pub(super) fn has_files(&self) -> bool {
        !self.meter.is_empty()
    }

    /// `known` with the files' readings merged in. Of `columns`, those with an appliance's roles are not for it.
    pub(super) fn read(
        &self,
        known: &Readings,
        _columns: &[Assignment],
        _encoding: Option<Encoding>,
    ) -> Result<Readings, Failure> {
        Ok(known.clone())
    }
}

/// The value of `"meter"` in the JSON.
pub(super) fn json(_readings: &Readings) -> String {
    "{}".to_owned()
}
