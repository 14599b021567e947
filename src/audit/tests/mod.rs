mod bill;
mod languages;
mod save;
mod sheet;
mod what_if;

use rust_decimal::Decimal;

use super::testing::*;
use super::*;

fn cents(money: Decimal) -> String {
    rounded(money, 2).to_string()
}

fn on_days(days: &str, appliance: Appliance) -> Appliance {
    Appliance { days: days.parse().unwrap(), ..appliance }
}

fn starting(start: &str, appliance: Appliance) -> Appliance {
    Appliance { start: Some(start.parse().unwrap()), ..appliance }
}
