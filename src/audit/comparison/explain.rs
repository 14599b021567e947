//! A comparison in sentences.

use rust_decimal::Decimal;

use super::{Priced, Ranked, tells_hours, year};
use crate::audit::pricing::{Part, Survey};
use crate::audit::tariff::Export;
use crate::audit::text::percent;

use crate::audit::what_if::is_worth_a_cent;
use crate::audit::{Audit, Cost, Currency, Spread, Tariff};
use crate::engine::text::excerpt;
use crate::words::{all_of, date, words};

pub(super) fn verdict(ranked: &[Ranked], own: &Ranked, currency: &Currency) -> Vec<String> {
    let sum = |cost: Cost| currency.sum(cost.per_year());
    let now = match ranked {
        [best, _, ..] if best.lacks_peaks => words!("compare-before-peaks", name = best.name),
        [best, ..] if is_worth_a_cent(own.total() - best.total()) => {
            words!("compare-switch", name = best.name, sum = sum(own.total() - best.total()))
        }
        _ => match ranked.iter().find(|other| !other.is_own()) {
            Some(next) if is_worth_a_cent(next.total() - own.total()) => {
                words!("compare-stay", name = next.name, sum = sum(next.total() - own.total()))
            }
            Some(next) => words!("compare-tie", name = next.name),
            None => words!("compare-alone", sum = sum(own.total())),
        },
    };
    if ranked.first().is_some_and(|best| best.lacks_peaks) {
        return vec![now];
    }
    let least_now = ranked.first().map_or(own.total(), Ranked::total);
    let moved = ranked.iter().filter_map(|tariff| Some((tariff.moved?, tariff.place, &tariff.name))).min();
    let moved = moved.filter(|&(cost, ..)| is_worth_a_cent(least_now - cost)).map(|(cost, place, name)| {
        let sum = sum(own.total() - cost);
        if place == own.place {
            words!("compare-move-and-stay", sum)
        } else {
            words!("compare-move-and-switch", name, sum)
        }
    });
    [now].into_iter().chain(moved).collect()
}

/// Names the line of the bill that does most to make `other` cheaper or dearer than `own`.
pub(super) fn reason(other: &Ranked, own: &Ranked, currency: &Currency) -> String {
    let rise = other.total() - own.total();
    if !is_worth_a_cent(rise.abs()) {
        return words!("compare-why-same");
    }
    let is_cheaper = rise < Cost::ZERO;
    let towards = |part| {
        let rise = other.year.get(part) - own.year.get(part);
        if is_cheaper { Cost::ZERO - rise } else { rise }
    };
    let part = Part::ALL.into_iter().rev().max_by_key(|&part| towards(part)).unwrap_or(Part::Energy);
    let way = if is_cheaper { "cheaper" } else { "dearer" };
    let sum = currency.sum(towards(part).per_year());
    match part {
        Part::Energy => energy_reason(other, own, way, currency),
        Part::Standing => words!("compare-why-standing", way, sum),
        Part::Demand => words!("compare-why-demand", way, sum),
        Part::Minimum => words!("compare-why-minimum", way, sum),
        Part::Tax => words!("compare-why-tax", way, sum),
        Part::Export => words!("compare-why-export", way, sum),
    }
}

fn energy_reason(other: &Ranked, own: &Ranked, way: &str, currency: &Currency) -> String {
    let mean = |tariff: &Ranked| {
        let price = tariff.year.get(Part::Energy).per_year().checked_div(tariff.energy.kwh_per_year());
        currency.rate(price.unwrap_or_default().round_dp(currency.decimals() + 2).normalize())
    };
    let theirs = mean(other);
    let yours = mean(own);
    match (other.cheap_percent.map(percent), own.cheap_percent.map(percent)) {
        (Some(share), _) => words!("compare-why-its-hours", way, share, theirs, yours),
        (None, Some(share)) => words!("compare-why-your-hours", way, share, theirs, yours),
        (None, None) => words!("compare-why-price", way, theirs, yours),
    }
}

pub(super) fn moving(now: Cost, moved: Cost, audit: &Audit) -> String {
    const NAMED: usize = 3;
    let waiting = || audit.appliances().iter().filter(|appliance| appliance.can_wait());
    let more = waiting().count().saturating_sub(NAMED);
    let named = waiting().take(NAMED).map(|appliance| excerpt(appliance.name.as_str(), 40));
    let names = all_of(named.chain((more > 0).then(|| words!("compare-more-loads", more))));
    if !is_worth_a_cent(now - moved) {
        return words!("compare-moving-is-idle", names);
    }
    let [sum, less] = [moved, now - moved].map(|cost| audit.currency.sum(cost.per_year()));
    words!("compare-moved", names, sum, less)
}

pub(super) fn cautions(priced: &Priced, survey: Option<&Survey>) -> Vec<String> {
    let terms = &priced.timetable.grid.terms;
    let mut cautions = Vec::new();
    if priced.lacks_peaks(survey) {
        cautions.push(words!("compare-no-peaks"));
    }
    let Some(survey) = survey else { return cautions };
    let unlisted = (priced.unlisted * Decimal::ONE_HUNDRED).checked_div(survey.import().kwh());
    if let Some(share) = unlisted.filter(|&share| share >= Decimal::ONE) {
        cautions.push(words!("compare-unlisted", share = percent(share)));
    }
    let lists_a_day_read = |list: &crate::audit::tariff::ListedDays| {
        survey.first.iter_days().take_while(|&day| day <= survey.last).any(|day| list.dates.contains(day))
    };
    if let Some(list) = terms.listed_days.iter().find(|list| !lists_a_day_read(list)) {
        cautions.push(words!("compare-days-not-read", name = list.name.as_str()));
    }
    if terms.export == Export::Unpaid && survey.export_by_time.iter().any(|energy| energy.0 > 0) {
        cautions.push(words!("compare-export-unpaid"));
    }
    if *priced.tariff == Tariff::default() {
        cautions.push(words!("compare-typical-price"));
    }
    cautions
}

pub(super) fn grounds(audit: &Audit, survey: Option<&Survey>) -> Vec<String> {
    let hours_matter = audit.tariffs().any(Tariff::has_hours);
    let Some(survey) = survey else {
        let mut grounds = vec![words!("compare-on-estimates", count = audit.appliances().len())];
        if hours_matter && audit.appliances().iter().any(|appliance| appliance.start.is_none()) {
            grounds.push(match audit.spread {
                Spread::Even => words!("compare-even-hours"),
                Spread::Usual => words!("audit-usual-hours-source"),
            });
        }
        return grounds;
    };
    let (first, last) = (date::short(survey.first), date::short(survey.last));
    let days = survey.days();
    let mut grounds = vec![match year::missing_months(survey) {
        Some(_) => words!("compare-on-part", days, first, last),
        None => words!("compare-on-readings", days, first, last),
    }];
    if survey.months.iter().any(|month| month.share() < Decimal::ONE)
        && year::missing_months(survey).is_none()
    {
        grounds.push(words!("compare-scaled"));
    }
    if survey.months.len() > 13 {
        grounds.push(words!("compare-years"));
    }
    if hours_matter && audit.appliances().iter().any(|row| row.can_wait() && row.start.is_none()) {
        grounds.push(words!("compare-waiting-hours"));
    }
    if hours_matter && !tells_hours(survey) {
        grounds.push(words!("compare-timeless"));
    }
    grounds
}

pub(super) fn evening(name: &str) -> String {
    words!("compare-hangs-evening", name)
}

pub(super) fn night(name: &str) -> String {
    words!("compare-hangs-night", name)
}
