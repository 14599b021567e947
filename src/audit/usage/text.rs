//! A home's use in words, for the window, the terminal and the reports alike.

use std::cmp::Ordering;

use chrono::{Datelike, NaiveDate};
use rust_decimal::Decimal;

use super::{DAY, Gaps, HourMap, MonthUse, Period, Solar, Usage};
use crate::audit::readings::{Gap, Moment};
use crate::audit::text::{brief, kwh, percent};
use crate::audit::{Currency, TimeOfDay, rounded};
use crate::words::number::figure;
use crate::words::{date, decimal, grouped, words};

/// "Aug 2023".
pub(crate) fn month(day: NaiveDate) -> String {
    words!("usage-month-of-year", month = short_month(day), year = day.year())
}

fn short_month(day: NaiveDate) -> String {
    date::short_month(date::month_of(day))
}

/// "Aug ’23", for an axis.
pub(crate) fn month_briefly(date: NaiveDate) -> String {
    let year = format!("{:02}", date.year() % 100);
    words!("usage-month-short-year", month = short_month(date), year)
}

pub(crate) fn period(Period { first, last }: Period) -> String {
    if first == last {
        date::short(first)
    } else {
        words!("usage-span", first = date::short(first), last = date::short(last))
    }
}

/// "Aug 2023 to Jul 2024".
#[cfg(feature = "gui")]
pub(crate) fn months(Period { first, last }: Period) -> String {
    let first = month(first);
    let last = month(last);
    if first == last { first } else { words!("usage-span", first, last) }
}

/// "18:00 to 19:00".
pub(crate) fn hour(hour: usize) -> String {
    words!("usage-span", first = o_clock(hour), last = o_clock(hour + 1))
}

pub(crate) fn o_clock(hour: usize) -> String {
    format!("{hour:02}:00")
}

/// Names for an axis of up to 13 months of days, each with its day's place in `period`.
pub(crate) fn marks(period: Period) -> Vec<(usize, String)> {
    let days = period.days().enumerate();

    let step = match period.count() {
        ..=10 => 1,
        11..=70 => 7,
        _ => {
            return days
                .filter(|(_, date)| date.day() == 1)
                .map(|(day, date)| (day, short_month(date)))
                .collect();
        }
    };
    days.step_by(step)
        .map(|(day, date)| (day, words!("usage-day", month = short_month(date), day = date.day())))
        .collect()
}

/// What the start, the middle and the end of a map's colours stand for.
pub(crate) fn legend(map: &HourMap) -> [String; 3] {
    let [least, middle, most] = map.legend().map(power);
    [least, middle, words!("usage-or-more", power = most)]
}

/// "240 W" or "1.2 kW".
pub(crate) fn power(watts: f64) -> String {
    if watts < 999.5 {
        words!("usage-watts", watts = decimal(watts, 0))
    } else {
        words!("usage-kilowatts", kilowatts = figure(format!("{:.1}", watts / 1000.0).trim_end_matches(".0")))
    }
}

/// To a tenth, rounded down, so that a month with a gap never reads as whole.
pub(crate) fn days(days: Decimal) -> String {
    brief(days.trunc_with_scale(1), 1)
}

fn length(minutes: i64) -> String {
    let in_units = |unit: i32| brief(Decimal::from(minutes) / Decimal::from(unit), 1);
    match minutes {
        ..120 => words!("usage-minutes", minutes),
        120..2880 => words!("usage-hours", hours = in_units(60)),
        _ => words!("usage-days", days = in_units(DAY)),
    }
}

/// "all 31 days" or "23 of 31 days".
pub(crate) fn coverage(month: &MonthUse) -> String {
    match month.import {
        None => words!("usage-covered-none"),
        Some(_) if month.is_whole() => words!("usage-covered-whole", all = month.days()),
        Some(_) => words!("usage-covered-part", days = days(month.days_covered()), all = month.days()),
    }
}

#[cfg(any(feature = "gui", test))]
pub(crate) fn month_in_full(of: &MonthUse) -> String {
    let month = month(of.first_day);
    let covered = coverage(of);
    match (of.import.map(kwh), of.export.map(kwh)) {
        (None, None) => words!("usage-month-unread", month),
        (None, Some(export)) => words!("usage-month-export", month, export),
        (Some(import), None) => words!("usage-month-import", month, import, covered),
        (Some(import), Some(export)) => words!("usage-month-both", month, import, export, covered),
    }
}

/// Which of some months took the most from the grid and which the least, of those that were read whole.
#[cfg(feature = "gui")]
pub(crate) fn extremes(months: &[MonthUse]) -> String {
    let whole = || months.iter().filter(|it| it.is_whole()).filter_map(|it| Some((it.import?, it.first_day)));
    match whole().max().zip(whole().min()).filter(|_| whole().count() > 1) {
        Some(((most, _), (least, _))) if kwh(most) == kwh(least) => {
            words!("use-months-alike", energy = kwh(most))
        }
        Some(((most, high), (least, low))) => words!(
            "use-months-extremes",
            high = month(high),
            most = kwh(most),
            low = month(low),
            least = kwh(least)
        ),
        None => words!("use-months-few"),
    }
}

