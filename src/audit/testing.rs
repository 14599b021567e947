//! Short ways to write homes in tests.

use proptest::test_runner::{Config, RngSeed};

use super::readings::{MicroKwh, Moment, Reading};
use super::tariff;
use super::{Appliance, Audit, Currency, Rates, Tariff, Tier, Window, WindowDays};
use crate::words::Language;

pub(super) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(super) fn appliance(power: &str, hours: &str) -> Appliance {
    Appliance::new("Thing".parse().unwrap(), power.parse().unwrap(), hours.parse().unwrap())
}

pub(super) fn home(price: &str, appliances: Vec<Appliance>) -> Audit {
    let mut audit = Audit::new(Currency::default(), Tariff::flat(price.parse().unwrap()));
    audit.add(appliances).unwrap();
    audit
}

pub(super) fn tiers(tiers: &[(&str, &str)]) -> Rates {
    let tier =
        |(kwh, price): &(&str, &str)| Tier { kwh: kwh.parse().unwrap(), price: price.parse().unwrap() };
    Rates::new(tiers.iter().map(tier).collect(), Vec::new()).unwrap()
}

pub(super) fn window(span: &str, days: WindowDays, price: &str) -> Window {
    Window { span: span.parse().unwrap(), days, price: price.parse().unwrap() }
}

pub(super) fn windows(windows: &[Window]) -> Rates {
    Rates::new(Vec::new(), windows.to_vec()).unwrap()
}

/// Files in the first format of a tariff, one for each kind of term.
pub(super) const TARIFF_FILES: [&str; 10] = [
    include_str!("../../tests/fixtures/tariffs/daily-tier.tariff"),
    include_str!("../../tests/fixtures/tariffs/seasonal-tiers.tariff"),
    include_str!("../../tests/fixtures/tariffs/holidays.tariff"),
    include_str!("../../tests/fixtures/tariffs/tiers-with-windows.tariff"),
    include_str!("../../tests/fixtures/tariffs/minimum.tariff"),
    include_str!("../../tests/fixtures/tariffs/coloured-days.tariff"),
    include_str!("../../tests/fixtures/tariffs/listed-prices.tariff"),
    include_str!("../../tests/fixtures/tariffs/export-windows.tariff"),
    include_str!("../../tests/fixtures/tariffs/net-metering.tariff"),
    include_str!("../../tests/fixtures/tariffs/demand.tariff"),
];

pub(super) fn tariff_in(text: &str) -> Result<Tariff, String> {
    Ok(tariff::file::read("offer".as_ref(), text.as_bytes()).unwrap()?.tariffs.remove(0))
}

pub(super) fn tariff_named(name: &str) -> Tariff {
    tariff_in(TARIFF_FILES.iter().find(|text| text.contains(&format!("Some(\"{name}\")"))).unwrap()).unwrap()
}

pub(super) fn moment(time: &str) -> Moment {
    Moment::at(format!("{time}:00").parse().unwrap()).unwrap()
}

/// `count` readings of `minutes` from `start`, at the watts that `power` gives for each start.
pub(super) fn readings(start: &str, count: i32, minutes: i32, power: impl Fn(Moment) -> i64) -> Vec<Reading> {
    let starts = (0..count).map(|index| moment(start).plus(index * minutes));
    let energy = |start| MicroKwh(power(start) * i64::from(minutes) * 1000 / 60);
    starts.map(|start| Reading { start, minutes, energy: energy(start) }).collect()
}

/// Runs `test` in each language, and in the pseudo-language.
pub(super) fn in_every_language(mut test: impl FnMut()) {
    for language in Language::all().chain([Language::PSEUDO]) {
        language.during(&mut test);
    }
}
