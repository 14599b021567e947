//! The audit in words, for the terminal, the window and screen readers alike.

use rust_decimal::Decimal;

pub(crate) use super::tariff::describe::tariff;
use super::{Appliance, Audit, Cost, Currency, Line, Metered, Payback, Step, Tip, Unexplained, rounded};
use crate::words::english::counted;
use crate::words::phrase;

mod currency;

pub(crate) const CALENDAR: &str = "A year has 365 days, and a month is a twelfth of it.";

/// `value` to `decimals` places. Commas group it only from 10,000, since 1,500 reads two ways.
pub(crate) fn number(value: Decimal, decimals: u32) -> String {
    let mut text = rounded(value, decimals).to_string();
    let (first, point) = (usize::from(text.starts_with('-')), text.find('.').unwrap_or(text.len()));
    if point - first > 4 {
        (first + 1..point).rev().skip(2).step_by(3).for_each(|place| text.insert(place, ','));
    }
    text
}

/// An energy, to a tenth.
pub(crate) fn kwh(value: Decimal) -> String {
    format!("{} kWh", number(value, 1).trim_end_matches(".0"))
}

pub(crate) fn percent(value: Decimal) -> String {
    format!("{}%", number(value, 0))
}

/// Whose figures say at what hours each kind of appliance is usually used, in a sentence.
pub(crate) fn usual_hours_source() -> &'static str {
    phrase!("audit-usual-hours-source")
}

/// "$0.68 a day, $20.53 a month, $246.38 a year (1642.5 kWh)".
pub(crate) fn costs(line: Line, currency: &Currency) -> String {
    let (day, month) = (currency.sum(line.cost.per_day()), currency.sum(line.cost.per_month()));
    let (year, energy) = (currency.a_year(line.cost), kwh(line.energy.kwh_per_year()));
    format!("{day} a day, {month} a month, {year} ({energy})")
}

/// What `step` asks the user to do with `appliance`, without a full stop.
pub(crate) fn step(step: &Step, appliance: &Appliance) -> String {
    let name = &appliance.name;
    match step {
        Step::Replace(new) => {
            format!("Replace {name} with {} at about {}", new.name, new.routine().rating.with_unit())
        }
        Step::Shift(start) => format!("Start {name} at {start}"),
        Step::Unplug => format!("Switch {name} off at the wall"),
    }
}

pub(crate) fn tip(tip: &Tip, audit: &Audit) -> Option<String> {
    let action = step(&tip.step, audit.appliances().get(tip.row)?);
    Some(format!("{action}: saves {}.", audit.currency.a_year(tip.saving)))
}

/// "saves $13.14 a year", "costs $2.00 a year more" or "changes nothing".
pub(crate) fn saving(saving: Cost, currency: &Currency) -> String {
    match rounded(saving.per_year(), currency.decimals()) {
        money if money.is_zero() => "changes nothing".to_owned(),
        money if money.is_sign_positive() => format!("saves {}", currency.a_year(saving)),
        _ => format!("costs {} more", currency.a_year(saving.abs())),
    }
}

/// "pays back in 1.2 years", or "never pays back".
pub(crate) fn payback(payback: Payback) -> String {
    match payback {
        Payback::Never => "never pays back".to_owned(),
        Payback::Years(years) if years.is_zero() => "pays back at once".to_owned(),
        Payback::Years(years) if years > Decimal::ONE_HUNDRED => {
            "takes over 100 years to pay back".to_owned()
        }
        Payback::Years(years) if years < Decimal::ONE => {
            let months = (years * super::amount::MONTHS).ceil().normalize();
            format!("pays back within {}", counted(months, "month", "months"))
        }
        Payback::Years(years) => format!("pays back in {} years", number(years, 1)),
    }
}

/// How the list compares with a real bill, in sentences.
pub(crate) fn unexplained(metered: Metered, left: &Unexplained, currency: &Currency) -> String {
    let (real, listed, gap) = (kwh(metered.kwh.get()), kwh(left.listed_kwh), kwh(left.kwh.abs()));
    let share = left.percent.map(|share| format!(" ({})", percent(share.abs()))).unwrap_or_default();
    match rounded(left.kwh, 1) {
        gap if gap.is_zero() => format!("The list explains all {real} of the bill."),
        missing if missing.is_sign_positive() => format!(
            "The list explains {listed} of the bill's {real}. The other {gap}{share} is unexplained, and costs \
             about {}.",
            currency.a_year(left.cost)
        ),
        _ => format!(
            "The list comes to {listed}, which is {gap}{share} more than the bill's {real}. Some power or hours \
             are too high, or the bill is from a quiet season."
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_are_rounded_half_up_and_grouped_only_where_that_is_unambiguous() {
        let sum = |symbol: &str, money: &str| symbol.parse::<Currency>().unwrap().sum(money.parse().unwrap());
        assert_eq!(
            [sum("$", "0.125"), sum("€", "1500"), sum("kr", "-123456.5")],
            ["$0.13", "€1500.00", "-kr 123,456.50"]
        );
        assert_eq!([sum("$", "-0.004"), sum("$", "9999.995")], ["$0.00", "$10,000.00"]);
        assert_eq!([kwh(100.into()), kwh(Decimal::new(-12_345_675, 1))], ["100 kWh", "-1,234,567.5 kWh"]);
    }
}
