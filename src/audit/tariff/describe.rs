//! A tariff in words.

use super::{Band, Export, OnDays, Per, PriceList, Standing, Tariff, Tier, TierPeriod, When};
use crate::audit::{Currency, Money, Price, Shown, Tax};
use crate::words::{all_of, words};

/// Every price and charge of `tariff`, in a phrase.
pub(crate) fn tariff(tariff: &Tariff, currency: &Currency) -> String {
    all_of(parts(tariff, currency))
}

/// A phrase for each price and charge.
pub(crate) fn parts(tariff: &Tariff, currency: &Currency) -> Vec<String> {
    let terms = tariff.terms();
    let rate = |price: Price| currency.rate(price.get());
    let tiers = |tiers: &[Tier]| self::tiers(tiers, terms.tier_period, currency);
    let mut parts = Vec::new();
    if let Some(list) = &terms.price_list {
        parts.push(price_list(list));
    } else {
        parts.extend(terms.bands.iter().map(|band| {
            let (price, times) = (rate(band.price), times(band));
            match all_of(tiers(&band.tiers)) {
                tiers if tiers.is_empty() => words!("tariff-says-band", price, times),
                tiers => words!("tariff-says-tiered-band", price, times, tiers),
            }
        }));
        parts.extend(tiers(&terms.tiers));
        let price = rate(tariff.price);
        parts.push(if parts.is_empty() {
            words!("tariff-says-price", price)
        } else {
            words!("tariff-says-otherwise", price)
        });
    }
    if !terms.holidays.is_empty() {
        parts.push(words!("tariff-says-holidays", count = terms.holidays.len()));
    }
    if tariff.standing.money() != Money::ZERO {
        parts.push(standing(tariff.standing, currency));
    }
    parts
        .extend(terms.minimum.map(|least| words!("tariff-says-minimum", charge = standing(least, currency))));
    parts.extend(
        terms
            .demand
            .iter()
            .map(|band| words!("tariff-says-demand", price = rate(band.price), times = times(band))),
    );
    parts.extend(
        terms
            .export
            .bands()
            .iter()
            .map(|band| words!("tariff-says-export-band", price = rate(band.price), times = times(band))),
    );
    match terms.export {
        Export::Unpaid => {}
        Export::Paid { price, bands } if bands.is_empty() => {
            parts.push(words!("tariff-says-export", price = rate(price)))
        }
        Export::Paid { price, .. } => parts.push(words!("tariff-says-other-export", price = rate(price))),
        Export::Netted => parts.push(words!("tariff-says-netted")),
    }
    if tariff.tax != Tax::NONE {
        parts.push(words!("tariff-says-tax", percent = tariff.tax.shown()));
    }
    parts
}

fn tiers(tiers: &[Tier], period: TierPeriod, currency: &Currency) -> Vec<String> {
    let period = if period == TierPeriod::Day { "day" } else { "month" };
    let tier = |(place, tier): (usize, &Tier)| {
        words!(
            "tariff-says-tier",
            price = currency.rate(tier.price.get()),
            kwh = tier.kwh.shown(),
            place,
            period
        )
    };
    tiers.iter().enumerate().map(tier).collect()
}

fn times(band: &Band) -> String {
    all_of(band.times.iter().map(when))
}

/// "16:00-21:00 on weekdays in Jun-Sep".
pub(super) fn when(when: &When) -> String {
    let hours = if when.has_hours() { when.span.to_string() } else { words!("tariff-when-all-day") };
    let times = match &when.days {
        OnDays::Every => hours,
        OnDays::Weekdays => words!("tariff-when-weekdays", hours),
        OnDays::Weekends => words!("tariff-when-weekends", hours),
        OnDays::Listed(name) => words!("tariff-when-listed", hours, name = name.as_str()),
    };
    if when.months.is_all() {
        times
    } else {
        words!("tariff-when-months", times, months = when.months.shown())
    }
}

fn standing(standing: Standing, currency: &Currency) -> String {
    let sum = currency.rate(standing.money().get());
    match standing.per() {
        Per::Day => words!("tariff-says-daily", sum),
        Per::Month => words!("tariff-says-monthly", sum),
        Per::Year => words!("tariff-says-yearly", sum),
    }
}

pub(in crate::audit) fn price_list(list: &PriceList) -> String {
    let [first, last] = [list.quotes().first(), list.quotes().last()]
        .map(|quote| quote.map(|quote| quote.start.date().to_string()).unwrap_or_default());
    words!(
        "tariff-says-price-list",
        count = list.len(),
        many = crate::words::grouped(list.len()),
        first,
        last
    )
}
