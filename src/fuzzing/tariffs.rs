//! Tariffs in files, and the bills that follow from them.

use std::path::Path;

use super::harmless;
use crate::audit::comparison::Comparison;
use crate::audit::tariff::{describe, file};
use crate::audit::{Audit, meter};

/// Hours, a gap and a bill, in both directions.
const HOME: &str = "start,end,import_kwh,export_kwh\n2024-01-31 16:00,2024-01-31 17:00,9,0\n\
    2024-01-31 17:00,2024-01-31 18:00,0,3\n2024-06-01 00:00,2024-06-03 00:00,900,20\n";

/// A file of any kind that holds tariffs.
pub fn tariff_files(bytes: &[u8]) {
    let path = Path::new("tariff");
    let Some(Ok(found)) = file::read(path, bytes).map(|found| found.map_err(harmless)) else { return };
    let mut audit = Audit::default();
    for tariff in &found.tariffs {
        describe::parts(tariff, &audit.currency).into_iter().for_each(harmless);
        let again = file::read(path, file::write(tariff, &audit.currency).as_bytes());
        assert_eq!(again.map(|again| again.map(|again| again.tariffs)), Some(Ok(vec![tariff.clone()])));
    }
    audit.set_tariffs([audit.tariff.clone()].into_iter().chain(found.tariffs).take(3).collect());
    audit.readings = meter::read(HOME.as_bytes(), &meter::Settings::default()).readings.unwrap_or_default();
    assert!(!audit.readings.is_empty());
    compare(&audit);
}

pub(super) fn compare(audit: &Audit) {
    if let Some(Comparison { verdict, grounds, doubt, ranked, .. }) = Comparison::of(audit) {
        let of_each = ranked.into_iter().flat_map(|ranked| ranked.cautions.into_iter().chain(ranked.reason));
        verdict.into_iter().chain(grounds).chain(doubt).chain(of_each).for_each(harmless);
    }
}

/// A URDB record. `@` and a digit stand for a schedule with that period on summer afternoons, which leaves
/// chance the rest to work on.
pub fn urdb(bytes: &[u8]) {
    let mut text = format!("{{{}", String::from_utf8_lossy(bytes));
    for period in 0..3 {
        let month = |month| {
            (0..24).map(|hour| if (5..9).contains(&month) && hour > 15 { period } else { 0 }).collect()
        };
        let schedule: Vec<Vec<u8>> = (0..12).map(month).collect();
        text = text.replacen(&format!("@{period}"), &format!("{schedule:?}"), 4);
    }
    tariff_files(text.as_bytes());
}
