//! Which of a tariff's prices hold at any minute of any day.

use std::collections::BTreeSet;

use chrono::{Datelike, Month, NaiveDate, Weekday};
use rust_decimal::Decimal;

use super::{Band, DayKind, Export, Tariff, Terms, Tier, When};
use crate::audit::value::{MINUTES_A_DAY, YEAR, whole};
use crate::audit::{Price, TimeOfDay};

const KINDS: [DayKind; 2] = [DayKind::Weekday, DayKind::Weekend];

/// All that a tariff asks of a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Day {
    pub(crate) month: Month,
    pub(crate) kind: DayKind,
    /// Its place among the tariff's listed days.
    pub(crate) list: Option<usize>,
}

/// What holds from one edge of the clock to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cell {
    /// A place in [`Grid::rates`].
    pub(crate) rate: usize,
    /// What an exported kilowatt-hour earns.
    pub(crate) export: Decimal,
    /// A bit for each demand charge that counts this time.
    pub(crate) demand: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub(crate) terms: Terms,
    price: Price,
    /// The minutes at which anything changes, from 0.
    edges: Vec<u16>,
    /// For each of [`days`], a cell for each edge.
    cells: Vec<Cell>,
}

impl Grid {
    pub(crate) fn of(tariff: &Tariff) -> Self {
        let mut terms = tariff.terms();
        if terms.price_list.is_some() {
            terms.tiers.clear();
            terms.bands.clear();
        }
        let edges = edges(&terms);
        let cells = spots(&terms, &edges).map(|spot| spot.cell()).collect();
        Self { price: tariff.price, edges, cells, terms }
    }

    /// Two times that give one minute two prices, with neither an exception to the other.
    pub(super) fn clash_in(terms: &Terms) -> Option<(When, When)> {
        let edges = edges(terms);
        spots(terms, &edges)
            .find_map(|spot| spot.clash(&terms.bands).or_else(|| spot.clash(terms.export.bands())))
    }

    /// Each price of a kilowatt-hour with its tiers: the tariff's own, then those of its bands.
    pub(crate) fn rates(&self) -> impl Iterator<Item = (Price, &[Tier])> {
        let bands = self.terms.bands.iter().map(|band| (band.price, band.tiers.as_slice()));
        [(self.price, self.terms.tiers.as_slice())].into_iter().chain(bands)
    }

    /// The lowest price of a kilowatt-hour in `month`, if it has more than one.
    pub(crate) fn lowest_in(&self, month: Month) -> Option<Price> {
        let cells = days(&self.terms).filter(|day| day.month == month).flat_map(|day| self.on(day));
        let prices: BTreeSet<Price> = cells.filter_map(|cell| Some(self.rates().nth(cell.rate)?.0)).collect();
        prices.first().copied().filter(|_| prices.len() > 1)
    }

    /// The minutes from each edge to the next.
    pub(crate) fn stretches(&self) -> impl Iterator<Item = std::ops::Range<u16>> {
        let ends = self.edges.iter().skip(1).copied().chain([MINUTES_A_DAY]);
        self.edges.iter().zip(ends).map(|(&start, end)| start..end)
    }

    /// A cell for each of the [`stretches`](Self::stretches).
    pub(crate) fn on(&self, day: Day) -> &[Cell] {
        let weekend = usize::from(day.kind == DayKind::Weekend);
        let list = day.list.map_or(0, |list| list + 1);
        let row = (day.month as usize * KINDS.len() + weekend) * (self.terms.listed_days.len() + 1) + list;
        self.cells.chunks(self.edges.len()).nth(row).unwrap_or_default()
    }

    /// The cells of a real date, whose first hours may belong to the listed day before.
    pub(crate) fn on_date(&self, date: NaiveDate) -> Vec<Cell> {
        let today = self.day(date);
        let early = Day { list: date.pred_opt().and_then(|yesterday| self.day(yesterday).list), ..today };
        let start = self.terms.day_start.map_or(0, TimeOfDay::minute);
        let count = self.edges.partition_point(|&edge| edge < start);
        self.on(early).iter().take(count).chain(self.on(today).iter().skip(count)).copied().collect()
    }

    fn day(&self, date: NaiveDate) -> Day {
        let is_off =
            matches!(date.weekday(), Weekday::Sat | Weekday::Sun) || self.terms.holidays.contains(date);
        Day {
            month: YEAR[date.month0() as usize],
            kind: if is_off { DayKind::Weekend } else { DayKind::Weekday },
            list: self.terms.listed_days.iter().position(|list| list.dates.contains(date)),
        }
    }