/// The busiest and the quietest hour of the usual day in `period`.
pub(crate) fn rhythm(map: &HourMap, period: Period) -> Option<String> {
    let usual = map.usual_day(period);
    let hours = || usual.iter().enumerate().filter_map(|(hour, watts)| Some((hour, (*watts)?)));
    let (busy, most) = hours().max_by(|one, other| one.1.total_cmp(&other.1))?;
    let (quiet, least) = hours().min_by(|one, other| one.1.total_cmp(&other.1))?;
    let most = power(most);
    let least = power(least);
    Some(if most == least {
        words!("usage-rhythm-even", power = most)
    } else {
        words!("usage-rhythm", busy = hour(busy), most, quiet = hour(quiet), least)
    })
}

fn gap(gap: Gap) -> String {
    let at = |moment: Moment| {
        let time = TimeOfDay::after_midnight(moment.minute_of_day()).to_string();
        words!("usage-moment", date = date::short(moment.date()), time)
    };
    let length = length(gap.minutes().into());
    if gap.start.minute_of_day() == 0 && gap.end.minute_of_day() == 0 {
        words!("usage-gap-days", period = period(Period::between(gap.start, gap.end)), length)
    } else {
        words!("usage-gap-from", start = at(gap.start), length)
    }
}

impl Usage {
    /// What was read, and when.
    pub(crate) fn totals_in_words(&self) -> String {
        let period = period(self.period);
        let export = self.export().map(kwh);
        let (Some(import), Some(daily)) = (self.import().map(kwh), self.kwh_a_day().map(kwh)) else {
            return words!("usage-totals-export", period, export = export.unwrap_or_default());
        };
        match export {
            Some(export) => words!("usage-totals-both", period, import, daily, export),
            None => words!("usage-totals-import", period, import, daily),
        }
    }

    /// The load and its cost, or why they cannot be told.
    pub(crate) fn always_on_in_words(&self, currency: &Currency) -> String {
        let Some((load, cost)) = self.always_on else {
            return match self.import_map {
                Some(_) => words!("usage-always-on-unclear"),
                None => words!("usage-always-on-no-hours"),
            };
        };
        let power = power(load.watts as f64);
        let cost = currency.sum(cost.per_year());
        match self.always_on_percent() {
            Some(share) => words!("usage-always-on", power, cost, share = percent(share)),
            None => words!("usage-always-on-solar", power, cost),
        }
    }

    /// Its share of what the home took, which says nothing where panels meet some of it.
    pub(crate) fn always_on_percent(&self) -> Option<Decimal> {
        let (load, _) = self.always_on.filter(|_| self.solar == Solar::Unseen)?;
        let share = load.kwh_in(self.days_covered()).checked_div(self.import()?)?;
        Some(share.min(Decimal::ONE) * Decimal::ONE_HUNDRED)
    }

    /// What that load and its cost rest on, in sentences.
    pub(crate) fn always_on_grounds(&self) -> Vec<String> {
        let Some((load, _)) = self.always_on else { return Vec::new() };
        let days = grouped(load.days);
        let method = match self.solar {
            Solar::Unseen => words!("usage-always-on-method", days),
            Solar::Seen => words!("usage-always-on-method-solar", days),
        };
        [method, words!("usage-always-on-causes")]
            .into_iter()
            .chain(self.is_price_typical.then(|| words!("usage-typical-price")))
            .collect()
    }

    pub(crate) fn explained_in_words(&self) -> Option<String> {
        let explained = self.explained?;
        let listed = kwh(explained.listed);
        let metered = kwh(explained.metered);
        let rest = kwh((explained.metered - explained.listed).abs());
        let share = percent(explained.percent);
        Some(match (rounded(explained.percent, 0).cmp(&Decimal::ONE_HUNDRED), self.solar) {
            (Ordering::Less, Solar::Unseen) => {
                words!("usage-explained-part", share, listed, metered, rest)
            }
            (Ordering::Equal, Solar::Unseen) => words!("usage-explained-all", listed, metered),
            (Ordering::Greater, Solar::Unseen) => {
                words!("usage-explained-over", listed, metered, rest)
            }
            (_, Solar::Seen) => words!("usage-explained-solar", share, listed, metered),
        })
    }

    /// How much is missing, if anything is.
    pub(crate) fn gaps_in_words(&self) -> Option<String> {
        let Gaps { count, minutes, .. } = self.gaps;
        (count > 0).then(|| words!("usage-gaps", count, gaps = grouped(count), length = length(minutes)))
    }

    /// The longest gaps in order of time, and a line for the others.
    pub(crate) fn longest_gaps(&self) -> Vec<String> {
        let count = self.gaps.count - self.gaps.longest.len();
        let others = (count > 0).then(|| words!("usage-gaps-more", count, gaps = grouped(count)));
        self.gaps.longest.iter().copied().map(gap).chain(others).collect()
    }
}
