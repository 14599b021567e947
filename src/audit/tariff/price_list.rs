//! Prices that a supplier sets for each half hour.

use std::sync::Arc;

use chrono::{Datelike, Month, NaiveDateTime};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::audit::Price;
use crate::audit::readings::{Moment, Quote};
use crate::audit::value::MINUTES_A_DAY;
use crate::words::words;

pub(crate) const HALF_HOURS: usize = 48;

/// At least one price. Clones share them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Run>", try_from = "Vec<Run>")]
pub(crate) struct PriceList(Arc<Listed>);

#[derive(Debug, PartialEq, Eq)]
struct Listed {
    /// By their starts. In the hour that autumn repeats, two have one start.
    quotes: Vec<Quote>,
    /// The mean of each half hour of the day in each month, or in the whole list where the month has none.
    usual: [[Decimal; HALF_HOURS]; 12],
}

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: Decimal,
    count: u32,
}

impl Mean {
    fn add(&mut self, price: Price) {
        self.sum += price.get();
        self.count += 1;
    }

    fn get(self) -> Option<Decimal> {
        self.sum.checked_div(self.count.into()).map(|mean| mean.round_dp(8))
    }
}

impl PriceList {
    /// Ten years of quarter hours.
    pub(crate) const LIMIT: usize = 360_000;

    pub(crate) fn new(mut quotes: Vec<Quote>) -> Result<Self, String> {
        let fits_a_day = |quote: &Quote| (1..=MINUTES_A_DAY.into()).contains(&quote.minutes);
        if !(1..=Self::LIMIT).contains(&quotes.len()) || !quotes.iter().all(fits_a_day) {
            return Err(words!("tariff-price-list-size", most = Self::LIMIT));
        }
        quotes.sort_by_key(|quote| quote.start);
        let mut by_month = [[Mean::default(); HALF_HOURS]; 12];
        let mut by_time = [Mean::default(); HALF_HOURS];
        let mut all = Mean::default();
        for quote in &quotes {
            for moment in (0..quote.minutes).step_by(30).map(|minutes| quote.start.plus(minutes)) {
                let half = usize::from(moment.minute_of_day() / 30);
                by_month[moment.date().month0() as usize][half].add(quote.price);
                by_time[half].add(quote.price);
                all.add(quote.price);
            }
        }
        let usual = by_month.map(|month| {
            std::array::from_fn(|half| {
                month[half].get().or(by_time[half].get()).or(all.get()).unwrap_or_default()
            })
        });
        Ok(Self(Arc::new(Listed { quotes, usual })))
    }

    pub(crate) fn len(&self) -> usize {
        self.0.quotes.len()
    }

    pub(crate) fn quotes(&self) -> &[Quote] {
        &self.0.quotes
    }

    pub(crate) fn usual_in(&self, month: Month) -> &[Decimal; HALF_HOURS] {
        &self.0.usual[month as usize]
    }

    /// The minutes of each half hour of a day in `month`, with its mean price.
    pub(crate) fn usual_day(&self, month: Month) -> impl Iterator<Item = (std::ops::Range<u16>, Decimal)> {
        (0..).step_by(30).zip(self.usual_in(month)).map(|(start, &price)| (start..start + 30, price))
    }

    /// The listed price at `moment`, if any, and the minutes for which that stays so.
    /// `repeat` counts the earlier readings that had the same start.
    pub(crate) fn at(&self, moment: Moment, repeat: usize) -> (Option<Price>, i32) {
        let quotes = self.quotes();
        let (begun, later) = quotes.split_at(quotes.partition_point(|quote| quote.start <= moment));
        let until_next = later.first().map_or(i32::MAX, |next| next.start.minutes_since(moment));
        let left = |quote: &Quote| quote.start.plus(quote.minutes).minutes_since(moment);
        let twins = begun.chunk_by(|one, other| one.start == other.start).next_back().unwrap_or_default();
        match twins.get(repeat).or(twins.last()).filter(|quote| left(quote) > 0) {
            Some(quote) => (Some(quote.price), left(quote).min(until_next)),
            None => (None, until_next),
        }
    }
}

/// Prices that follow one another, as they are stored.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    from: NaiveDateTime,
    minutes: u16,
    /// With spaces between them.
    prices: String,
}

impl From<PriceList> for Vec<Run> {
    fn from(list: PriceList) -> Self {
        let follows = |last: &Quote, next: &Quote| {
            last.minutes == next.minutes && last.start.plus(last.minutes) == next.start
        };
        let run = |quotes: &[Quote]| {
            let first = quotes.first()?;
            let prices: Vec<String> = quotes.iter().map(|quote| quote.price.to_string()).collect();
            Some(Run {
                from: first.start.clock(),
                minutes: first.minutes.try_into().ok()?,
                prices: prices.join(" "),
            })
        };
        list.quotes().chunk_by(follows).filter_map(run).collect()
    }
}

impl TryFrom<Vec<Run>> for PriceList {
    type Error = String;

    fn try_from(runs: Vec<Run>) -> Result<Self, String> {
        let mut quotes = Vec::new();
        for run in runs {
            let mut clock = run.from;
            for price in run.prices.split_whitespace().take(Self::LIMIT + 1 - quotes.len()) {
                let start = Moment::at(clock)
                    .ok_or_else(|| words!("tariff-price-list-year", time = clock.to_string()))?;
                let price = Decimal::from_str_exact(price).map_err(|error| error.to_string())?;
                let price = Price::new(price).map_err(|refusal| refusal.message)?;
                quotes.push(Quote { start, minutes: run.minutes.into(), price });
                clock = start.plus(run.minutes.into()).clock();
            }
        }
        Self::new(quotes)
    }
}