    /// How many days of each kind an average week of `month` has.
    pub(crate) fn week_in(&self, month: Month) -> Vec<(Day, Decimal)> {
        let dates = self.sample_of(month);
        let sample: Vec<Day> = dates.iter().map(|&date| self.day(date)).collect();
        let share = |count: usize| Decimal::from(count).checked_div(sample.len().into()).unwrap_or_default();
        let holidays = share(dates.iter().filter(|&&date| self.terms.holidays.contains(date)).count());
        let weekdays = whole(5) * (Decimal::ONE - holidays);
        let of_month = days(&self.terms).filter(|day| day.month == month);
        let counted = of_month.map(|day| {
            let of_kind = if day.kind == DayKind::Weekday { weekdays } else { whole(7) - weekdays };
            (day, of_kind * share(sample.iter().filter(|other| other.list == day.list).count()))
        });
        counted.filter(|(_, count)| !count.is_zero()).collect()
    }

    /// The dates of `month` from the first month for which the tariff lists days to the last, or else in any one year.
    fn sample_of(&self, month: Month) -> Vec<NaiveDate> {
        let lists = self.terms.listed_days.iter().map(|list| &list.dates).chain([&self.terms.holidays]);
        let listed: BTreeSet<(i32, u32)> =
            lists.flat_map(|dates| dates.with_a_year()).map(|date| (date.year(), date.month())).collect();
        let number = month.number_from_month();
        let mut years: Vec<i32> = match (listed.first(), listed.last()) {
            (Some(first), Some(last)) => {
                (first.0..=last.0).filter(|&year| (first..=last).contains(&&(year, number))).collect()
            }
            _ => Vec::new(),
        };
        if years.is_empty() {
            years.push(NaiveDate::default().year());
        }
        let firsts = years.into_iter().filter_map(|year| NaiveDate::from_ymd_opt(year, number, 1));
        firsts.flat_map(|first| first.iter_days().take_while(move |date| date.month() == number)).collect()
    }
}

fn edges(terms: &Terms) -> Vec<u16> {
    let spans = terms.all_bands().flat_map(|band| &band.times).map(|when| when.span);
    let times = spans.flat_map(|span| [span.start(), span.end()]).chain(terms.day_start);
    let edges: BTreeSet<u16> = times.map(TimeOfDay::minute).chain([0]).collect();
    edges.into_iter().collect()
}

/// Every kind of day that `terms` tell apart.
fn days(terms: &Terms) -> impl Iterator<Item = Day> {
    let lists = [None].into_iter().chain((0..terms.listed_days.len()).map(Some));
    let weeks = YEAR.into_iter().flat_map(|month| KINDS.map(|kind| (month, kind)));
    weeks.flat_map(move |(month, kind)| lists.clone().map(move |list| Day { month, kind, list }))
}

/// One edge of one kind of day.
struct Spot<'a> {
    terms: &'a Terms,
    day: Day,
    time: TimeOfDay,
}

fn spots<'a>(terms: &'a Terms, edges: &'a [u16]) -> impl Iterator<Item = Spot<'a>> {
    days(terms).flat_map(move |day| {
        edges.iter().map(move |&edge| Spot { terms, day, time: TimeOfDay::after_midnight(edge) })
    })
}

impl Spot<'_> {
    fn is_in(&self, when: &When) -> bool {
        let list = self.day.list.and_then(|list| self.terms.listed_days.get(list));
        when.holds(self.day.month, self.day.kind, list.map(|list| &list.name), self.time)
    }

    /// The bands that hold here and that no other overrules, by their places.
    fn foremost<'b>(&self, bands: &'b [Band]) -> Vec<(usize, &'b Band, &'b When)> {
        let mut foremost: Vec<(usize, &Band, &When)> = Vec::new();
        for (place, band) in bands.iter().enumerate() {
            for when in band.times.iter().filter(|when| self.is_in(when)) {
                if !foremost.iter().any(|(_, _, other)| other.overrules(when)) {
                    foremost.retain(|(_, _, other)| !when.overrules(other));
                    foremost.push((place, band, when));
                }
            }
        }
        foremost
    }

    fn clash(&self, bands: &[Band]) -> Option<(When, When)> {
        let foremost = self.foremost(bands);
        let &(_, first, when) = foremost.first()?;
        let differs = |band: &Band| band.price != first.price || band.tiers != first.tiers;
        foremost.iter().find(|(_, band, _)| differs(band)).map(|&(_, _, other)| (when.clone(), other.clone()))
    }

    fn cell(&self) -> Cell {
        let export = match &self.terms.export {
            Export::Paid { price, bands } => {
                self.foremost(bands).first().map_or(*price, |(_, band, _)| band.price).get()
            }
            Export::Unpaid | Export::Netted => Decimal::ZERO,
        };
        let counts = |band: &Band| u64::from(band.times.iter().any(|when| self.is_in(when)));
        Cell {
            rate: self.foremost(&self.terms.bands).first().map_or(0, |(place, ..)| place + 1),
            export,
            demand: self.terms.demand.iter().rev().fold(0, |bits, band| bits << 1 | counts(band)),
        }
    }
}
