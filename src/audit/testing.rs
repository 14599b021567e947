//! Short ways to write homes in tests.

use proptest::test_runner::{Config, RngSeed};

use super::{Appliance, Audit, Currency, Rates, Tariff, Tier, Window, WindowDays};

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
