//! The audit in words, for the terminal, the window and screen readers alike.

use rust_decimal::Decimal;
use rust_decimal::prelude::{FromPrimitive, ToPrimitive};

pub(crate) use super::tariff::describe::tariff;
use super::{Appliance, Audit, Cost, Currency, Line, Metered, Payback, Step, Tip, Unexplained, rounded};
use crate::words::number::{self as marks, decimal_mark, figure};
use crate::words::words;

mod currency;

/// `value` to `decimals` places. Commas group it only from 10,000, since 1,500 reads two ways.
pub(crate) fn number(value: Decimal, decimals: u32) -> String {
    let value = rounded(value, decimals);
    let plain = figure(value);
    let least_grouped = if decimal_mark() == '.' { 10_000 } else { 1000 };
    match value.trunc().to_i128().filter(|whole| whole.abs() >= least_grouped) {
        Some(whole) => {
            let fraction = plain.find(decimal_mark()).map_or("", |mark| &plain[mark..]);
            format!("{}{}{fraction}", if whole < 0 { "-" } else { "" }, marks::grouped(whole.unsigned_abs()))
        }
        None => plain,
    }
}

/// As [`number`], without zeros at the end of its decimals.
pub(crate) fn brief(value: Decimal, most_decimals: u32) -> String {
    let value = rounded(value, most_decimals).normalize();
    number(value, value.scale())
}

/// A mark on the axis of a chart.
pub(crate) fn mark(value: f64) -> String {
    brief(Decimal::from_f64(value).unwrap_or_default(), 7)
}

/// An energy, to a tenth.
pub(crate) fn kwh(value: Decimal) -> String {
    format!("{} kWh", brief(value, 1))
}

pub(crate) fn percent(value: Decimal) -> String {
    marks::percent(number(value, 0))
}

/// "$0.68 a day, $20.53 a month, $246.38 a year (1642.5 kWh)".
pub(crate) fn costs(line: Line, currency: &Currency) -> String {
    let Line { cost, energy } = line;
    let [day, month, year] = [cost.per_day(), cost.per_month(), cost.per_year()].map(|sum| currency.sum(sum));
    words!("audit-costs", day, month, year, energy = kwh(energy.kwh_per_year()))
}

/// What `step` asks the user to do with `appliance`, without a full stop.
pub(crate) fn step(step: &Step, appliance: &Appliance) -> String {
    let name = appliance.name.as_str();
    match step {
        Step::Replace(new) => {
            words!(
                "audit-tip-replace",
                name,
                new = new.name.as_str(),
                power = new.routine().rating.with_unit()
            )
        }
        Step::Shift(start) => words!("audit-tip-shift", name, start = start.to_string()),
        Step::Unplug => words!("audit-tip-unplug", name),
    }
}

pub(crate) fn tip(tip: &Tip, audit: &Audit) -> Option<String> {
    let action = step(&tip.step, audit.appliances().get(tip.row)?);
    Some(words!("audit-tip", action, sum = audit.currency.sum(tip.saving.per_year())))
}

/// What a message needs to tell of a saving.
pub(crate) struct Saving {
    /// What it chooses its wording by.
    pub(crate) way: &'static str,
    /// That of a year, without its sign.
    pub(crate) sum: String,
}

impl Saving {
    pub(crate) fn of(saving: Cost, currency: &Currency) -> Self {
        let way = match rounded(saving.per_year(), currency.decimals()) {
            money if money.is_zero() => "same",
            money if money.is_sign_positive() => "saves",
            _ => "costs",
        };
        Self { way, sum: currency.sum(saving.abs().per_year()) }
    }
}

/// "pays back in 1.2 years", or "never pays back".
pub(crate) fn payback(payback: Payback) -> String {
    match payback {
        Payback::Never => words!("audit-payback-never"),
        Payback::Years(years) if years.is_zero() => words!("audit-payback-at-once"),
        Payback::Years(years) if years > Decimal::ONE_HUNDRED => words!("audit-payback-century"),
        Payback::Years(years) if years < Decimal::ONE => {
            let months = (years * super::amount::MONTHS).ceil().to_u8().unwrap_or_default();
            words!("audit-payback-months", months)
        }
        Payback::Years(years) => words!("audit-payback-years", years = number(years, 1)),
    }
}

/// How the list compares with a real bill, in sentences.
pub(crate) fn unexplained(metered: Metered, left: &Unexplained, currency: &Currency) -> String {
    let [real, listed, gap] = [metered.kwh.get(), left.listed_kwh, left.kwh.abs()].map(kwh);
    let gap = match left.percent {
        Some(share) => format!("{gap} ({})", percent(share.abs())),
        None => gap,
    };
    match rounded(left.kwh, 1) {
        missing if missing.is_zero() => words!("audit-bill-explained", real),
        missing if missing.is_sign_positive() => {
            words!("audit-bill-unexplained", listed, real, gap, sum = currency.sum(left.cost.per_year()))
        }
        _ => words!("audit-bill-exceeded", listed, gap, real),
    }
}
